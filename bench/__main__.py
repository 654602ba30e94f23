"""Runs every benchmark in turn, or the named ones, for `make bench`."""

import argparse
import subprocess
import sys

NAMES = ["startup", "lab_start", "dialogs", "steps", "frames", "leagues"]
NAMES += ["autopilot", "rival", "fairness", "melee", "tournament"]

parser = argparse.ArgumentParser(prog="make bench ARGS=")
parser.add_argument("names", nargs="*", help=", ".join(NAMES))
for name in parser.parse_args().names or NAMES:
    print(f"\n== {name} ==", flush=True)
    subprocess.run([sys.executable, "-m", f"bench.{name}"], check=True)

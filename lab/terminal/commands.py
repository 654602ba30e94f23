"""Plays a bot, marks a class, or plays its tournament. A terminal has no sandbox."""

import sys
from argparse import ArgumentParser, Namespace
from io import TextIOWrapper
from pathlib import Path
from unicodedata import east_asian_width

from game.query import SEEDS
from game.rules import CHOICES, Rules
from lab.classroom.folders import File, bots_in_files, files_in_zip, is_source
from lab.classroom.inbox import bots_in
from lab.classroom.marking import Grading
from lab.classroom.roster import Entries, codes_of, entries_of, merged
from lab.classroom.sheets import Sheet, as_csv, grades_sheet, table_sheet
from lab.classroom.tournament import Tournament
from lab.course.challenges import CHALLENGES
from lab.links import BotError, bot_in_file
from lab.terminal.processes import with_processes
from lab.terminal.single import play_and_report

SITE = "http://127.0.0.1:7626/"  # Where `make play` serves the game.


def main(arguments: list[str] | None = None) -> int:
    """Run the `play`, `mark` or `tournament` command and return the exit status."""
    if isinstance(sys.stdout, TextIOWrapper):  # A Windows console cannot print every name.
        sys.stdout.reconfigure(errors="backslashreplace")
    options = _build_parser().parse_args(arguments)
    try:
        return _play(options) if options.job == "play" else _run_class(options)
    except (BotError, OSError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("Stopped.")


def _build_parser() -> ArgumentParser:
    parser = ArgumentParser(prog="python -m lab", description=__doc__)
    jobs, numbers = parser.add_subparsers(dest="job", required=True), range(1, len(CHALLENGES) + 1)
    play = jobs.add_parser("play", help="run one bot on Classic")
    mark = jobs.add_parser("mark", help="run every bot on the challenges")
    tournament = jobs.add_parser("tournament", help="play a round robin, then a bracket")
    play.add_argument("file", type=Path)
    play.add_argument("--seeds", type=int, default=100, metavar="N", help="games (%(default)s)")
    sizes = [str(size) for size in CHOICES["size"] if size]
    play.add_argument("--size", choices=sizes, default="20")
    play.add_argument("--apples", type=int, choices=CHOICES["apples"], default=1)
    for job in (mark, tournament):
        job.add_argument("source", type=Path, help="a folder, a zip, or a text file of a chat")
        job.add_argument("--csv", type=Path, metavar="FILE", help="write the table here too")
    mark.add_argument("--challenges", type=int, nargs="+", choices=numbers, default=numbers)
    tournament.add_argument("--seed", type=int, default=1)
    for job in (play, tournament):
        job.add_argument("--site", default=SITE, metavar="URL", help="for links (%(default)s)")
    return parser


def _play(options: Namespace) -> int:
    if options.seeds < 1:
        sys.exit("--seeds must be at least 1.")
    code = bot_in_file(options.file.name, options.file.read_bytes()).code
    size = options.size if "x" in options.size else int(options.size)
    rules, seeds = Rules(size=size, apples=options.apples), range(1, options.seeds + 1)
    return with_processes(
        lambda open_host: play_and_report(open_host(code).entrant, rules, seeds, options.site)
    )


def _run_class(options: Namespace) -> int:
    if options.csv and not options.csv.parent.is_dir():
        sys.exit(f"There is no folder called {options.csv.parent}.")
    roster = read_class(options.source)
    if len(roster) < (minimum := 1 if options.job == "mark" else 2):
        sys.exit(f"{options.source} holds {len(roster)} of the {minimum} or more bots needed.")
    bots = codes_of(roster)
    if options.job == "mark":
        numbers = sorted(set(options.challenges))
        _run_with_progress(grading := Grading(bots, [CHALLENGES[number - 1] for number in numbers]))
        sheet = grades_sheet(grading, roster)
        _print_table([[sheet[0][0], *numbers, *sheet[0][-3:]], *sheet[1:]])
    else:
        _run_with_progress(tournament := Tournament(bots, options.seed % SEEDS))
        _print_table(sheet := table_sheet(tournament, roster))
        _print_champion(tournament, roster, options.site)
    if options.csv:
        options.csv.write_bytes(as_csv(sheet))
    return 0


def read_class(source: Path) -> Entries:
    """Return the submissions in a folder, a zip or a chat's text. Print what was skipped."""
    if not source.exists():
        sys.exit(f"There is no file or folder called {source}.")
    if source.is_dir() or source.suffix.lower() == ".zip":
        files = _files_in(source) if source.is_dir() else files_in_zip(source.read_bytes())
        submissions, skipped = bots_in_files(files)
        faults = [f"Skipped {path}: {reason}" for path, reason in skipped]
    else:
        submissions, faults = bots_in(source.read_text("utf-8-sig", errors="replace"))
    for fault in faults:
        print(fault, file=sys.stderr)
    return entries_of(merged({}, submissions))


def _files_in(folder: Path) -> list[File]:
    files = []
    for path in folder.rglob("*"):
        name = path.relative_to(folder).as_posix()
        try:
            if not path.is_dir():
                files.append((name, path.read_bytes() if is_source(name) else b""))
        except OSError as error:
            print(f"Skipped {name}: {error.strerror}", file=sys.stderr)
    return files


def _run_with_progress(work: Grading | Tournament) -> None:
    def show_progress() -> None:
        if sys.stderr.isatty():
            done, total = work.progress
            end = "\n" if done == total else ""
            print(f"\r{done} of {total}", end=end, file=sys.stderr, flush=True)

    with_processes(lambda open_host: work.run(open_host, show_progress))


def _print_table(sheet: Sheet) -> None:
    def width(cell: object) -> int:
        """Return the cell's width in terminal columns. East Asian wide characters take two."""
        return sum(1 + (east_asian_width(letter) in "WF") for letter in str(cell))

    widths = [max(map(width, column)) for column in zip(*sheet, strict=True)]
    for row in sheet:
        cells = (
            f"{cell}{' ' * (column_width - width(cell))}"
            for cell, column_width in zip(row, widths, strict=True)
        )
        print("  ".join(cells).rstrip())


def _print_champion(tournament: Tournament, roster: Entries, site: str) -> None:
    assert tournament.champion is not None
    print(f"\nChampion: {roster[tournament.champion].name}")
    print(f"Watch the last round: {site}#replay={tournament.bracket[-1][0].rounds[-1].replay}")

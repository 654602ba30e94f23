"""Marks a folder of bots, or plays their tournament. A terminal has no sandbox."""

import sys
from argparse import ArgumentParser
from pathlib import Path
from unicodedata import east_asian_width

from game.query import SEEDS
from lab import words
from lab.challenges import CHALLENGES
from lab.classroom.inbox import fault_of
from lab.classroom.marking import Marking
from lab.classroom.roster import check_count, in_order
from lab.classroom.sheets import Sheet, as_csv, marks_sheet, table_sheet
from lab.classroom.tournament import Tournament
from lab.faults import FaultError
from lab.links import Bot, BotError, bot_in_file
from lab.terminal import SITE
from lab.terminal.processes import with_processes


def main(arguments: list[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    for folder in (options.folder, options.csv and options.csv.parent):
        if folder and not folder.is_dir():
            sys.exit(f"There is no folder called {folder}.")
    try:
        bots = _bots_in(options.folder, least=1 if options.job == "mark" else 2)
        if options.job == "mark":
            numbers = sorted(set(options.challenges))
            _run(marking := Marking(bots, [CHALLENGES[number - 1] for number in numbers]))
            sheet = marks_sheet(marking)
            _print([[sheet[0][0], *numbers, *sheet[0][-2:]], *sheet[1:]])
        else:
            _run(tournament := Tournament(bots, options.seed % SEEDS))
            _print(sheet := table_sheet(tournament))
            _print_bracket(tournament, options.site)
        if options.csv:
            options.csv.write_bytes(as_csv(sheet))
    except (BotError, OSError) as error:
        sys.exit(str(error))
    except FaultError as error:
        sys.exit(words.trouble(error.fault))
    except KeyboardInterrupt:
        sys.exit("Stopped.")


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="python -m lab", description=__doc__)
    jobs, numbers = parser.add_subparsers(dest="job", required=True), range(1, len(CHALLENGES) + 1)
    mark = jobs.add_parser("mark", help="run every bot on the challenges")
    tournament = jobs.add_parser("tournament", help="play a round robin, then a bracket")
    for job in (mark, tournament):
        job.add_argument("folder", type=Path, help="of .py files")
        job.add_argument("--csv", type=Path, metavar="FILE", help="write the table here too")
    mark.add_argument("--challenges", type=int, nargs="+", choices=numbers, default=numbers)
    tournament.add_argument("--seed", type=int, default=1)
    tournament.add_argument("--site", default=SITE, metavar="URL", help="for links (%(default)s)")
    return parser


def _bots_in(folder: Path, least: int) -> list[Bot]:
    """In the roster's order. A file that cannot be read is named, and left out."""
    paths = [path for path in folder.iterdir() if path.suffix.lower() == ".py"]
    paths = [path for path in paths if not path.name.startswith(".")]
    check_count(len(paths))
    bots = []
    for path in paths:
        try:
            bots.append(bot_in_file(path.name, path.read_bytes()))
        except (BotError, OSError) as error:
            print(fault_of(path.name, error), file=sys.stderr)
    if len(bots) < least:
        sys.exit(f"{folder} holds {len(bots)} of the {least} or more bots that this needs.")
    return sorted(bots, key=in_order)


def _run(work: Marking | Tournament) -> None:
    def show_progress() -> None:
        if sys.stderr.isatty():
            done, total = work.progress
            print(f"\r{done} of {total}", end="\n" * (done == total), file=sys.stderr, flush=True)

    with_processes(lambda host: work.run(host, show_progress))


def _print(sheet: Sheet) -> None:
    def width(cell: object) -> int:
        return sum(1 + (east_asian_width(letter) in "WF") for letter in str(cell))

    widths = [max(map(width, column)) for column in zip(*sheet, strict=True)]
    for row in sheet:
        cells = (
            f"{cell}{' ' * (most - width(cell))}" for cell, most in zip(row, widths, strict=True)
        )
        print("  ".join(cells).rstrip())


def _print_bracket(tournament: Tournament, site: str) -> None:
    names = [bot.name for bot in tournament.bots]
    for stage in tournament.bracket:
        print()
        for tie in stage:
            first, second = tie.bots
            ours, theirs = tie.wins(first), tie.wins(second)
            level = " (the higher in the table wins)" * (ours == theirs)
            print(f"{names[first]} {ours}–{theirs} {names[second]}{level}")
    assert tournament.champion is not None
    print(f"\nChampion: {names[tournament.champion]}")
    print(f"Watch the last round: {site}#replay={tie.bouts[-1].replay}")

"""Measures the length of a league's link, and how long it takes to open in the page."""

from itertools import count

from bench.scenes import new_player, stage
from game.league.link import LeagueLink, LinkEntry, write
from game.query import query_of
from game.runs.run import Run
from game.saves.leagues import MAX_ROWS
from tools.league_runs import human_like_runs

OPEN = """async link => {
    const dialog = () => document.querySelector('#league-dialog[open]');
    dialog()?.close();
    const start = performance.now();
    let last = start, longest = 0;
    location.hash = link;
    do {
        await new Promise(requestAnimationFrame);
        longest = Math.max(longest, performance.now() - last);
        last = performance.now();
    } while (!dialog());
    return [last - start, longest];
}"""


def link_of(runs: list[Run], league: int) -> str:
    """Return the URL fragment of a league that holds these runs, under made-up names."""
    ids = (f"{hash((league, number)) % 2**32:08x}" for number in count())
    entries = [
        LinkEntry(player, f"Name {player}", 0, run) for player, run in zip(ids, runs, strict=False)
    ]
    key = f"{league:08x}&{query_of(runs[0].rules, runs[0].seed)}"
    return f"#league={write(LeagueLink(key, len(runs), entries))}"


def main() -> None:
    """Print the links' lengths, and their times to open at two CPU speeds."""
    for dithering in (0, 0.2):
        runs = human_like_runs(8, 40, dithering)
        turns = sum(len(run.turns) for run in runs) / 8 / 40
        print(
            f"8 runs of 40 apples, {turns:.1f} turns an apple: {len(link_of(runs, 0))} characters"
        )
    with stage() as (browser, address):
        page = new_player(browser, address, real_time=True).page
        page.wait_for_timeout(2000)  # The dialogs are imported at rest.
        for slowdown in (1, 4):
            throttle = {"rate": slowdown}
            page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", throttle)
            for rows in (8, MAX_ROWS):
                link = link_of(human_like_runs(rows, 40), rows + slowdown)
                (first, stall), (again, _) = (page.evaluate(OPEN, link + end) for end in ("", "."))
                print(
                    f"{rows} rows, CPU slowed {slowdown}x: {first:.0f} ms, "
                    f"longest frame {stall:.0f} ms, opened again {again:.0f} ms"
                )


if __name__ == "__main__":
    main()

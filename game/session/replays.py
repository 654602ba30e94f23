"""Opens runs to watch or race, and returns from the viewer to where it was opened."""

from collections.abc import Generator

from game.modes import mode_to_play
from game.modes.base import Mode
from game.runs.codec import decode, run_of
from game.runs.run import Run
from game.runs.timeline import Timeline, checked
from game.saves.records import Records
from game.session.controller import Controller, Loading
from game.session.events import CardReady, Opening
from game.session.launcher import Launcher
from game.session.recorder import Recorder
from game.styles.race import race_against
from game.styles.watch import Review, Watch


class Replays:
    _result: Opening  # The ended run that a `Review` returns to.

    def __init__(
        self, controller: Controller, launcher: Launcher, recorder: Recorder, records: Records
    ) -> None:
        self._controller = controller
        self._launcher = launcher
        self._recorder = recorder
        self._records = records
        self._shared: Run | None = None  # The last run that arrived as a link.
        launcher.fragments["replay"] = lambda text, _: self._load_shared(decode(text))
        controller.bus.on(CardReady, lambda _: self._after_review())

    def watch(self, run: Run, mode: Mode | None = None) -> None:
        """Play a run back. `mode` is the one whose records it was picked from, if any."""
        self._launcher.load(self._load(run, mode, is_race=False), then_start=True)

    def race(self, run: Run, mode: Mode | None = None) -> None:
        """Start a race, which counts for `mode`, or else for the mode that suits the run."""
        self._launcher.load(self._load(run, mode, is_race=True), then_start=True)

    def offer(self, run: Run) -> None:
        self._launcher.load(self._load_shared(run))

    def review(self) -> None:
        """Show the last seconds of the run that has just ended."""
        result = self._controller.opening

        def job() -> Loading:
            timeline = yield from checked(result.play.run)
            address = result.style.address(result.mode)
            return Opening.of(result.mode, Review(timeline, result.style.ghost, address))

        if self._controller.ended:
            self._result = result._replace(resumed=None, recorded=self._recorder.recorded)
            self._launcher.load(job(), then_start=True)

    def leave(self) -> None:
        """Stop watching, and return to the result, the shared link's card, or Home."""
        style = self._controller.style
        if isinstance(style, Review):
            self._controller.open(self._result)
        elif style.replay and style.replay.run == self._shared:
            self.offer(style.replay.run)
        else:
            self._launcher.go_home()

    def timeline_of(self, run: Run) -> Generator[float, None, Timeline]:
        """Verify a run, yielding progress, unless it is the one that is already loaded."""
        loaded = self._controller.style.replay
        return loaded if loaded and loaded.run == run else (yield from checked(run))

    def _after_review(self) -> None:
        if self._controller.ended and isinstance(self._controller.style, Review):
            self.leave()

    def _load(self, run: Run, mode: Mode | None, *, is_race: bool) -> Loading:
        timeline = yield from self.timeline_of(run)
        rules = (
            run.rules._replace(people=1) if is_race else run.rules
        )  # The autopilot can be raced.
        if not (mode and mode.rules == rules):
            mode = mode_to_play(rules, run.seed, self._records)
        style = race_against(timeline, mode, self._records) if is_race else Watch(timeline)
        return Opening.of(mode, style)

    def _load_shared(self, run: Run) -> Loading:
        paused = self._launcher.paused_runs()
        if race := next((each for each in paused if run_of(each.entry["ghost"]) == run), None):
            opening = yield from self._launcher.load_paused_run(race)
        else:
            opening = yield from self._load(run, None, is_race=not run.rules.is_match)
        self._shared = run
        opening.mode.record_shared_run(run, self._records)
        return opening

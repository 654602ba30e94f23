"""The menu that chooses the bot's task: Classic, a challenge, or a duel with another bot."""

from random import randrange

from game.query import SEEDS
from game.rules import CLASSIC
from game.saves.kinds import CHALLENGES_PASSED
from game.saves.store import Store
from lab.course.challenges import CHALLENGES, DUEL, FIRST_SEED, Challenge, example
from lab.course.lessons import Lesson, read_lesson
from lab.play.referee import Setup
from ui.browser.dom import by_id, listen, make
from ui.browser.page import window
from ui.text.translation import _


class ChallengeList:
    """Manages the task menu, the seed field and the selected challenge's description."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._options = {
            challenge: make("option", value=str(number))
            for number, challenge in enumerate(CHALLENGES, 1)
        }
        lesson, self.link_faults = read_lesson(window.location.search)
        self._has_solutions = lesson.has_solutions
        by_id("spoiler").hidden = by_id("teaching").hidden = not lesson.has_solutions
        self.show_ticks()
        by_id("challenges").setAttribute("label", _("Challenges"))
        by_id("challenges").append(*self._options.values())
        by_id("seed").value = str(FIRST_SEED)
        listen(by_id("task"), "change", lambda _event: self._show_task())
        listen(by_id("shuffle"), "click", lambda _event: self._randomise_seed())
        self.choose(str(lesson.challenge or "classic"))

    @property
    def lesson(self) -> Lesson:
        task = by_id("task").value
        return Lesson(int(task) if task.isdigit() else 0, self._has_solutions)

    @property
    def challenge(self) -> Challenge | None:
        """The selected challenge, or None for Classic or a duel."""
        number = self.lesson.challenge
        return CHALLENGES[number - 1] if number else None

    @property
    def is_duel(self) -> bool:
        return by_id("task").value == "duel"

    def choose(self, task: str) -> None:
        """Select a task ("classic", "duel" or a challenge number) and show its controls."""
        by_id("task").value = task
        self._show_task()

    def setup(self) -> Setup:
        """Return the rules, seed and goal of the task's first game. Fix an invalid typed seed."""
        if self.challenge:
            return self.challenge.setups[0]
        typed = by_id("seed").value
        seed = int(typed[:10]) % SEEDS if typed.isdecimal() else FIRST_SEED
        by_id("seed").value = str(seed)
        return Setup(DUEL if self.is_duel else CLASSIC, seed)

    def record_pass(self, challenge: Challenge) -> None:
        self._store.merge(CHALLENGES_PASSED, "", [self._options[challenge].value])
        self.show_ticks()

    def show_ticks(self) -> None:
        """Label each challenge in the menu, with a tick if it has been passed."""
        passed = self._store.read(CHALLENGES_PASSED)
        for challenge, option in self._options.items():
            tick = " ✓" if option.value in passed else ""
            option.textContent = f"{option.value}. {_(challenge.title)}{tick}"

    def _randomise_seed(self) -> None:
        by_id("seed").value = str(randrange(10_000))

    def _show_task(self) -> None:
        challenge = self.challenge
        by_id("brief").hidden = not challenge
        by_id("seeding").hidden = bool(challenge)
        by_id("duel").hidden = not self.is_duel
        if challenge:
            need = _("To pass, succeed on {needed} of {games} seeds.")
            by_id("need").textContent = need.format(needed=challenge.needed, games=challenge.games)
            by_id("hint").textContent = _(challenge.hint)
            if self._has_solutions:
                by_id("solution").textContent = example(challenge.solution)
            for spoiler in by_id("brief").querySelectorAll("details"):
                spoiler.open = False

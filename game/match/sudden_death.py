"""Sudden death, which ends a long round by making every snake grow on every step."""

from engine import Event, Food, Game, Move, Snake, Twist

ROUND_STEPS = 400  # Sudden death begins after this many steps.
BEATS, BEAT_STEPS = 3, 8  # The countdown before it has three beats, eight steps apart.


class SuddenDeathTick(Event):
    """One beat of the countdown. Sudden death begins at beat 0."""

    beat: int


class SuddenDeath(Twist):
    """A twist that grows every snake on every step, late in a round or once only bots remain."""

    def __init__(self, people: int) -> None:
        self.people = people

    @property
    def is_announced(self) -> bool:
        return self.steps_left <= BEATS * BEAT_STEPS

    def set_up(self, game: Game) -> None:
        self.steps_left = ROUND_STEPS

    def aim(self, game: Game, move: Move) -> None:
        """Make the move grow the snake if sudden death has begun."""
        if not self.steps_left:
            move.grow(1)

    def end_step(self, game: Game) -> None:
        """Count down one step to sudden death, or start it at once if only bots remain.

        In the final countdown, add a `SuddenDeathTick` event every `BEAT_STEPS` steps.
        """
        if not self.steps_left:
            return
        has_person_left = game.remaining[0].index < self.people
        self.steps_left = self.steps_left - 1 if has_person_left else 0
        beat, remainder = divmod(self.steps_left, BEAT_STEPS)
        if self.is_announced and not remainder:
            game.events.append(SuddenDeathTick(beat))

    def after_meal(self, game: Game, snake: Snake, food: Food) -> None:
        """Restart the wait for sudden death if two snakes play and its countdown has not begun."""
        # Only two snakes have room for a long round.
        if len(game.snakes) == 2 and not self.is_announced:
            self.steps_left = ROUND_STEPS + 1  # The meal's own step does not count.


def ticks_to_sudden_death(game: Game) -> int | None:
    """Return the current number (3 to 0) of the sudden-death countdown, or None before it."""
    for twist in game.twists:
        if isinstance(twist, SuddenDeath) and twist.is_announced:
            return -(-twist.steps_left // BEAT_STEPS)
    return None

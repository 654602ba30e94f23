"""The daily challenge: one board for each date, with medals and a streak."""

from datetime import date
from typing import Any

from engine import Game
from game.daily import MEDAL_SCORES, board_of, day_of, medal_for
from game.modes.base import Mode
from game.modes.solo import Solo
from game.notices import N_
from game.phrases import Phrase, Plural, points
from game.rules import Rules
from game.runs.meters import Meter, filling
from game.runs.status import Awards, Bests, Comparison, RunStatus
from game.saves.records import Records

EARNED = N_("Bronze medal!"), N_("Silver medal!"), N_("Gold medal!")
MEDAL_TARGETS = N_("Bronze at {points}"), N_("Silver at {points}"), N_("Gold at {points}")
METALS = "bronze", "silver", "gold"
MEDAL_EMOJI = "", "🥉", "🥈", "🥇"


class Daily(Solo):
    parameter = "daily"
    menu = "past-days"
    day: date

    def __init__(self, day: date) -> None:
        super().__init__(*board_of(day), f"daily={day}")
        self.day, self.name = day, Phrase("Daily for {date}", date=day)
        self._has_counted = False  # Whether it was played on its day, which may since have ended.
        self._thresholds = MEDAL_SCORES[self.rules]

    @classmethod
    def from_link(cls, text: str, values: dict[str, Any]) -> Mode:
        return cls(date.fromisoformat(text))

    @classmethod
    def of_run(cls, rules: Rules, seed: int, today: date) -> Mode | None:
        return cls(day) if (day := day_of(rules, seed, today)) else None

    def has_record(self, records: Records) -> bool:
        """Return whether scores count, which they do not on a future day's board."""
        return self.day <= records.today()

    def medal(self, records: Records) -> int:
        """Return the medal for the day's best score: 0 for none, up to 3 for gold."""
        return medal_for(self.rules, records.bests(self.query).points)

    def earned(self, medal: int) -> list[Phrase]:
        """Return the phrase that announces this medal, or an empty list for no medal."""
        return [Phrase(EARNED[medal - 1])] if medal else []

    def compare(self, status: RunStatus, now: Bests, before: Bests) -> Comparison:
        record = super().compare(status, now, before)
        # A day's first score is not a new best.
        return record._replace(is_better=record.is_better and record.had_best)

    def awards(self, status: RunStatus, before: Bests | None) -> Awards:
        medal = medal_for(self.rules, status.peak)
        is_new = before is not None and medal > medal_for(self.rules, before.points)
        meters = tuple(
            filling(metal, threshold, status.peak, threshold)
            for metal, threshold in zip(METALS, self._thresholds, strict=True)
        )
        return Awards(medal=medal, is_new_medal=is_new, meters=meters)

    def record_progress(self, game: Game, records: Records) -> None:
        """Save the best score so far. On today's board, an apple also extends the streak."""
        super().record_progress(game, records)
        if game.apples_eaten and self.day == records.today():
            self._has_counted = True
            records.add_to_streak(self.day)

    def title(self, records: Records) -> object:
        return Phrase("Daily challenge") if self.day == records.today() else self.name

    def goal(self, records: Records) -> list[Phrase]:
        """Return the sentences shown before the start: twists, medal scores and the streak."""
        thresholds = dict(zip(METALS, self._thresholds, strict=True))
        medals = Phrase("Bronze at {bronze}, silver at {silver}, gold at {gold}.", **thresholds)
        return [*super().goal(records), medals, *self.reminder(records)]

    def reminder(self, records: Records) -> list[Phrase]:
        """Return a sentence about the streak, or about why this board does not count."""
        if self.day > records.today():
            return [Phrase("A future board earns no medal and no streak.")]
        if self.day < records.today() and not self._has_counted:
            return [Phrase("Past boards do not count for your streak.")]
        days = records.streak()
        return [Plural("{count}-day streak", "{count}-day streak", days)] if days else []

    def notes(self, status: RunStatus, records: Records) -> list[Meter]:
        """Return a result's notes: the medal won, the next one, the streak and the next board."""
        if not self.has_record(records):
            return [Meter("clock", words, state="fact") for words in self.reminder(records)]
        medal, thresholds = status.awards.medal, self._thresholds
        notes = [Meter(METALS[medal - 1], words, state="met") for words in self.earned(medal)]
        if medal < len(thresholds):
            wanted = Phrase(MEDAL_TARGETS[medal], points=thresholds[medal])
            notes.append(filling(METALS[medal], wanted, status.peak, thresholds[medal]))
        if self.day != records.today():
            return notes + [Meter("clock", words, state="fact") for words in self.reminder(records)]
        hours, minutes = divmod(records.minutes_to_midnight(), 60)
        wait = Phrase("Next board in {hours} h {minutes} min", hours=hours, minutes=minutes)
        streak = [Meter("flame", words, state="fact") for words in self.reminder(records)]
        return [*notes, *streak, Meter("clock", wait, state="fact")]

    def share_text(self, status: RunStatus, result: str, records: Records) -> list[object]:
        """Return the parts of the message to share: date and score, medal, and streak."""
        score: Phrase = points(status.achieved.points)
        if status.peak > status.achieved.points:  # The medal counts the peak.
            score = Phrase("{result} (peak {peak})", result=score, peak=status.peak)
        line = Phrase("Snake {date}: {points}", date=self.day, points=score)
        streak = records.streak() if status.record.bests and self.day == records.today() else 0
        return [line, MEDAL_EMOJI[medal_for(self.rules, status.peak)], streak > 1 and f"🔥{streak}"]

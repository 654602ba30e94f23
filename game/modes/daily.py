"""The daily challenge: one board for each date, with medals and a streak."""

from datetime import date, timedelta
from typing import Any

from engine import Game
from game.daily import FIRST_DAY, MEDAL_SCORES, board_of, day_of, medal_for, rules_for
from game.modes.base import Goal, Mode
from game.modes.solo import Solo
from game.notices import N_
from game.phrases import BoardDetails, BoardName, Lines, Phrase, Plural, SpeedName, points
from game.rules import Rules
from game.runs.meters import filling
from game.runs.status import Awards, Bests, Comparison, RunStatus
from game.saves.records import Records
from game.saves.stars import DAY_MILESTONES

EARNED = N_("Bronze medal!"), N_("Silver medal!"), N_("Gold medal!")
METALS = "bronze", "silver", "gold"
MEDAL_EMOJI = "", "🥉", "🥈", "🥇"
PROGRESS_SQUARES = 8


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

    def stars_gained(self, status: RunStatus, before: Bests, records: Records) -> int:
        medals = max(0, status.awards.medal - medal_for(self.rules, before.points))
        adds_day = self._has_counted and not before.points
        return medals + (adds_day and records.days_played() in DAY_MILESTONES)

    def record_progress(self, game: Game, records: Records) -> None:
        """Save the best score so far. On today's board, an apple also extends the streak."""
        super().record_progress(game, records)
        if game.apples_eaten and self.day == records.today():
            self._has_counted = True
            records.add_to_streak(self.day)

    def title(self, records: Records) -> object:
        return Phrase("Daily challenge") if self.day == records.today() else self.name

    def goal(self, records: Records) -> list[Phrase]:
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

    def remarks(self, records: Records) -> list[object]:
        rules = self.rules.at_speed(120) if self.rules.speed == "rising" else self.rules
        is_usual = rules._replace(twists=()) == Rules()
        details = [] if is_usual else [Phrase("Board: {details}.", details=BoardDetails(rules))]
        other_day = self.reminder(records) if self.day != records.today() else []
        return [*details, *super().remarks(records), *other_day]

    def week(self, records: Records) -> list[tuple[date, int | None]]:
        """Return the last seven days, each with its medal, or None if it was not played."""
        days = (Daily(records.today() - timedelta(ago)) for ago in reversed(range(7)))
        return [
            (each.day, each.medal(records) if records.bests(each.query).points else None)
            for each in days
        ]

    def notes(self, status: RunStatus, records: Records) -> list[Phrase]:
        if self.day != records.today():
            return self.reminder(records)
        rules = rules_for(self.day + timedelta(1))
        twists = [Phrase(name.title()) for name in rules.twists]
        rising = [SpeedName("rising")] if rules.speed == "rising" else []
        hours, minutes = divmod(records.minutes_to_midnight(), 60)
        values = {
            "twists": [*twists, *rising] or BoardName(rules),
            "hours": hours,
            "minutes": minutes,
        }
        tomorrow = Phrase("Tomorrow: {twists}, in {hours}\u00a0h\u00a0{minutes}\u00a0min", **values)
        return [*self.reminder(records), tomorrow]

    def next_goal(self, status: RunStatus, records: Records) -> Goal | None:
        if not self.has_record(records) or (medal := self.medal(records)) == len(METALS):
            return None
        count = self._thresholds[medal] - status.peak
        return Goal(
            [
                Plural("{count} more point for bronze", "{count} more points for bronze", count),
                Plural("{count} more point for silver", "{count} more points for silver", count),
                Plural("{count} more point for gold", "{count} more points for gold", count),
            ][medal]
        )

    def share_text(self, status: RunStatus, result: str, records: Records) -> list[object]:
        """Return lines for a chat: the day and medal, the progress to gold, and any streak."""
        score: Phrase = points(status.achieved.points)
        if status.peak > status.achieved.points:  # The medal counts the peak.
            score = Phrase("{result} (peak {peak})", result=score, peak=status.peak)
        number = (self.day - FIRST_DAY).days + 1
        day = f"#{number}" if number > 0 else self.day
        filled = min(PROGRESS_SQUARES, PROGRESS_SQUARES * status.peak // self._thresholds[-1])
        filled = max(filled, int(status.peak > 0))
        squares = "🟩" * filled + "⬜" * (PROGRESS_SQUARES - filled)
        lines: list[list[object]] = [
            ["Snake", day, MEDAL_EMOJI[medal_for(self.rules, status.peak)]],
            [squares, score],
        ]
        if status.record.bests and self.day == records.today() and records.streak() > 1:
            lines.append(["🔥", *self.reminder(records)])
        return [Lines(lines)]

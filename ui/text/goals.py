"""The Journey's and the daily's goals in words."""

from game.journey import journey_level
from game.journey.wardrobe import FRUITS, SKINS
from game.links import Link
from game.medals import marks_of, medal_for
from game.rules import Rules, gentle_speed
from game.runs.standing import Standing
from ui.text import formats, words
from ui.text.translation import N_, _, ngettext

WORLDS = N_("Garden"), N_("Shore"), N_("Cavern"), N_("Ruins"), N_("Sky")
MEDALS = N_("No medal"), N_("Bronze"), N_("Silver"), N_("Gold")
MEDAL_SIGNS = "", "🥉", "🥈", "🥇"
EARNED = "", N_("A bronze medal!"), N_("A silver medal!"), N_("A gold medal!")
NEXT_MEDAL = N_("Bronze is at {points}."), N_("Silver is at {points}."), N_("Gold is at {points}.")
OUTFITS = {
    "meadow": N_("Meadow"),
    "coral": N_("Coral"),
    "tiger": N_("Tiger"),
    "frost": N_("Frost"),
    "candy": N_("Candy"),
    "galaxy": N_("Galaxy"),
    "gold": N_("Golden"),
    "apple": N_("Apple"),
    "orange": N_("Orange"),
    "cherry": N_("Cherry"),
    "melon": N_("Melon"),
    "strawberry": N_("Strawberry"),
    "starfruit": N_("Starfruit"),
}


def stars(count: int) -> str:
    return ngettext("{count} star", "{count} stars", count).format(count=count)


def star_signs(count: int) -> str:
    return "★" * count + "☆" * (3 - count)


def goal(link: Link) -> str:
    """What to aim for on a daily or an authored level."""
    if link.daily:
        bronze, silver, gold = marks_of(link.rules)
        marks = _("Bronze at {bronze}, silver at {silver}, gold at {gold}.")
        return marks.format(bronze=bronze, silver=silver, gold=gold)
    if link.journey == 1:  # It teaches without words.
        return ""
    return " ".join(
        [
            _task(link.rules),
            *(_mark(link, count).replace(": ", ":\u00a0") for count in (2, 3) if link.journey),
        ]
    )


def progress(standing: Standing) -> str:
    """What a result has earned, and what the next prize takes."""
    link = standing.link
    if link.daily:
        medal = medal_for(link.rules, standing.peak)
        earned = _(EARNED[medal]) if medal else ""
        if medal == len(NEXT_MEDAL):
            return earned
        wanted = _(NEXT_MEDAL[medal]).format(points=words.points(marks_of(link.rules)[medal]))
        return f"{earned} {wanted}".strip()
    if standing.stars in (1, 2):
        return _mark(link, standing.stars + 1)
    return ""


def unlocked(before: int, after: int) -> str:
    names = [_(OUTFITS[name]) for name, cost in (SKINS | FRUITS).items() if before < cost <= after]
    return (
        _("New to wear, at the foot of the map: {names}!").format(names=formats.joined(names))
        if names
        else ""
    )


def daily_line(standing: Standing, streak: int) -> str:
    link, points = standing.link, standing.peak
    assert link.daily
    line = _("Snake daily, {date}: {points}").format(
        date=formats.day(link.daily), points=words.points(points)
    )
    signs = MEDAL_SIGNS[medal_for(link.rules, points)], f"🔥{streak}" if streak > 1 else ""
    return " ".join(filter(None, (line, *signs)))


def _task(rules: Rules) -> str:
    if not rules.apples_wanted:
        return _("Beat the rival.")
    apples = words.apples(rules.apples_wanted)
    if rules.course and (limit := rules.course.step_limit):
        if rules.is_stepped:
            return ngettext(
                "Eat {apples} within {count} step.", "Eat {apples} within {count} steps.", limit
            ).format(apples=apples, count=limit)
        return _("Eat {apples} within {time}.").format(apples=apples, time=_steps(rules, limit))
    return _("Eat {apples}.").format(apples=apples)


def _mark(link: Link, count: int) -> str:
    assert link.journey
    mark = journey_level(link.journey).marks[count - 2]
    if link.rules.players == "rival":
        message = _("{stars}: win 3–{lost}.")
        return message.format(stars="★" * count, lost=mark)
    if link.rules.is_stepped:
        message = ngettext("{stars}: within {count} step.", "{stars}: within {count} steps.", mark)
        return message.format(stars="★" * count, count=mark)
    return _("{stars}: within {time}.").format(stars="★" * count, time=_steps(link.rules, mark))


def _steps(rules: Rules, steps: int) -> str:
    """At a gentle speed it rounds down, so that a run within the time is within the steps."""
    ms = steps * rules.step_ms
    seconds = ms // 1000 if gentle_speed(rules.speed) else -(-ms // 1000)
    return _("{seconds} s").format(seconds=seconds)

"""Finds the bots in a pasted chat or e-mail, and whose each is."""

import re
from collections import Counter
from itertools import pairwise

from lab.links import MOST_BYTES, Bot, BotError, bot_in_link, tidy_name
from ui.text.translation import _

LONGEST_PASTE = 2_000_000
MOST_LINKS = 400  # Replies quote the same ones again.
# "#bot=", however it has been escaped, and wherever a line of mail has been broken.
MARKER = re.compile(
    r"(?:#|%(?:25)*23)~b~o~t~(?:=3D|=|%(?:25)*3D)".replace("~", r"(?:\n[> ]*)?"), re.I
)
STAMP = r"(?:\[[^\]\n]{4,30}\] |\d[^\n]{3,24}? - )"  # A chat's date and time.
SENDERS = (  # The surest first.
    re.compile(r'^[> ]*From: *"?([^<"\n]+)', re.M),
    re.compile(rf"^\u200e?{STAMP}([^:\n]{{1,40}}):", re.M),
    re.compile(r"^(\w[^\s:]*(?: [^\s:]+){0,2}): [^\n]*\Z", re.M),
)


def bots_in(text: str) -> tuple[list[Bot], list[str]]:
    """The bots, and a sentence for each link that holds none."""
    if len(text) > LONGEST_PASTE:
        raise BotError(_("Paste at most {limit} characters at once.").format(limit=LONGEST_PASTE))
    parts = MARKER.split(re.sub(r"(?<!bot)=\n", "", text.replace("\r\n", "\n")), MOST_LINKS + 1)
    if len(parts) > MOST_LINKS + 1:
        raise BotError(_("Paste at most {limit} links at once.").format(limit=MOST_LINKS))
    if len(parts) == 1:
        raise BotError(_("There is no link to a bot in this text."))
    found: dict[tuple[Bot, str], None] = {}
    faults = []
    for number, (before, after) in enumerate(pairwise(parts), 1):
        sender = _sender(before[-2000:])
        try:
            found[bot_in_link(f"#bot={after[:MOST_BYTES]}"), sender] = None
        except BotError as error:
            whose = sender or _("Link {number}").format(number=number)
            faults.append(fault_of(whose, error))
    # A name that several pupils have kept from the lesson tells nothing.
    uses = Counter(bot.name for bot, _sender in found)
    named = [
        bot._replace(name=sender) if sender and (not bot.name or uses[bot.name] > 1) else bot
        for bot, sender in found
    ]
    return named, faults


def fault_of(whose: str, error: object) -> str:
    return _("{name}: {reason}").format(name=whose, reason=str(error))


def _sender(before: str) -> str:
    return next((tidy_name(found[-1]) for each in SENDERS if (found := each.findall(before))), "")

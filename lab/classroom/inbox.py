"""Finds the bots in a pasted chat or e-mail, and whose each is."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from lab.classroom.senders import is_quoted_by_sender, sender_in
from lab.links import MOST_BYTES, Bot, BotError, bot_in_link, name_in, tidy_name
from ui.text.translation import _

LONGEST_PASTE = 2_000_000
MOST_LINKS = 400  # Replies quote the same ones again.
# "#bot=", however it has been escaped, and wherever a line of mail has been broken.
MARKER = re.compile(
    r"(?:#|%(?:25)*23)~b~o~t~(?:=3D|=|%(?:25)*3D)".replace("~", r"(?:\n[> ]*)?"), re.I
)
# A link to the lab that no marker follows, as when a pupil sends the address bar.
WITHOUT_A_BOT = re.compile(r"/lab/(?:index\.html)?(?:[?#]\S*)?(?=\s)(?![>\s]*\S*\Z)")


class Sent(NamedTuple):
    bot: Bot
    sender: str
    is_own: bool  # Its sender is known, and is not quoting someone else.


def bots_in(text: str) -> tuple[list[Bot], list[str]]:
    """The bots, and a sentence for each link that holds none."""
    if len(text) > LONGEST_PASTE:
        raise BotError(_("Paste at most {limit} characters at once.").format(limit=LONGEST_PASTE))
    parts = MARKER.split(re.sub(r"(?<!bot)=\n", "", text.replace("\r\n", "\n")), MOST_LINKS + 1)
    if len(parts) > MOST_LINKS + 1:
        raise BotError(_("Paste at most {limit} links at once.").format(limit=MOST_LINKS))
    if len(parts) == 1:
        raise BotError(_("There is no link to a bot in this text."))
    found: list[Sent] = []
    faults, broken = [], set()
    for number, (before, after) in enumerate(pairwise(parts), 1):
        sender = sender_in(before)
        try:
            bot = bot_in_link(f"#bot={after[:MOST_BYTES]}")
            found.append(Sent(bot, sender, bool(sender) and not is_quoted_by_sender(before)))
        except BotError as error:
            letters = re.split(r"\W", after, maxsplit=1)[0]
            if sender or letters not in broken:
                faults.append(fault_of(sender or _("Link {number}").format(number=number), error))
            broken.add(letters)
    for part in [*parts[:-1], f"{parts[-1]}\n. ."]:
        for link in WITHOUT_A_BOT.finditer(part):
            if sender := sender_in(part[: link.start()]):
                faults.append(fault_of(sender, _("This link is to the lab, and not to a bot.")))
    sent = _without_echoes(found)
    uses = Counter(bot.name for bot, _sender in sent)
    return [_named(bot, sender, uses[bot.name] > 1) for bot, sender in sent], faults


def _without_echoes(found: list[Sent]) -> list[tuple[Bot, str]]:
    """Mail may write a link twice, and a reply quotes it. Two pupils may still send the same."""
    owned = {each.bot for each in found if each.is_own}
    signed = {each.bot for each in found if each.sender}
    kept = (e for e in found if e.is_own or e.bot not in (owned if e.sender else signed))
    return list(dict.fromkeys((each.bot, each.sender) for each in kept))


def _named(bot: Bot, sender: str, is_common: bool) -> Bot:
    """A name that several pupils have kept from the lesson tells nothing, and a comment may not."""
    if sender and (is_common or not bot.name):
        return bot._replace(name=sender)
    if bot.name == name_in(bot.code) and sender.casefold() not in bot.name.casefold():
        return bot._replace(name=tidy_name(f"{sender} · {bot.name}"))
    return bot


def fault_of(whose: str, error: object) -> str:
    return _("{name}: {reason}").format(name=whose, reason=str(error))

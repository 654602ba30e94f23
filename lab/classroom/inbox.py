"""Finds the bots in a pasted chat or e-mail, and whose each is."""

import re
from collections import Counter
from itertools import pairwise

from lab.classroom.senders import sender_in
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


def bots_in(text: str) -> tuple[list[Bot], list[str]]:
    """The bots, and a sentence for each link that holds none."""
    if len(text) > LONGEST_PASTE:
        raise BotError(_("Paste at most {limit} characters at once.").format(limit=LONGEST_PASTE))
    parts = MARKER.split(re.sub(r"(?<!bot)=\n", "", text.replace("\r\n", "\n")), MOST_LINKS + 1)
    if len(parts) > MOST_LINKS + 1:
        raise BotError(_("Paste at most {limit} links at once.").format(limit=MOST_LINKS))
    if len(parts) == 1:
        raise BotError(_("There is no link to a bot in this text."))
    found: list[tuple[Bot, str]] = []
    faults = []
    for number, (before, after) in enumerate(pairwise(parts), 1):
        sender = sender_in(before)
        try:
            found.append((bot_in_link(f"#bot={after[:MOST_BYTES]}"), sender))
        except BotError as error:
            faults.append(fault_of(sender or _("Link {number}").format(number=number), error))
    for part in [*parts[:-1], f"{parts[-1]}\n. ."]:
        for link in WITHOUT_A_BOT.finditer(part):
            if sender := sender_in(part[: link.start()]):
                faults.append(fault_of(sender, _("This link is to the lab, and not to a bot.")))
    uses = Counter(bot.name for bot, _sender in set(found))
    return [_named(bot, sender, uses[bot.name] > 1) for bot, sender in found], faults


def _named(bot: Bot, sender: str, is_common: bool) -> Bot:
    """A name that several pupils have kept from the lesson tells nothing, and a comment may not."""
    if sender and (is_common or not bot.name):
        return bot._replace(name=sender)
    if bot.name == name_in(bot.code) and sender.casefold() not in bot.name.casefold():
        return bot._replace(name=tidy_name(f"{sender} · {bot.name}"))
    return bot


def fault_of(whose: str, error: object) -> str:
    return _("{name}: {reason}").format(name=whose, reason=str(error))

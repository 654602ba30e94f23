"""Guesses who sent a link, from the text that a chat or a mail program puts before it."""

import re
from itertools import takewhile

from lab.links import tidy_name

TIME = r"\d\d?[:.]\d\d(?::\d\d)?(?:\s?[AaPp]\.?[Mm]\.?)?"
NAME = r"([^\W\d][^:<\n]{0,39}?)"
IN_MAIL = (
    r'[> ]*(?:From|Von|De|От|من|差出人|发件人) ?[:：] *"?([^<"\n]+)',  # noqa: RUF001
    rf"{NAME} <\S+@\S+>$",
)
IN_CHAT = (
    rf"{TIME}\s+From +{NAME} +[Tt]o ",  # Zoom.
    rf"\u200e?\[[^\]\n]{{4,30}}\] {NAME}(?::|$)",  # WhatsApp and Teams.
    rf"\d[^\n]{{3,24}}? - {NAME}:",  # WhatsApp on Android.
    rf"{NAME}, \[[^\]\n]+\]$",  # Telegram.
    rf"{NAME}(?: — [^\n]*?|\s+){TIME}$",  # Discord, Slack and Meet.
)
IN_LIST = (r"(\w[^\s:]*(?: [^\s:]+){0,2})(?::\s| [-–] |\t)[^\n]*\Z",)


def sender_in(before: str) -> str:
    """The nearest name of the surest kind."""
    for patterns in (IN_MAIL, IN_CHAT, IN_LIST):
        found = [each for p in patterns for each in re.finditer(f"(?m)^{p}", before[-2000:])]
        if found:
            return tidy_name(max(found, key=lambda each: each.start())[1])
    return ""


def is_quoted_by_sender(before: str) -> bool:
    """Whether the link lies in a quotation that does not itself say whose it is."""
    quoted = list(takewhile(lambda line: line.startswith(">"), reversed(before.split("\n"))))
    return bool(quoted) and not sender_in("\n".join(reversed(quoted)))

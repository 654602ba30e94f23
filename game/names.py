"""A name that someone has typed or sent, made fit to show."""

import re

# Controls, marks that turn the text round, and halves of characters. Joiners stay: emoji and
# Persian need them.
UNSEEN = re.compile(
    "[\x00-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ud800-\udfff\ufeff]"
)


def plain_name(text: str, longest: int) -> str:
    """One short line."""
    words = (UNSEEN.sub("", word) for word in text[:1000].split())
    return " ".join(filter(None, words))[:longest].rstrip(" \u200d")

"""Cleans up names that were typed or received, so that they can be displayed."""

import re
from collections.abc import Iterable

# Matches control characters, direction marks and lone surrogates. It leaves joiners, because
# emoji and Persian need them.
UNSEEN = "[\x00-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ud800-\udfff\ufeff]"
# These may change how their neighbours are drawn, but they draw nothing themselves.
BLANK = (
    "[ \xad\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200c\u200d\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\ufff0-\ufffb\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]+"
)


def plain_name(text: str, longest: int) -> str:
    """Return the text as one line, cut to `longest`, with no control codes, or "" if blank."""
    words = (re.sub(UNSEEN, "", word) for word in text[:1000].split())
    name = " ".join(filter(None, words))[:longest].rstrip(" \u200d")
    return name if _visible_part(name) else ""


def unique_labels(names: Iterable[str]) -> list[str]:
    """Return the names, with a number added to each one that looks like an earlier one."""
    labels: dict[str, str] = {}
    for name in names:
        label, number = name, 1
        while _visible_part(label) in labels:
            number += 1
            label = f"{name} ({number})"
        labels[_visible_part(label)] = label
    return list(labels.values())


def _visible_part(name: str) -> str:
    return re.sub(BLANK, "", name)

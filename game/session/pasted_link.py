"""Finds a link to a game in pasted text, such as a whole chat message."""

import re

from game.modes import read_link
from game.query import unescaped
from game.runs.codec import MAX_CHARACTERS

RUN_OR_LEAGUE = r"(?i)[#*?&]((?:replay|league)=)"


def address_in(text: str, page: str) -> str | None:
    """Return the query or fragment of the text's game link, or None if it has none.

    That is the last link that carries a run or a league, or that leads to `page`. Failing those, it
    is the last whose query names a game. Text over MAX_CHARACTERS is returned unchanged.
    """
    if len(text) > MAX_CHARACTERS:
        return text  # The launcher refuses it, and names the limit.
    site = page.partition("://")[2].removesuffix("index.html").rstrip("/").lower()
    words, elsewhere = [unescaped(word) for word in text.split()], None
    for index, word in reversed(list(enumerate(words))):
        if found := re.search(RUN_OR_LEAGUE, word):
            # Mail may have wrapped the link. It states its own length, so extra text is ignored.
            return "#" + " ".join([word[found.start(1) :], *words[index + 1 :]])
        # A mail scanner's link has a query of its own, with ours inside it.
        for query in reversed(word.split("?")[1:]):
            if "=" in query and read_link(query)[0]:
                if site in word.lower():
                    return f"?{query}"
                elsewhere = elsewhere or f"?{query}"
    return elsewhere

from urllib.parse import quote

import pytest

from game.runs.codec import encode
from game.session.pasted_link import address_in
from tests.leagues import PAGE, Friend, entry, link_of, run_of

LEAGUE = link_of(entry(1, run_of(3)))
REPLAY = f"#replay={encode(run_of(2))}"


@pytest.mark.parametrize(
    ("text", "address"),
    [
        (Friend(address=LEAGUE).message[1], LEAGUE),
        (f"[12:01] Ana: Who? Me #1! 🥇 Ana – 3 points Play: {PAGE}{LEAGUE} see you?", LEAGUE),
        (f"{PAGE}{LEAGUE[:30]}\r\n> {LEAGUE[30:]}", LEAGUE),
        (f"{PAGE}{LEAGUE} and later {PAGE}?lang=de{REPLAY}?utm_source=chat", REPLAY),
        (f"https://scan.example/?url={quote(PAGE + REPLAY, safe='')}&data=05", REPLAY),
        (f"Try this ({PAGE}?journey=3). Or https://example.com/watch?v=1 instead?", "?journey=3"),
        (f"{PAGE}?twists=wrap&amp;size=10 is fun", "?size=10&twists=wrap"),
        (f"{PAGE}{LEAGUE} https://shop.example/p?size=10", LEAGUE),
        (f"{PAGE}?journey=3 https://shop.example/p?size=10", "?journey=3"),
        ("https://mirror.example/snake/?size=14", "?size=14"),
        (f"来玩{PAGE}?goal=25\uff0c快来", "?goal=25"),
        (f"{PAGE}?twists=wrap\uff0cpoison\u3002好玩", "?twists=wrap,poison"),
    ],
)
def test_the_best_game_link_in_a_message_opens(text, address):
    friend = Friend().open(address_in(text, PAGE))
    assert (friend.address, friend.notices) == (address, [])


@pytest.mark.parametrize(
    "text", ["", "Shall we play? size=10", PAGE, "https://example.com/?q=snake", "#" + "&" * 60_000]
)
def test_text_with_no_game_link_gives_no_address(text):
    assert address_in(text, PAGE) is None


@pytest.mark.parametrize("link", [LEAGUE, REPLAY])
def test_a_cut_link_says_so_whatever_follows_it(link):
    for length in range(18, len(link) - 1, 5):
        text = f"{PAGE}{link[:length]} " + "see you all there tonight " * 9
        (notice,) = Friend().open(address_in(text, PAGE)).notices
        assert notice.name.endswith("CUT_SHORT")

import json
import re

from tests.browser.test_layout import STEADY
from tests.browser.tour import SIZES, START, sweep, tour
from tools.messages import template
from tools.player import PHONE

# This script finds visible or screen-reader text that did not come from the catalogue.
UNTRANSLATED = """() => {
    const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.querySelector('main');
    const labels = [...root.querySelectorAll('[aria-label]')].map(each => each.ariaLabel);
    return [root.innerText, ...labels].join(' ').replace(/“.*?”/g, '').match(/[a-z]{4,}/g) ?? [];
}"""


def lengthened(message):
    """Return the text a third longer, in letters that English does not use."""

    def word(found):
        letters = found[0].lower().translate(str.maketrans("aeiouyrstln", "áéíóúýŕśţłń"))
        return found[0] if found[0][0] == "{" else letters + "ö" * (len(letters) // 3)

    return re.sub(r"{.*?}|[A-Za-z]+", word, message)


def pseudo_language():
    return {
        message.id[0] if message.pluralizable else message.id: (
            {"other": lengthened(message.id[1])} if message.pluralizable else lengthened(message.id)
        )
        for message in template()
    }


def test_a_long_language_fits_every_screen_and_leaves_no_english(new_player):
    player, faults, english = new_player(PHONE), [], set()
    player.page.add_init_script(STEADY)
    player.page.route(
        "**/locales/de.*", lambda route: route.fulfill(body=json.dumps(pseudo_language()))
    )
    for screen in tour(player.open(f"{START}&lang=de")):
        faults += [f"{screen}, {fault}" for fault in sweep(player, SIZES[:6])]
        english |= set(player.page.evaluate(UNTRANSLATED))
    assert not faults, "\n".join(faults)
    # Parts of "Snake", a link parameter, a German month and the names of languages.
    assert english <= {"nake", "size", "ezember", "nglish", "eutsch", "ortugu"}


def test_the_browsers_language_is_painted_first_and_no_other_is_fetched_before_play(new_player):
    player, fetched, held = new_player(locale="es-MX"), [], []
    player.page.on(
        "request", lambda request: "locales/" in request.url and fetched.append(request.url)
    )
    player.page.route("**/*.wasm", lambda route: held.append(route))
    player.page.goto(player.address)
    player.page.wait_for_selector("#start", state="visible")
    assert (
        player.page.get_attribute("html", "lang"),
        player.page.text_content("#score-label"),
    ) == (
        "es",
        "Puntos",
    )
    player.page.unroute_all(behavior="ignoreErrors")
    assert [url.split("/")[-1][:3] for url in fetched] == ["es."]


def test_a_catalogue_that_never_arrives_leaves_a_game_in_english(desktop):
    held = []
    desktop.page.route("**/locales/**", lambda route: held.append(route))
    desktop.open("?lang=es&size=10")
    assert (len(held), desktop.state, desktop.text("#score-label")) == (1, "ready", "Score")
    assert desktop.text("#notices") == ""
    assert "lang=es" in desktop.page.url
    desktop.page.unroute_all(behavior="ignoreErrors")


def test_only_simplified_chinese_locales_get_the_chinese_translation(desktop):
    page = desktop.page
    page.route("**/*.wasm", lambda route: None)
    page.add_init_script(
        "Object.defineProperty(navigator, 'languages', {value: location.hash.slice(1).split(',')})"
    )
    expected = dict.fromkeys(["#zh-TW,en", "#zh-TW", "#zh-HK", "#zh-Hant", "#zh-TW,zh,en"], "en")
    expected |= dict.fromkeys(["#zh", "#zh-CN", "#zh-SG", "#zh-Hans-HK", "?lang=zh#zh-TW"], "zh")
    for link, code in (expected | {"#zh-TW,ja": "ja", "#zh-TW,zh-CN": "zh"}).items():
        page.goto("about:blank")
        page.goto(desktop.address + link)
        page.wait_for_selector("html:not(.translating)", state="attached")
        assert page.get_attribute("html", "lang") == code, link
    page.unroute_all(behavior="ignoreErrors")


def test_arabic_mirrors_the_page_but_not_the_board_or_the_pad(phone):
    page = phone.open("?lang=ar&seed=1").page
    x = {
        name: page.locator(name).bounding_box()["x"]
        for name in ("#hud", "#tools", "#pad [value=right]", ".head")
    }
    assert x["#tools"] < x["#hud"]
    assert x["#pad [value=right]"] > page.locator("#pad [value=left]").bounding_box()["x"]
    page.locator("#pad [value=right]").tap()
    phone.take_steps(3)
    assert page.locator(".head").bounding_box()["x"] > x[".head"]
    assert page.url.endswith("?seed=1&lang=ar")


def test_settings_override_the_address_and_keep_the_run(desktop):
    desktop.open("?seed=1&lang=fr").eat(2)
    desktop.press("p")
    desktop.page.click("[data-action=settings]")
    with desktop.page.expect_navigation(url="**/?seed=1"):
        desktop.page.select_option("#language", "ru")
    desktop.page.wait_for_selector("html[lang=ru] #board[data-state=paused]")
    assert desktop.text("#score") == "2"

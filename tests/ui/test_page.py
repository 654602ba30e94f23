"""Names that Python and index.html share, which mypy cannot check."""

import ast
import re
from typing import get_args

import pytest

from game.modes.base import Action
from game.settings import Settings
from snake_site.builder import ROOT
from snake_site.builder.files import page_with_includes

PAGE = page_with_includes() + page_with_includes(name="static/deferred.html")


def nodes_in(pattern):
    return [node for path in ROOT.glob(pattern) for node in ast.walk(ast.parse(path.read_bytes()))]


NODES, LAB_NODES = nodes_in("ui/**/*.py"), nodes_in("lab/**/*.py")


def calls_to(name, nodes=NODES + LAB_NODES):
    return [n for n in nodes if isinstance(n, ast.Call) and getattr(n.func, "id", "") == name]


@pytest.mark.parametrize(
    ("nodes", "page"),
    [(NODES, PAGE), (LAB_NODES, page_with_includes(name="lab/index.html"))],
    ids=["game", "lab"],
)
def test_every_id_that_python_uses_is_a_literal_and_is_on_the_page(nodes, page):
    asked = {ast.unparse(call.args[0]).strip("'") for call in calls_to("by_id", nodes)}
    assert asked
    assert asked - set(re.findall(r'\bid="([^"]+)"', page)) == set()


def test_every_property_given_to_a_new_element_exists():
    stub = (ROOT / "ui/browser/page.pyi").read_text("utf-8")
    given = {keyword.arg for call in calls_to("make") for keyword in call.keywords}
    assert given
    assert given - set(re.findall(r"^    (\w+):", stub, re.MULTILINE)) == set()


def test_every_button_has_an_action_and_every_action_a_button():
    source = "".join(
        (ROOT / f"ui/{name}.py").read_text("utf-8") for name in ("buttons", "deferred_parts")
    )
    named = re.findall(r'^ +"([\w-]+)": ', source, re.MULTILINE)
    # Python itself starts parts and asks for confirmation, so those have no button.
    handled = {name for name in named if not name.startswith(("start-", "confirm-"))}
    handled -= {"party"}
    # The goal's button takes whichever action its goal has.
    assert set(re.findall(r'data-action="([^"]+)"', PAGE)) | set(get_args(Action)) == handled


def test_every_control_of_settings_has_a_setting():
    form = PAGE.partition('id="settings-form"')[2].partition("</form>")[0]
    names = set(re.findall(r'name="(\w+)"', form))
    assert names
    assert names <= set(Settings._fields)

"""Builds the Modes dialog's rows as HTML, which is far quicker than creating each element."""

from game.notices import N_
from game.phrases import apples
from game.rules import Rules
from game.session.chooser import PICKS, Pick
from ui.dialogs.chooser.pictures import picture_of
from ui.text import words
from ui.text.escaping import escaped
from ui.text.phrases import say
from ui.text.translation import _

MAIN_ROWS = {
    "speed": N_("Speed"),
    "players": N_("Players"),
    "rivals": N_("Computers"),
    "skill": N_("Difficulty"),
    "twists": N_("Twists"),
    "maze": N_("Maze layout"),
}
FOLDED_ROWS = {"size": N_("Size"), "apples": N_("Apples"), "goal": N_("Goal")}
NAMES = {
    Pick("rivals", 0): N_("None"),
    Pick("maze", None): N_("Surprise me"),
    Pick("goal", None): N_("None"),
    Pick("goal", "all"): N_("Whole board"),
    **{Pick("players", players): name for players, name in words.PLAYERS.items()},
    **{Pick("maze", layout): name for layout, name in words.MAZES.items()},
    **{Pick("speed", speed): name for speed, (name, _phrase) in words.SPEEDS.items()},
    **{Pick("skill", skill): name for skill, (name, _phrase) in words.RIVALS.items()},
}
# These are drawn on import, which is usually done ahead, so that the dialog opens sooner.
PICTURES = {pick: picture_of(pick) for pick in PICKS}


def name_of(pick: Pick) -> str:
    """Return the option's name in the player's language."""
    match pick:
        case Pick("twists", str(name)):
            return words.twist_name(name)
        case Pick("size", int(size) | str(size)):
            return words.board_size(Rules(size=size))
        case Pick("apples" | "goal", int(count)):
            return say(apples(count))
        case Pick("rivals", int(count)) if count:
            return words.rivals(count)
    return _(NAMES[pick])


def _caption_of(pick: Pick) -> str:
    if pick.row == "size" or (pick.row != "speed" and isinstance(pick.value, int)):
        return str(pick.value).replace("x", "×")
    return name_of(pick)


def id_of(pick: Pick) -> str:
    return f"pick-{pick.row}-{pick.value}"


def presets_html() -> str:
    """Return the HTML of a button for each preset, which is a ready-made set of rules."""
    return "".join(
        f'<button type="button" value="{preset}" '
        f'aria-description="{escaped(_(words.PRESET_SUMMARIES[preset]))}">'
        f"{escaped(_(name))}</button>"
        for preset, name in words.PRESET_NAMES.items()
    )


def rows_html(titles: dict[str, str]) -> str:
    """Return HTML with a <fieldset> of options for each rule in `titles`, such as "size"."""
    return "".join(
        f'<fieldset id="row-{row}"><legend>{escaped(_(title))}</legend><div class="tray">'
        f"{''.join(_option_html(pick) for pick in PICKS if pick.row == row)}</div></fieldset>"
        for row, title in titles.items()
    )


def _option_html(pick: Pick) -> str:
    kind = "checkbox" if pick.row == "twists" else "radio"
    return (
        f'<label><input id="{id_of(pick)}" type="{kind}" name="{pick.row}" '
        f'value="{str(pick.value).lower()}" aria-label="{escaped(name_of(pick))}">'
        f'<span aria-hidden="true">{PICTURES[pick]}{escaped(_caption_of(pick))}</span></label>'
    )

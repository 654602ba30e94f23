"""The chooser's rows as markup: one call to the page is far quicker than a dozen for each pick."""

from game.notices import N_
from game.phrases import apples
from game.rules import Rules
from game.session.chooser import PICKS, Pick
from ui.dialogs.chooser.pictures import picture_of
from ui.text import words
from ui.text.escaping import escaped
from ui.text.saying import say
from ui.text.translation import _

TITLES = {  # In the order shown. A row that only sometimes applies is just below its cause.
    "twists": N_("Twists"),
    "maze": N_("Layout"),
    "size": N_("Size"),
    "speed": N_("Speed"),
    "apples": N_("Apples"),
    "players": N_("Players"),
    "rivals": N_("Rivals"),
    "goal": N_("Goal"),
    "skill": N_("Rival’s level"),
}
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


def name_of(pick: Pick) -> str:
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


def caption_of(pick: Pick) -> str:
    """What follows its row's title."""
    return str(pick.value) if pick.row in ("apples", "rivals") else name_of(pick)


def id_of(pick: Pick) -> str:
    return f"pick-{pick.row}-{pick.value}"


def presets() -> str:
    return "".join(
        f'<button type="button" value="{preset}">{escaped(_(name))}</button>'
        for preset, name in words.PRESET_NAMES.items()
    )


def rows() -> str:
    return "".join(
        f'<fieldset id="row-{row}"><legend>{escaped(_(title))} '
        f'<b aria-hidden="true"></b></legend>'
        f'<div class="tray">{"".join(_control(pick) for pick in PICKS if pick.row == row)}</div>'
        "</fieldset>"
        for row, title in TITLES.items()
    )


def _control(pick: Pick) -> str:
    kind, name = "checkbox" if pick.row == "twists" else "radio", escaped(name_of(pick))
    return (
        f'<label title="{name}"><input id="{id_of(pick)}" type="{kind}" name="{pick.row}" '
        f'value="{str(pick.value).lower()}" aria-label="{name}">'
        f'<span aria-hidden="true">{picture_of(pick)}</span></label>'
    )

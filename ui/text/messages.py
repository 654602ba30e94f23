"""The sentence for each notice."""

from game.notices import Notice, Topic
from ui.text.translation import N_, _
from ui.text.words import twist_name

SENTENCES = {
    Topic.LINK_TOO_LONG: N_("The link is longer than {limit} characters."),
    Topic.UNKNOWN_PARAMETER: N_("“{text}” in the link is not understood, so it is left out."),
    Topic.UNKNOWN_VALUE: N_("“{name}={text}” is not understood, so {name} is {default}."),
    Topic.UNKNOWN_TWIST: N_("There is no twist called “{text}”."),
    Topic.HAS_OWN_RULES: N_("This board has its own rules and seed, so others are left out."),
    Topic.LEFT_OUT: N_("{reason} It is left out."),
    Topic.TWISTS_CLASH: N_("“{second}” does not mix with “{first}”: {reason}."),
    Topic.TWIST_IS_FOR_ONE: N_("“{twist}” is for one snake only."),
    Topic.TWIST_STUMPS_AUTOPILOT: N_("The autopilot cannot play “{twist}”."),
    Topic.STEP_NEEDS_A_PLAYER: N_("Step by step needs a player to press, so not the autopilot."),
    Topic.GOAL_IS_FOR_SOLO: N_("A sprint goal is for solo play only."),
    Topic.GOAL_TOO_LARGE: N_("A goal of {goal} needs a board with more room."),
    Topic.BOARD_CANNOT_FILL: N_("The board cannot be filled with “{twist}”."),
    Topic.LEVEL_TOO_LONG: N_("A level can have at most {limit} characters."),
    Topic.TITLE_TOO_LONG: N_("A title can have at most {limit} characters."),
    Topic.LEVEL_SIZE: N_("A level needs a picture with sides of {least} to {most} cells."),
    Topic.LEVEL_RAGGED: N_("Row {row} is not as long as the first."),
    Topic.LEVEL_STRANGE_MARK: N_("The mark at column {column}, row {row} is not understood."),
    Topic.LEVEL_STRANGE_LINE: N_("Line {line} is not understood."),
    Topic.LEVEL_BAD_NUMBER: N_("“{name}” needs a whole number."),
    Topic.LEVEL_BAD_RULES: N_("These rules do not suit this level. {reason}"),
    Topic.LEVEL_GOAL: N_("This level has room for a goal of at most {most}."),
    Topic.LEVEL_NEEDS_START: N_("A level needs one start, drawn as >>0."),
    Topic.LEVEL_NEEDS_PROOF: N_("A level travels as the link of a run that finishes it."),
    Topic.START_IN_WALL: N_(
        "A snake starts inside a wall or on food, at column {column}, row {row}."
    ),
    Topic.MIRROR_HAS_NO_ROOM: N_(
        "The mirror image starts opposite you, so clear column {column}, row {row}."
    ),
    Topic.START_TOO_SHORT: N_("The snake at column {column}, row {row} needs three cells."),
    Topic.START_FACES_WALL: N_("The snake at column {column}, row {row} starts facing a wall."),
    Topic.FOOD_OUT_OF_REACH: N_("The food at column {column}, row {row} is out of reach."),
    Topic.REPLAY_CUT_SHORT: N_("This replay link has been cut short. Ask for the whole link."),
    Topic.REPLAY_ALTERED: N_("This replay has been altered or damaged, so it cannot be opened."),
    Topic.REPLAY_NEWER: N_("This run is from a newer version of Snake. Reload to update."),
    Topic.REPLAY_TOO_MANY_CHARACTERS: N_("This replay is over the limit of {limit} characters."),
    Topic.REPLAY_TOO_MANY_BYTES: N_("This replay unpacks to over the limit of {limit} bytes."),
    Topic.REPLAY_TOO_MANY_STEPS: N_("This replay is longer than the limit of {limit} steps."),
    Topic.CANNOT_SAVE: N_(
        "Snake cannot save: this browser’s storage is full or blocked. "
        "Your records are still here, and Export keeps them."
    ),
    Topic.DATA_DAMAGED: N_("Some saved data was damaged, so Snake has set it aside."),
    Topic.DATA_NEWER: N_(
        "Some data was saved by a newer Snake, so this one cannot save over it. Reload to update."
    ),
    Topic.RUN_CHANGED_ELSEWHERE: N_("That run has gone on, or been erased, in another tab."),
    Topic.FILE_EMPTY: N_("This file is empty."),
    Topic.FILE_TOO_LARGE: N_("This file is larger than the limit of {limit} MB."),
    Topic.FILE_TOO_DEEP: N_("This file is not a Snake backup: it is over {limit} levels deep."),
    Topic.FILE_UNREADABLE: N_("This file could not be read."),
    Topic.NOT_A_BACKUP: N_("This file is not a Snake backup."),
    Topic.BACKUP_CUT_SHORT: N_("This backup has been cut short."),
    Topic.BACKUP_BROKEN: N_("This backup is damaged on line {line}."),
    Topic.BACKUP_DAMAGED: N_("This backup is damaged at {part}."),
    Topic.BACKUP_NEWER: N_("This backup is from a newer version of Snake. Reload to update."),
    Topic.SOUND_ON: N_("Sound on"),
    Topic.SOUND_OFF: N_("Sound off"),
    Topic.LINK_COPIED: N_("Link copied. Paste it to a friend."),
}


def sentence(notice: Notice) -> str:
    values = {name: _worded(name, value) for name, value in notice.values.items()}
    return _(SENTENCES[notice.topic]).format(**values).strip()


def _worded(name: str, value: object) -> object:
    if isinstance(value, Notice):
        return sentence(value)
    if name in ("twist", "first", "second"):
        return twist_name(str(value))
    return _(str(value)) if name == "reason" else value

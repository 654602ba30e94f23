"""Warnings, errors and confirmations for the player, each as a topic and its values."""

from enum import Enum

from engine import Event


def N_(message: str) -> str:
    """Return the message unchanged, flagging it for translation when it is later shown."""
    return message


class Topic(Enum):
    """The kinds of notice. Each value is the English message, with placeholders."""

    # Rule links
    LINK_TOO_LONG = N_("The link is longer than {limit} characters.")
    UNKNOWN_PARAMETER = N_("Ignored “{text}”: unknown option in the link.")
    UNKNOWN_VALUE = N_("“{name}={text}” is not valid. Using {default} instead.")
    UNKNOWN_TWIST = N_("There is no twist called “{text}”.")
    HAS_OWN_RULES = N_("This board has fixed rules, so the link’s other options were ignored.")
    LEFT_OUT = N_("{reason} That option was ignored.")

    # Rules that do not go together
    TWISTS_CLASH = N_("“{second}” cannot be combined with “{first}”: {reason}.")
    TWIST_IS_FOR_ONE = N_("“{twist}” is for solo games only.")
    TWIST_STUMPS_AUTOPILOT = N_("The autopilot cannot play “{twist}”.")
    SIZE_STUMPS_AUTOPILOT = N_("The autopilot needs a board with an even number of cells.")
    STEP_NEEDS_A_PLAYER = N_("The autopilot cannot play Step by step.")
    AUTOPILOT_PLAYS_ALONE = N_("The autopilot plays without rivals.")
    TOO_MANY_SNAKES = N_("A match can have at most four snakes.")
    BOARD_SEATS_TWO = N_("The smallest board fits only two snakes.")
    GOAL_IS_FOR_SOLO = N_("A sprint goal is for solo play only.")
    GOAL_TOO_LARGE = N_("A goal of {goal} needs a bigger board.")
    BOARD_CANNOT_FILL = N_("The board cannot be filled with “{twist}”.")

    # Authored levels
    LEVEL_TOO_LONG = N_("A level can have at most {limit} characters.")
    TITLE_TOO_LONG = N_("A title can have at most {limit} characters.")
    LEVEL_SIZE = N_("A level needs a picture with sides of {least} to {most} cells.")
    LEVEL_RAGGED = N_("Row {row} is not as long as the first.")
    LEVEL_STRANGE_MARK = N_("Unknown symbol at column {column}, row {row}.")
    LEVEL_STRANGE_LINE = N_("Line {line} is not valid.")
    LEVEL_UNKNOWN_NAME = N_(
        "Line {line}, “{text}”: a level has no “{name}”. Delete the line, or use one of these: "
        "{choices}."
    )
    LEVEL_STRAY_TEXT = N_("Line {line}, “{text}”, is not part of a level. Delete it.")
    LEVEL_ELLIPSIS = N_(
        "Line {line}, “{text}”: autocorrect has joined three dots into “…”. "
        "Type them with spaces between."
    )
    LEVEL_BAD_NUMBER = N_("“{name}” needs a whole number.")
    LEVEL_NUMBER_TOO_LARGE = N_("“{name}” can be at most {most}.")
    LEVEL_BAD_CHOICE = N_("In a level, “{name}” must be one of these: {choices}.")
    LEVEL_HAS_MAZE = N_("A level has its own walls, so remove “maze” from its twists.")
    LEVEL_NEEDS_GOAL = N_("The goal must be at least 1 apple.")
    LEVEL_RIVAL_MISMATCH = N_("A rival needs both “players: rival” and a start drawn as 1<<.")
    LEVEL_IS_LINK = N_(
        "This is a link, not a level’s text. Open it first, then choose Copy under Levels."
    )
    LEVEL_BAD_RULES = N_("These rules do not work on this level. {reason}")
    LEVEL_GOAL = N_("This level has room for a goal of at most {most}.")
    LEVEL_NEEDS_START = N_("A level needs one start, drawn as >>0.")
    LEVEL_NEEDS_PROOF = N_("To share a level, finish it and use Share.")
    PUZZLE_IS_UNHURRIED = N_("A puzzle is for one player, step by step, with no clock.")
    PUZZLE_LACKS_APPLES = N_("No new apples appear in a puzzle, so draw at least {goal}.")
    START_IN_WALL = N_("A snake starts inside a wall or on food, at column {column}, row {row}.")
    MIRROR_HAS_NO_ROOM = N_(
        "The mirror image starts opposite you, so clear column {column}, row {row}."
    )
    START_TOO_SHORT = N_("The snake at column {column}, row {row} needs three cells.")
    START_FACES_WALL = N_("The snake at column {column}, row {row} starts facing a wall.")
    FOOD_OUT_OF_REACH = N_("The food at column {column}, row {row} is out of reach.")

    # Replays
    REPLAY_CUT_SHORT = N_("This replay link has been cut short. Ask for the whole link.")
    REPLAY_ALTERED = N_("This replay has been altered or damaged, so it cannot be opened.")
    REPLAY_NEWER = N_("This game is from a newer version of Snake. Reload to update.")
    REPLAY_TOO_MANY_CHARACTERS = N_("This replay is over the limit of {limit} characters.")
    REPLAY_TOO_MANY_BYTES = N_("This replay unpacks to over the limit of {limit} bytes.")
    REPLAY_TOO_MANY_STEPS = N_("This replay is longer than the limit of {limit} steps.")

    # Storage
    CANNOT_SAVE = N_(
        "Snake cannot save: this browser’s storage is full or blocked. "
        "Your records are still here, and Export keeps them."
    )
    DATA_DAMAGED = N_("Some saved data was damaged and could not be loaded.")
    DATA_NEWER = N_(
        "Some data was saved by a newer Snake, so this one cannot save over it. Reload to update."
    )
    RUN_CHANGED_ELSEWHERE = N_("That game was continued or erased in another tab.")

    # Backups
    FILE_EMPTY = N_("This file is empty.")
    FILE_TOO_LARGE = N_("This file is larger than the limit of {limit} MB.")
    FILE_TOO_DEEP = N_("This file is not a Snake backup: it is over {limit} levels deep.")
    FILE_UNREADABLE = N_("This file could not be read.")
    NOT_A_BACKUP = N_("This file is not a Snake backup.")
    BACKUP_CUT_SHORT = N_("This backup has been cut short.")
    BACKUP_BROKEN = N_("This backup is damaged on line {line}.")
    BACKUP_DAMAGED = N_("This backup is damaged at {part}.")
    BACKUP_NEWER = N_("This backup is from a newer version of Snake. Reload to update.")

    # Brief confirmations
    SOUND_ON = N_("Sound on")
    SOUND_OFF = N_("Sound off")
    LINK_COPIED = N_("Link copied. Send it to a friend!")


# A link with one of these faults may have been made by a later release.
MAYBE_NEWER = (
    Topic.UNKNOWN_PARAMETER,
    Topic.UNKNOWN_VALUE,
    Topic.UNKNOWN_TWIST,
    Topic.HAS_OWN_RULES,
    Topic.LEFT_OUT,
    Topic.REPLAY_NEWER,
)


class Notice(Event):
    """A message for the player: a topic, and the values for its placeholders."""

    topic: Enum
    values: dict[str, object]

    def __init__(self, topic: Enum, **values: object) -> None:
        self.topic = topic
        self.values = values


class RefusedError(Exception):
    """Raised when a link, run or file cannot be opened. Its `notice` says why."""

    def __init__(self, topic: Enum, **values: object) -> None:
        super().__init__(topic.name)
        self.notice = Notice(topic, **values)

"""What the player may need to be told, as values. `ui/text/messages.py` has the sentences."""

from enum import Enum, auto

from engine import Event


class Topic(Enum):
    # Rule links
    LINK_TOO_LONG = auto()
    UNKNOWN_PARAMETER = auto()
    UNKNOWN_VALUE = auto()
    UNKNOWN_TWIST = auto()
    HAS_OWN_RULES = auto()
    LEFT_OUT = auto()

    # Rules that do not go together
    TWISTS_CLASH = auto()
    TWIST_IS_FOR_ONE = auto()
    TWIST_STUMPS_AUTOPILOT = auto()
    STEP_NEEDS_A_PLAYER = auto()
    GOAL_IS_FOR_SOLO = auto()
    GOAL_TOO_LARGE = auto()
    BOARD_CANNOT_FILL = auto()

    # Authored levels
    LEVEL_TOO_LONG = auto()
    TITLE_TOO_LONG = auto()
    LEVEL_SIZE = auto()
    LEVEL_RAGGED = auto()
    LEVEL_STRANGE_MARK = auto()
    LEVEL_STRANGE_LINE = auto()
    LEVEL_BAD_NUMBER = auto()
    LEVEL_BAD_RULES = auto()
    LEVEL_GOAL = auto()
    LEVEL_NEEDS_START = auto()
    LEVEL_NEEDS_PROOF = auto()
    START_IN_WALL = auto()
    MIRROR_HAS_NO_ROOM = auto()
    START_TOO_SHORT = auto()
    START_FACES_WALL = auto()
    FOOD_OUT_OF_REACH = auto()

    # Replays
    REPLAY_CUT_SHORT = auto()
    REPLAY_ALTERED = auto()
    REPLAY_NEWER = auto()
    REPLAY_TOO_MANY_CHARACTERS = auto()
    REPLAY_TOO_MANY_BYTES = auto()
    REPLAY_TOO_MANY_STEPS = auto()

    # Storage
    CANNOT_SAVE = auto()
    DATA_DAMAGED = auto()
    DATA_NEWER = auto()
    RUN_CHANGED_ELSEWHERE = auto()

    # Backups
    FILE_EMPTY = auto()
    FILE_TOO_LARGE = auto()
    FILE_TOO_DEEP = auto()
    FILE_UNREADABLE = auto()
    NOT_A_BACKUP = auto()
    BACKUP_CUT_SHORT = auto()
    BACKUP_BROKEN = auto()
    BACKUP_DAMAGED = auto()
    BACKUP_NEWER = auto()

    # Brief confirmations
    SOUND_ON = auto()
    SOUND_OFF = auto()
    LINK_COPIED = auto()


class Notice(Event):
    """A topic, and the values that its sentence needs."""

    def __init__(self, topic: Topic, **values: object) -> None:
        self.topic = topic
        self.values = values


class RefusedError(Exception):
    """A link, run or file that cannot be opened."""

    def __init__(self, topic: Topic, **values: object) -> None:
        super().__init__(topic.name)
        self.notice = Notice(topic, **values)

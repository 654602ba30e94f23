"""Builds the parts of the game and connects them."""

import gc
import sys
from typing import TYPE_CHECKING

sys.path.append("/game.zip")
gc.disable()  # Start-up makes much that lasts, and little to collect.

from game.bus import Bus
from game.saves.store import Store
from game.session.controller import Controller
from game.session.lobby import Lobby
from game.session.recorder import Recorder
from ui.board.board import Board
from ui.board.effects import Effects
from ui.browser import dom
from ui.browser.address import Address
from ui.browser.calendar import BrowserCalendar
from ui.browser.chores import Chores, Urgency
from ui.browser.frames import Frames
from ui.browser.language import use_page_language
from ui.browser.later import Later
from ui.browser.page import window
from ui.browser.preferences import Preferences, SettingsApplied
from ui.browser.sound import Sound
from ui.browser.storage import LocalStorage, guard_records
from ui.browser.wake_lock import WakeLock
from ui.inputs.buttons import Buttons
from ui.inputs.gamepads import Gamepads
from ui.inputs.keys import Keys
from ui.inputs.pad import Pad
from ui.inputs.swipes import Swipes
from ui.inputs.taps import Taps
from ui.screens.hud import Hud
from ui.screens.notices import Notices
from ui.screens.playback_bar import PlaybackBar
from ui.screens.screens import Screens

if TYPE_CHECKING:
    from ui.extras import Extras

board_bus, ghost_bus = Bus(), Bus()
bus = Bus(also=board_bus)
Notices(bus)
use_page_language(bus)

calendar = BrowserCalendar()
controller = Controller(bus, ghost_bus, board_bus, window.performance.now)
store = Store(LocalStorage(), bus, calendar.today)
recorder = Recorder(controller, store, calendar, Chores(Urgency.SAVE).add)
lobby = Lobby(controller, recorder, store, calendar)
preferences = Preferences(store, bus)

Board(board_bus, ghost_bus)
Hud(bus)
screens = Screens(controller, recorder, lobby)
PlaybackBar(controller)
Effects(bus)
sound = Sound(controller, preferences)
WakeLock(controller)

Frames(controller)
keys = Keys(controller, preferences)
Pad(controller)
Taps(controller, Swipes(controller))
gamepads = Gamepads(controller, sound)


def build_extras() -> "Extras":
    from ui.extras import Extras  # The only import that waits: see ui/browser/later.py.

    records = recorder.records
    return Extras(controller, lobby, store, records, preferences, screens, sound, keys, gamepads)


def load_assists_if_wanted() -> None:
    if preferences.wants_assists:
        later.need(lambda extras: extras.assists)


later = Later(controller, build_extras)
buttons = Buttons(controller, recorder, lobby, later, preferences)
guard_records(bus, store, lobby)
load_assists_if_wanted()
bus.on(SettingsApplied, lambda _: load_assists_if_wanted())

gc.freeze()  # So that no collection in the middle of play looks through all of it.
gc.enable()

Address(controller, lobby).open(is_page_load=True)
buttons.honour_early_start()
dom.announce_start()

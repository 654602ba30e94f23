"""Builds the parts of the game and connects them."""

import sys

sys.path.append("/game.zip")

from game.bus import Bus
from game.controller import Controller
from game.lobby import Lobby
from game.recorder import Recorder
from game.saves.store import Store
from ui import dom
from ui.address import Address
from ui.board import Board
from ui.buttons import Buttons
from ui.calendar import BrowserCalendar
from ui.dialogs import Dialogs
from ui.effects import Effects
from ui.frames import Frames
from ui.hud import Hud
from ui.inputs.gamepads import Gamepads
from ui.inputs.keys import Keys
from ui.inputs.pad import Pad
from ui.inputs.swipes import Swipes
from ui.notices import Notices
from ui.preferences import Preferences
from ui.screens import Screens
from ui.sound import Sound
from ui.storage import LocalStorage, guard_records
from ui.transport import Transport

bus, ghost_bus = Bus(), Bus()
Notices(bus)

calendar = BrowserCalendar()
controller = Controller(bus, ghost_bus)
store = Store(LocalStorage(), bus, calendar.today)
recorder = Recorder(controller, store, calendar)
lobby = Lobby(controller, recorder, store, calendar)
preferences = Preferences(store, bus)

Board(bus, ghost_bus)
Hud(bus)
Screens(controller, recorder, lobby)
Transport(controller)
Effects(bus)
Sound(controller, preferences)

Frames(controller)
Keys(controller, preferences)
Pad(controller)
Swipes(controller)
Gamepads(controller)
dialogs = Dialogs(bus, lobby, store, recorder.records, preferences)
buttons = Buttons(controller, recorder, lobby, dialogs)
guard_records(bus, store, lobby)

Address(controller, lobby).open(is_page_load=True)
buttons.honour_early_start()
dom.announce_start()

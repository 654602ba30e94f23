"""Builds the parts of the game and connects them."""

import sys

sys.path.append("/game.zip")

from game.bus import Bus
from game.controller import Controller
from game.lobby import Lobby
from game.saves.keeper import Keeper
from game.saves.store import Store
from ui import dom
from ui.address import Address
from ui.board import Board
from ui.buttons import Buttons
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

controller = Controller(bus, ghost_bus)
store = Store(LocalStorage(), bus)
keeper = Keeper(controller, store, dom.now)
lobby = Lobby(keeper)
preferences = Preferences(store)
guard_records(lobby)

Board(bus, ghost_bus)
Hud(keeper)
Screens(lobby)
Transport(controller)
Effects(keeper)
Sound(keeper, preferences)

Frames(controller)
Keys(controller, preferences)
Pad(controller)
Swipes(controller)
Gamepads(controller)
buttons = Buttons(lobby, preferences)

Address(lobby).open()
buttons.honour_early_start()
dom.announce_start()

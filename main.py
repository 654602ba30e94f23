"""Builds the parts of the game and connects them."""

from game.session.session import Session
from ui.board.board import Board
from ui.board.effects import Effects
from ui.browser import dom
from ui.browser.calendar import BrowserCalendar
from ui.browser.frames import Frames
from ui.browser.language import use_page_language
from ui.browser.page import window
from ui.browser.storage import LocalStorage, guard_records
from ui.browser.wake_lock import WakeLock
from ui.buttons import Buttons
from ui.inputs.address import Address
from ui.inputs.gamepads import Gamepads
from ui.inputs.keys import Keys
from ui.inputs.pad import Pad
from ui.inputs.swipes import Swipes
from ui.inputs.taps import Taps
from ui.later import Later
from ui.screens.appearance import follow_settings
from ui.screens.hud import Hud
from ui.screens.notices import Notices
from ui.screens.playback_bar import PlaybackBar
from ui.screens.screens import Screens
from ui.sound.effects import Sound

session = Session(LocalStorage(), BrowserCalendar(), window.performance.now)
controller, bus = session.controller, session.bus

# What the player sees and hears.
Notices(bus)
use_page_language(bus)
follow_settings(session)
Board(controller.board_bus, controller.ghost_bus)
Hud(bus)
Effects(bus)
PlaybackBar(controller)
screens = Screens(session)
sound = Sound(session)

# What moves the game.
Frames(controller)
WakeLock(controller)
Pad(controller)
Taps(controller, Swipes(controller))
keys = Keys(session)
gamepads = Gamepads(controller, sound)
later = Later(session, screens, sound, keys, gamepads)
guard_records(session)

# The first game.
session.preferences.read_again()
Address(session)
Buttons(session, later)
dom.announce_start()

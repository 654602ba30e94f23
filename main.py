"""The entry point: creates the session, connects the page's parts to it, and opens a game."""

from game.session.session import Session
from ui.board.board import BoardView
from ui.board.effects import Effects
from ui.browser.calendar import BrowserCalendar
from ui.browser.dom import announce_start
from ui.browser.language import use_page_language
from ui.browser.page import window
from ui.browser.storage import LocalStorage
from ui.buttons import Buttons
from ui.deferred_parts import DeferredParts
from ui.frames import FrameLoop
from ui.inputs.address import AddressBar
from ui.inputs.gamepads import Gamepads
from ui.inputs.keys import Keyboard
from ui.inputs.pad import steer_by_pad
from ui.inputs.presses import Presses
from ui.inputs.swipes import Swipes
from ui.page_events import listen_to_page_events
from ui.screens.appearance import follow_settings
from ui.screens.hud import Hud
from ui.screens.meters import Meters
from ui.screens.notices import Notices
from ui.screens.playback_bar import PlaybackBar
from ui.screens.puzzle_hint import PuzzleHint
from ui.screens.scoreboard import Scoreboard
from ui.screens.screens import Screens
from ui.sound.effects import SoundEffects

use_page_language()
session = Session(LocalStorage(), BrowserCalendar(), window.performance.now)

# Output: what the player sees and hears.
Notices(session)
board = BoardView(session.controller.bus, session.controller.ghost_bus)
follow_settings(session, board)
Hud(session.bus)
Scoreboard(session.bus)
Meters(session.bus)
Effects(session.bus)
PlaybackBar(session)
Screens(session)
PuzzleHint(session)
SoundEffects(session)

# Input: animation frames and the player's controls.
FrameLoop(session.controller)
Presses(Swipes(session))
steer_by_pad(session.controller)
Keyboard(session)
deferred_parts = DeferredParts(session)
Gamepads(session, deferred_parts)
listen_to_page_events(session)

# Apply the settings, and open the game that the address names.
session.preferences.reload()
AddressBar(session)
Buttons(session, deferred_parts)
announce_start()

"""The animation frame loop."""

from pyodide.ffi import create_proxy

from game.session.controller import Controller
from game.session.events import StateChanged, StepFinished
from ui.browser.dom import if_available, listen, on_failure
from ui.browser.page import document, window


class FrameLoop:
    """Passes animation frames to the controller, and pauses the game when the player leaves."""

    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._proxy = create_proxy(self._frame)
        self._request_frame = window.requestAnimationFrame
        self._requested = False
        controller.bus.on(StateChanged, lambda _: self._request())
        # In step-by-step play, a step that ends a round starts the clock.
        controller.bus.on(StepFinished, lambda _: self._request())
        listen(window, "blur pagehide", lambda _: controller.pause())
        listen(document, "visibilitychange", lambda _: controller.pause())
        # Rotating the screen pauses. A resize does not, as it may be only a toolbar sliding.
        with if_available:
            listen(window.screen.orientation, "change", lambda _: controller.pause())
        on_failure(controller.pause)

    def _request(self) -> None:
        """Request an animation frame if the controller needs one and none is pending."""
        if not self._requested and self._controller.wants_frames:
            self._requested = True
            self._request_frame(self._proxy)

    def _frame(self, now: float) -> None:
        if self._controller.wants_frames:
            self._controller.frame(now)
        self._requested = False
        self._request()

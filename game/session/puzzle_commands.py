"""Undo and Restart in a puzzle, and saving it after every move."""

from game.runs.puzzle import PuzzlePlay
from game.session.controller import Controller
from game.session.events import ActionPressed, Rewound, StepFinished
from game.session.recorder import Recorder
from game.session.states import State


class PuzzleCommands:
    """Takes the actions "undo", "keep undoing" and "restart" while a puzzle is on the board."""

    def __init__(self, controller: Controller, recorder: Recorder) -> None:
        self._controller = controller
        self._recorder = recorder
        controller.bus.on(ActionPressed, self._on_action)
        controller.bus.on(StepFinished, lambda _: recorder.save_run() if self.play else None)

    @property
    def play(self) -> PuzzlePlay | None:
        """The unsolved puzzle that is on the board, if there is one."""
        controller = self._controller
        if not isinstance(play := controller.play, PuzzlePlay):
            return None
        return None if controller.ended or controller.state is State.LOADING else play

    def _on_action(self, press: ActionPressed) -> None:
        if not (play := self.play) or press.action not in ("undo", "keep undoing", "restart"):
            return
        press.is_taken = True
        if press.action == "restart":
            play.restart()
        elif not play.undo(repeated=press.action == "keep undoing"):
            return
        self._controller.resume()
        self._controller.start()
        self._controller.redraw(Rewound(play.game.steps))
        self._recorder.save_shortened_run()

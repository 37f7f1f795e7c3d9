"""Kunskapsjakten: as many right answers in a row as one player can give against the clock."""

from .play import Play
from .state import Action, State


def begin(play: Play) -> None:
    play.go_on()


def actions(state: State) -> list[Action]:
    return [{"type": "ask"}, {"type": "stop"}]


def apply(play: Play, action: Action) -> None:
    if action["type"] == "stop":
        play.finish([play.state.turn])
    else:
        play.ask("")


def after_answer(play: Play, subject: str, right: bool) -> None:
    if right:
        play.ask("")
    else:
        play.go_on()

"""A move: enforce the deadline, check the action, and store what follows from it."""

import time
from contextlib import suppress

from django.utils.translation import gettext as _
from rest_framework.exceptions import ValidationError

from gameplay.errors import IllegalMoveError, StaleMoveError
from gameplay.models import Device, Game
from gameplay.rules import engine, hosting
from gameplay.rules.state import Action, State, decode

from .turn import CursorMovedError, Turn

_GRACE_SECONDS = 1  # for an answer that is already on its way
_ATTEMPTS = 5


def _advance(game: Game, state: State, entry: Action) -> State:
    for _attempt in range(_ATTEMPTS):
        turn = Turn(game, state)
        turn.enter(entry)
        with suppress(CursorMovedError):
            turn.commit()
            return state
        state = decode(game.snapshot)
    raise StaleMoveError


def seats_of(device: Device, state: State) -> list[int]:
    holders = device.game.holders
    return [seat for seat in state.seats if holders[seat] == device.number and not state.players[seat].bot]


def current_state(game: Game) -> State:
    """Deadlines are enforced here, at the first request after they pass."""
    state = decode(game.snapshot)
    if not engine.is_overdue(state, time.time() - _GRACE_SECONDS):
        return state
    try:
        return _advance(game, state, {"type": "timeout"})
    except StaleMoveError:  # another device's request got there first
        game.refresh_from_db()
        return decode(game.snapshot)


def act(device: Device, version: int, action: Action) -> State:
    state = current_state(device.game)
    if version != device.game.version:
        raise StaleMoveError
    is_hosting = device.is_host and action.get("type") in hosting.TYPES
    offered = hosting.actions(state) if is_hosting else engine.legal_actions(state, seats_of(device, state))
    try:
        entry = engine.checked(action, offered)
    except engine.IllegalActionError:
        raise IllegalMoveError from None
    except engine.MalformedActionError:
        raise ValidationError({"action": _('An answer needs its guess as "text".')}) from None
    return _advance(device.game, state, entry)

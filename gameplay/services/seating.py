"""Who is at the table, and which device holds which seat."""

import secrets

import msgspec
from django.db import transaction
from django.utils.translation import gettext as _
from rest_framework.exceptions import ValidationError

from gameplay import live
from gameplay.errors import IllegalMoveError, StaleMoveError
from gameplay.models import Device, Game
from gameplay.rules import hosting
from gameplay.rules.state import Player, decode

from .starting import check_names, digest
from .turn import Turn

MAX_DEVICES = 30
_MAX_SEATS_EVER = 30  # a lobby keeps the seats that the host has dropped


@transaction.atomic
def join(game_id: object, browser: str, player: Player, watch: bool) -> tuple[Device, str]:
    """A new seat while the lobby has room, and otherwise a place to watch from. Never someone else's seat."""
    game = Game.objects.select_for_update().get(pk=game_id)  # type: ignore[misc]
    devices = list(game.devices.all())
    known = (device for device in devices if device.browser == browser)
    device = next(known, Device(number=len(devices), name=player.name, browser=browser))
    if device.number >= MAX_DEVICES:
        raise ValidationError({"code": _("This game has all the devices that it can take.")})
    token = secrets.token_urlsafe(24)
    device.game, device.token = game, digest(token)
    device.save()
    turn = Turn(game, decode(game.snapshot))
    state = turn.state
    is_seated = any(
        game.holders[seat] == device.number and state.players[seat].name == player.name for seat in state.seats
    )
    if not watch and not is_seated and hosting.has_room(state) and len(state.players) < _MAX_SEATS_EVER:
        check_names([*state.players, player])
        turn.enter({"type": "join", "player": msgspec.to_builtins(player)})
        turn.commit(holders=[*game.holders, device.number])
    else:
        transaction.on_commit(lambda: live.announce(game.pk, 0))
    return device, token


def move_seat(host: Device, version: int, seat: int, device_number: int) -> None:
    game = host.game
    turn = Turn(game, decode(game.snapshot))
    if version != game.version:
        raise StaleMoveError
    if not host.is_host or seat not in turn.state.seats or not game.devices.filter(number=device_number).exists():
        raise IllegalMoveError
    turn.commit(holders=[device_number if at == seat else holder for at, holder in enumerate(game.holders)])

"""Starting games, and starting them again."""

import secrets
from collections.abc import Sequence
from hashlib import sha256
from typing import Any

import msgspec
from django.db import transaction
from django.utils.translation import gettext as _
from rest_framework.exceptions import ValidationError

from gameplay import bank, live
from gameplay.errors import IllegalMoveError, StaleMoveError
from gameplay.models import Device, DrawCursor, Game, Move
from gameplay.rules import engine
from gameplay.rules.state import House, Kind, Player, State, decode, encode

from .turn import Turn

# No vowels, so that no code is a word, and nothing that is read as something else.
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ2346789"
CODE_LENGTH = 6


def new_seed() -> str:
    return secrets.token_hex(16)


def digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def may_play(pack: dict[str, Any], is_staff: bool) -> bool:
    return is_staff or pack["access"] != "staff"


def playable_pack(slug: str, is_staff: bool) -> dict[str, Any]:
    pack = bank.published_pack(slug)
    if not pack or not may_play(pack, is_staff):
        raise ValidationError({"pack": _("There is no such pack to play.")})
    return pack


def check_names(players: Sequence[Player]) -> None:
    names = [player.name.casefold() for player in players if not player.dropped]
    if len(set(names)) < len(names):
        raise ValidationError({"name": _("Two players cannot have the same name.")})


def start_game(
    kind: Kind, pack: dict[str, Any], players: list[Player], house: House, browser: str, in_lobby: bool
) -> tuple[Device, str]:
    """Returns the host's device and its token."""
    if kind != "streak" and pack["game"] != kind:
        raise ValidationError({"pack": _("That pack is not for this game.")})
    if kind == "streak" and (len(players) != 1 or players[0].bot or players[0].child or in_lobby):
        raise ValidationError({"players": _("Kunskapsjakten is for one player at one screen.")})
    if not in_lobby and all(player.bot for player in players):
        raise ValidationError({"players": _("A game needs at least one person.")})
    check_names(players)
    token = secrets.token_urlsafe(24)
    host = Device(number=0, browser=browser, token=digest(token))
    _create(engine.new_game(kind, players, house, new_seed()), pack, [host], [0] * len(players), in_lobby)
    return host, token


@transaction.atomic
def _create(state: State, pack: dict[str, Any], devices: list[Device], holders: list[int], in_lobby: bool) -> Game:
    """`devices` begins with the host's. No opening draws a question, so this does not call the bank."""
    code = ""
    while not code or Game.objects.filter(code=code).exists():
        code = "".join(secrets.choice(CODE_LETTERS) for _place in range(CODE_LENGTH))
    release = pack["current_release"]
    subjects = [{name: one[name] for name in ("slug", "names", "colour", "icon")} for one in release["subjects"]]
    game = Game.objects.create(
        code=code,
        household=devices[0].browser,
        pack=pack["slug"],
        release=release["number"],
        pack_details={"name": pack["name"], "language": pack["language"], "subjects": subjects},
        snapshot=encode(state).decode(),
        holders=holders,
    )
    Move.objects.create(game=game, version=0, at=0, entries=[msgspec.to_builtins(state)])
    DrawCursor.objects.get_or_create(household=game.household, pack=game.pack)
    for device in devices:
        device.pk, device.game = None, game
        device.save(force_insert=True)
    if not in_lobby:
        turn = Turn(game, state)
        turn.enter({"type": "start"})
        turn.commit()
    return game


def play_again(host: Device, is_staff: bool) -> Device:
    """The same players on the same devices, with the pack's current release. Asking twice gives the same game."""
    old = host.game
    state = decode(old.snapshot)
    if not (host.is_host and state.finished):
        raise IllegalMoveError
    if not old.successor:
        pack = playable_pack(old.pack, is_staff)
        players = [Player(one.name, one.members, one.child, one.bot) for one in state.players if not one.dropped]
        fresh = engine.new_game(state.game, players, state.house, new_seed())
        holders = [old.holders[seat] for seat in state.seats]
        with transaction.atomic():
            game = _create(fresh, pack, list(old.devices.order_by("number")), holders, in_lobby=False)
            if not Game.objects.filter(pk=old.pk, successor=None).update(successor=game.pk):
                raise StaleMoveError
        old.successor = game.pk
        live.announce(old.pk, old.version + 1)
    return Device.objects.select_related("game").get(game=old.successor, number=0)

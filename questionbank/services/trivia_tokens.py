"""The Open Trivia DB protocol's session tokens, each of which keeps a draw cursor for its client."""

import secrets
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from questionbank.models import OpenTdbToken

from . import drawing
from .releases import ReleasedQuestion

_IDLE = timedelta(hours=6)


@transaction.atomic
def new_token() -> str:
    return OpenTdbToken.objects.create(token=secrets.token_hex(32)).token


def _live(token: str) -> QuerySet[OpenTdbToken]:
    return OpenTdbToken.objects.filter(token=token, used_at__gte=timezone.now() - _IDLE)


@transaction.atomic
def reset_token(token: str) -> bool:
    """False if there is no such token."""
    return bool(_live(token).update(cursor="", used_at=timezone.now()))


@transaction.atomic
def draw_with_token(token: str, index: drawing.Index, pool: drawing.Pool, amount: int) -> list[ReleasedQuestion] | None:
    """All that are asked for, or none. None if there is no such token."""
    if not (found := _live(token).select_for_update().first()):
        return None
    cursor = drawing.Cursor.read(found.cursor)
    drawn = drawing.draw(index, pool, cursor, amount, once=True)
    if len(drawn) < amount:
        return []
    found.cursor = str(cursor)
    found.save()
    return drawn


def clear_idle_tokens() -> None:
    OpenTdbToken.objects.filter(used_at__lt=timezone.now() - _IDLE).delete()

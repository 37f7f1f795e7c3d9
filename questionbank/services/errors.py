"""How a service refuses, besides Django's own ValidationError and PermissionDenied."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ValidationError
from django.utils.translation import gettext

from questionbank.decks.cells import CellError
from questionbank.text import Message


class StaleError(Exception):
    """Someone else changed the thing since the caller saw it."""

    def __init__(self, message: object = "") -> None:
        super().__init__(message or gettext("Someone else changed this meanwhile. Nothing was saved."))


def say(message: Message) -> str:
    """A message from one of the pure packages, in the reader's language."""
    return message.render(gettext)


@contextmanager
def cell_errors(field: str = "") -> Iterator[None]:
    """Typed text is held to the same rules as a deck's cells."""
    try:
        yield
    except CellError as error:
        raise ValidationError({field: say(error.message)} if field else say(error.message)) from None

"""The one background thread of a running site. Play never depends on it."""

import logging
import time
from collections.abc import Callable
from threading import Event, Thread

from django.core.management import call_command
from django.db import close_old_connections

from gameplay.services.upkeep import clear_old_games, send_reports
from questionbank.services.checking import check_unchecked
from questionbank.services.trivia_tokens import clear_idle_tokens
from questionbank.services.uploads import clear_old_uploads

from . import backups

_DAY = 24 * 3600
_TICK_SECONDS = 2
logger = logging.getLogger(__name__)


def back_up_daily() -> None:
    taken = backups.automatic("daily")
    if not taken or time.time() - taken[-1].stat().st_mtime > _DAY:
        backups.take_automatic("daily")


def clear_old_things() -> None:
    clear_old_games()
    clear_old_uploads()
    clear_idle_tokens()
    call_command("clearsessions", skip_checks=True)


# Each with the seconds before its first run, and between runs.
_CHORES: dict[Callable[[], None], tuple[int, int]] = {
    send_reports: (0, _TICK_SECONDS),
    back_up_daily: (60, 3600),
    clear_old_things: (60, 3600),
    check_unchecked: (300, 300),
}


def start(stopping: Event) -> None:
    Thread(target=_keep_house, args=[stopping], name="housekeeping", daemon=True).start()


def _keep_house(stopping: Event) -> None:
    due = {chore: time.monotonic() + first for chore, (first, _every) in _CHORES.items()}
    while not stopping.wait(_TICK_SECONDS):
        for chore in [chore for chore in due if due[chore] <= time.monotonic()]:
            due[chore] = time.monotonic() + _CHORES[chore][1]
            try:
                close_old_connections()
                chore()
            except Exception:
                logger.exception("Housekeeping failed in %s, and will try again.", chore.__name__)

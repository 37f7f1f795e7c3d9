from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError, connection
from django.utils import timezone

from gameplay.models import Game
from questionbank.models import ApiKey, Pack, Question
from quizshelf import backups, restoring


class Command(BaseCommand):
    help = "Check a backup and make it the bank."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--replace", action="store_true", help="replace a bank that is in use, keeping a copy of it"
        )

    def handle(self, *, file: Path, replace: bool, **options: Any) -> None:
        with restoring.checked(file) as database:
            in_use, is_damaged = _condition()
            if in_use and not replace:
                raise CommandError("This bank is not empty. To replace it, add --replace; a copy of it is kept.")
            if in_use:
                can_be_read = not is_damaged or connection.vendor != "sqlite"
                kept = backups.take_automatic("before-restore") if can_be_read else _set_aside()
                self.stderr.write(f"The bank as it was is kept in {kept}.", str)
            restoring.replace_database(database)
        self.stderr.write(f"Restored {Question.objects.count()} questions and {Game.objects.count()} games.", str)


def _condition() -> tuple[bool, bool]:
    """Whether the bank is in use, and whether it is damaged."""
    try:
        return any(model.objects.exists() for model in (User, Question, Pack, ApiKey, Game)), False
    except DatabaseError:
        return True, True


def _set_aside() -> Path:
    connection.close()
    folder: Path = settings.DATA_FOLDER / f"damaged-{timezone.now():%Y%m%d-%H%M%S}"
    folder.mkdir()
    for ending in ("", "-wal", "-shm"):
        file = Path(f"{connection.settings_dict['NAME']}{ending}")
        if file.exists():
            file.rename(folder / file.name)
    return folder

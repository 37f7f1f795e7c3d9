from pathlib import Path
from typing import Any
from zipfile import ZipFile, is_zipfile

from django.core.management.base import BaseCommand, CommandError, CommandParser

from quizshelf.backups import MANIFEST_NAME, take_backup


class Command(BaseCommand):
    help = "Save the bank, its people and the games to one file. The site may be running."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        if not file.parent.is_dir():
            raise CommandError(f"There is no folder {file.parent}.")
        if file.exists() and (file.is_dir() or file.stat().st_size) and not _is_backup(file):
            raise CommandError(f"{file} exists and is not a backup. Choose another name.")
        take_backup(file)
        self.stderr.write(f"Saved a backup as {file}.", str)


def _is_backup(file: Path) -> bool:
    if not is_zipfile(file):
        return False
    with ZipFile(file) as archive:
        return MANIFEST_NAME in archive.namelist()

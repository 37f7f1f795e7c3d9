"""Backups. One is a ZIP of a manifest and an SQLite database, whichever database it was taken from.

So an old backup is brought up to date by the same migrations as an old bank.
"""

import json
import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from .database_copy import COPY, connected, copy_tables

FORMAT_VERSION = 1
KEPT = 14  # of each kind of automatic backup
MANIFEST_NAME = "quizshelf.json"
DATABASE_NAME = "bank.sqlite3"


def _snapshot(file: Path) -> None:
    if connection.vendor == "sqlite":
        connection.ensure_connection()
        with closing(sqlite3.connect(file)) as copy:
            connection.connection.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
        return
    with connected(file) as copy:
        # Only as far as the bank has been migrated, since this also runs before an upgrade.
        applied = list(MigrationLoader(connection).applied_migrations)
        executor = MigrationExecutor(copy)
        graph = executor.loader.graph
        latest = [key for key in applied if not any(child.key in applied for child in graph.node_map[key].children)]
        models = executor.migrate(latest).apps.get_models(include_auto_created=True)
        with transaction.atomic(), transaction.atomic(COPY), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            copy_tables(list(models), "default", COPY)


def take_backup(destination: Path) -> None:
    """Consistent while the site runs. The file appears whole or not at all."""
    with TemporaryDirectory(dir=destination.parent, prefix=".quizshelf-") as folder:
        database, draft = Path(folder) / DATABASE_NAME, Path(folder) / "backup.zip"
        _snapshot(database)
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
                archive.writestr(
                    MANIFEST_NAME, json.dumps({"format": FORMAT_VERSION, "taken": timezone.now().isoformat()})
                )
                archive.write(database, DATABASE_NAME)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(destination)


def automatic(kind: str) -> list[Path]:
    """Oldest first."""
    return sorted((settings.DATA_FOLDER / "backups").glob(f"{kind}-*.zip"))


def take_automatic(kind: str) -> Path:
    file: Path = settings.DATA_FOLDER / "backups" / f"{kind}-{timezone.now():%Y%m%d-%H%M%S-%f}.zip"
    file.parent.mkdir(exist_ok=True)
    take_backup(file)
    for old in automatic(kind)[:-KEPT]:
        old.unlink()
    return file

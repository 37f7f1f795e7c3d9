"""Checking a backup, and making it the bank."""

import json
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import BadZipFile, ZipFile

from django.apps import apps
from django.conf import settings
from django.core.management import CommandError, call_command
from django.core.management.color import no_style
from django.db import DatabaseError, connection, transaction
from django.db.migrations.loader import MigrationLoader

from .backups import DATABASE_NAME, FORMAT_VERSION, MANIFEST_NAME
from .database_copy import COPY, connected, copy_tables


def refuse_if_newer(loader: MigrationLoader, what: str) -> None:
    if any(key not in loader.disk_migrations for key in loader.applied_migrations if key[0] in loader.migrated_apps):
        raise CommandError(f"{what} was made by a newer Quizshelf. Upgrade Quizshelf to open it.")


@contextmanager
def checked(backup: Path) -> Iterator[Path]:
    """The backup's database, found sound and migrated to this version, in a temporary file."""
    with TemporaryDirectory(dir=settings.DATA_FOLDER, prefix=".quizshelf-") as folder:
        try:
            with ZipFile(backup) as archive:
                if json.loads(archive.read(MANIFEST_NAME))["format"] > FORMAT_VERSION:
                    raise CommandError(f"{backup} was made by a newer Quizshelf. Upgrade Quizshelf to open it.")
                file = Path(archive.extract(DATABASE_NAME, folder))
            with connected(file) as copy, copy.cursor() as cursor:
                if cursor.execute("PRAGMA integrity_check").fetchone() != ("ok",):
                    raise DatabaseError
                loader = MigrationLoader(copy)
                if ("questionbank", "0001_initial") not in loader.applied_migrations:
                    raise DatabaseError
                refuse_if_newer(loader, str(backup))
                call_command("migrate", database=COPY, verbosity=0, skip_checks=True)
        except BadZipFile, DatabaseError, KeyError, TypeError, ValueError, zlib.error:
            raise CommandError(f"{backup} is not a Quizshelf backup, or it is damaged. Nothing was changed.") from None
        yield file


def replace_database(file: Path) -> None:
    """In one transaction, so a running site sees either the old bank or the new."""
    if connection.vendor == "sqlite":
        connection.ensure_connection()
        with closing(sqlite3.connect(file)) as source:
            source.backup(connection.connection)
        return
    models = list(apps.get_models(include_auto_created=True))
    with connected(file), transaction.atomic(), connection.cursor() as cursor:
        for sql in connection.ops.sql_flush(no_style(), [model._meta.db_table for model in models]):
            cursor.execute(sql)
        copy_tables(models, COPY, "default")
        for sql in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(sql)

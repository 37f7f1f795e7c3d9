"""Creating the database, and bringing it up to this version."""

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from . import backups
from .restoring import refuse_if_newer


def _is_behind() -> bool:
    executor = MigrationExecutor(connection)
    refuse_if_newer(executor.loader, "This bank")
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def upgrade_database(must_open: bool = True) -> None:
    """`must_open` is false for a restore, which is how a damaged database gets replaced."""
    unfinished = settings.DATA_FOLDER / "upgrading"
    try:
        if not _is_behind() and not unfinished.exists():
            return
    except DatabaseError, CommandError:
        if must_open:
            raise
        return
    with FileLock(settings.DATA_FOLDER / "lock"):
        if _is_behind() and connection.introspection.table_names() and not unfinished.exists():
            backups.take_automatic("before-upgrade")
        # The subjects and roles are added after the last migration, so a kill in between must be noticed.
        unfinished.touch()
        call_command("migrate", verbosity=0, skip_checks=True)
        unfinished.unlink()

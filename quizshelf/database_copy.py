"""Copying tables between the bank and an SQLite file."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import batched
from pathlib import Path
from typing import Any

from django.db import connection, connections

COPY = "backup"  # the connection's alias


@contextmanager
def connected(file: Path) -> Iterator[Any]:
    details = {"ENGINE": "django.db.backends.sqlite3", "NAME": file, "OPTIONS": {}}
    connections.settings[COPY] = connection.settings_dict | details
    try:
        yield connections[COPY]
    finally:
        connections[COPY].close()
        del connections[COPY], connections.settings[COPY]


def copy_tables(models: list[Any], source: str, target: str) -> None:
    into = connections[target]
    with into.cursor() as cursor:
        for model in models:
            fields = model._meta.concrete_fields
            names = ", ".join(into.ops.quote_name(field.column) for field in fields)
            sql = f"INSERT INTO {model._meta.db_table} ({names}) VALUES ({', '.join(['%s'] * len(fields))})"  # noqa: S608
            rows = model._base_manager.using(source).values_list(*(field.attname for field in fields)).iterator(500)
            for batch in batched(rows, 500, strict=False):
                prepared = [
                    [f.get_db_prep_save(value, into) for f, value in zip(fields, row, strict=True)] for row in batch
                ]
                cursor.executemany(sql, prepared)

"""Many rows at once, as plain values. Model instances cost several times more than the SQL does."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import batched, repeat
from typing import Any

import msgspec
from django.core.exceptions import EmptyResultSet
from django.db import connection
from django.db.models import JSONField, Model, QuerySet

_CHANGES_PLANS = 500
_MAX_PARAMETERS = 900  # SQLite may be built to take only 999
_decode = msgspec.json.Decoder().decode
_encode = msgspec.json.Encoder().encode


def batches[T](items: Iterable[T]) -> Iterator[tuple[T, ...]]:
    return batched(items, _MAX_PARAMETERS, strict=False)


def _json_columns(model: type[Model]) -> set[str]:
    return {field.attname for field in model._meta.fields if isinstance(field, JSONField)}


def fetch(queryset: QuerySet[Any], columns: Sequence[str]) -> list[dict[str, Any]]:
    """Like `values()`, for columns that need no conversion but from JSON."""
    try:
        sql, parameters = queryset.values_list(*columns).query.sql_with_params()
    except EmptyResultSet:
        return []
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        rows = list(map(dict, map(zip, repeat(columns), cursor.fetchall())))
    for column in _json_columns(queryset.model).intersection(columns):
        for row in rows:
            text = row[column]
            row[column] = [] if text == "[]" else text and _decode(text)
    return rows


def insert(model: type[Model], rows: Collection[dict[str, Any]], columns: Sequence[str]) -> None:
    names = ", ".join(map(connection.ops.quote_name, columns))
    marks = ", ".join(["%s"] * len(columns))
    _for_each(f"INSERT INTO {model._meta.db_table} ({names}) VALUES ({marks})", model, rows, columns)  # noqa: S608
    if len(rows) >= _CHANGES_PLANS and connection.vendor == "postgresql":
        # While its statistics say that the table is nearly empty, PostgreSQL joins it row against row.
        with connection.cursor() as cursor:
            cursor.execute(f"ANALYZE (SKIP_LOCKED) {model._meta.db_table}")


def update(model: type[Model], rows: Collection[dict[str, Any]], columns: Sequence[str], by: dict[str, str]) -> int:
    """`by` maps each column of the condition to the rows' name for its value. Returns how many rows matched."""
    changes = ", ".join(f"{connection.ops.quote_name(column)} = %s" for column in columns)
    condition = " AND ".join(f"{connection.ops.quote_name(column)} = %s" for column in by)
    sql = f"UPDATE {model._meta.db_table} SET {changes} WHERE {condition}"  # noqa: S608
    return _for_each(sql, model, rows, [*columns, *by.values()])


def _for_each(sql: str, model: type[Model], rows: Collection[dict[str, Any]], names: Sequence[str]) -> int:
    if not rows:
        return 0
    as_json = _json_columns(model)
    columns = [
        [_to_json(row[name]) for row in rows] if name in as_json else [row[name] for row in rows] for name in names
    ]
    with connection.cursor() as cursor:
        cursor.executemany(sql, list(zip(*columns, strict=True)))
        return int(cursor.rowcount)


def _to_json(value: Any) -> str | None:
    return None if value is None else _encode(value).decode() if value else "[]"


def first_row(sql: str, *parameters: Any) -> Any:
    """For the look-ups that every API call makes, where building the query would cost ten times running it."""
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        return cursor.fetchone()

"""The one way that questions reach the database: in bulk, checked against their revision, with history."""

import secrets
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import Any, NamedTuple

from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from questionbank.models import CONTENT, Question, Status
from questionbank.text import fold, plain

from . import bulk
from .editors import Editor
from .errors import StaleError

# A question as a dict of its columns.
State = dict[str, Any]

EDITABLE = (*CONTENT, "subject_id", "language", "difficulty", "tags", "source", "review_by")
_OWN = (*EDITABLE, "key", "revision", "status", "author_id")
_WRITTEN = (*_OWN, "changed_at", "folded", "identity", "warnings", "tag_index")
_CURRENT = (*_OWN, "id", "identity")
STATE = (*_CURRENT, "approved")
_BLANK = dict.fromkeys(EDITABLE, "") | dict.fromkeys(("subject_id", "review_by", "approved")) | {"language": "en"}


class Tally(NamedTuple):
    """How a bulk action went."""

    changed: int
    refused: int


def new_state(editor: Editor, values: State) -> State:
    lists: State = {"accept": [], "reject": [], "wrong": [], "tags": []}
    return {**_BLANK, **lists, "key": "", "status": Status.DRAFT.value, "author_id": editor.user_id, **values}


def load(questions: QuerySet[Question]) -> list[State]:
    return bulk.fetch(questions, STATE)


def load_current(questions: QuerySet[Question]) -> list[State]:
    """Without the approved copy, which doubles a row. `update` then leaves that copy as it is."""
    return bulk.fetch(questions, _CURRENT)


def load_by(column: str, values: Iterable[Any]) -> list[State]:
    return [row for batch in bulk.batches(values) for row in load(Question.objects.filter(**{f"{column}__in": batch}))]


def state_of(question: Question) -> State:
    return {column: getattr(question, column) for column in STATE}


def identity(text: str, answer: str, language: str) -> int:
    digest = blake2b(f"{plain(text)}\0{plain(answer)}\0{language}".encode(), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)


@transaction.atomic
def insert(states: Sequence[State], editor: Editor, reason: str = "") -> None:
    """Store new questions, and give each state its id and key."""
    for state in states:
        # The letter keeps a spreadsheet from reading a key as a number.
        state.update(key=state["key"] or "q" + secrets.token_hex(7), revision=1, was_published=False)
    _derive(states)
    bulk.insert(Question, states, (*_WRITTEN, "approved", "was_published"))
    for batch in bulk.batches(states):
        ids = dict(Question.objects.filter(key__in=[state["key"] for state in batch]).values_list("key", "id"))
        for state in batch:
            state["id"] = ids[state["key"]]
    _record_history(states, editor, "+", reason)


@transaction.atomic
def update(states: Sequence[State], editor: Editor, reason: str = "") -> None:
    """Store changed questions, each of which must still be at the revision in its state."""
    for state in states:
        state.update(seen=state["revision"], revision=state["revision"] + 1)
    _derive(states)
    for has_copy, columns in ((True, (*_WRITTEN, "approved")), (False, _WRITTEN)):
        group = [state for state in states if ("approved" in state) is has_copy]
        if bulk.update(Question, group, columns, by={"id": "id", "revision": "seen"}) != len(group):
            raise StaleError
    _record_history(states, editor, "~", reason)


def _now() -> Any:
    return connection.ops.adapt_datetimefield_value(timezone.now())


def _derive(states: Sequence[State]) -> None:
    now = _now()
    for state in states:
        state["changed_at"] = now
        state["warnings"] = None
        state["folded"] = fold(f"{state['text']}\n{state['answer']}\n{state['clue']}")
        state["identity"] = identity(state["text"], state["answer"], state["language"])
        state["tag_index"] = f"|{'|'.join(state['tags'])}|" if state["tags"] else ""


def _record_history(states: Sequence[State], editor: Editor, change: str, reason: str) -> None:
    """Copy the rows as they now stand into django-simple-history's table, without leaving the database."""
    history = Question.history.model
    columns = ", ".join(connection.ops.quote_name(field.column) for field in history.tracked_fields)
    with connection.cursor() as cursor:
        for ids in bulk.batches(state["id"] for state in states):
            cursor.execute(
                f"INSERT INTO {history._meta.db_table} "  # noqa: S608 - only names from the models
                f"({columns}, history_date, history_type, history_user_id, history_change_reason) "
                f"SELECT {columns}, changed_at, %s, CAST(%s AS integer), %s FROM {Question._meta.db_table} "
                f"WHERE id IN ({', '.join(['%s'] * len(ids))})",
                [change, editor.user_id, reason[:100], *ids],
            )

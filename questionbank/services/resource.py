"""The django-import-export resource that every import and export passes through.

It keeps the library's interface and replaces its row loops, which write during a preview, skip history in bulk mode
and build a model instance for every row.
"""

from collections.abc import Iterator
from typing import Any

from django.db.models import QuerySet
from import_export.fields import Field
from import_export.resources import Resource
from tablib import Dataset

from questionbank.decks.cells import INFERRED_KIND
from questionbank.decks.columns import COLUMNS
from questionbank.decks.escaping import join_list
from questionbank.decks.writing import write_file
from questionbank.models import DeckImport, Pack, Question, Subject

from . import bulk
from .arranging import spots_in_card_order
from .base_hash import content_hash, place_hash
from .editors import Editor
from .importing.plan import Plan
from .importing.planning import plan_import
from .importing.source import ImportOptions, Progress, Source, no_progress
from .importing.writing import write_plan
from .storage import EDITABLE, State


class DeckResource(Resource):  # type: ignore[misc]
    def __init__(self, editor: Editor, pack: Pack | None = None) -> None:
        super().__init__()
        self.fields = {column: Field(column_name=column) for column in COLUMNS}
        self.editor, self.pack = editor, pack

    def plan(self, source: Source, options: ImportOptions, progress: Progress = no_progress) -> Plan:
        if self.pack is None:
            raise ValueError("An import needs a pack.")
        return plan_import(self.editor, source, self.pack, options, progress)

    def import_data(self, dataset: Plan, skip_bad_rows: bool = False, token: str = "") -> DeckImport | None:
        return write_plan(self.editor, dataset, skip_bad_rows, token)

    def export(self, queryset: QuerySet[Question] | None = None, **kwargs: Any) -> Dataset:
        return Dataset(*self._rows(queryset), headers=self.get_export_headers())

    def export_file(self, file_format: str, queryset: QuerySet[Question] | None = None) -> bytes:
        """The resource's pack, or those of its questions, or with no pack any questions, that the queryset selects."""
        return write_file(self.get_export_headers(), self._rows(queryset), file_format)

    def _rows(self, queryset: QuerySet[Question] | None) -> Iterator[list[str]]:
        self.editor.require("export_question")
        names = dict(Subject.objects.values_list("pk", "name_en"))
        queryset = Question.objects.filter(places__pack=self.pack) if queryset is None else queryset
        questions = bulk.fetch(
            queryset if queryset.ordered else queryset.order_by("pk"), (*EDITABLE, "id", "key", "status")
        )
        if not self.pack:
            return (_row(question, None, names.get(question["subject_id"], "")) for question in questions)
        by_id = {question["id"]: question for question in questions}
        return (
            _row(by_id[spot["question_id"]], spot["card"], names.get(spot["subject_id"], ""))
            for spot in spots_in_card_order(self.pack)
            if spot["question_id"] in by_id
        )


def _row(question: State, card: int | None, subject: str) -> list[str]:
    """In the order of COLUMNS."""
    accept, reject, wrong, tags = question["accept"], question["reject"], question["wrong"], question["tags"]
    return [
        question["key"],
        str(card or ""),
        subject,
        question["text"],
        question["answer"],
        question["clue"],
        question["kind"] or (INFERRED_KIND if wrong else ""),
        join_list(accept) if accept else "",
        join_list(reject) if reject else "",
        question["tolerance"],
        join_list(wrong) if wrong else "",
        question["language"],
        question["difficulty"],
        join_list(tags) if tags else "",
        question["source"],
        question["explanation"],
        str(question["review_by"] or ""),
        question["status"],
        content_hash(question) + place_hash(card, subject),
    ]

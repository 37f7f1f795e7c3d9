"""Reports in groups that an editor can act on. Nothing changes a question unless an editor asks for it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Count, F, Max, Q, QuerySet
from django.utils.translation import gettext as _

from questionbank.decks.cells import MAX_TEXT
from questionbank.models import Question, Report
from questionbank.text import plain

from .editing import change_question
from .editors import Editor
from .feedback import PLAYED, tallies
from .reviewing import send_to_review

TOPICS = ("accepted", "rejected", "flagged", "nobody", "everybody")
_TOPIC_REPORTS = {
    "accepted": Q(outcome="right", overruled=True) & ~Q(guess=""),
    "rejected": Q(outcome="wrong", overruled=True) & ~Q(guess=""),
    "flagged": Q(outcome="flagged"),
    "nobody": PLAYED & Q(overruled=False),
    "everybody": PLAYED & Q(overruled=False),
}


@dataclass
class InboxItem:
    topic: str
    question: Question
    tables: int
    guess: str
    notes: list[str]


def _waiting(topic: str) -> QuerySet[Report]:
    return Report.objects.filter(_TOPIC_REPORTS[topic], handled=False).exclude(question__status="retired")


def inbox_groups(questions: QuerySet[Question] | None = None) -> list[dict[str, Any]]:
    """The waiting reports in groups, those that most tables agree on first."""
    groups: list[dict[str, Any]] = []
    for topic in TOPICS:
        reports = _waiting(topic) if questions is None else _waiting(topic).filter(question__in=questions)
        found: QuerySet[Any]
        if topic in ("nobody", "everybody"):
            played = Report.objects.filter(PLAYED, handled=False, question__in=reports.values("question"))
            found = tallies(played).filter(right=0 if topic == "nobody" else F("asked"))
        elif topic == "flagged":
            found = reports.values("question_id")
        else:
            found = reports.values("question_id", "guess_key").annotate(text=Max("guess"))
        groups += [group | {"topic": topic} for group in found.annotate(tables=Count("table", distinct=True))]
    return sorted(groups, key=lambda group: (group["topic"] in TOPICS[3:], -group["tables"], group["question_id"]))


def inbox_items(groups: Collection[dict[str, Any]]) -> list[InboxItem]:
    questions = Question.objects.select_related("subject").in_bulk([group["question_id"] for group in groups])
    notes = list(_waiting("flagged").filter(question__in=questions).exclude(note="").values_list("question_id", "note"))
    return [
        InboxItem(
            group["topic"],
            questions[group["question_id"]],
            group["tables"],
            group.get("text", ""),
            [
                note
                for question_id, note in notes
                if question_id == group["question_id"] and group["topic"] == "flagged"
            ],
        )
        for group in groups
    ]


@transaction.atomic
def settle(editor: Editor, question: Question, revision: int, topic: str, guess: str, apply: bool) -> None:
    """Take a group out of the inbox. With `apply`, first do what the group suggests."""
    if not editor.may_change(vars(question)):
        editor.require("change_any_question")
    reports = _waiting(topic).filter(question=question)
    if topic in ("accepted", "rejected"):
        reports = reports.filter(guess_key=plain(guess))
    if apply and topic == "flagged":
        notes = " / ".join(filter(None, reports.values_list("note", flat=True)))
        send_to_review(editor, question, revision, (_("Flagged by players.") + f" {notes}")[:MAX_TEXT])
    elif apply:
        change_question(editor, question, revision, _suggestion(question, topic, guess), _("From the feedback inbox"))
    reports.update(handled=True)


def _suggestion(question: Question, topic: str, guess: str) -> dict[str, Any]:
    if topic in ("nobody", "everybody"):
        return {"difficulty": "hard" if topic == "nobody" else "easy"}
    if not guess.strip():
        raise ValidationError({"guess": _("It is empty.")})
    gains, loses = ("accept", "reject") if topic == "accepted" else ("reject", "accept")
    values = {name: [one for one in getattr(question, name) if plain(one) != plain(guess)] for name in (gains, loses)}
    values[gains].append(guess.strip())
    return values

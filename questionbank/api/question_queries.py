"""Finding the questions that a request asks for, and reading them for the reply."""

from collections.abc import Sequence
from typing import Any

from django.db.models import QuerySet

from questionbank.models import CONTENT, Place, Question
from questionbank.services import bulk, finding
from questionbank.services.checking import with_warning

from .clients import Client

_LOOKUPS = {name: name for name in ("status", "language", "difficulty")}
_LOOKUPS |= {"subject": "subject__slug", "author": "author__username"}
_PLAIN = ("key", "revision", "status", "language", "difficulty", "tags", "source", "review_by", *CONTENT)


def present(ids: Sequence[int], caller: Client) -> list[dict[str, Any]]:
    """In QuestionSerializer's form, in two queries."""
    rows = bulk.fetch(Question.objects.filter(pk__in=ids), (*_PLAIN, "id", "subject__slug", "author__username"))
    found: dict[int, dict[str, Any]] = {row.pop("id"): row | {"places": []} for row in rows}
    for row in found.values():
        row["subject"], row["author"] = row.pop("subject__slug"), row.pop("author__username")
    for place in bulk.fetch(Place.objects.filter(question__in=ids), ("question", "pack", "pack__slug", "card")):
        if caller.named_packs is None or place["pack"] in caller.named_packs:
            found[place["question"]]["places"].append({"pack": place["pack__slug"], "card": place["card"]})
    return [found[pk] for pk in ids if pk in found]


def filtered(caller: Client, given: dict[str, str]) -> QuerySet[Question]:
    questions = caller.questions().filter(**{lookup: given[name] for name, lookup in _LOOKUPS.items() if name in given})
    if "pack" in given:
        questions = questions.filter(places__pack__in=caller.packs().filter(slug=given["pack"]))
    if "tag" in given:
        questions = finding.with_tag(questions, given["tag"])
    if "warning" in given:
        questions = with_warning(questions, given["warning"])
    return finding.search(questions, given.get("search", "")).order_by("pk")

"""Finding near duplicates in the bank."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from django.db.models import Count, Max, Q, QuerySet

from questionbank.models import DismissedPair, Pack, Question, Status
from questionbank.quality.duplicates import Item, Pair, find_pairs, rank_similar, telling_words

from . import bulk

_ITEM = ("id", "text", "answer", "language", "accept", "wrong")


class Duplicate(NamedTuple):
    first: Question
    second: Question
    similarity: float
    conflicting: bool


def items_of(questions: QuerySet[Question]) -> list[Item]:
    return [Item(**row) for row in bulk.fetch(questions, _ITEM)]


@lru_cache(maxsize=4)
def _pairs(pack_id: int | None, version: tuple[object, ...]) -> list[Pair]:
    questions = Question.objects.exclude(status=Status.RETIRED).order_by("pk")
    return find_pairs(items_of(questions.filter(places__pack=pack_id) if pack_id else questions))


def find_duplicates(pack: Pack | None = None) -> list[Pair]:
    """Most alike first, without those that were dismissed."""
    version = (*Question.objects.aggregate(Count("pk"), Max("changed_at")).values(), pack and pack.revision)
    dismissed = set(DismissedPair.objects.values_list("first_id", "second_id"))
    return [pair for pair in _pairs(pack.pk if pack else None, version) if pair[:2] not in dismissed]


def with_questions(pairs: Sequence[Pair]) -> list[Duplicate]:
    questions = Question.objects.select_related("subject").in_bulk({pk for pair in pairs for pk in pair[:2]})
    return [
        Duplicate(questions[pair.first], questions[pair.second], pair.similarity, pair.conflicting) for pair in pairs
    ]


def similar_questions(text: str, answer: str, language: str, other_than: int = 0) -> list[Item]:
    """For a question that is still being typed."""
    typed = Item(0, text, answer, language, [], [])
    words = telling_words(typed)[:4]
    if len(words) < 2:
        return []
    two_of_them = Q()
    for at, word in enumerate(words):
        for other in words[:at]:
            two_of_them |= Q(folded__contains=other) & Q(folded__contains=word)
    candidates = Question.objects.filter(two_of_them).exclude(pk=other_than).exclude(status=Status.RETIRED)
    return rank_similar(typed, items_of(candidates[:1000]))[:5]

"""Keeping each question's quality warnings up to date. Writes mark them as unchecked; reading them checks."""

from collections import defaultdict
from collections.abc import Collection

from django.db import transaction
from django.db.models import QuerySet

from questionbank.models import Place, Question
from questionbank.quality.checks import Candidate, warnings_for

from . import bulk, storage
from .editing import rule_of
from .storage import State


def candidate_of(question: State) -> Candidate:
    return Candidate(rule_of(question), question["clue"], bool(question["review_by"]))


def _cards_of(question_ids: Collection[int]) -> list[tuple[str, list[int]]]:
    """Each card that holds one of these questions: its game, and the questions on it."""
    packs = Place.objects.filter(question_id__in=question_ids, card__isnull=False)
    wanted = set(packs.values_list("pack_id", "card"))
    places = Place.objects.filter(pack__in={pack for pack, _ in wanted}, card__in={card for _, card in wanted})
    cards = defaultdict(list)
    for pack, card, game, question_id in places.values_list("pack_id", "card", "pack__game", "question_id"):
        if (pack, card) in wanted:
            cards[pack, card, game].append(question_id)
    return [(game, ids) for (_pack, _card, game), ids in cards.items()]


def current_warnings(questions: Collection[State]) -> dict[int, list[str]]:
    """By question id, for a few hundred questions at most."""
    candidates = {question["id"]: candidate_of(question) for question in questions}
    cards = _cards_of(candidates)
    others = {question_id for _game, ids in cards for question_id in ids} - candidates.keys()
    candidates |= {question["id"]: candidate_of(question) for question in storage.load_by("id", others)}
    mates: dict[int, list[Candidate]] = defaultdict(list)
    in_ne: set[int] = set()
    for game, ids in cards:
        in_ne.update(ids if game == "ne" else ())
        for question_id in ids:
            mates[question_id] += [candidates[other] for other in ids if other != question_id]
    return {
        question["id"]: warnings_for(candidates[question["id"]], mates[question["id"]], question["id"] in in_ne)
        for question in questions
    }


def warning_codes(question: Question) -> list[str]:
    return current_warnings([storage.state_of(question)])[question.pk]


def check_unchecked() -> None:
    unchecked = Question.objects.filter(warnings__isnull=True)
    ids = set(unchecked.values_list("pk", flat=True))
    for batch in bulk.batches(list(ids)):
        # A change to one question can alter the warnings of the others on its card.
        ids.update(question_id for _game, card in _cards_of(batch) for question_id in card)
    by_card = Question.objects.order_by("places__pack", "places__card").values_list("pk", flat=True)
    for batch in bulk.batches(dict.fromkeys(pk for pk in by_card if pk in ids) if ids else ()):
        questions = storage.load_by("id", batch)
        found = current_warnings(questions)
        for question in questions:
            question["warnings"] = "".join(f" {code} " for code in found[question["id"]])
        with transaction.atomic():
            bulk.update(Question, questions, ["warnings"], by={"id": "id", "revision": "revision"})


def with_warning(questions: QuerySet[Question], code: str) -> QuerySet[Question]:
    """`code` may be "any"."""
    check_unchecked()
    return questions.filter(warnings__contains=" " if code == "any" else f" {code} ")

"""Turning a pack's approved content into a release."""

from collections import Counter
from dataclasses import dataclass
from hashlib import blake2b

import msgspec
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Max
from django.utils import timezone
from django.utils.translation import gettext as _

from questionbank.games import QUESTIONS_PER_GAME
from questionbank.models import Pack, Question, Release, Subject

from . import bulk
from .arranging import spots_in_card_order, touch
from .editors import Editor
from .releases import (
    FORMAT_VERSION,
    Document,
    ReleasedPack,
    ReleasedQuestion,
    ReleasedSubject,
    compress,
    open_release,
)

_DETAILS = ("id", "key", "language", "difficulty", "tags", "source", "approved")


@dataclass
class Readiness:
    """What publishing now would give."""

    document: Document
    left_out: int  # retired, or never approved
    lacking: list[str]  # names of the game's subjects that have no question
    incomplete_cards: list[int]
    missing_clues: int
    games: int | None
    added: list[ReleasedQuestion]
    changed: list[ReleasedQuestion]
    removed: list[ReleasedQuestion]
    is_same: bool  # as the current release


def next_document(pack: Pack) -> tuple[Document, int]:
    """The release that publishing now would make, and how many of the pack's questions it leaves out."""
    subjects = {subject.pk: subject for subject in pack.game_subjects() or Subject.objects.all()}
    # Retiring a question clears its approved copy.
    approved = Question.objects.filter(places__pack=pack, approved__isnull=False)
    details = {question["id"]: question for question in bulk.fetch(approved, _DETAILS)}
    spots = spots_in_card_order(pack)
    rows = [
        {**found, **found["approved"], "card": spot["card"]}
        | {"subject": subjects[spot["subject_id"]].slug if spot["subject_id"] else None}
        for spot in spots
        if (found := details.get(spot["question_id"]))
    ]
    questions = msgspec.convert(rows, list[ReleasedQuestion])
    counts = Counter(question.subject for question in questions)
    easy = Counter(question.subject for question in questions if _suits_a_child(question))
    document = Document(
        format=FORMAT_VERSION,
        pack=msgspec.convert(pack, ReleasedPack, from_attributes=True),
        number=(pack.releases.aggregate(last=Max("number"))["last"] or 0) + 1,
        published_at=timezone.now().replace(microsecond=0),
        subjects=[
            ReleasedSubject(one.slug, one.names, one.colour, one.icon_path, counts[one.slug], easy[one.slug])
            for one in subjects.values()
            if pack.game or counts[one.slug]
        ],
        questions=questions,
    )
    return document, len(spots) - len(questions)


def _suits_a_child(question: ReleasedQuestion) -> bool:
    return question.difficulty == "easy" and bool(question.wrong)


def check_readiness(pack: Pack) -> Readiness:
    document, left_out = next_document(pack)
    questions = document.questions
    release = Release.objects.filter(pk=pack.current_release_id or 0).values_list("pk", "digest").first()
    current = open_release(*release) if release else None
    before = current.by_key if current else {}
    filled = Counter(question.card for question in questions if question.card)
    scarcest = min((subject.question_count for subject in document.subjects), default=0)
    names = {subject.slug: str(subject) for subject in pack.game_subjects()}
    return Readiness(
        document=document,
        left_out=left_out,
        lacking=[names[subject.slug] for subject in document.subjects if not subject.question_count],
        incomplete_cards=[card for card in range(1, max(filled, default=0) + 1) if filled[card] < len(names)],
        missing_clues=sum(not question.clue for question in questions),
        games=scarcest * len(names) // QUESTIONS_PER_GAME[pack.game] if pack.game else None,
        added=[question for question in questions if question.key not in before],
        changed=[question for question in questions if before.get(question.key, question) != question],
        removed=[question for key, question in before.items() if key not in document.by_key],
        is_same=current is not None
        and (current.pack, current.subjects, current.questions) == (document.pack, document.subjects, questions),
    )


@transaction.atomic
def publish(editor: Editor, pack: Pack, access: str | None = None) -> tuple[Release, bool]:
    """Returns the current release, and whether it is new: where nothing has changed, none is made."""
    editor.require("publish_pack")
    touch(pack)
    pack.refresh_from_db()
    readiness = check_readiness(pack)
    document = readiness.document
    if not document.questions:
        raise ValidationError(_("The pack has no approved questions."))
    if readiness.lacking:
        message = _("The game needs approved questions in every subject. These have none: %(subjects)s.")
        raise ValidationError(message % {"subjects": ", ".join(readiness.lacking)})
    if not readiness.is_same:
        data = compress(document)
        pack.current_release = Release.objects.create(
            pack=pack,
            number=document.number,
            published_at=document.published_at,
            published_by_id=editor.user_id,
            question_count=len(document.questions),
            easy_count=sum(map(_suits_a_child, document.questions)),
            subjects=msgspec.to_builtins(document.subjects),
            digest=blake2b(data, digest_size=16).hexdigest(),
            document=data,
        )
        for keys in bulk.batches(question.key for question in readiness.added):
            Question.objects.filter(key__in=keys, was_published=False).update(was_published=True)
    pack.access = access or pack.access
    pack.save(update_fields=["current_release", "access"])
    return pack.releases.defer("document").get(pk=pack.current_release_id or 0), not readiness.is_same


@transaction.atomic
def make_current(editor: Editor, pack: Pack, release_id: int) -> None:
    editor.require("publish_pack")
    touch(pack)
    pack.current_release_id = release_id
    pack.save(update_fields=["current_release"])

"""Where questions stand in a pack."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils.translation import gettext as _

from questionbank.models import Pack, Place, Question

from . import bulk
from .editors import Editor
from .errors import StaleError
from .storage import State, Tally

# A place as a dict of its columns.
Spot = dict[str, Any]
_SPOT = ("question_id", "card", "subject_id", "borrowed")


class Dealer:
    """Finds the first card with room for a subject."""

    def __init__(self, spots: Iterable[Spot]) -> None:
        self.taken = {(spot["card"], spot["subject_id"]) for spot in spots}
        self.next_card: dict[int, int] = defaultdict(lambda: 1)

    def deal(self, subject_id: int) -> int:
        while (self.next_card[subject_id], subject_id) in self.taken:
            self.next_card[subject_id] += 1
        self.taken.add((self.next_card[subject_id], subject_id))
        return self.next_card[subject_id]


def spot(question_id: int | None, card: int | None, subject_id: int | None, borrowed: bool = False) -> Spot:
    return {"question_id": question_id, "card": card, "subject_id": subject_id, "borrowed": borrowed}


def spots_of(pack: Pack) -> list[Spot]:
    return bulk.fetch(Place.objects.filter(pack=pack).order_by("pk"), _SPOT) if pack.pk else []


def spots_in_card_order(pack: Pack) -> list[Spot]:
    spots, order = spots_of(pack), {subject_id: at for at, subject_id in enumerate(pack.game_subject_ids())}
    return sorted(spots, key=lambda spot: (spot["card"], order[spot["subject_id"]])) if pack.game else spots


def touch(pack: Pack, revision: int | None = None) -> None:
    """Count a change to the pack, which also locks it for this transaction. Refuse if it has moved past `revision`."""
    packs = Pack.objects.filter(pk=pack.pk)
    if not (packs if revision is None else packs.filter(revision=revision)).update(revision=F("revision") + 1):
        raise StaleError
    pack.refresh_from_db(fields=["revision"])


def store_spots(
    pack: Pack, added: Sequence[Spot] = (), moved: Sequence[Spot] = (), removed: Iterable[int] = ()
) -> None:
    """The caller has touched the pack in this transaction."""
    removed = list(removed)
    for ids in bulk.batches([*removed, *(one["question_id"] for one in moved)]):
        # A question that leaves a card no longer gives away the others on it.
        cards = Place.objects.filter(pack=pack, question_id__in=ids).values("card")
        mates = Question.objects.filter(places__pack=pack, places__card__in=cards)
        mates.filter(warnings__contains=" card_mate ").update(warnings=None)
    for ids in bulk.batches(removed):
        Place.objects.filter(pack=pack, question_id__in=ids).delete()
    by = {"pack_id": "pack_id", "question_id": "question_id"}
    moving = [one | {"pack_id": pack.pk} for one in moved]
    # Lift them all first, so that two questions can change places.
    bulk.update(Place, [one | {"card": None} for one in moving], ["card"], by)
    bulk.update(Place, moving, ["card", "subject_id"], by)
    bulk.insert(Place, [one | {"pack_id": pack.pk} for one in added], [*_SPOT, "pack_id"])
    for ids in bulk.batches([*removed, *(one["question_id"] for one in (*added, *moved))]):
        Question.objects.filter(pk__in=ids, warnings__isnull=False).update(warnings=None)


def may_add(editor: Editor, question: State) -> bool:
    """Writers fill packs with their own questions; arranging other people's takes more."""
    return editor.can("change_pack") or editor.may_change(question)


@transaction.atomic
def add_to_pack(editor: Editor, pack: Pack, questions: QuerySet[Question]) -> Tally:
    """Deal questions onto the first free places."""
    editor.require("change_question")
    touch(pack)
    spots, subjects = spots_of(pack), pack.game_subject_ids()
    present, dealer = {one["question_id"] for one in spots}, Dealer(spots)
    absent = [one for one in bulk.fetch(questions, ("id", "subject_id", "author_id")) if one["id"] not in present]
    added = [
        spot(one["id"], dealer.deal(one["subject_id"]) if pack.game else None, one["subject_id"])
        for one in sorted(absent, key=lambda one: one["id"])
        if may_add(editor, one) and (not pack.game or one["subject_id"] in subjects)
    ]
    store_spots(pack, added)
    return Tally(len(added), len(absent) - len(added))


def check_fits(pack: Pack, subject_id: int | None) -> None:
    if pack.game and subject_id not in pack.game_subject_ids():
        raise ValidationError(
            {"subject": _("Choose one of the subjects of %(game)s.") % {"game": pack.get_game_display()}}
        )


@transaction.atomic
def place_question(editor: Editor, pack: Pack, question: State, card: int | None = None) -> None:
    check_fits(pack, question["subject_id"])
    if not may_add(editor, question):
        raise PermissionDenied(_("Your role does not allow this."))
    touch(pack)
    dealer = Dealer(bulk.fetch(pack.places.filter(subject=question["subject_id"]), _SPOT) if pack.game else ())
    if card and (card, question["subject_id"]) in dealer.taken:
        raise StaleError
    card = (card or dealer.deal(question["subject_id"])) if pack.game else None
    store_spots(pack, [spot(question["id"], card, question["subject_id"])])


@transaction.atomic
def remove_from_pack(editor: Editor, pack: Pack, questions: QuerySet[Question]) -> Tally:
    editor.require("change_pack")
    touch(pack)
    ids = list(
        Place.objects.filter(pack=pack, question__in=questions.values("pk")).values_list("question_id", flat=True)
    )
    store_spots(pack, removed=ids)
    return Tally(len(ids), 0)


@transaction.atomic
def set_card(editor: Editor, pack: Pack, revision: int, card: int, questions: dict[int, int | None]) -> None:
    """Put a question, or none, in these subjects' places. One from elsewhere in the pack swaps with the one here."""
    editor.require("change_pack")
    if not pack.game:
        raise ValidationError(_("A pack without a game has no cards."))
    wanted = [question for question in questions.values() if question]
    if len(set(wanted)) < len(wanted):
        raise ValidationError(_("A question can be in a pack only once."))
    for subject_id in questions:
        check_fits(pack, subject_id)
    touch(pack, revision)
    before = {one["question_id"]: (one["card"], one["subject_id"]) for one in spots_of(pack)}
    after = dict(before)
    for subject_id, question_id in questions.items():
        here = next((other for other, place in after.items() if place == (card, subject_id)), None)
        if here and here != question_id:
            del after[here]
            if question_id in after and after[question_id][1] == subject_id:
                after[here] = after[question_id]
        if question_id:
            after[question_id] = (card, subject_id)
    store_spots(
        pack,
        added=[spot(question, *place) for question, place in after.items() if question not in before],
        moved=[spot(question, *place) for question, place in after.items() if before.get(question, place) != place],
        removed=before.keys() - after.keys(),
    )


def follow_subjects(changes: Sequence[tuple[State, State]]) -> None:
    """Where a question stood under its own subject, it moves with that subject, if the pack's game has it."""
    moves = {before["id"]: (before["subject_id"], after["subject_id"]) for before, after in changes}
    pack_ids: set[int] = set()
    for ids in bulk.batches(moves):
        pack_ids.update(Place.objects.filter(question_id__in=ids).values_list("pack_id", flat=True))
    for pack in Pack.objects.filter(pk__in=pack_ids):
        touch(pack)
        spots, subjects = spots_of(pack), pack.game_subject_ids()
        dealer, moved = Dealer(spots), []
        for one in spots:
            old, new = moves.get(one["question_id"], (0, 0))
            if one["subject_id"] == old and (not pack.game or new in subjects):
                moved.append(spot(one["question_id"], dealer.deal(new) if pack.game else None, new))
        store_spots(pack, moved=moved)

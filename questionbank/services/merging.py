"""Settling a pair of near duplicates: merging or dismissing it."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from questionbank.models import DismissedPair, Question, Status
from questionbank.quality.duplicates import find_pairs
from questionbank.text import plain

from .arranging import spot, store_spots, touch
from .duplicates import items_of
from .editing import change_question
from .editors import Editor
from .reviewing import review_question


def dismiss_pair(editor: Editor, one: Question, other: Question) -> None:
    editor.require("change_any_question")
    first, second = sorted((one.pk, other.pk))
    DismissedPair.objects.get_or_create(first_id=first, second_id=second)


@transaction.atomic
def merge_questions(editor: Editor, keep: Question, drop: Question, revisions: tuple[int, int]) -> Question:
    """Retire `drop`. `keep` gains its accepted answers and tags, and its place in each pack that lacks `keep`."""
    editor.require("change_any_question")
    if keep.pk == drop.pk or Status.RETIRED in (keep.status, drop.status):
        raise ValidationError(_("Merging takes two different questions, neither of them retired."))
    values = {"tags": list(dict.fromkeys(keep.tags + drop.tags)), "clue": keep.clue or drop.clue}
    pair = find_pairs(items_of(Question.objects.filter(pk__in=[keep.pk, drop.pk])))
    if not any(found.conflicting for found in pair):  # a conflicting answer was judged wrong by this very merge
        taken = {plain(text) for text in (keep.answer, *keep.accept, *keep.reject, *keep.wrong)}
        values["accept"] = keep.accept + [text for text in (drop.answer, *drop.accept) if plain(text) not in taken]
    keep = change_question(editor, keep, revisions[0], values, reason=f"+ {drop.key}")
    review_question(editor, drop, revisions[1], "retire", _("Merged into %(key)s.") % {"key": keep.key})
    for place in drop.places.select_related("pack"):
        touch(place.pack)
        has_both = keep.places.filter(pack=place.pack).exists()
        added = [] if has_both else [spot(keep.pk, place.card, place.subject_id, borrowed=True)]
        store_spots(place.pack, added, removed=[drop.pk])
    return keep

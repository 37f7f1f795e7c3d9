"""The numbers on the home page."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from django.db.models import Count, Max
from django.utils import timezone

from questionbank.models import Pack, Place, Question, Status, Subject

from .editors import Editor
from .finding import due_for_review
from .inbox import inbox_groups
from .reviewing import review_queue


@dataclass
class Segment:
    status: Status
    count: int
    start: float  # in percent of the bar
    width: float


@dataclass
class ChartRow:
    subject: Subject | None
    segments: list[Segment]
    missing: int  # places that are empty, or hold a retired question


@dataclass
class Chart:
    pack: Pack
    rows: list[ChartRow]
    cards: int


def to_do(editor: Editor) -> dict[str, int]:
    mine = Question.objects.filter(author_id=editor.user_id)
    return {
        "drafts": mine.filter(status=Status.DRAFT).count(),
        "returned": mine.filter(status=Status.RETURNED).count(),
        "queue": review_queue(editor).count(),
        "feedback": len(inbox_groups()),
        "due": due_for_review(Question.objects.all(), timezone.localdate()).count(),
    }


def pack_charts(only: Pack | None = None) -> list[Chart]:
    packs = Pack.objects.select_related("current_release").defer("current_release__document")
    places = Place.objects.filter(pack=only) if only else Place.objects.all()
    counts: dict[int, dict[int | None, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    cards: Counter[int] = Counter()
    groups = places.values_list("pack", "subject", "question__status").annotate(Count("pk"), Max("card"))
    for pack_id, subject_id, status, count, last_card in groups:
        counts[pack_id][subject_id][status] = count
        cards[pack_id] = max(cards[pack_id], last_card or 0)
    subjects = {subject.pk: subject for subject in Subject.objects.all()}
    charts = []
    for pack in packs.filter(pk=only.pk) if only else packs:
        in_game = [subject.pk for subject in pack.game_subjects(subjects.values())]
        tallies = {pk: counts[pack.pk][pk] for pk in in_game} or counts[pack.pk]
        longest = max([cards[pack.pk], 1, *(tally.total() for tally in tallies.values())])
        rows = [_row(subjects.get(pk or 0), tally, longest, cards[pack.pk]) for pk, tally in tallies.items()]
        charts.append(Chart(pack, rows, cards[pack.pk]))
    return charts


def _row(subject: Subject | None, tally: Counter[str], longest: int, cards: int) -> ChartRow:
    segments, start = [], 0.0
    for status in (Status.APPROVED, Status.IN_REVIEW, Status.RETURNED, Status.DRAFT, Status.RETIRED):
        segments.append(Segment(status, tally[status], start, tally[status] / longest * 100))
        start += segments[-1].width
    return ChartRow(subject, segments, max(0, cards - tally.total() + tally[Status.RETIRED]) if cards else 0)

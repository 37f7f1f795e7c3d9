"""What comes back from the tables: storing reports, and what they say about a question."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any

from django.db.models import Count, Max, Q, QuerySet

from questionbank.models import Difficulty, Question, Report
from questionbank.text import plain

ENOUGH_PLAYS = 10
PLAYED, _RIGHT = ~Q(outcome="flagged"), Q(outcome="right")


@dataclass
class Statistics:
    asked: int
    right: int
    asked_with_clue: int
    right_with_clue: int
    wrong_guesses: list[dict[str, Any]]

    @property
    def asked_without_clue(self) -> int:
        return self.asked - self.asked_with_clue

    @property
    def right_without_clue(self) -> int:
        return self.right - self.right_with_clue

    @property
    def measured_difficulty(self) -> Difficulty | None:
        return _difficulty(self.asked, self.right)


def record_reports(reports: Collection[dict[str, Any]]) -> None:
    """A report whose id is already here is passed over, so that clients can send again when in doubt."""
    keys = {report["key"] for report in reports}
    ids = dict(Question.objects.filter(key__in=keys).values_list("key", "pk"))
    rows = [
        Report(
            question_id=ids[report["key"]],
            guess_key=plain(_printable(report["guess"])),
            **{name: _printable(value) for name, value in report.items() if name != "key"},
        )
        for report in reports
    ]
    Report.objects.bulk_create(rows, ignore_conflicts=True)


def _printable(value: Any) -> Any:
    """What players type may become an accepted answer or a comment, which take no control characters."""
    return "".join(letter if letter.isprintable() else " " for letter in value) if isinstance(value, str) else value


def _difficulty(asked: int, right: int) -> Difficulty | None:
    if asked < ENOUGH_PLAYS:
        return None
    return Difficulty.EASY if right >= asked * 0.7 else Difficulty.MEDIUM if right >= asked * 0.35 else Difficulty.HARD


def statistics(question: Question) -> Statistics:
    played = question.reports.filter(PLAYED)
    counts = played.aggregate(
        asked=Count("pk"),
        right=Count("pk", filter=_RIGHT),
        asked_with_clue=Count("pk", filter=Q(with_clue=True)),
        right_with_clue=Count("pk", filter=_RIGHT & Q(with_clue=True)),
    )
    wrong = played.filter(outcome="wrong").exclude(guess="").values("guess_key")
    commonest = wrong.annotate(text=Max("guess"), count=Count("pk")).order_by("-count", "text").values("text", "count")
    return Statistics(**counts, wrong_guesses=list(map(dict, commonest[:5])))


def tallies(reports: QuerySet[Report]) -> QuerySet[Any]:
    counted = reports.values("question_id").annotate(asked=Count("pk"), right=Count("pk", filter=_RIGHT))
    return counted.filter(asked__gte=ENOUGH_PLAYS)


def measured_difficulties(question_ids: Iterable[int] | None = None) -> dict[int, Difficulty | None]:
    reports = Report.objects.filter(PLAYED)
    counted = tallies(reports if question_ids is None else reports.filter(question_id__in=question_ids))
    return {tally["question_id"]: _difficulty(tally["asked"], tally["right"]) for tally in counted}

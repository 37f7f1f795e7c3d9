import csv
from typing import Any

from django.core.management.base import CommandParser

from questionbank.decks.escaping import guard
from questionbank.management.base import BankCommand
from questionbank.services import storage
from questionbank.services.duplicates import find_duplicates

_COLUMNS = ("question_a", "question_b", "answer_a", "answer_b", "key_a", "key_b", "similarity", "finding")


class Command(BankCommand):
    help = "List, as CSV, questions that ask the same thing, and those that do so with conflicting answers."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--pack", metavar="SLUG")

    def handle(self, *, pack: str | None, **options: Any) -> None:
        pairs = find_duplicates(self.pack(pack) if pack else None)
        questions = {one["id"]: one for one in storage.load_by("id", {pk for pair in pairs for pk in pair[:2]})}
        writer = csv.writer(self.stdout, lineterminator="\n")
        writer.writerow(_COLUMNS)
        for pair in pairs:
            cells = [guard(questions[pk][field]) for field in ("text", "answer", "key") for pk in pair[:2]]
            writer.writerow([*cells, pair.similarity, "conflicting answers" if pair.conflicting else "duplicate"])
        self.tell(f"{len(pairs)} pairs.")

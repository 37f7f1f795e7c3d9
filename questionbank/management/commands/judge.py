import json
import sys
from typing import Any

import msgspec
from django.core.management.base import CommandError

from questionbank.decks.escaping import split_list
from questionbank.judging import KINDS, Rule, judge
from questionbank.judging.rule import Tolerance
from questionbank.management.base import BankCommand

Scalar = str | int | float


class Case(msgspec.Struct):
    answer: Scalar
    guess: Scalar
    question: str | None = None
    accept: list[Scalar] | str | None = None
    reject: list[Scalar] | str | None = None
    wrong: list[Scalar] | str | None = None
    kind: str | None = None
    tolerance: Scalar | None = None
    language: str | None = None

    def rule(self) -> Rule:
        tolerance = "" if self.tolerance is None else str(self.tolerance)
        if self.kind and self.kind not in KINDS:
            raise ValueError(f"kind must be one of: {', '.join(KINDS)}")
        if tolerance and not Tolerance.parse(tolerance):
            raise ValueError("tolerance must be like 5 or 5%")
        accept, reject, wrong = (
            split_list(items) if isinstance(items, str) else list(map(str, items or ()))
            for items in (self.accept, self.reject, self.wrong)
        )
        return Rule(
            str(self.answer),
            self.question or "",
            accept,
            reject,
            wrong,
            self.kind or "",
            tolerance,
            self.language or "en",
        )


class Command(BankCommand):
    help = 'Read JSON lines such as {"answer": "Paris", "guess": "paris"}, and write a verdict and a reason for each.'

    def handle(self, **options: Any) -> None:
        for number, line in enumerate(sys.stdin, 1):
            if not line.strip():
                continue
            try:
                case = msgspec.json.decode(line.lstrip("\ufeff"), type=Case)
                rule = case.rule()
            except (ValueError, RecursionError) as error:
                raise CommandError(f"line {number}: {error}") from None
            verdict = judge(rule, str(case.guess))
            self.stdout.write(json.dumps({"verdict": verdict.outcome, "reason": str(verdict.reason)}))
            self.stdout.flush()

"""What the judge is given, and what it gives back."""

import re
from collections.abc import Sequence
from enum import IntEnum
from operator import attrgetter
from typing import Literal, NamedTuple

from msgspec import Struct

from questionbank.text import Message

KINDS = ("text", "person", "year", "number", "date", "list", "choice")
MAX_GUESS_LENGTH = 1000

_TOLERANCE = re.compile(r"±?\s*(\d{1,15}(?:[.,]\d{1,15})?)\s*(%?)")


class Rule(NamedTuple):
    answer: str
    question: str = ""
    accept: Sequence[str] = ()
    reject: Sequence[str] = ()
    wrong: Sequence[str] = ()
    kind: str = ""
    tolerance: str = ""
    language: str = "en"


class Agreement(NamedTuple):
    """How exact a table has agreed to be. A question's own tolerance wins over it."""

    surname_alone: bool = True
    years: int = 0
    percent: float = 0


class Tolerance(NamedTuple):
    amount: float
    percent: bool = False

    @classmethod
    def parse(cls, text: str) -> Tolerance | None:
        found = _TOLERANCE.fullmatch(text.strip())
        return cls(float(found[1].replace(",", ".")), bool(found[2])) if found else None

    def around(self, value: float) -> float:
        return abs(value) * self.amount / 100 if self.percent else self.amount


class Verdict(NamedTuple):
    outcome: Literal["right", "wrong", "prompt"]
    reason: Message


class Fit(IntEnum):
    """How well a guess fits one answer, worst first."""

    NONE = 0
    CONTRADICTS = 1
    PARTIAL = 2
    TYPO = 3
    LOOSE = 4
    SAME = 5


class Match(Struct, frozen=True):
    fit: Fit
    reason: Message


by_fit = attrgetter("fit")
NO_MATCH = Match(Fit.NONE, Message("That is not the answer."))
ECHO = Match(Fit.CONTRADICTS, Message("That only repeats the question."))

"""Drawing questions without repeats, and without keeping any state in the bank.

A cursor holds a seed, which orders all questions by their keys alone, and how far each kind of draw has come in that
order. So it stays good in later releases, and a draw of easy questions never repeats one from a draw of any. The order
is by bucket first, so that a draw hashes a few keys rather than sorting the release.
"""

import base64
import secrets
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from hashlib import blake2b
from itertools import count, islice
from typing import Annotated, NamedTuple
from zlib import crc32

import msgspec
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from .releases import Document, ReleasedQuestion

_BUCKETS = 1021  # a prime, so that every stride visits them all
_Small = Annotated[int, msgspec.Meta(ge=-1, le=2**40)]
# The round, the step among the buckets, and the hash within the bucket.
Position = tuple[_Small, _Small, _Small]
_SHAPE_FAMILIES = {"options": ("boolean", "few", "multiple"), "trivia": ("boolean", "multiple")}
_START: Position = (0, 0, -1)


class Pool(NamedTuple):
    """Which questions to draw from. An empty field allows any."""

    subject: str = ""
    difficulty: str = ""
    shape: str = ""  # what `shape_of` gives, or a family of those

    def holds(self, group: Pool) -> bool:
        shape_fits = self.shape in ("", group.shape) or group.shape in _SHAPE_FAMILIES.get(self.shape, ())
        return shape_fits and self.subject in ("", group.subject) and self.difficulty in ("", group.difficulty)


def shape_of(question: ReleasedQuestion) -> str:
    if len(question.wrong) == 1 and {question.answer, *question.wrong} == {"True", "False"}:
        return "boolean"
    return "multiple" if len(question.wrong) >= 3 else "few" if question.wrong else "open"


class Cursor(msgspec.Struct, array_like=True):
    seed: Annotated[bytes, msgspec.Meta(min_length=8, max_length=8)]
    marks: Annotated[dict[Pool, Position], msgspec.Meta(max_length=500)] = {}

    @classmethod
    def read(cls, text: str) -> Cursor:
        if not text:
            return cls(secrets.token_bytes(8))
        try:
            return msgspec.msgpack.decode(base64.urlsafe_b64decode(text), type=cls)
        except ValueError:
            raise ValidationError({"cursor": _("This is not a cursor that the bank gave out.")}) from None

    def __str__(self) -> str:
        return base64.urlsafe_b64encode(msgspec.msgpack.encode(self)).decode()

    def hash(self, text: str) -> int:
        return int.from_bytes(blake2b(text.encode(), key=self.seed, digest_size=5).digest())


class Index:
    """Questions by bucket, each with the narrowest pool that it is in."""

    def __init__(self, questions: Sequence[ReleasedQuestion]) -> None:
        self.buckets: dict[int, list[tuple[Pool, ReleasedQuestion]]] = defaultdict(list)
        self.sizes: dict[Pool, int] = defaultdict(int)
        groups: dict[tuple[str, str, str], Pool] = {}
        for question in questions:
            fields = (question.subject or "", question.difficulty or "medium", shape_of(question))
            group = groups.get(fields) or groups.setdefault(fields, Pool(*fields))
            self.buckets[crc32(question.key.encode()) % _BUCKETS].append((group, question))
            self.sizes[group] += 1

    def size(self, pool: Pool) -> int:
        return sum(size for group, size in self.sizes.items() if pool.holds(group))


@lru_cache(maxsize=16)
def index_of(*documents: Document) -> Index:
    return Index(list({question.key: question for one in documents for question in one.questions}.values()))


def draw(index: Index, pool: Pool, cursor: Cursor, amount: int, once: bool = False) -> list[ReleasedQuestion]:
    """The next questions, fewer if the pool is smaller. Moves the cursor on. With `once`, a used-up pool stays so."""
    drawn: dict[str, ReleasedQuestion] = {}
    size = index.size(pool)
    amount = min(amount, size)
    for position, question in islice(_upcoming(index, pool, cursor), size * 2):
        if once and position[0]:
            break
        drawn[question.key] = question
        cursor.marks[pool] = position
        if len(drawn) == amount:
            break
    return list(drawn.values())


def _upcoming(index: Index, pool: Pool, cursor: Cursor) -> Iterator[tuple[Position, ReleasedQuestion]]:
    reached = {
        group: max((mark for drawn, mark in cursor.marks.items() if drawn.holds(group)), default=_START)
        for group in index.sizes
        if pool.holds(group)
    }
    if not reached:
        return
    first_round, first_step, _hash = min(reached.values())
    for lap in count(first_round):
        offset, stride = divmod(cursor.hash(f"round {lap}"), _BUCKETS - 1)
        for step in range(first_step if lap == first_round else 0, _BUCKETS):
            bucket = index.buckets.get((offset + step * (stride + 1)) % _BUCKETS, ())
            ahead = [
                (position, question)
                for group, question in bucket
                if group in reached and (position := (lap, step, cursor.hash(question.key))) > reached[group]
            ]
            yield from sorted(ahead, key=lambda entry: entry[0])


def shuffled_options(question: ReleasedQuestion) -> list[str]:
    options = [question.answer, *question.wrong]
    secrets.SystemRandom().shuffle(options)
    return options

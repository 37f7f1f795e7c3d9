"""Answers that are dates. A part that is not written is never filled in."""

from functools import cache
from typing import NamedTuple

from questionbank.text import Message, fold

from .guess import Guess
from .rule import NO_MATCH, Fit, Match, by_fit
from .surplus import SAYS_MORE, adds_another_answer
from .vocabulary import LANGUAGES, vocabulary
from .words import Words

_SAME = Match(Fit.SAME, Message("That is the right date."))
_PART = Match(Fit.PARTIAL, Message("That is part of the date. Be more specific."))
_OFF = Match(Fit.CONTRADICTS, Message("That is not the right date."))


class Date(NamedTuple):
    year: int | None
    month: int | None
    day: int | None
    places: list[int]


@cache
def _months(language: str) -> dict[str, int]:
    from babel.dates import get_month_names  # noqa: PLC0415 - slow to load

    if language not in LANGUAGES:
        return {}
    names = [*get_month_names("wide", "stand-alone", language).items()]
    if language == "fi":
        endings = ("", *vocabulary(language).endings)
        return {fold(name) + ending: number for number, name in names for ending in endings}
    return {fold(name)[:length]: number for number, name in names for length in (3, 4, None)}


def read_dates(words: Words, language: str) -> list[Date]:
    """The ways to read these words as one date: none, one, or two for "6/12/1917" in English."""
    months = _months(language)
    named = [place for place, word in enumerate(words) if word.key in months]
    numbers = [place for place, word in enumerate(words) if word.value is not None and not word.small]
    values = [int(words[place].key) if words[place].key.isdigit() else words[place].value or 0 for place in numbers]
    if len(named) == 1 and numbers:
        days = [int(value) for value in values if value in range(1, 32)]
        years = [int(value) for value in values if value in range(32, 3000)]
        if len(days) <= 1 and len(years) <= 1 and len(days + years) == len(values):
            month = months[words[named[0]].key]
            return [Date(years[0] if years else None, month, days[0] if days else None, named + numbers)]
    if len(numbers) == 3 and all(words[place].gap in (".", "/", "-") for place in numbers[1:]):
        first, second, third = map(int, values)
        orders = [(first, second, third)] if first > 31 else [(third, second, first)]
        if language == "en" and first <= 31 and words[numbers[1]].gap != ".":
            orders.append((third, first, second))
        return [Date(year, month, day, numbers) for year, month, day in orders if 0 < month <= 12 and 0 < day <= 31]
    return []


def _read_part(words: Words, language: str) -> list[Date]:
    """A year or month alone, or "6.12." and "6/12", which are only dates where a date is asked for."""
    telling = [place for place, word in enumerate(words) if not word.small]
    if len(telling) != 1:
        return []
    word = words[telling[0]]
    if word.key.isdigit() and len(word.key) > 2:
        return [Date(int(word.key), None, None, telling)]
    if month := _months(language).get(word.key):
        return [Date(None, month, None, telling)]
    first, _, second = word.key.replace("/", ".").partition(".")
    if not (first.isdigit() and second.isdigit()):
        return []
    orders = [(second, first), (first, second)] if language == "en" and "/" in word.key else [(second, first)]
    return [Date(None, int(month), int(day), telling) for month, day in orders]


def read_answer_date(answer: Words, language: str) -> Date | None:
    readings = read_dates(answer, language) or [date for date in _read_part(answer, language) if date.day or date.month]
    return readings[0] if readings else None


def match_date(meant: Date, guess: Guess) -> Match:
    readings = read_dates(guess.words, guess.language) or _read_part(guess.words, guess.language)
    return max((_compare(meant, said, guess) for said in readings), key=by_fit, default=NO_MATCH)


def _compare(meant: Date, said: Date, guess: Guess) -> Match:
    pairs = list(zip(meant[:3], said[:3], strict=True))
    if any(ours and theirs and ours != theirs for ours, theirs in pairs):
        return _OFF
    if not any(ours and theirs for ours, theirs in pairs):
        return NO_MATCH
    if adds_another_answer(guess, guess.words, said.places):
        return SAYS_MORE
    year_is_given = any(word.value == meant.year for word in guess.question)
    if year_is_given:
        pairs = pairs[1:]
    # A plain "when?" is answered by the year, unless the editor chose the kind or the question gives the year.
    asks_only_when = guess.question and not guess.rule.kind and not guess.asks_with(guess.vocabulary.days)
    if asks_only_when and said.year and meant.year and not year_is_given:
        return _SAME
    return _PART if any(ours and not theirs for ours, theirs in pairs) else _SAME

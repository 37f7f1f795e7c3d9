"""Answers that are a stretch of numbers: "20-30 minutes", "the 1960s", "the 15th century"."""

from typing import NamedTuple

from questionbank.text import Message

from .guess import Guess
from .quantities import is_year, read_guess, read_quantities
from .rule import NO_MATCH, Fit, Match
from .units import Unit, convert
from .words import Words, content

_WITHIN = Match(Fit.LOOSE, Message("That is within the range."))


class Span(NamedTuple):
    low: float
    high: float
    unit: Unit | None = None  # years have none


def match_span(answer: Words, guess: Guess) -> Match:
    """Its two ends are right, and so is one figure that lies between them."""
    span = _read_span(answer, guess)
    if not span or not (said := read_guess(guess, year=not span.unit)):
        return NO_MATCH
    taken = [place for figure in said for place in figure.places]
    if guess.surplus(word for place, word in enumerate(guess.words) if place not in taken):
        return NO_MATCH
    values = [figure.value for figure in said]
    if unit := said[-1].unit:
        converted = (span.unit and convert(figure.value, figure.unit or unit, span.unit) for figure in said)
        values = [value for value in converted if value is not None]
        if len(values) < len(said):  # a figure of another dimension
            return NO_MATCH
    is_within = values == [span.low, span.high] or (len(values) == 1 and span.low <= values[0] <= span.high)
    return _WITHIN if is_within else NO_MATCH


def _read_span(answer: Words, guess: Guess) -> Span | None:
    known, words = guess.vocabulary, content(answer)
    first = words[0]
    if len(words) == 1 and len(first.key) == 5 and first.key.endswith("0s") and first.key[:4].isdigit():
        start = int(first.key[:4])
        return Span(start, start + 9)
    if len(words) == 2 and first.value and first.value > 1 and words[1].key in known.centuries:
        return Span((first.value - 1) * 100, first.value * 100 - 1)
    if len(ends := read_quantities(answer, guess.language)) != 2:
        return None
    low, high = ends
    between = answer[low.places[-1] + 1 : high.places[0]]
    is_joined = answer[high.places[0]].gap in ("-", "–") or (len(between) == 1 and between[0].key in known.until)
    rest = [word for place, word in enumerate(answer) if place not in low.places + high.places and word not in between]
    if not is_joined or low.value >= high.value or not all(word.small or word.key in known.sorts for word in rest):
        return None
    if high.unit and low.unit in (None, high.unit):
        return Span(low.value, high.value, high.unit)
    # Two bare numbers are a score. Two years are wanted whole, unless the question is a plain "when?".
    asks_when = guess.asks_with(known.when) and not guess.asks_with(known.ands)
    return Span(low.value, high.value) if asks_when and is_year(low, answer) and is_year(high, answer) else None

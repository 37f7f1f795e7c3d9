"""Answers that are years, counts or measurements. None is ever matched by spelling."""

from math import isclose
from typing import NamedTuple

from questionbank.text import Message

from .alignment import align
from .dates import read_dates
from .guess import Guess
from .numerals import from_roman
from .rule import NO_MATCH, Fit, Match, Tolerance, by_fit
from .surplus import SAYS_MORE, adds_another_answer
from .units import Unit, convert, read_unit
from .words import Words

_ERAS = {"bc": -1, "bce": -1, "fkr": -1, "fvt": -1, "ekr": 1, "eaa": -1, "ad": 1, "ce": 1, "evt": 1, "jkr": 1, "jaa": 1}
_ERAS |= dict.fromkeys(("beforechrist", "forekristus", "ennenkristusta", "ennenajanlaskua"), -1)
_ERAS |= dict.fromkeys(("annodomini", "efterkristus", "jalkeenkristuksen"), 1)
_SAME = Match(Fit.SAME, Message("That is the right number."))
_CONVERTED = Match(Fit.LOOSE, Message("That is the same amount in another unit."))
_NEAR = Match(Fit.LOOSE, Message("That is close enough."))
_OFF = Match(Fit.CONTRADICTS, Message("That is not the right number."))
_WRONG_UNIT = Match(Fit.CONTRADICTS, Message("The unit is wrong."))
_SEVERAL = Match(Fit.CONTRADICTS, Message("Give one number only."))
_WHICH_ERA = Match(Fit.PARTIAL, Message("BC or AD? Be more specific."))
_ROUNDING = 0.005  # a converted figure is seldom exact: 26.2 miles is a marathon


class Quantity(NamedTuple):
    value: float
    unit: Unit | None
    era: int  # -1 for BC, 1 for AD, 0 where it is not said
    places: list[int]  # the words that it takes up


def read_quantities(words: Words, language: str) -> list[Quantity]:
    found: list[Quantity] = []
    taken: list[int] = []
    for place, word in enumerate(words):
        if word.value is None or place in taken:
            continue
        era, length = _read_era(words[place + 1 :], language)
        unit = None
        if not era:
            unit, length = read_unit(words[place + 1 :], language)
        taken = list(range(place, place + 1 + length))
        if place and words[place - 1].key == "ad":
            era, taken = 1, [place - 1, *taken]
        found.append(Quantity(-word.value if era < 0 else word.value, unit, era, taken))
    # Swedish "en" and "ett" are articles, unless there is no other number.
    return [quantity for quantity in found if not words[quantity.places[0]].small] or found


def _read_era(words: Words, language: str) -> tuple[int, int]:
    for length in (3, 2, 1):
        letters = "".join(word.key for word in words[:length])
        if letters in _ERAS and length <= len(words):
            # "eKr." is before Christ in Finnish, and "e.Kr." after in Swedish.
            return (-1 if (letters, language) == ("ekr", "fi") else _ERAS[letters]), length
    return 0, 0


def only_quantity(words: Words, language: str) -> Quantity | None:
    found = read_quantities(tuple(word for word in words if not word.optional), language)
    return found[0] if len(found) == 1 else None


def is_year(quantity: Quantity, words: Words) -> bool:
    digits = words[quantity.places[0]].key
    return bool(quantity.era) or (not quantity.unit and digits.isdigit() and 1000 <= quantity.value <= 2100)


def match_quantity(answer: Words, meant: Quantity, guess: Guess, year: bool) -> Match:
    said = read_guess(guess, year)
    if len(said) > 1:
        said = [one for one in said if not guess.in_question(guess.words[one.places[0]])] or said
    if not said:
        return NO_MATCH
    match = min((_compare(meant, one, guess, year) for one in said), key=by_fit)
    units = {one.unit for one in said if one.unit}
    is_one_amount = match.fit > Fit.PARTIAL and len(units) == len(said)  # "1 km (0.62 mi)"
    if len({one.value for one in said}) > 1 and not is_one_amount:
        return _SEVERAL
    if match.fit < Fit.PARTIAL:
        return match
    nouns = tuple(word for place, word in enumerate(answer) if place not in meant.places)
    used = [place for one in said for place in one.places]
    if len(used) < len(guess.words):
        paired = align(nouns, guess.words, guess.language)
        used += [place for place, word in enumerate(guess.words) if word not in paired.unused]
        if adds_another_answer(guess, guess.words, used):
            return SAYS_MORE
    return match


def read_guess(guess: Guess, year: bool) -> list[Quantity]:
    if year and (dates := read_dates(guess.words, guess.language)) and dates[0].year:
        return [Quantity(dates[0].year, None, 0, dates[0].places)]
    if found := read_quantities(guess.words, guess.language):
        return found
    telling = [place for place, word in enumerate(guess.words) if not word.small or len(guess.words) == 1]
    if len(telling) == 1 and not guess.in_question(word := guess.words[telling[0]]):
        roman = from_roman(word.key)
        return [Quantity(roman, None, 0, telling)] if roman else []
    return []


def _compare(meant: Quantity, said: Quantity, guess: Guess, year: bool) -> Match:
    value, margin = said.value, _margin(meant, guess, year)
    unit = meant.unit or (said.unit and _unit_asked_for(guess, said.unit))
    converted = False
    if unit and said.unit and unit != said.unit:
        if (in_our_unit := convert(value, said.unit, unit)) is None:
            return _WRONG_UNIT
        value, converted = in_our_unit, True
        ratio = max(unit.size, said.unit.size) / min(unit.size, said.unit.size)
        if not isclose(ratio, round(ratio)):
            margin = max(margin, abs(meant.value) * _ROUNDING)
    if isclose(value, meant.value, rel_tol=1e-12, abs_tol=1e-12):
        return _CONVERTED if converted else _SAME
    if abs(value - meant.value) <= margin * (1 + 1e-9):
        return _NEAR
    if meant.era < 0 and not said.era and abs(value + meant.value) <= margin:
        asked = any(word.key in _ERAS for word in guess.question)
        return _SAME if asked else _WHICH_ERA
    return _WRONG_UNIT if converted and said.value == meant.value else _OFF


def _unit_asked_for(guess: Guess, said: Unit) -> Unit | None:
    """For a bare number, the first unit that the question spells out: "How many metres are in a mile?"."""
    for place, word in enumerate(guess.question):
        unit = read_unit(guess.question[place:], guess.language)[0]
        if unit and unit.dimension == said.dimension and len(word.key) > 1:
            return unit
    return None


def _margin(meant: Quantity, guess: Guess, year: bool) -> float:
    if own := Tolerance.parse(guess.rule.tolerance):
        return own.around(meant.value)
    if year:
        return guess.agreement.years
    return Tolerance(guess.agreement.percent, percent=True).around(meant.value) if meant.unit else 0

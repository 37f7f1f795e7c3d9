"""Which way of matching suits an answer: the rule's kind, or the one that its text suggests."""

import re

from rapidfuzz.distance import OSA

from .dates import match_date, read_answer_date, read_dates
from .guess import Guess
from .lists import asks_for_some, match_list, read_list
from .people import looks_like_person, match_person, name_after_rank
from .phrases import match_phrase
from .quantities import is_year, match_quantity, only_quantity
from .rule import NO_MATCH, Fit, Match, by_fit
from .spans import match_span
from .traits import is_name
from .words import Words, has_number, words_of

_EITHER = re.compile(r" (?:or|eller|tai) ", re.IGNORECASE)
_IN_WORDS = ("", "text", "person")


def match_answer(text: str, guess: Guess) -> Match:
    """Hold a guess against one answer. One that does not suit the rule's kind is read as ordinary words."""
    language = guess.language
    answer = words_of(text, language)
    if not answer:
        return NO_MATCH
    if not guess.rule.kind and len(either := _EITHER.split(text)) == 2 and _are_two_names(either, guess):
        return max((match_answer(part, guess) for part in either), key=by_fit)
    if guess.rule.kind in _IN_WORDS and _shares_nothing(answer, guess):
        return NO_MATCH
    if len(answer) > 2 and guess.rule.kind in ("", "person") and (name := name_after_rank(answer, guess)):
        return max(match_person(name, guess), match_phrase(answer, guess), key=by_fit)
    kind = guess.rule.kind or _infer_kind(text, answer, guess)
    if kind == "person":
        return match_person(answer, guess)
    if kind == "list":
        return match_list(read_list(text, language), guess)
    if kind in ("year", "number") and (quantity := only_quantity(answer, language)):
        return match_quantity(answer, quantity, guess, year=kind == "year")
    if kind == "date" and (date := read_answer_date(answer, language)):
        return match_date(date, guess)
    match = match_phrase(answer, guess)
    if match.fit < Fit.TYPO and not guess.rule.kind and guess.has_number:
        return max(match, match_span(answer, guess), key=by_fit)
    return match


def _are_two_names(parts: list[str], guess: Guess) -> bool:
    """Two everyday words make a phrase instead: "trick or treat"."""
    first, second = (words_of(part, guess.language) for part in parts)
    return min(len(first), len(second)) > 1 or any(is_name(word, guess) for word in first + second)


def _shares_nothing(answer: Words, guess: Guess) -> bool:
    """A quick way past the commonest wrong guess: no number, and no word that starts like one of the answer's."""
    starts = ""
    for word in answer:
        if word.value is not None or word.key[0] in "ivx":
            return False
        starts += word.key[0]
    for said in guess.words:
        if said.value is not None or said.key[0] in starts:
            return False
    return not any(OSA.distance(word.key, said.key, score_cutoff=2) < 3 for word in answer for said in guess.words)


def _infer_kind(text: str, answer: Words, guess: Guess) -> str:
    if has_number(answer):
        if asks_for_some(text):
            return "list"
        telling = {place for place, word in enumerate(answer) if not word.small and not word.optional}
        if (dates := read_dates(answer, guess.language)) and telling <= set(dates[0].places):
            return "date"
        if (quantity := only_quantity(answer, guess.language)) and telling <= set(quantity.places):
            return "year" if is_year(quantity, answer) else "number"
    elif guess.has_number and len(answer) == 1 and read_answer_date(answer, guess.language):
        return "date"
    return "person" if looks_like_person(answer, guess) else "text"

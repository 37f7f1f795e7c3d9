"""Which way of matching suits an answer: the rule's kind, or the one that its text suggests."""

from collections.abc import Iterator

from rapidfuzz.distance import OSA

from .clock import match_time
from .dates import match_date, read_answer_date, read_dates
from .fractions import match_fraction
from .guess import Guess
from .lists import asks_for_some, match_list, match_people, read_list
from .notation import other_answers
from .people import looks_like_person, match_person, name_after_rank
from .phrases import match_phrase
from .quantities import is_year, match_quantity, only_quantity
from .rule import NO_MATCH, Fit, Match, by_fit
from .spans import match_span
from .whereabouts import place_alone
from .words import Words, has_number, words_of

_IN_WORDS = ("", "text", "person")


def match_answer(text: str, guess: Guess) -> Match:
    """Hold a guess against one answer, and against any others that its text offers."""
    match = _match_as_written(text, guess)
    if match.fit < Fit.LOOSE and not guess.rule.kind and (others := other_answers(text, guess)):
        return max([match, *(_match_as_written(other, guess) for other in others)], key=by_fit)
    return match


def _match_as_written(text: str, guess: Guess) -> Match:
    """An answer that does not suit the rule's kind is read as ordinary words."""
    language = guess.language
    answer = words_of(text, language)
    if not answer:
        return NO_MATCH
    if guess.rule.kind in _IN_WORDS and _shares_nothing(answer, guess):
        return NO_MATCH
    if guess.rule.kind in ("", "number") and (match := match_fraction(answer, guess)).fit:
        return match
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
    return match if match.fit >= Fit.TYPO else max([match, *_second_looks(text, answer, guess)], key=by_fit)


def _second_looks(text: str, answer: Words, guess: Guess) -> Iterator[Match]:
    """What else an answer may be, where the guess does not match it word for word."""
    if "," in text and (place := place_alone(answer, guess)):
        yield match_phrase(place, guess)
    if guess.rule.kind:
        return
    if guess.has_number:
        yield match_span(answer, guess)
        yield match_time(answer, guess)
    if len(answer) > 2 and any(word.key in guess.vocabulary.ands for word in answer):
        yield match_people(read_list(text, guess.language), guess)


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
        for word in answer:
            if OSA.distance(word.key, said.key, score_cutoff=2) < 3:
                return False
    return True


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

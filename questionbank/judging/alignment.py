"""Pairing the words of an answer with those of a guess."""

from msgspec import Struct
from msgspec.structs import replace

from .rule import Fit
from .spelling import word_fit
from .vocabulary import vocabulary
from .words import Word, Words

_LONGEST_COMPOUND = 6


class Alignment(Struct, frozen=True):
    fit: Fit  # of the worst pair
    found: list[Word]  # the answer's words that the guess has
    missing: list[Word]
    answer: Words  # both sides, with compounds joined
    guess: Words
    places: list[int]  # where in the guess each found word stands

    @property
    def unused(self) -> list[Word]:
        return [word for place, word in enumerate(self.guess) if place not in self.places]


def align(answer: Words, guess: Words, language: str) -> Alignment:
    if len(guess) > 1:
        guess = _compound(guess, answer, language)
    if len(answer) > 1:
        answer = _compound(answer, guess, language)
    worst, found, missing, places = Fit.SAME, [], [], []
    for word in answer:
        best, best_place = Fit.NONE, 0
        for place, said in enumerate(guess):
            if place not in places and (fit := word_fit(word, said, language)) > best:
                best, best_place = fit, place
                if fit is Fit.SAME:
                    break
        if best:
            worst = min(worst, best)
            found.append(word)
            places.append(best_place)
        else:
            missing.append(word)
    return Alignment(worst, found, missing, answer, guess, places)


def _compound(words: Words, others: Words, language: str) -> Words:
    """Write "spider man" and "U.S.A." as one word where the other side does."""
    wholes = [other.key for other in others]
    for start, first in enumerate(words[:-1]):
        if not any(whole.startswith(first.key) and whole != first.key for whole in wholes):
            continue
        for end in range(min(len(words), start + _LONGEST_COMPOUND), start + 1, -1):
            key = "".join(word.key for word in words[start:end])
            if key.isalpha() and any(_differ_by_an_ending(key, whole, language) for whole in wholes):
                text = "".join(word.text for word in words[start:end])
                joined = replace(first, text=text, key=key, value=None, small=False)
                return (*words[:start], joined, *_compound(words[end:], others, language))
    return words


def _differ_by_an_ending(first: str, second: str, language: str) -> bool:
    short, long = sorted((first, second), key=len)
    return short == long or (long.startswith(short) and long[len(short) :] in vocabulary(language).endings)

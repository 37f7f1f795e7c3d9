"""Fractions in words, which a figure may answer and the other way round: "three quarters", "3/4", "75%"."""

from math import isclose

from questionbank.text import Message

from .guess import Guess
from .rule import NO_MATCH, Fit, Match
from .words import Word, Words

_SAME = Match(Fit.LOOSE, Message("That is the right number."))
_NAMES = {
    2: "half halv halva halften puoli puolet",
    3: "third tredjedel kolmasosa kolmannes",
    4: "quarter fourth fjardedel neljasosa neljannes",
    5: "fifth femtedel viidesosa viidennes",
    6: "sixth sjattedel kuudesosa",
    7: "seventh sjundedel seitsemasosa",
    8: "eighth attondel kahdeksasosa",
    9: "ninth niondel yhdeksasosa",
    10: "tenth tiondel kymmenesosa",
}
_PLURALS = ("", "s", "ar", "a")
_PARTS = {name + plural: parts for parts, names in _NAMES.items() for name in names.split() for plural in _PLURALS}
_PERCENT = ("%", "percent", "procent", "prosenttia")


def match_fraction(answer: Words, guess: Guess) -> Match:
    if not any(word.key in _PARTS for word in answer + guess.words):
        return NO_MATCH
    meant, said = _read_share(answer, guess), _read_share(guess.words, guess)
    return _SAME if meant and said and isclose(meant, said) else NO_MATCH


def _read_share(words: Words, guess: Guess) -> float | None:
    """The part of a whole that these words are, if they are nothing else."""
    telling: list[Word] = [word for word in guess.telling(words) if not word.optional]
    if not 1 <= len(telling) <= 2:
        return None
    first, last = telling[0], telling[-1]
    if parts := _PARTS.get(last.key):
        if len(telling) == 2:
            return first.value and first.value / parts
        # "Third" alone is a place in a row, and "a third" a share.
        return 1 / parts if last.value is None or (len(words) > 1 and words[-2].key == "a") else None
    if len(telling) == 2:
        return first.value / 100 if first.value and last.key in _PERCENT else None
    return first.value if first.value and first.value < 1 else None

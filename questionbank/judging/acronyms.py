"""Abbreviations: a name's first letters, or one of its words cut short."""

from collections.abc import Sequence

from msgspec.structs import replace

from questionbank.text import Message

from .alignment import Alignment
from .guess import Guess
from .order import stand_ins
from .rule import ECHO, NO_MATCH, Fit, Match
from .traits import is_name
from .words import Word, Words, content, required

_ACRONYM = Match(Fit.LOOSE, Message("The abbreviation and the full name count alike."))
_USUAL_SHORT_FORMS = {
    "st": ("street",),
    "rd": ("road",),
    "ave": ("avenue",),
    "utd": ("united",),
    "a": ("one",),
    "an": ("one",),
}
_USUAL_SHORT_FORMS |= {"us": ("american",), "usa": ("american",), "uk": ("british",)}


def match_acronym(answer: Words, guess: Guess) -> Match:
    if len(answer) + len(guess.words) < 3:
        return NO_MATCH
    said, meant = content(guess.words), content(required(answer))
    is_name = all(word.capital for word in meant)
    if (
        abbreviates(said, answer if len(meant) > 1 else (), shortest=2 if is_name else 3)
        or (meant[0].capital and abbreviates(meant, guess.words))
        or _is_given_in_brackets(said, answer)
    ):
        return ECHO if all(map(guess.in_question, said)) else _ACRONYM
    return NO_MATCH


def abbreviates(short: Sequence[Word], full: Sequence[Word], shortest: int = 2) -> bool:
    """Whether one word, or a row of letters, is the initials of a name, with or without its small words."""
    if len(short) > 1 and any(len(word.key) > 1 for word in short):
        return False
    letters = "".join(word.key for word in short)
    if len(letters) < shortest or not letters.isalpha():
        return False
    telling = [word for word in full if not word.small and not word.optional]
    return len(telling) > 1 and any(letters == "".join(word.key[0] for word in words) for words in (telling, full))


def with_short_forms_in_full(paired: Alignment, guess: Guess) -> Words:
    """The guess with "S. Dakota" or "Man United" written out. Nothing if it has no such word."""
    for said in stand_ins(paired.missing, paired):
        for word in paired.missing:
            if _is_cut_short(said, word, paired, guess):
                return tuple(replace(word, gap=said.gap) if other is said else other for other in paired.guess)
    return ()


def _is_cut_short(said: Word, word: Word, paired: Alignment, guess: Guess) -> bool:
    if word.key in _USUAL_SHORT_FORMS.get(said.key, ()):
        return True
    if not word.key.startswith(said.key) or not word.key.isalpha() or len(word.key) - len(said.key) < 3:
        return False
    if word is paired.answer[-1]:
        return False  # "red car" is no "red card"
    if len(said.key) == 1:
        return word.capital and not said.small
    return len(said.key) > 2 and (is_name(said, guess) or (word is paired.answer[0] and is_name(word, guess)))


def _is_given_in_brackets(said: Words, answer: Words) -> bool:
    """The "DNA" of "deoxyribonucleic acid (DNA)", but not the "planet" of "Mercury (planet)"."""
    last = answer[-1]
    if len(said) != 1 or last.key != said[0].key or last.gap != "(" or not last.capital:
        return False
    letters = iter("".join(word.key for word in answer[:-1]))
    return answer[0].key[0] == last.key[0] and all(letter in letters for letter in last.key)

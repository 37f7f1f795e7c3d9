"""Answers that are several things in any order: all of them, or "any 2 of" them."""

import re
from typing import NamedTuple

from questionbank.text import Message

from .alignment import align
from .guess import Guess
from .lexicon import is_nickname
from .people import looks_like_person
from .rule import NO_MATCH, Fit, Match
from .spelling import word_fit
from .words import Word, Words, content, words_of

_ANY_OF = re.compile(
    r"(?:any|valfria?|vilka som helst|mitkä tahansa|mikä tahansa)\s+(\w+)(?:\s+(?:of|av|näistä|seuraavista)\b:?|:)",
    re.IGNORECASE,
)
_BETWEEN_ITEMS = re.compile(r"[,;](?!\d)")
_LAST_ITEM = re.compile(r"\s(?:and|och|ja|or|eller|tai|&)\s")
_MORE = Match(Fit.PARTIAL, Message("That is right as far as it goes. Name the rest too."))
_STRAY = Match(Fit.CONTRADICTS, Message("One of those does not belong."))
_ALL = Message("All that were asked for are there.")


class Listing(NamedTuple):
    items: list[Words]
    needed: int


def asks_for_some(answer: str) -> bool:
    return bool(_ANY_OF.match(answer))


def read_list(answer: str, language: str) -> Listing:
    needed = None
    if some := _ANY_OF.match(answer):
        count = words_of(some[1], language)
        needed, answer = int(count[0].value or 0) if count else 0, answer[some.end() :]
    *pieces, last = _BETWEEN_ITEMS.split(answer)
    items = [words for piece in (*pieces, *_LAST_ITEM.split(last)) if (words := words_of(piece, language))]
    return Listing(items, len(items) if needed is None else needed)


def match_people(listing: Listing, guess: Guess) -> Match:
    """Several people, each by surname, or a family by the one that it shares: "the Wright brothers"."""
    if len(listing.items) < 2 or not all(looks_like_person(item, guess) for item in listing.items):
        return NO_MATCH
    *others, last = listing.items
    is_family = len(last) > 1 and all(len(item) == 1 or item[-1].key == last[-1].key for item in others)
    kin = guess.vocabulary.kin
    if is_family and guess.agreement.surname_alone and any(word.key in kin for word in guess.words):
        said = [word for word in guess.telling(guess.words) if word.key not in kin and not guess.in_question(word)]
        fit = word_fit(last[-1], said[0], guess.language) if len(said) == 1 else Fit.NONE
        return Match(fit, _ALL) if fit else NO_MATCH
    return match_list(listing, guess)


def match_list(listing: Listing, guess: Guess) -> Match:
    left, named, fit = guess.words, 0, Fit.SAME
    # The longest first, so that "South Sudan" is not spent on "Sudan".
    for item in sorted(listing.items, key=len, reverse=True):
        if looks_like_person(item, guess):
            left = _in_full(left, item[0])
        paired = align(content(item), left, guess.language)
        missing = [word for word in paired.missing if not word.optional and not guess.in_question(word)]
        by_surname = item[-1] in paired.found and guess.agreement.surname_alone
        if paired.found and (not missing or (by_surname and looks_like_person(item, guess))):
            left, named, fit = tuple(paired.unused), named + 1, min(fit, paired.fit)
    if not named:
        return NO_MATCH
    if not all(map(guess.in_question, guess.telling(left))):
        return _STRAY
    return Match(fit, _ALL) if named >= listing.needed else _MORE


def _in_full(said: Words, first_name: Word) -> Words:
    """These words with a nickname written out, unless the name is there already."""
    if all(word.key != first_name.key for word in said):
        for place, word in enumerate(said):
            if is_nickname(word.key, first_name.key):
                return (*said[:place], first_name, *said[place + 1 :])
    return said

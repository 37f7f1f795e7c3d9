"""Answers that are several things in any order: all of them, or "any 2 of" them."""

import re
from typing import NamedTuple

from questionbank.text import Message

from .alignment import align
from .guess import Guess
from .people import looks_like_person
from .rule import NO_MATCH, Fit, Match
from .words import Words, content, words_of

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


def match_list(listing: Listing, guess: Guess) -> Match:
    left, named, fit = guess.words, 0, Fit.SAME
    # The longest first, so that "South Sudan" is not spent on "Sudan".
    for item in sorted(listing.items, key=len, reverse=True):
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

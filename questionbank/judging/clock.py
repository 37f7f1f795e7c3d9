"""Answers that are a time of day: "15:00", "3 p.m.", "three in the afternoon"."""

import re
from typing import NamedTuple

from questionbank.text import Message

from .guess import Guess
from .rule import NO_MATCH, Fit, Match
from .words import Words

_SAME = Match(Fit.LOOSE, Message("That is the same time of day."))
_MORNING = "am|morning|morgonen|formiddagen|aamulla|aamupaivalla"
_LATER = "pm|afternoon|evening|eftermiddagen|kvallen|iltapaivalla|illalla"
_TIME = re.compile(
    r"(?P<clock>(?:kl|klockan|klo|kello) )?(?P<hour>\d\d?)(?:(?P<mark>[:.])(?P<minute>[0-5]\d))?(?P<oclock> oclock)?"
    rf"(?: (?:(?P<morning>{_MORNING})|(?P<later>{_LATER})))?"
)
_NOON = 12 * 60


class Time(NamedTuple):
    minutes: int  # since midnight
    is_certain: bool  # about the half of the day
    is_marked: bool  # as a time, and so no mere number


def match_time(answer: Words, guess: Guess) -> Match:
    """A half of the day that either side leaves out is assumed, as a unit is."""
    meant = _read_time(answer)
    if not meant or not meant.is_marked or not (said := _read_time(guess.words)):
        return NO_MATCH
    apart = said.minutes - meant.minutes
    return NO_MATCH if (apart if said.is_certain and meant.is_certain else apart % _NOON) else _SAME


def _read_time(words: Words) -> Time | None:
    text = ""
    for place, word in enumerate(words):
        if word.key == "m" and place:  # the end of "a.m."
            text = text.removesuffix(" p") + f" {words[place - 1].key}m"
        elif not (word.optional or (word.small and word.value is None)):
            is_spelled = word.value is not None and word.key.isalpha()
            text += (":" if word.gap == ":" else " ") + (f"{word.value:g}" if is_spelled else word.key)
    if not (found := _TIME.fullmatch(text.strip())) or (hour := int(found["hour"])) > 24:
        return None
    half = found["morning"] or found["later"]
    is_certain = bool(half) or hour > 12 or found["hour"].startswith("0")
    minutes = (hour % 12) * 60 + int(found["minute"] or 0) + (_NOON if found["later"] or 12 < hour < 24 else 0)
    return Time(minutes, is_certain, bool(half or found["clock"] or found["oclock"] or found["mark"] == ":"))

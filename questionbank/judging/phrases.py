"""Answers in ordinary words."""

from questionbank.text import Message

from .acronyms import match_acronym, with_short_forms_in_full
from .alignment import Alignment, align
from .guess import Guess
from .omissions import only_describes
from .order import is_reordered, stand_ins
from .rule import ECHO, NO_MATCH, Fit, Match
from .spelling import word_fit
from .surplus import SAYS_MORE, adds_another_answer
from .words import Word, Words, content, required

RIGHT = {
    Fit.SAME: Match(Fit.SAME, Message("That is the answer.")),
    Fit.LOOSE: Match(Fit.LOOSE, Message("That is the answer, in another form.")),
    Fit.TYPO: Match(Fit.TYPO, Message("That is the answer, with a spelling slip.")),
}
PART = Match(Fit.PARTIAL, Message("That is part of it. Be more specific."))


def match_phrase(answer: Words, guess: Guess, dispensable: frozenset[str] = frozenset()) -> Match:
    """Every telling word of the answer must be there, and nothing that changes it."""
    paired = align(answer, guess.words, guess.language)
    if paired.missing and guess.telling(paired.found) and (spelled_out := with_short_forms_in_full(paired, guess)):
        paired = align(answer, spelled_out, guess.language)
    needed = _needed(answer) if paired.found else ()
    found = [word for word in paired.found if word in needed or word not in answer]
    if not found or (paired.missing and all(word.key in guess.vocabulary.labels for word in found)):
        return match_acronym(answer, guess)
    missing = [word for word in paired.missing if word in needed]
    if missing and _is_replaced(missing, paired, guess, dispensable):
        return NO_MATCH
    if paired.fit < Fit.SAME and guess.only_quotes(paired.guess[place] for place in paired.places):
        return ECHO  # "One ox, two what?" is not answered by "ox"
    if len(guess.words) > len(paired.places) or missing:
        # Words from the question earn nothing.
        if all(map(guess.in_question, found)):
            is_whole = not missing or only_describes(missing, paired, guess)
            return _match_within_question(paired, guess) if is_whole else ECHO
        missing = [word for word in missing if not guess.in_question(word) and word.key not in dispensable]
        labels = guess.vocabulary.labels
        if any(word.key not in labels for word in missing) and not only_describes(missing, paired, guess):
            return PART
        others = [place for place, word in enumerate(paired.guess) if word.key in dispensable]
        if adds_another_answer(guess, paired.guess, paired.places + others):
            return SAYS_MORE
    if is_reordered(paired, guess):
        return NO_MATCH
    return RIGHT[paired.fit if len(found) >= len(needed) else min(paired.fit, Fit.LOOSE)]


def _is_replaced(missing: list[Word], paired: Alignment, guess: Guess, dispensable: frozenset[str]) -> bool:
    """Whether the guess says something else in place of the words that it lacks."""
    known = guess.vocabulary
    if any(word.key in known.negations for word in missing):
        return True
    standing_in = stand_ins(missing, paired)
    if paired.guess[-1] in standing_in and len(paired.guess[-1].key) == 1:
        return True  # the I of "World War I" and the A of "vitamin A" are small words anywhere else
    rivals = [word for word in standing_in if not word.small and word.key not in known.harmless]
    surplus = guess.surplus(paired.unused)
    if not (rivals or surplus):
        return False
    if not all(guess.in_question(word) or word.key in dispensable for word in missing):
        return True
    neighbours = {place + step for place in paired.places for step in (-1, 1)}
    is_beside = any(word in surplus for place, word in enumerate(paired.guess) if place in neighbours)
    return is_beside or any(word.key not in known.chatter for word in rivals)


def _needed(answer: Words) -> Words:
    words = required(answer)
    # A small word at the end is part of the name: "vitamin A", "Let It Be".
    last = words[-1:] if len(words) > 1 and words[-1].small else ()
    return content(words) + last


def _match_within_question(paired: Alignment, guess: Guess) -> Match:
    """The question holds all that was found, as in "Gotland or Öland?", so its other words are not free."""
    others = [word for word in paired.unused if not word.small]
    if guess.surplus(others):
        return ECHO
    if others and guess.asks_with(guess.vocabulary.ors):
        is_sentence = len(others) < len(paired.unused)
        offered = _alternatives(guess, paired.found)
        names_another = any(word_fit(one, word, guess.language) for word in others for one in offered)
        return RIGHT[paired.fit] if is_sentence and not names_another else ECHO
    return ECHO if len(others) > len(guess.question) / 2 else RIGHT[paired.fit]


def _alternatives(guess: Guess, answer: list[Word]) -> list[Word]:
    """The words that the question offers beside the answer: those on each side of an "or", or of a comma before one."""
    asked = [word for word in guess.question if not word.small or word.gap == ","]
    last_or = max((place for place, word in enumerate(asked) if word.key in guess.vocabulary.ors), default=0)
    near = set()
    for place, word in enumerate(asked[: last_or + 1]):
        if word.key in guess.vocabulary.ors or word.gap == ",":
            near |= {place - 1, place, place + word.small + (word.key in guess.vocabulary.ors)}
    offered = (word for place, word in enumerate(asked) if place in near)
    return [word for word in offered if not any(word_fit(own, word, guess.language) for own in answer)]

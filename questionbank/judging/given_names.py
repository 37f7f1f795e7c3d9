"""The names before a surname: in full, as initials, as short forms, or someone else's."""

from .alignment import align
from .guess import Guess
from .lexicon import is_first_name, is_listed_name, is_nickname
from .rule import Fit
from .spelling import sound_the_same
from .traits import is_name
from .words import Word, Words


def _could_be_a_first_name(word: Word, guess: Guess) -> bool:
    if len(word.key) == 1 and word.key.isalpha():
        return True
    return (
        not word.small
        and word.key not in guess.vocabulary.roles
        and (word.capital or not guess.in_question(word))
        and (
            word.capital
            or is_name(word, guess)
            or is_first_name(word.text)
            or is_listed_name(word.text, guess.language)
        )
    )


def find_given_names(given: list[Word], said: Words, used: list[int], language: str) -> tuple[list[Word], Fit]:
    """Add the places of first names, initials and short forms to `used`. Returns the names that are not there."""
    free = [place for place in range(len(said)) if place not in used]
    paired = align(tuple(given), tuple(said[place] for place in free), language)
    spelled = "".join(word.key for word in paired.found)
    initials = "".join(word.key[0] for word in given)
    unnamed, fit = list(paired.missing), paired.fit
    for place in free:
        word = said[place]
        if word not in paired.unused and (word.key in spelled or word in paired.guess):
            used.append(place)
        elif short_for := unnamed if word.key == initials else [n for n in unnamed if _is_short_for(word, n)][:1]:
            used.append(place)
            unnamed, fit = [name for name in unnamed if name not in short_for], min(fit, Fit.LOOSE)
    return unnamed, fit


def other_first_names(said: Words, surname_at: int, used: list[int], guess: Guess) -> list[int]:
    """The places of the names in the run before the surname that the answer does not have."""
    found: list[int] = []
    for place in range(surname_at - 1, -1, -1):
        if said[place + 1].gap not in ("", ".", "-"):
            break
        if place in used:
            continue
        if not _could_be_a_first_name(said[place], guess):
            break
        found.insert(0, place)
    return found


def _is_short_for(word: Word, name: Word) -> bool:
    """An initial, Ben for Benjamin, Bill for William, Karl for Carl. One added letter makes another name: Paula."""
    short, long = sorted((word.key, name.key), key=len)
    if long.startswith(short) and (len(short) == 1 or (len(short) > 2 and len(long) - len(short) > 1)):
        return True
    return sound_the_same(word.key, name.key) or is_nickname(word.key, name.key) or is_nickname(name.key, word.key)

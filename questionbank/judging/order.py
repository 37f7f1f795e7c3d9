"""When the words of an answer may change places, and when another word has taken the place of one."""

from itertools import pairwise

from .alignment import Alignment
from .guess import Guess
from .words import Word, Words


def is_reordered(paired: Alignment, guess: Guess) -> bool:
    """A boat house is not a house boat, but "and", a comma or one "of" lets whole phrases change places."""
    if paired.places == sorted(paired.places):
        return False
    answer, known = paired.answer, guess.vocabulary
    if guess.asks_with(known.order):
        return True
    if len(answer) == 2 and answer[1].value is not None:  # "chapter 4"
        return False
    telling = [(word, place) for word, place in zip(paired.found, paired.places, strict=True) if not word.small]
    telling = [(word, place) for word, place in telling if word.key not in known.labels]  # "the Amazon River"
    places = [place for _word, place in telling]
    if places == sorted(places):
        return False
    theirs = _links(paired.guess[min(places) : max(places) + 1])
    if not (ours := _links(answer[answer.index(telling[0][0]) :])):
        return not theirs
    for (word, place), (following, following_place) in pairwise(telling):
        if following_place < place and not _links(answer[answer.index(word) : answer.index(following) + 1]):
            return True  # a phrase is torn apart
    turning = known.prepositions | known.until
    return not ours.isdisjoint(turning) and not theirs.isdisjoint(turning)  # "north to south"


def _links(words: Words) -> set[str]:
    """The small words and the punctuation that stand between these words."""
    return {word.key for word in words if word.small} | {word.gap for word in words[1:] if word.gap not in ("", "-")}


def stand_ins(missing: list[Word], paired: Alignment) -> list[Word]:
    """The guess's words that stand just where a missing word belongs: the "red" of "great red shark"."""
    found = dict(zip(map(id, paired.found), paired.places, strict=True))
    slots = set()
    for word, following in pairwise(paired.answer):
        if word in missing and id(following) in found and paired.guess[found[id(following)]].gap in ("", "."):
            slots.add(found[id(following)] - 1)
        if following in missing and id(word) in found:
            after = found[id(word)] + 1
            slots.update(after for said in paired.guess[after : after + 1] if not said.gap)
    return [word for place, word in enumerate(paired.guess) if place in slots and place not in paired.places]

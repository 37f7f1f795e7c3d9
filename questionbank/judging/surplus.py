"""What to make of words that a guess adds to the answer.

Describing the answer is fine ("the Gallipoli landing", "Hamlet by Shakespeare"). Turning it into another name ("West
Virginia", "sea lion") or setting a second candidate beside it ("Rome, Milan") is not.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from questionbank.text import Message

from .acronyms import abbreviates
from .guess import Guess
from .lexicon import base_of_word
from .places import is_country, is_land, is_people, is_region, land_at_end
from .rule import Fit, Match
from .spelling import number_of
from .traits import is_contrast, is_name
from .words import Word, Words, content, words_of

SAYS_MORE = Match(Fit.CONTRADICTS, Message("That says more than the answer, or names something else as well."))
_SEPARATORS = frozenset(",;/|+()[]!?\n–—")


def adds_another_answer(guess: Guess, words: Words, used: list[int]) -> bool:
    added = [place for place, word in enumerate(words) if place not in used and guess.surplus([word])]
    if not added:
        return False
    rivals = {word.key for text in (*guess.rule.wrong, *guess.rule.reject) for word in words_of(text, guess.language)}
    if any(words[place].key in rivals for place in added):
        return True
    answer = [words[place] for place in sorted(used) if not words[place].small] or [words[used[0]]]
    for part in _parts(words, guess):
        if any(place in used for place in part):
            if any(_changes_name(words, place, used, answer, guess) for place in added if place in part):
                return True
        elif any(place in added for place in part) and _is_candidate([words[place] for place in part], answer, guess):
            return True
    return False


def _parts(words: Words, guess: Guess) -> Iterator[list[int]]:
    """The places of the words, cut wherever one could begin a second answer."""
    part: list[int] = []
    land_at = len(words) - len(land_at_end(words, guess.language))
    for place, word in enumerate(words):
        after_town = place == land_at and is_name(words[place - 1], guess)  # "Lyon France"
        after_sentence = "." in word.gap and len(words[place - 1].key) > 2
        joins = word.key in guess.vocabulary.ands or word.key in guess.vocabulary.hedges
        if part and (joins or after_town or after_sentence or not _SEPARATORS.isdisjoint(word.gap)):
            yield part
            part = []
        if not joins:
            part.append(place)
    yield part


def _is_candidate(part: list[Word], answer: list[Word], guess: Guess) -> bool:
    """A short stretch of the answer's own sort is a second try. A clause, a year or a country only places it."""
    telling = [word for word in part if not word.small]
    if len(telling) > max(len(answer), 2) + 1 or (any(map(guess.in_question, telling)) and len(telling) > 2):
        return False
    if all(number_of(word) is not None for word in telling):
        return _rivals_a_number(telling, answer)
    if _is_a_wider_or_narrower_place(telling, answer, guess):
        return False
    is_symbol = len(telling) == 1 and telling[0].optional and len(telling[0].key) < 3  # "sodium (Na)"
    if is_symbol or abbreviates(telling, [replace(word, optional=False) for word in answer]):
        return False
    if abbreviates(answer, part):
        return False
    is_description = len(telling) > 1 and not telling[0].capital and not is_name(telling[0], guess)
    return not (is_description and any(is_name(word, guess) for word in answer))


def _rivals_a_number(numbers: list[Word], answer: list[Word]) -> bool:
    """The 13 of "Apollo 11, 13" does. The years of "the First Crusade (1096-1099)" do not."""
    ours = [word.value for word in answer if word.value is not None]
    is_dated = len(ours) < len(answer) and all((word.value or 0) > 999 for word in numbers)
    return bool(ours) and not (is_dated and max(ours) < 100)


def _is_a_wider_or_narrower_place(other: list[Word], answer: list[Word], guess: Guess) -> bool:
    language = guess.language
    if (is_country(other, language) and is_country(answer, language)) or (is_region(other) and is_region(answer)):
        return False
    if is_country(other, language):
        return not guess.asks_who
    # Many regions are also rivers or people, so the question must show that a place is meant.
    is_town_in_answer = is_land(answer, language) and any(is_name(word, guess) for word in other)
    return guess.asks_for(guess.vocabulary.places) and (is_region(other) or is_town_in_answer)


def _changes_name(words: Words, place: int, used: list[int], answer: list[Word], guess: Guess) -> bool:
    word, known = words[place], guess.vocabulary
    before = place + 1 in used and ":" not in words[place + 1].gap and not words[place + 1].small
    after = place - 1 in used and ":" not in word.gap and not words[place - 1].small
    if max(used) < place and _ends_in_a_sort(words[max(used) + 1 :], answer, guess):
        return False
    if not (before or after):
        # "Rome then Milan": a name that no preposition ties to the answer.
        linked = any(other.small or other.gap == ":" for other in words[1:])
        return not linked and is_name(word, guess) and len(words) <= len(answer) + 3
    if is_contrast(word, guess) or (before and word.key in known.habitats and not is_name(words[place + 1], guess)):
        return True
    if word.key in known.harmless or (word.key in known.polities and len(answer) > 1):
        return False
    if is_land(answer, guess.language):
        return True
    if _makes_no_compound(word, answer, before, guess):
        return False
    is_one_name = len(meant := content(words_of(guess.rule.answer, guess.language))) == 1 and meant[0].capital
    if is_one_name and guess.asks_who and len(words) - len(used) < 3:
        return False  # the other half of a person's name
    if is_name(words[place + 1 if before else place - 1], guess):
        return is_name(word, guess)
    return not (before and word.key.endswith(known.adjective_endings))


def _ends_in_a_sort(tail: Words, answer: list[Word], guess: Guess) -> bool:
    """As in "Ford Motor Company" and "Everton F.C."."""
    sorts = guess.vocabulary.sorts
    if "".join(word.key for word in tail) in sorts:
        return True
    if len(tail) != 2 or tail[1].key not in sorts or is_land(answer, guess.language):
        return False
    return not is_contrast(tail[0], guess) and not is_name(tail[0], guess)


def _makes_no_compound(word: Word, answer: list[Word], before: bool, guess: Guess) -> bool:
    """Whether grammar shows that an everyday word beside the answer is not part of a longer name."""
    known, last = guess.vocabulary, answer[-1]
    if is_name(word, guess):
        return False
    if answer[0].value is not None and len(answer) < 3:
        return before or last.value is None  # straight after the number, it may be a wrong unit
    if known.joins_compounds:  # so only a second candidate, in the answer's own form, is to be feared
        is_hyphenated = (answer[0] if before else word).gap == "-"
        return not is_hyphenated and _is_inflected(word, guess) and not _end_alike(word, last, guess)
    is_adjective = is_people(last.key) or (len(last.key) > 6 and last.key.endswith(known.adjective_endings))
    return is_adjective and not before


def _is_inflected(word: Word, guess: Guess) -> bool:
    return base_of_word(word.text, guess.language) != word.text


def _end_alike(word: Word, answer: Word, guess: Guess) -> bool:
    return word.key[-1] == answer.key[-1] and _is_inflected(answer, guess)

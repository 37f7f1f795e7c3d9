"""Which words of a wordy answer a guess can do without."""

from .alignment import Alignment
from .guess import Guess
from .lexicon import base_of_word, is_first_name
from .places import is_land
from .traits import is_contrast, is_name
from .words import Word, Words


def only_describes(missing: list[Word], paired: Alignment, guess: Guess) -> bool:
    """Whether the answer is whole without these words: "(the comedy series) Frasier", "Denver(, Colorado)"."""
    known, answer, found = guess.vocabulary, paired.answer, paired.found
    kept = [word for word in found if not word.small]
    if not kept:
        return False
    places = [place for place, word in enumerate(answer) if word in kept]
    end = places[-1] + 1
    if end < len(answer) and answer[end] in found and len(answer[end].key) == 1:  # "Charles I"
        end += 1
    lead, head, tail = (
        answer[: places[0]],
        answer[places[0] : end],
        tuple(word for word in answer[end:] if not word.optional),
    )
    if tail and _is_an_aside(head, tail, guess):
        missing = [word for word in missing if word not in tail]
    if lead and _introduces(lead, head, guess):
        missing = [word for word in missing if word not in lead]
    if not missing:
        return True
    if any(word.key in known.ands for word in answer) or any(is_contrast(word, guess) for word in missing):
        return False
    missing = [word for word in missing if word.key not in known.sorts and word.key not in known.roles]
    if not missing:
        return True
    return _are_modifiers(missing, [word for word in answer if not word.small and word not in missing], answer, guess)


def _is_an_aside(head: Words, tail: Words, guess: Guess) -> bool:
    """Words after the answer proper that place it, or say what sort of thing it is."""
    known, opening = guess.vocabulary, tail[0]
    if opening.key in known.relatives or (opening.gap == "," and opening.key in known.prepositions):
        return True
    is_one_name = len(head) == 1 and head[0].capital and is_name(head[0], guess)
    if opening.key in known.ands:  # a singer and the band
        is_named = len(head) > 1 or (is_one_name and tail[-1].key in known.sorts)
        return guess.asks_who and is_named and len(tail) > 2 and tail[1].key in known.articles
    if opening.key == "the" and not opening.gap:  # "Eeyore the donkey", but not "Ivan the Terrible"
        return is_one_name and not is_first_name(head[0].text) and not tail[-1].capital
    if any(word.key in known.ands for word in tail) or any(word.gap == "," for word in head[1:]):
        return False
    if opening.gap == ",":  # after a second comma it is a list, unless it ends in a country
        last = max(place for place, word in enumerate(tail) if word.gap == ",")
        return not last or (is_land(tail[last:], guess.language) and not is_land(head, guess.language))
    if head[0].value is not None and len(head) == len(tail) == 1:  # what is counted is assumed, as a unit is
        return _is_counted(opening, guess)
    if opening.key in known.prepositions:
        if is_one_name and opening.key in known.within and not is_first_name(head[0].text):
            return True
        if opening.key == "by" and len(tail) > 2 and tail[1].capital and tail[-1].capital:  # a work and its maker
            return True
        return sum(not word.small for word in head) > 1 or (len(head) > 1 and not tail[-1].capital)
    is_sort = tail[-1].key in known.sorts and len(tail) < 3
    return is_sort and head[-1].capital and not any(is_name(word, guess) or is_contrast(word, guess) for word in tail)


def _is_counted(word: Word, guess: Guess) -> bool:
    """The "points" of "147 points", where the question asks for a figure."""
    base = base_of_word(word.text, guess.language)
    return (
        not word.capital
        and not word.gap
        and base not in (None, word.text)
        and guess.asks_with(guess.vocabulary.amounts)
    )


def _introduces(lead: Words, head: Words, guess: Guess) -> bool:
    """Words before the answer proper that give its maker, its rank, its portion or the form of a state."""
    known = guess.vocabulary
    telling = [word.key for word in lead if not word.small]
    if len(telling) == 1 and telling[0] in known.portions and lead[-1].small:  # "a pinch of salt"
        return not head[0].capital
    if not head[0].capital or any(word.key in known.ands for word in lead):
        return False
    if lead[-1].key in known.titles or lead[-1].key in known.roles:
        return len(head) > 1 or (is_first_name(head[0].text) and not guess.asks_for(known.places))
    if len(lead) == 1 and lead[0].key.endswith(known.definite_endings):  # "Sköldpaddan Skalman"
        return base_of_word(lead[0].text, guess.language) not in (None, lead[0].text)
    if lead[-1].owns:  # "Handel's Water Music", but not "Beethoven's Fifth Symphony"
        return len(head) > 1 and is_name(lead[-1], guess) and not is_contrast(head[0], guess)
    return lead[-1].small and len(telling) == 1 and telling[0] in known.polities


def _are_modifiers(missing: list[Word], kept: list[Word], answer: Words, guess: Guess) -> bool:
    # The first word has a capital whatever it is, so only a later one shows which words are the name.
    first = answer[0]
    if any(word.capital and word is not first for word in missing) or (first in missing and is_name(first, guess)):
        return False
    if any(word.capital and word is not first for word in kept):
        return not (first in missing and first.capital and answer[1].capital)
    last = next(word for word in reversed(answer) if not word.small)
    return len(kept) > 1 and len(kept) >= len(missing) and kept[-1] == last

"""Answers that are people."""

from rapidfuzz.distance import OSA

from questionbank.text import Message

from .alignment import Alignment, align
from .given_names import find_given_names, other_first_names
from .guess import Guess
from .lexicon import base_of_word, is_listed_name
from .phrases import RIGHT, match_phrase
from .places import is_land, is_people
from .rule import NO_MATCH, Fit, Match
from .spelling import number_of
from .surplus import SAYS_MORE, adds_another_answer
from .traits import is_contrast, is_name
from .vocabulary import NAME_SUFFIXES, PARTICLES
from .words import Word, Words, content, required

_SURNAME = Match(Fit.LOOSE, Message("The surname is enough."))
_FULL_NAME_AGREED = Match(Fit.PARTIAL, Message("The table agreed on full names. Give the first name too."))
_FIRST_NAME = Match(Fit.PARTIAL, Message("That is not enough of the name. Be more specific."))
_OTHER_PERSON = Match(Fit.CONTRADICTS, Message("That is someone else with the same surname."))
_ALSO_FIRST_NAMES = {"al", "della"}
_EPITHET_MARKS = {"the", "of", "den"}


def looks_like_person(answer: Words, guess: Guess) -> bool:
    """A few capitalised words, asked for with "who" or made of names."""
    answer = required(answer)
    if not 1 <= len(answer) <= 5 or not all(word.capital or word.key in PARTICLES for word in answer):
        return False
    if any(word.gap.strip('-."“”)') or word.key in guess.vocabulary.labels for word in answer):
        return False
    if answer[0].key in guess.vocabulary.articles and len(answer[0].key) > 1:
        return False
    if _is_meant_as_a_land(answer, guess) or (len(answer) > 1 and is_people(answer[0].key)):
        return False
    if guess.asks_who:
        return True
    first, last = answer[0], answer[-1]
    could_be_given = not base_of_word(first.text, guess.language) or is_listed_name(first.text, guess.language)
    return (
        len(answer) > 1
        and could_be_given
        and not is_contrast(first, guess)
        and not base_of_word(last.text, guess.language)
        and not guess.asks_for(guess.vocabulary.places)
    )


def _is_meant_as_a_land(answer: Words, guess: Guess) -> bool:
    """One word may also be a surname: Washington is a person beside "George", and Sudan a land beside "South"."""
    if not is_land(answer, guess.language):
        return False
    if len(answer) > 1 or is_land(content(guess.words), guess.language):
        return True
    added = (word for word in guess.words if word.key != answer[0].key)
    return any(word.key in guess.vocabulary.contrasts or is_land([word], guess.language) for word in added)


def name_after_rank(answer: Words, guess: Guess) -> Words:
    """The person in "American astronaut Neil Armstrong", or nothing."""
    answer, known = required(answer), guess.vocabulary
    for place in range(len(answer) - 2, 0, -1):
        if answer[place].key in known.roles or answer[place].key in known.titles:
            name = answer[place + 1 :]
            is_plain = not any(word.key in known.prepositions for word in answer[:place])
            is_plain &= not (answer[place].capital and any(word.key in known.ands for word in answer))  # two people
            is_named = all(word.capital for word in name) and is_name(name[-1], guess) and not name[0].gap
            return name if is_plain and is_named and guess.asks_who else ()
    return ()


def match_person(answer: Words, guess: Guess) -> Match:
    titles = guess.vocabulary.titles
    name = tuple(word for word in answer if not word.optional and word.key not in NAME_SUFFIXES) or answer
    while len(name) > 1 and name[0].key in titles:
        name = name[1:]
    if any(_marks_a_ruler(word, name) for word in name[1:]):
        return match_phrase(answer, guess, dispensable=titles | _realm(name))
    split = len(name) - 1
    while split and name[split].gap == "-":
        split -= 1
    surname = align(name[split:], guess.words, guess.language)
    given = [word for word in name[:split] if word.key not in PARTICLES]
    if surname.missing and not (len(surname.missing) < len(name) - split and _has_first_name(given, guess)):
        whole = match_phrase(answer, guess)
        if (whole.fit > Fit.PARTIAL and all(map(guess.in_question, surname.missing))) or whole.fit >= Fit.LOOSE:
            return whole
        return _FIRST_NAME if whole.fit in (Fit.PARTIAL, Fit.TYPO) else NO_MATCH

    used = list(surname.places)
    unnamed, fit = find_given_names(given, surname.guess, used, guess.language)
    courtesy = titles | NAME_SUFFIXES | {word.key for word in answer} | (PARTICLES - _ALSO_FIRST_NAMES)
    used += [place for place, word in enumerate(surname.guess) if word.key in courtesy]
    start = min(surname.places)
    strangers = other_first_names(surname.guess, start, used, guess)
    if _differ_in_generation(answer, guess.words):
        return _OTHER_PERSON
    if not given:
        # The answer has no first name to hold one against.
        used += [start - 1] if start and surname.guess[start].gap in ("", ".") else []
    elif _is_a_namesake(given, unnamed, strangers, surname, guess):
        return _OTHER_PERSON
    else:
        used += [place for place in strangers if place > min(used)]
    if adds_another_answer(guess, surname.guess, used):
        return SAYS_MORE
    if len(unnamed) < len(given) or not given:
        return RIGHT[min(surname.fit, fit)]
    if all(map(guess.in_question, surname.found)):
        return _FIRST_NAME
    if not guess.agreement.surname_alone and not all(map(guess.in_question, given)):
        return _FULL_NAME_AGREED
    return _SURNAME if surname.fit > Fit.TYPO else RIGHT[Fit.TYPO]


def _is_a_namesake(
    given: list[Word], unnamed: list[Word], strangers: list[int], surname: Alignment, guess: Guess
) -> bool:
    """`unnamed` are the given names that the guess lacks, and `strangers` the places of those that it adds."""
    said, start, end = surname.guess, min(surname.places), max(surname.places) + 1
    if len(unnamed) == len(given):
        runs_on = end < len(said) and said[end].capital and not said[end].gap and bool(guess.surplus([said[end]]))
        return start - 1 in strangers or (runs_on and said[end].key not in guess.vocabulary.titles | NAME_SUFFIXES)
    if strangers and given[0] in unnamed:  # with a middle name right, one letter off is only a slip
        return OSA.distance(said[strangers[0]].key, given[0].key) > 1
    if start - 1 not in strangers:
        return False
    # An added middle initial changes nothing. Nor does a name, unless the editor gave this as a person's name.
    return bool(unnamed) or not (len(said[start - 1].key) == 1 or (not guess.rule.kind and guess.rule.question))


def _has_first_name(given: list[Word], guess: Guess) -> bool:
    """With it, one half of a double surname will do."""
    return bool(given) and any(word.key == given[0].key for word in guess.words)


def _marks_a_ruler(word: Word, name: Words) -> bool:
    is_initial = len(word.key) == 1 and word is not name[-1] and name[name.index(word) + 1].gap == "."
    return word.key in _EPITHET_MARKS or (number_of(word) is not None and not is_initial)


def _realm(name: Words) -> frozenset[str]:
    """The "of England" that a numbered ruler can do without."""
    keys = [word.key for word in name]
    for place, key in enumerate(keys):
        if key in ("of", "av") and number_of(name[place - 1]):
            return frozenset(keys[place:])
    return frozenset()


def _differ_in_generation(answer: Words, said: Words) -> bool:
    meant, got = ({word.key[0] for word in words if word.key in NAME_SUFFIXES} for words in (answer, said))
    return bool(meant and got and meant != got)

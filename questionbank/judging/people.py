"""Answers that are people."""

from questionbank.text import Message

from .alignment import align
from .guess import Guess
from .lexicon import base_of_word, is_first_name, is_listed_name, is_nickname
from .phrases import RIGHT, match_phrase
from .places import is_land, is_people
from .rule import NO_MATCH, Fit, Match
from .spelling import number_of
from .surplus import SAYS_MORE, adds_another_answer
from .traits import is_contrast, is_name
from .vocabulary import NAME_SUFFIXES, PARTICLES
from .words import Word, Words, required

_SURNAME = Match(Fit.LOOSE, Message("The surname is enough."))
_FULL_NAME_AGREED = Match(Fit.PARTIAL, Message("The table agreed on full names. Give the first name too."))
_FIRST_NAME = Match(Fit.PARTIAL, Message("That is not enough of the name. Be more specific."))
_OTHER_PERSON = Match(Fit.CONTRADICTS, Message("That is someone else with the same surname."))
_EPITHET_MARKS = {"the", "of", "den"}


def looks_like_person(answer: Words, guess: Guess) -> bool:
    """A few capitalised words, asked for with "who" or made of names."""
    answer = required(answer)
    if not 1 <= len(answer) <= 5 or not all(word.capital or word.key in PARTICLES for word in answer):
        return False
    if any(word.gap.strip('-."“”)') or word.key in guess.vocabulary.labels for word in answer):
        return False
    if is_land(answer, guess.language) or (len(answer) > 1 and is_people(answer[0].key)):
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
    )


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
    named, fit = _find_given_names(given, surname.guess, used, guess.language)
    courtesy = titles | PARTICLES | NAME_SUFFIXES | {word.key for word in answer}
    used += [place for place, word in enumerate(surname.guess) if word.key in courtesy]
    if _differ_in_generation(answer, guess.words):
        return _OTHER_PERSON
    before = min(surname.places) - 1
    if not given and before >= 0 and surname.guess[before + 1].gap in ("", "."):
        used.append(before)  # the answer has no first name to hold this one against
    if before >= 0 and before not in used and _could_be_a_first_name(surname.guess[before], guess):
        # A middle initial changes nothing. Nor does a middle name, unless the editor gave this as a person's name.
        if not (named and (len(surname.guess[before].key) == 1 or (not guess.rule.kind and guess.rule.question))):
            return _OTHER_PERSON
        used += range(min(used), before + 1)
    if adds_another_answer(guess, surname.guess, used):
        return SAYS_MORE
    if named or not given:
        return RIGHT[min(surname.fit, fit)]
    if all(map(guess.in_question, surname.found)):
        return _FIRST_NAME
    if not guess.agreement.surname_alone and not all(map(guess.in_question, given)):
        return _FULL_NAME_AGREED
    return _SURNAME if surname.fit > Fit.TYPO else RIGHT[Fit.TYPO]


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


def _could_be_a_first_name(word: Word, guess: Guess) -> bool:
    if len(word.key) == 1 and word.key.isalpha():
        return True
    return (
        not word.small
        and word.key not in guess.vocabulary.roles
        and (word.capital or not guess.in_question(word))
        and (word.capital or is_name(word, guess) or is_first_name(word.text, guess.language))
        and not _ends_a_clause(word, guess)
    )


def _ends_a_clause(word: Word, guess: Guess) -> bool:
    after = guess.words[guess.words.index(word) + 1 :] if word in guess.words else ()
    return bool(after) and after[0].gap not in ("", ".", "-")


def _differ_in_generation(answer: Words, said: Words) -> bool:
    meant, got = ({word.key[0] for word in words if word.key in NAME_SUFFIXES} for words in (answer, said))
    return bool(meant and got and meant != got)


def _find_given_names(given: list[Word], said: Words, used: list[int], language: str) -> tuple[bool, Fit]:
    """Add the places of first names, initials and short forms to `used`."""
    free = [place for place in range(len(said)) if place not in used]
    paired = align(tuple(given), tuple(said[place] for place in free), language)
    spelled = "".join(word.key for word in paired.found)
    initials = "".join(word.key[0] for word in given)
    count, fit = len(used), paired.fit
    for place in free:
        word = said[place]
        if (word not in paired.unused and word.key in spelled) or (word in paired.guess and word not in paired.unused):
            used.append(place)
        elif word.key == initials or any(_is_short_for(word, name) for name in paired.missing):
            used.append(place)
            fit = min(fit, Fit.LOOSE)
    return len(used) > count, fit


def _is_short_for(word: Word, name: Word) -> bool:
    """An initial, Ben for Benjamin, or Bill for William. One added letter makes another name: Paul, Paula."""
    short, long = sorted((word.key, name.key), key=len)
    if long.startswith(short) and (len(short) == 1 or (len(short) > 2 and len(long) - len(short) > 1)):
        return True
    return is_nickname(word.key, name.key) or is_nickname(name.key, word.key)

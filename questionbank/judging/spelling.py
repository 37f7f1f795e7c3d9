"""Whether two words are one: the same, another form of it, or a slip of the finger."""

import re
from functools import lru_cache

from rapidfuzz.distance import OSA, Indel, Prefix

from .lexicon import base_of_word, bases, stem
from .numerals import from_roman
from .places import is_people_of
from .rule import Fit
from .vocabulary import vocabulary
from .words import Word

_REGNAL = re.compile(r"[ivx]+")
_DOUBLED = re.compile(r"(.)\1")
_OWN_LETTERS = re.compile("[åäö]")
_BRITISH = re.compile(r"(?<=...)our|(?<=..[tb])re(?=s?$)|(?<=...[iy])s(?=e|ation|ing)|(?<=l)ph|[ao]e(?=..)|(?<=gr)ey")
_AMERICAN = {"our": "or", "re": "er", "s": "z", "ph": "f", "ae": "e", "oe": "e", "ey": "ay"}
_SPELLINGS = re.compile(r"ph|th|ck|c(?![ehiy])|w|x|y|(?<=[aeiou])j|j(?=[aou])|v$")
_SOUNDS = {"ph": "f", "th": "t", "ck": "k", "c": "k", "w": "v", "x": "ks", "y": "i", "j": "i", "v": "f"}
_UNHEARD = re.compile(r"(?<=[dnr])h|([bdfgilmnprst])(?=\1)")
_SOUNDS_ALIKE = str.maketrans("aeiouykqzsw", "......ccccv")
_WEAK_GRADE = {"kk": "k", "pp": "p", "tt": "t", "mp": "mm", "nt": "nn", "lt": "ll", "rt": "rr", "nk": "ng"}
_WEAK_GRADE |= {"p": "v", "t": "d", "k": ""}
_STRONG_GRADE = re.compile(f"(?<!s)(?:{'|'.join(_WEAK_GRADE)})(?=[aeiouy]$)")
_WORD_FAMILIES = (("e", "ed", "ing", "ion", "ation", "ive", "ure"), ("ism", "ist", "ists"))
_BELIEVERS = ("ic", "ian", "ran", "ant", "u")  # a Catholic goes with Catholicism; a capital is no capitalism
_SHORTENED = {"st": "saint", "mt": "mount", "dr": "doctor", "jr": "junior", "sr": "senior", "vs": "versus"}
_SHORTENED |= dict.fromkeys(("m", "meter", "meters", "metre"), "metres")  # "100 m hurdles"


def word_fit(answer: Word, guess: Word, language: str) -> Fit:
    if answer.value is not None or guess.value is not None:
        if number_of(answer) == number_of(guess):
            return Fit.SAME
        if answer.key[0].isdigit() or guess.key[0].isdigit() or None not in (answer.value, guess.value):
            return Fit.NONE
    if answer.text == guess.text:
        return Fit.SAME
    if answer.key[0] != guess.key[0] and OSA.distance(answer.key, guess.key, score_cutoff=2) > 2:
        return Fit.NONE
    return _spelling_fit(answer.text, answer.key, guess.text, guess.key, language)


def number_of(word: Word) -> float | None:
    """A word's value, counting the Roman numerals that rulers and sequels use."""
    if word.value is None and _REGNAL.fullmatch(word.key):
        return from_roman(word.key)
    return word.value


@lru_cache(maxsize=50_000)
def _spelling_fit(answer: str, answer_key: str, guess: str, guess_key: str, language: str) -> Fit:
    if answer_key == guess_key:
        # Å, ä and ö are letters of their own in Swedish and Finnish: "far" is not "får".
        other_letters = language != "en" and _OWN_LETTERS.findall(answer) != _OWN_LETTERS.findall(guess)
        return Fit.NONE if other_letters and _is_another_word(answer, guess, language) else Fit.LOOSE
    if _SHORTENED.get(answer, answer) == _SHORTENED.get(guess, guess):
        return Fit.SAME
    if min(len(answer), len(guess)) < 2 or not (answer.isalpha() and guess.isalpha()) or _REGNAL.fullmatch(answer):
        return Fit.NONE
    distance = OSA.distance(answer_key, guess_key)
    if (answer[:2] == guess[:2] or (answer[:1] == guess[:1] and distance <= 3)) and _is_inflection(
        answer, answer_key, guess, guess_key, language
    ):
        return Fit.LOOSE
    if language == "en" and _is_derived(answer, guess):
        return Fit.LOOSE
    if distance > 4:
        return Fit.NONE
    if language == "en" and _american(answer) == _american(guess):
        return Fit.LOOSE
    if _is_slip(answer_key, guess_key, distance) and not bases(guess, language):
        return Fit.NONE if distance > 1 and _last_parts(answer, guess, language) else Fit.TYPO
    is_respelled = len(answer) > 3 and sound_the_same(answer, guess) and not base_of_word(guess, language)
    return Fit.TYPO if is_respelled else Fit.NONE


def sound_the_same(first: str, second: str) -> bool:
    """Two spellings of one name: Catherine and Katherine, Yuri and Juri, Gustav and Gustaf."""
    return _as_heard(first) == _as_heard(second)


@lru_cache(maxsize=4096)
def _as_heard(name: str) -> str:
    return _UNHEARD.sub("", _SPELLINGS.sub(lambda found: _SOUNDS[found[0]], name))


def _last_parts(answer: str, guess: str, language: str) -> tuple[frozenset[str], frozenset[str]] | None:
    """The base forms that end two compounds which start alike: "vesi" for both Repovesi and Repoveden."""
    if vocabulary(language).joins_compounds:
        for cut in range(3, min(Prefix.similarity(answer, guess), len(answer) - 4, len(guess) - 4) + 1):
            if (ours := bases(answer[cut:], language)) and (theirs := bases(guess[cut:], language)):
                return ours, theirs
    return None


def _is_another_word(answer: str, guess: str, language: str) -> bool:
    guess_bases = bases(guess, language)
    return bool(guess_bases) and not guess_bases & bases(answer, language)


@lru_cache(maxsize=4096)
def _american(word: str) -> str:
    return _BRITISH.sub(lambda found: _AMERICAN[found[0]], word)


def _is_inflection(answer: str, answer_key: str, guess: str, guess_key: str, language: str) -> bool:
    if language == "fi" and answer in (guess + "si", guess + "ni"):  # "kuusi" is meant as a spruce, not "your moon"
        return False
    guess_bases = bases(guess, language)
    if language == "en" and not guess_bases and not (answer.startswith(guess) or guess.startswith(answer)):
        return False  # spares most typos a second look in the dictionary
    answer_bases = bases(answer, language)
    if (answer_bases | {answer}) & (guess_bases | {guess}):
        return True
    (short, short_key, _), (long, long_key, long_bases) = sorted(
        [(answer, answer_key, answer_bases), (guess, guess_key, guess_bases)], key=lambda word: len(word[0])
    )
    if language == "en" and len(short) > 5 and (long == short + "s" or (long == short + "n" and short[-1] == "a")):
        return True  # ceramics, Spartan
    if len(short) < 3 or long in long_bases:  # a base form is a word of its own: Nigeria is no form of Niger
        return False
    endings = vocabulary(language).endings
    if long.startswith(short):
        ending = long_key[len(short_key) :]
        if ending in endings or (language == "fi" and ending.removeprefix("i") in endings):
            return True
    if language == "fi" and not long_bases:  # a name that no dictionary has still softens: -kumpu, -kummussa
        weak = _STRONG_GRADE.sub(lambda found: _WEAK_GRADE[found[0]], short_key)
        if weak != short_key and long_key.startswith(weak) and long_key[len(weak) :] in endings:
            return True
    if not long_bases and (parts := _last_parts(answer, guess, language)) and parts[0] & parts[1]:
        return True
    if language == "fi" and short.endswith("s") and long.startswith(short[:-1] + "kse"):  # Ovidius, Ovidiuksen
        return True
    return language in ("sv", "fi") and not long_bases and stem(answer, language) == stem(guess, language)


def _is_derived(answer: str, guess: str) -> bool:
    """One thing as noun, verb or adjective: evaporation and evaporate, Buddhism and Buddhist, Egypt and Egyptian."""
    short, long = sorted((answer, guess), key=len)
    if long == short + "ism" and short.endswith(_BELIEVERS):
        return True
    if len(short) > 6 and long == short + "al":  # octagonal. Shorter words stray further: person, miner
        return True
    for family in _WORD_FAMILIES if short[:5] == long[:5] else ():
        if not (answer.endswith(family) and guess.endswith(family)):
            continue
        roots = [{word.removesuffix(end) for end in family if word.endswith(end)} for word in (answer, guess)]
        if any(len(root) > 4 for root in roots[0] & roots[1]):
            return True
    return is_people_of(answer, guess) or is_people_of(guess, answer)


def _consonants(word: str) -> str:
    """Its skeleton: an opening vowel as a dot, and letters that can sound alike as one."""
    sounds = word.replace("ph", "f").replace("ck", "k").translate(_SOUNDS_ALIKE)
    return _DOUBLED.sub(r"\1", sounds[0] + sounds[1:].replace(".", ""))


def _is_slip(answer: str, guess: str, distance: int) -> bool:
    length = len(answer)
    if length > 4 and length == len(guess) and Indel.distance(answer, guess) == 2 and sorted(answer) == sorted(guess):
        return True  # one letter typed too early or too late
    if length < 4 or len(guess) < 3:
        return False
    # Another first sound, or two other consonants, is how names differ: Olsson is no slip of Nilsson.
    starts_alike = answer[0] == guess[0] or answer[:2] == guess[1::-1] or answer[1:] == guess
    if not starts_alike and _consonants(answer[:2])[0] != _consonants(guess[:2])[0]:
        return False
    if distance == 1:
        return True
    if OSA.distance(_consonants(answer), _consonants(guess)) > 1 + (length >= 12):
        return False
    allowed = 1 if length < 7 else 2 if length < 12 else 3
    # Getting double letters wrong is the commonest slip, and costs nothing more however often it is made.
    return distance <= allowed or OSA.distance(_DOUBLED.sub(r"\1", answer), _DOUBLED.sub(r"\1", guess)) < allowed

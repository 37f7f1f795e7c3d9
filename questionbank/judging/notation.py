"""What editors write into the answer itself: "Uluru or Ayers Rock", "Mumbai (also Bombay)", "Canada - by far"."""

import re

from rapidfuzz import fuzz

from .guess import Guess
from .traits import is_name
from .words import content, words_of

_ALSO = r"also|accept|allow|or|aka|a\.k\.a\.|known as|även|eller|godkänn|myös|tai|eli|hyväksy"
_ALLOWED = r"is fine|is ok|ok|accepted|allowed|godkänns|går bra|hyväksytään|käy|kelpaa"
_PERMISSION = re.compile(rf"^(?:(?:{_ALSO}):? )+|(?: also| också)? (?:{_ALLOWED})$", re.IGNORECASE)
_IN_BRACKETS = re.compile(r"\(([^()]+)\)")
_BETWEEN_NAMES = re.compile(r" (?:or|eller|tai|aka|a\.k\.a\.|also known as|alias|/) |/", re.IGNORECASE)
_BEFORE_A_REMARK = re.compile(r" [-–—] (?=[a-zåäö]+ )")
_ALIKE = 70


def other_answers(text: str, guess: Guess) -> list[str]:
    """The answers that this text offers, if it is more than one plain answer."""
    for note in _IN_BRACKETS.findall(text):
        other, is_permitted = _PERMISSION.subn("", note)
        if is_permitted and not any(word.key in guess.vocabulary.negations for word in words_of(other, guess.language)):
            return [other]
    if len(marks := _BETWEEN_NAMES.findall(text)) == 1:
        first, second = _BETWEEN_NAMES.split(text)
        if first.count("(") == first.count(")") and _are_two_names(first, marks[0], second, guess):
            return [first, second]
    if (remark := _BEFORE_A_REMARK.search(text)) and not _asks_for_several(guess):
        return [text[: remark.start()]]
    return []


def _are_two_names(first: str, mark: str, second: str, guess: Guess) -> bool:
    if mark == "/":  # "AC/DC" is one name, and "Gaddafi/Qaddafi" two spellings
        return second.isalpha() and len(second) > 4 and fuzz.ratio(first.lower(), second.lower()) >= _ALIKE
    if mark == " / ":
        return not (first[-1:].isdigit() and second[:1].isdigit()) and not _asks_for_several(guess)
    if mark.strip().lower() not in guess.vocabulary.ors:
        return True
    # Two everyday words make a phrase instead: "trick or treat".
    names = [words_of(name, guess.language) for name in (first, second)]
    return min(map(len, names)) > 1 or any(is_name(word, guess) for name in names for word in name)


def _asks_for_several(guess: Guess) -> bool:
    is_counted = any(word.value in (2, 3, 4) for word in content(guess.question))
    return is_counted or guess.asks_with(guess.vocabulary.both)

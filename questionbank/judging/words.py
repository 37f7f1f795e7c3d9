"""Text as the words that the judge compares. A number is one word, however it was written."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from questionbank.text import fold

from .numerals import combine, from_digits, parts_of
from .vocabulary import vocabulary


class Word(Struct, frozen=True, gc=False):  # far quicker to make and to read than a named tuple
    text: str  # lower case, with its accents
    key: str  # folded
    value: float | None = None
    capital: bool = False
    gap: str = ""  # the punctuation before it
    optional: bool = False  # in brackets
    small: bool = False  # an article, filler or "and"
    owns: bool = False  # written with 's


Words = tuple[Word, ...]

_TOKEN = re.compile(
    r"""(?P<sign>(?<![\w.,])[-−–](?=\d))?
        (?P<digits>(?:\d{1,3}(?:\ \d{3})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,/]\d+)*|(?<![\w.])\.\d+))
        (?:(?:st|nd|rd|th|:[^\W\d_]+)\b|(?P<decade>'?s\b))?
      | (?P<letters>[^\W\d_]+(?:'[^\W\d_]+)*(?:[+\#]+(?!\w))?)(?::[a-zåäö]{1,4}\b)?
      | (?P<symbol>[&%$€£¥₹₱₽°♭♯])""",
    re.VERBOSE | re.IGNORECASE,
)
_NUMBERING = re.compile(r"(?:^|\s)\d\. ")
_SHORT_RANGE = re.compile(r"\b(1\d|20)(\d\d)(?: ?(?:--?|–) ?| to | till )(\d\d)\b(?!-)")  # 1914-18
_LOOK_ALIKES = str.maketrans({"’": "'", "‘": "'", "´": "'", "`": "'", "⁄": "/", "\xad": "", "º": "°"})
_VALUE = attrgetter("value")
_NO_VALUE = frozenset([None])
_SYMBOLS = {"♭": "flat", "♯": "sharp", "$": "dollars", "€": "euros", "£": "pounds", "quid": "pounds"}
_SYMBOLS |= {"¥": "yen", "₹": "rupees", "₱": "pesos", "₽": "roubles"}
_MINUS = {"minus", "negative", "miinus"}
_POINT = {"point", "komma", "pilkku"}


@lru_cache(maxsize=4096)
def words_of(text: str, language: str) -> Words:
    if text.isascii() and text.replace(" ", "").isalpha():  # most answers, and far quicker
        return _join_numbers([_word(raw, "", False, language) for raw in text.split()], language)
    if not text.isascii():
        text = unicodedata.normalize("NFKC", re.sub(r"(?<=\d)(?=[½¼¾])", " ", text).translate(_LOOK_ALIKES))
        text = text.replace("⁄", "/")
    if text.startswith("1. ") and "2. " in text:
        text = _NUMBERING.sub(", ", text)
    if "-" in text or "–" in text or " t" in text:
        text = _SHORT_RANGE.sub(r"\1\2-\1\3", text)
    words: list[Word] = []
    end, bracketed = 0, False
    for token in _TOKEN.finditer(text):
        gap, end = text[end : token.start()].strip(" "), token.end()
        gap = "–" if gap == "-" and text[token.start() - 1] == " " else gap
        if gap:
            opened, closed = max(gap.rfind("("), gap.rfind("[")), max(gap.rfind(")"), gap.rfind("]"))
            bracketed = bracketed if opened == closed else opened > closed
        if token["digits"]:
            words += _numbers(token, gap, bracketed, language)
        else:
            words.append(_word(token["letters"] or token["symbol"], gap, bracketed, language))
    return _join_numbers(words, language)


@lru_cache(maxsize=50_000)
def _word(raw: str, gap: str, optional: bool, language: str) -> Word:
    text = _SYMBOLS.get(raw) or raw.casefold().replace("'", "")
    key = (raw[0].isalpha() and fold(text)) or text
    parts = parts_of(key, language)
    small = key in vocabulary(language).small
    return Word(
        text, key, combine(parts) if parts else None, raw[0].isupper(), gap, optional, small, raw.endswith("'s")
    )


def _numbers(token: re.Match[str], gap: str, optional: bool, language: str) -> list[Word]:
    digits = token["digits"]
    if token["decade"]:
        return [Word(digits + "s", digits + "s", None, False, gap, optional)]
    value = from_digits(digits, language)
    if value is None:  # a date or a list, such as 6.12.1917
        pieces = re.findall(r"(\D?)(\d+)", digits)
        return [Word(piece, piece, float(piece), False, mark or gap, optional) for mark, piece in pieces]
    return [Word(digits, digits, -value if token["sign"] else value, False, gap, optional)]


def _join_numbers(words: list[Word], language: str) -> Words:
    """Make one word of "twenty-one", "2.5 million", "three point five" and "minus forty"."""
    if not has_number(words):
        return tuple(words)
    joined: list[Word] = []
    at = 0
    while at < len(words):
        word, after = words[at], at + 1
        if word.value is not None:
            value, after = _read_number(words, at, language)
            if after > at + 1:
                run = words[at:after]
                word = replace(word, text="".join(w.text for w in run), key="".join(w.key for w in run), small=False)
            if joined and joined[-1].key in _MINUS:
                word, value = replace(word, gap=joined.pop().gap), -value
            word = replace(word, value=value)
        joined.append(word)
        at = after
    return tuple(joined)


def _read_number(words: list[Word], start: int, language: str) -> tuple[float, int]:
    first = words[start]
    value, end = first.value or 0.0, start + 1
    spelled = parts_of(first.key, language)
    parts: tuple[float, ...] = spelled or (value,)
    for at in range(start + 1, len(words)):
        word = words[at]
        if word.key == "and" and parts[-1] >= 100 and spelled:
            continue
        if word.key in _POINT and (decimals := _decimals(words[at + 1 :])):
            value, end = float(f"{value:.0f}.{decimals}"), at + 1 + len(decimals)
            scale = (words[end].value or 0) if end < len(words) and words[end].key.isalpha() else 0
            return (value * scale, end + 1) if scale >= 100 else (value, end)
        if not spelled and "/" in word.key and word.value and word.value < 1 and not word.gap:  # "2 1/2"
            return value + word.value, at + 1
        more = parts_of(word.key, language)
        may_follow = word.gap in ("", "-") or (word.gap == "," and parts[-1] >= 1000)
        if not more or not may_follow or (not spelled and more[0] < 100):
            break
        if (longer := combine(parts + more)) is None:
            break
        parts, value, end = parts + more, longer, at + 1
    return value, end


def _decimals(words: list[Word]) -> str:
    digits = ""
    for word in words:
        if word.value not in range(10):
            break
        digits += f"{word.value:.0f}"
    return digits


def has_number(words: Iterable[Word]) -> bool:
    return not _NO_VALUE.issuperset(map(_VALUE, words))


def content(words: Words) -> Words:
    """The words that carry meaning; all of them if none does ("The Who", "It")."""
    return tuple([word for word in words if not word.small]) or words


def required(words: Words) -> Words:
    """The words outside brackets; all of them if there are none."""
    return tuple([word for word in words if not word.optional]) or words

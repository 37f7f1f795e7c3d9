"""What one cell means, and what it may hold."""

import re
from collections.abc import Callable, Sequence
from datetime import date
from functools import lru_cache
from typing import Any

from questionbank.judging import KINDS
from questionbank.text import Message

from .columns import name_key

MAX_TEXT = 2000
MAX_ITEMS = 100
MAX_CARD = 100_000
DIFFICULTIES = ("easy", "medium", "hard")
# An empty kind beside wrong options means "choice", so a kind left to the judge needs a word of its own.
INFERRED_KIND = "auto"

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_KEY = re.compile(r"[A-Za-z0-9][\w-]{0,39}", re.ASCII)
_LANGUAGE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8}){0,2}")
_CARD = re.compile(r"(?:card|kort|kortti)? ?#? ?0*(\d{1,6})(?: 0)?")


def _by_synonym(synonyms: dict[str, str]) -> dict[str, str]:
    return {word: value for value, words in synonyms.items() for word in (value, *words.split(", "))}


_DIFFICULTIES = _by_synonym({"easy": "1, latt, enkel, helppo", "hard": "3, difficult, svar, vaikea"}) | _by_synonym(
    {"medium": "2, normal, moderate, medel, medelsvar, mellan, keskitaso, keskivaikea"}
)
_KINDS = {kind: kind for kind in (*KINDS, INFERRED_KIND)} | _by_synonym(
    {
        "choice": "multiple, multiple choice, checkbox, boolean, true false, mc, mcq, flerval, monivalinta",
        "text": "fill in the blank, short answer, teksti",
        "person": "henkilo",
        "year": "ar, artal, vuosi",
        "number": "numeric, tal, luku",
        "date": "datum, paivamaara",
        "list": "lista",
    }
)
_LANGUAGES = _by_synonym(
    {"en": "english, engelska, englanti", "sv": "swedish, svenska, ruotsi", "fi": "finnish, finska, suomi"}
)


class CellError(ValueError):
    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


def check_text(text: str) -> str:
    if len(text) > MAX_TEXT:
        raise CellError(Message("It is longer than %(limit)s characters.", limit=MAX_TEXT))
    if not text.isprintable() and (found := _CONTROL.search(text)):
        raise CellError(Message("It holds the control character U+%(code)s.", code=f"{ord(found[0]):04X}"))
    return text


def check_items(items: list[str]) -> list[str]:
    if len(items) > MAX_ITEMS:
        raise CellError(Message("It lists more than %(limit)s items.", limit=MAX_ITEMS))
    return list(dict.fromkeys(map(check_text, items)))


def _key(text: str) -> str:
    if text and not _KEY.fullmatch(text):
        raise CellError(Message('"%(text)s" is not a key. Leave it empty for a new question.', text=text))
    return text


def _card(text: str) -> int | None:
    if not text:
        return None
    found = _CARD.fullmatch(name_key(text))
    if not found or text.startswith("-") or not 0 < int(found[1]) <= MAX_CARD:
        raise CellError(Message('"%(text)s" is not a card number from 1 to %(limit)s.', text=text, limit=MAX_CARD))
    return int(found[1])


def _one_of(synonyms: dict[str, str], allowed: Sequence[str]) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if text and name_key(text) not in synonyms:
            raise CellError(Message('"%(text)s" is not one of: %(all)s.', text=text, all=", ".join(allowed)))
        return text and synonyms[name_key(text)]

    return parse


@lru_cache(maxsize=256)
def parse_language(text: str) -> str:
    code = _LANGUAGES.get(name_key(text)) or text.lower().replace("_", "-")
    if code and not _LANGUAGE.fullmatch(code):
        raise CellError(Message('"%(text)s" is not a language code such as en, sv or fi.', text=text))
    return code


def _date(text: str) -> date | None:
    if not text:
        return None
    dotted = re.fullmatch(r"(\d\d?)\.(\d\d?)\.(\d{4})", text)
    try:
        return date(int(dotted[3]), int(dotted[2]), int(dotted[1])) if dotted else date.fromisoformat(text)
    except ValueError:
        raise CellError(Message('"%(text)s" is not a date like 2030-12-31.', text=text)) from None


PARSERS: dict[str, Callable[[str], Any]] = {
    "key": _key,
    "card": _card,
    "kind": _one_of(_KINDS, KINDS),
    "difficulty": _one_of(_DIFFICULTIES, DIFFICULTIES),
    "language": parse_language,
    "review_by": _date,
}

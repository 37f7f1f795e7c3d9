"""Which words and names a language really has. Everything here loads on first use."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from questionbank.text import fold

from .places import countries

if TYPE_CHECKING:
    from nicknames import NickNamer

_SIEVE_SIZE = 1 << 21


@cache
def _dictionary(language: str) -> Mapping[str, str]:
    from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY  # noqa: PLC0415

    try:
        return LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary(language)
    except ValueError:  # a language that simplemma lacks
        return {}


@cache
def _english_sieve() -> bytearray:
    sieve = bytearray(_SIEVE_SIZE)
    for word in _dictionary("en"):
        sieve[hash(word) % _SIEVE_SIZE] = 1
    return sieve


def _look_up(text: str, language: str) -> str | None:
    """A look in a packed dictionary is the judge's slowest step, and most typos can be sieved out before it.

    The Swedish and Finnish dictionaries are too large to sieve.
    """
    if language == "en" and not _english_sieve()[hash(text) % _SIEVE_SIZE]:
        return None
    return _dictionary(language).get(text)


@cache
def _nicknames() -> NickNamer:
    from nicknames import NickNamer  # noqa: PLC0415

    return NickNamer()


def is_first_name(text: str) -> bool:
    """Only the first names that English has short forms for, and those forms."""
    return bool(_nicknames().nicknames_of(text) or _nicknames().canonicals_of(text))


def is_nickname(nickname: str, name: str) -> bool:
    """Bill for William. The list also pairs names that stand by themselves, such as Emma and Emily."""
    nicknames_of = _nicknames().nicknames_of
    return nickname in nicknames_of(name) and (len(name) - len(nickname) > 1 or not nicknames_of(nickname))


@lru_cache(maxsize=50_000)
def base_of_word(text: str, language: str) -> str | None:
    """The base form of an everyday word, or None for a name or a non-word."""
    base = _look_up(text, language)
    return base.casefold() if base else None


@lru_cache(maxsize=50_000)
def is_listed_name(text: str, language: str) -> bool:
    return _look_up(text.capitalize(), language) is not None


@lru_cache(maxsize=50_000)
def bases(text: str, language: str) -> frozenset[str]:
    """The base forms of this word or name; empty if the language has no such thing."""
    if fold(text) in countries(language):
        return frozenset([text])
    everyday = base_of_word(text, language)
    if everyday and language == "en":  # where names are not inflected, there is no more to find
        return frozenset([everyday])
    found = (everyday, _look_up(text.capitalize(), language))
    return frozenset(base.casefold() for base in found if base)


@lru_cache(maxsize=50_000)
def stem(text: str, language: str) -> str:
    import Stemmer  # noqa: PLC0415

    return str(Stemmer.Stemmer(language).stemWord(text))

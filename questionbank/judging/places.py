"""The names of countries, their best-known parts and their peoples, without accents."""

from collections.abc import Iterable, Sequence
from functools import cache

from questionbank.text import fold

from .vocabulary import LANGUAGES
from .words import Word

# The parts of a country that people name after a town, as in "Denver, Colorado".
_PARTS = {
    "united states": """alabama,alaska,arizona,arkansas,california,colorado,connecticut,delaware,florida,georgia,hawaii
    idaho,illinois,indiana,iowa,kansas,kentucky,louisiana,maine,maryland,massachusetts,michigan,minnesota,mississippi
    missouri,montana,nebraska,nevada,new hampshire,new jersey,new mexico,new york,north carolina,north dakota,ohio
    oklahoma,oregon,pennsylvania,rhode island,south carolina,south dakota,tennessee,texas,utah,vermont,virginia
    washington,west virginia,wisconsin,wyoming""",
    "canada": """alberta,british columbia,manitoba,new brunswick,newfoundland,nova scotia,ontario,quebec
    saskatchewan,yukon""",
    "australia": "new south wales,queensland,south australia,tasmania,western australia",
    "united kingdom": "england,scotland,wales,northern ireland",
}
_REGIONS = {part: country for country, parts in _PARTS.items() for part in parts.replace("\n    ", ",").split(",")}
_SHORT_NAMES = dict.fromkeys(("usa", "us", "america"), "united states") | {"holland": "netherlands"}
_SHORT_NAMES |= dict.fromkeys(("uk", "britain", "great britain"), "united kingdom")
_LONGEST_NAME = 3
_IRREGULAR_PEOPLES = {"french": "france", "spanish": "spain", "portuguese": "portugal", "greek": "greece"}
_IRREGULAR_PEOPLES |= {"danish": "denmark", "norwegian": "norway", "irish": "ireland", "welsh": "wales"}
_IRREGULAR_PEOPLES |= {"british": "britain", "swiss": "switzerland", "polish": "poland", "belgian": "belgium"}


@cache
def countries(language: str) -> frozenset[str]:
    from babel import Locale  # noqa: PLC0415 - slow to load

    if language not in LANGUAGES:
        return frozenset()
    return frozenset(map(fold, (*Locale(language).territories.values(), *_SHORT_NAMES)))


def _name(words: Iterable[Word]) -> str:
    return " ".join(word.key for word in words)


def is_country(words: Iterable[Word], language: str) -> bool:
    return _name(words) in countries(language)


def is_region(words: Iterable[Word]) -> bool:
    return _name(words) in _REGIONS


def is_land(words: Sequence[Word], language: str) -> bool:
    return is_country(words, language) or is_region(words)


def land_at_end(words: Sequence[Word], language: str) -> Sequence[Word]:
    """The longest name of a land that ends these words, or nothing."""
    endings = (words[start:] for start in range(max(len(words) - _LONGEST_NAME, 0), len(words)))
    return next((ending for ending in endings if is_land(ending, language)), ())


def overlap(land: Iterable[Word], other: Iterable[Word]) -> bool:
    """Whether two lands are the same, or one lies in the other."""
    first, second = (_SHORT_NAMES.get(name, name) for name in (_name(land), _name(other)))
    return first in (second, _REGIONS.get(second)) or second == _REGIONS.get(first)


def is_people(word: str) -> bool:
    return word in _lands_by_people()


def is_people_of(word: str, land: str) -> bool:
    home = _lands_by_people().get(word)
    return home is not None and _SHORT_NAMES.get(home, home) == _SHORT_NAMES.get(land, land)


@cache
def _lands_by_people() -> dict[str, str]:
    """What English may call the people of each land. Most of these are no words, and do no harm."""
    lands: dict[str, str] = {}
    # The longer name comes last and wins: a Nigerian is not from Niger.
    for land in sorted(countries("en").union(_REGIONS), key=lambda land: (len(land), land)):
        if land.endswith("land"):
            root = land.removesuffix("land")
            names = [root + "ish", root + "lish", root + root[-1] + "ish", land + "ic"]
        else:
            roots = (land, land.rstrip("aeoy").removesuffix("en"))
            names = [root + ending for root in roots for ending in ("an", "ian", "ese", "ish")] + [land + "i"]
        lands |= {name: land for name in names if name not in countries("en")}
    return lands | _IRREGULAR_PEOPLES

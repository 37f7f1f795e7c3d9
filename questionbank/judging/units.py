"""Units of measurement, by their symbols and their names in the three languages."""

from functools import cache
from typing import NamedTuple

from .lexicon import bases
from .vocabulary import LANGUAGES
from .words import Words, words_of


class Unit(NamedTuple):
    dimension: str
    size: float
    zero: float = 0  # where its scale starts, in its own degrees


# Keyed by Unicode CLDR's names, which give the words. The spellings beside them are those that CLDR lacks.
_UNITS: dict[str, tuple[float, str]] = {
    "length-millimeter": (0.001, "mm"),
    "length-centimeter": (0.01, "cm"),
    "length-decimeter": (0.1, "dm"),
    "length-meter": (1, "m"),
    "length-kilometer": (1000, "km"),
    "length-inch": (0.0254, ""),
    "length-foot": (0.3048, "ft"),
    "length-yard": (0.9144, "yd"),
    "length-mile": (1609.344, "mi"),
    "length-mile-scandinavian": (10_000, ""),
    "length-nautical-mile": (1852, ""),
    "length-light-year": (9.4607e15, ""),
    "area-square-meter": (1, "m2,kvm"),
    "area-hectare": (1e4, "ha"),
    "area-square-kilometer": (1e6, "km2,sq km"),
    "area-square-mile": (2_589_988.11, "sq mi"),
    "area-acre": (4046.856, ""),
    "volume-milliliter": (0.001, "ml"),
    "volume-centiliter": (0.01, "cl"),
    "volume-deciliter": (0.1, "dl"),
    "volume-liter": (1, "l"),
    "mass-milligram": (1e-6, "mg"),
    "mass-gram": (0.001, "g"),
    "mass-kilogram": (1, "kg,kilo,kilos,kiloa"),
    "mass-tonne": (1000, "t,tonne,tonnes,ton,tons"),
    "mass-ounce": (0.028349523125, "oz"),
    "mass-pound": (0.45359237, "lb,lbs"),
    "duration-second": (1, "s,sec,secs,sek"),
    "duration-minute": (60, "min,mins"),
    "duration-hour": (3600, "h,hr,hrs"),
    "duration-day": (86_400, "dag,dagar,vuorokautta"),
    "duration-week": (604_800, ""),
    "duration-month": (2_629_800, ""),
    "duration-year": (31_557_600, "yr,yrs"),
    "speed-meter-per-second": (1, "m/s"),
    "speed-kilometer-per-hour": (
        1 / 3.6,
        "km/h,kph,kmh,km an hour,km per hour,kilometres an hour,km i timmen,km tunnissa",
    ),
    "speed-mile-per-hour": (0.44704, "mph,miles an hour"),
    "speed-knot": (1852 / 3600, ""),
    "temperature-celsius": (1, "°C,C,celsius,centigrade,degrees C"),
    "temperature-fahrenheit": (5 / 9, "°F,F,fahrenheit,degrees F"),
    "temperature-kelvin": (1, "K"),
    "angle-degree": (1, "°"),
    "concentr-percent": (1, "%,per cent"),
}
_ZEROS = {"temperature-fahrenheit": 32, "temperature-kelvin": 273.15}
_LONGEST_NAME = 4
DEGREE = Unit("angle", 1)


@cache
def _names(language: str) -> dict[tuple[str, ...], Unit]:
    from babel.units import format_unit  # noqa: PLC0415 - slow to load

    locales = ["en", "en_GB"] + ([language] if language in LANGUAGES else [])
    names = {}
    for name, (size, spellings) in _UNITS.items():
        unit = Unit(name.partition("-")[0], size, _ZEROS.get(name, 0))
        spelled = [format_unit(count, name, locale=locale)[1:] for locale in locales for count in (1, 2)]
        for text in (*spelled, *filter(None, spellings.split(","))):
            names[tuple(word.key for word in words_of(text, language))] = unit
    return names


def read_unit(words: Words, language: str) -> tuple[Unit | None, int]:
    """The unit that these words begin with, and how many words it takes."""
    if not words:
        return None, 0
    names = _names(language)
    keys = tuple(word.key for word in words[:_LONGEST_NAME])
    for length in range(len(keys), 0, -1):
        if unit := names.get(keys[:length]):
            return unit, length
    if language != "en":
        for base in sorted(bases(words[0].text, language)):
            if unit := names.get(tuple(word.key for word in words_of(base, language))):
                return unit, 1
    return None, 0


def convert(value: float, unit: Unit, into: Unit) -> float | None:
    """None where the two measure different things. Bare degrees suit any temperature scale."""
    if DEGREE in (unit, into) and "temperature" in (unit.dimension, into.dimension):
        return value
    if unit.dimension != into.dimension:
        return None
    return (value - unit.zero) * unit.size / into.size + into.zero

"""Numbers written as digits, words or Roman numerals."""

import re
from functools import cache

from questionbank.text import fold

_RULESETS = {
    "en": ["spellout-cardinal", "spellout-ordinal"],
    "sv": [
        "spellout-cardinal-neuter",
        "spellout-cardinal-reale",
        "spellout-ordinal-neuter",
        "spellout-ordinal-masculine",
    ],
    "fi": ["spellout-cardinal", "spellout-cardinal-genitive", "spellout-cardinal-partitive", "spellout-ordinal"],
}
# Spell-out rules give whole numbers only, never the bare multipliers.
_MULTIPLIERS = {
    "en": {"hundred": 100, "hundredth": 100, "thousand": 1000, "million": 10**6, "billion": 10**9, "trillion": 10**12},
    "sv": {"hundra": 100, "tusen": 1000, "ettusen": 1000, "miljon": 10**6, "miljoner": 10**6, "miljard": 10**9}
    | {"miljarder": 10**9},
    "fi": {"sata": 100, "sataa": 100, "tuhat": 1000, "tuhatta": 1000, "miljoona": 10**6, "miljoonaa": 10**6}
    | {"miljardi": 10**9, "miljardia": 10**9},
}
_ROMAN = re.compile(r"m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
_ROMAN_DIGITS = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100, "d": 500, "m": 1000}
_ENGLISH_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?")


def from_digits(text: str, language: str) -> float | None:
    """Read "8 848", "1,5", "1,000" or "3/4". A lone comma before three digits groups thousands only in English."""
    text = "".join(text.split())
    if _ENGLISH_THOUSANDS.fullmatch(text) and (language == "en" or text.count(",") > 1 or "." in text):
        text = text.replace(",", "")
    above, _, below = text.replace(",", ".").partition("/")
    try:
        return float(above) / float(below or 1)
    except ValueError, ZeroDivisionError:
        return None


def from_roman(text: str) -> int | None:
    if not text or not _ROMAN.fullmatch(text):
        return None
    digits = [_ROMAN_DIGITS[letter] for letter in text]
    return sum(-digit if digit < after else digit for digit, after in zip(digits, [*digits[1:], 0], strict=True))


@cache
def _spellings(language: str) -> tuple[dict[str, int], re.Pattern[str]]:
    from unicode_rbnf import RbnfEngine  # noqa: PLC0415 - slow to load

    engine = RbnfEngine.for_language(language)
    values = dict(_MULTIPLIERS[language])
    for number in range(100):
        for text in engine.format_number(number, ruleset_names=_RULESETS[language]).text_by_ruleset.values():
            values[re.sub("[^a-z]", "", fold(text.replace("\xad", "")))] = number
    return values, re.compile("|".join(sorted(values, key=len, reverse=True)))


def parts_of(word: str, language: str) -> tuple[int, ...]:
    """The numbers that make up one folded word: "nittonhundrasex" is (19, 100, 6). Empty for other words."""
    if language not in _RULESETS:
        return ()
    values, pattern = _spellings(language)
    if not pattern.match(word):
        return ()
    pieces = pattern.findall(word)
    return tuple(values[piece] for piece in pieces) if "".join(pieces) == word else ()


def combine(parts: tuple[float, ...]) -> float | None:
    """The one number that these parts spell in this order, if they spell one."""
    total = group = 0.0
    previous = None
    for part in parts:
        if previous is None:
            group = part
        elif part >= 1000:
            total, group = total + (group or 1) * part, 0
        elif part == 100 and group < 100:
            group = (group or 1) * 100
        elif part < 100 and (previous >= 100 or (previous >= 20 and previous % 10 == 0 and 0 < part < 10)):
            group += part
        elif 11 <= group <= 20 and 10 <= part < 100 and not total:  # "nineteen eighty"
            group = group * 100 + part
        else:
            return None
        if group >= 1000 and part >= 1000:
            total, group = total + group, 0
        previous = part
    return total + group

"""Text as the stems of its telling words. Coarser than the judge, and quick enough for a whole bank."""

import re
from functools import lru_cache

from questionbank.judging.lexicon import stem
from questionbank.judging.numerals import combine, parts_of
from questionbank.judging.vocabulary import LANGUAGES, vocabulary
from questionbank.text import fold

_WORD = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+[+#]*")
_APOSTROPHE = re.compile(r"['’](?:s\b)?")
_NAME = re.compile(r"(?<=[^.?!] )[\"“(]?[A-ZÅÄÖ][\w'’]+|\d+")
_ASKING = {
    "en": "what which who whom whose where when how name names given one these following s many much can you your "
    "famous popular great hit classic successful legendary well widely commonly often also considered referred "
    "titled entitled term kind type sort according got get",
    "sv": "vad vilken vilket vilka vem vems nar hur manga namnet har hade man sig sin sitt",
    "fi": "mika mita minka missa mista mihin milla miksi kuka kenen ketka milloin kuinka montako nimi nimelta joka",
}
# Words that questions use for one another.
_SYNONYMS = {
    "en": "movie film picture; tv television; show series sitcom; large largest biggest; wrote written write writes "
    "author penned; sang sung sing sings singer performed performer recorded artist; group band; play plays played "
    "portrayed portrays starred actor actress role; country nation; begin began start started; song single tune; "
    "book novel; won win wins winner; located situated found lies; kids children; us usa american; highest tallest",
}


class _Stems(dict[str, str]):
    """Remembers each word's stem, which is empty for a word that tells nothing."""

    def __init__(self, language: str) -> None:
        known = vocabulary(language)
        self.language = language
        groups = [group.split() for group in _SYNONYMS.get(language, "").split(";")]
        self.synonyms = {word: group[0] for group in groups for word in group}
        self.silent = known.small | set(_ASKING.get(language, "").split())

    def __missing__(self, word: str) -> str:
        if len(self) > 200_000:
            self.clear()
        key = fold(word)
        if key in self.silent:
            found = ""
        elif key in self.synonyms:
            found = self.synonyms[key]
        elif (parts := parts_of(key, self.language)) and (number := combine(parts)) is not None:
            found = f"{number:.0f}"
        else:
            found = fold(stem(word, self.language)) if self.language in LANGUAGES else key
        self[word] = found
        return found


_stems_in = lru_cache(maxsize=16)(_Stems)


def name_stems(text: str, language: str) -> set[str]:
    """Of the numbers, and the words that have a capital without beginning a sentence."""
    return set(stems(" ".join(_NAME.findall(text)), language))


def stems(text: str, language: str) -> list[str]:
    known = _stems_in(language[:2])
    return list(filter(None, map(known.__getitem__, _WORD.findall(_APOSTROPHE.sub("", text.lower())))))

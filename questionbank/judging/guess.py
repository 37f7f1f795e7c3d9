"""A guess in its setting: the question, the table's agreement, and the words that cost nothing."""

import re
from collections.abc import Iterable
from functools import cached_property
from itertools import takewhile

from questionbank.text import fold

from .lexicon import base_of_word
from .places import is_people, is_people_of
from .rule import Agreement, Fit, Rule
from .spelling import word_fit
from .vocabulary import vocabulary
from .words import Word, Words, content, has_number, words_of

_BROKEN_NUMBER = re.compile(r"(?<=\d[.,]) (?=\d)")  # phones put a space after every comma
_OR_SO = re.compile(r" (?:or (?:so|something|thereabouts)|eller (?:så|nåt|något)|tai jotain)\W*$")  # no second answer
_KEY = re.compile(r"[a-z]+[+#]*|[0-9]+(?:[.,][0-9]+)*")


class Guess:
    def __init__(self, text: str, rule: Rule, agreement: Agreement) -> None:
        self.text = text = _OR_SO.sub("", text) if text.count(" ") > 1 else text
        self.rule = rule
        self.agreement = agreement
        self.language = rule.language
        self.vocabulary = vocabulary(rule.language)
        self.words = words_of(text, rule.language)
        self.has_number = has_number(self.words)
        # Most guesses need only a glance at the question, not its words.
        self._folded_question = fold(rule.question).replace("'", "")

    @cached_property
    def question(self) -> Words:
        return words_of(self.rule.question, self.language)

    @cached_property
    def _question_keys(self) -> set[str]:
        return set(self._question_in_order)

    @cached_property
    def _question_in_order(self) -> list[str]:
        return _KEY.findall(self._folded_question)

    @cached_property
    def asks_who(self) -> bool:
        return self.asks_with(self.vocabulary.who) or self.asks_for(self.vocabulary.people)

    def asks_for(self, nouns: frozenset[str]) -> bool:
        """Whether the question opens with one of these, or has one in the phrase after "which"."""
        if not self.asks_with(nouns):
            return False
        keys, known = self._question_in_order, self.vocabulary
        start = next((place for place, key in enumerate(keys) if key in known.which), len(keys))
        phrase = takewhile(lambda key: key not in known.fillers, keys[start : start + 7])
        return not (nouns.isdisjoint(keys[:5]) and nouns.isdisjoint(phrase))

    def asks_with(self, keys: frozenset[str]) -> bool:
        return not keys.isdisjoint(self._question_keys)

    @cached_property
    def _accepted_keys(self) -> set[str]:
        answers = (self.rule.answer, *self.rule.accept)
        return {word.key for answer in answers for word in words_of(answer, self.language)}

    def in_question(self, word: Word) -> bool:
        start = word.key[:3]
        if word.value is None and start not in self._folded_question:
            return False
        if word.key in self._question_keys:
            return True
        if word.value is None and not any(key.startswith(start) for key in self._question_keys):
            return False
        alike = (asked for asked in self.question if word.value is not None or asked.key[:3] == start)
        # To name a land is not to give away its language or its people.
        alike = (asked for asked in alike if not is_people_of(word.key, asked.key))
        return any(word_fit(asked, word, self.language) >= Fit.LOOSE for asked in alike)

    def other_reading(self) -> str | None:
        """What else may have been meant, for a guess that is wrong as it stands."""
        heading, colon, rest = self.text.partition(": ")
        if colon and self._restates_the_question(heading):
            return rest
        closed_up, count = _BROKEN_NUMBER.subn("", self.text)
        return closed_up if count else self._without_asked_ending()

    def _restates_the_question(self, heading: str) -> bool:
        """As in "Capital of Peru: Lima". Where the question offers a choice, its words may be a first try."""
        words = self.telling(words_of(heading, self.language))
        return bool(words) and all(map(self.in_question, words)) and not self.asks_with(self.vocabulary.ors)

    def _without_asked_ending(self) -> str | None:
        """Swedish and Finnish join the question's noun to the answer: "Vilket träd?" gets "ekträd"."""
        if not self.vocabulary.joins_compounds or len(telling := content(self.words)) != 1:
            return None
        if self.in_question(word := telling[0]):
            return None
        nouns = {base_of_word(asked.text, self.language) or "" for asked in self.question if not asked.small}
        for noun in sorted((noun for noun in nouns if len(noun) > 2), key=lambda noun: (-len(noun), noun)):
            start, found, ending = word.text.rpartition(noun)
            if found and len(start) > 1 and (not ending or fold(ending) in self.vocabulary.endings):
                return start
        return None

    def only_quotes(self, words: Iterable[Word]) -> bool:
        """Whether these words stand in the question just as they are, and the answer does not."""
        keys = {word.key for word in words if not word.small}
        if not keys or min(keys) not in self._folded_question or not keys <= self._question_keys:
            return False
        answer = {word.key for word in words_of(self.rule.answer, self.language) if not word.small}
        return not answer <= self._question_keys

    def telling(self, words: Iterable[Word]) -> list[Word]:
        """These words without the small ones and the table talk."""
        return [word for word in words if not word.small and word.key not in self.vocabulary.chatter]

    def surplus(self, words: Iterable[Word]) -> list[Word]:
        """Those of these words that say something which neither the question nor an accepted answer says."""
        added = (word for word in self.telling(words) if word.key not in self._accepted_keys)
        return [word for word in added if not self.in_question(word) and not self._is_of_the_asked_land(word)]

    def _is_of_the_asked_land(self, word: Word) -> bool:
        """The "Polish" of "Polish zloty", asked about Poland. Only before the answer is it surely no second try."""
        if not is_people(word.key) or word not in self.words[:-1]:
            return False
        following = self.words[self.words.index(word) + 1]
        is_attribute = following.key in self._accepted_keys and not following.gap and not is_people(following.key)
        return is_attribute and any(is_people_of(word.key, key) for key in self._question_keys)

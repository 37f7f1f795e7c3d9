"""What part a single word can play in an answer."""

from .guess import Guess
from .lexicon import base_of_word
from .spelling import number_of
from .words import Word


def is_name(word: Word, guess: Guess) -> bool:
    return word.value is None and not base_of_word(word.text, guess.language)


def is_contrast(word: Word, guess: Guess) -> bool:
    """A word whose job is to tell two things of one name apart: South, New, II, the A of vitamin A."""
    return word.key in guess.vocabulary.contrasts or number_of(word) is not None or len(word.key) == 1

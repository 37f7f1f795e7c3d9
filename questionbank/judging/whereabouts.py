"""Answers that name a place and then say where it lies: "Agra, Uttar Pradesh, India"."""

from itertools import pairwise

from .guess import Guess
from .places import is_land, land_at_end, overlap
from .words import Words, content, required


def place_alone(answer: Words, guess: Guess) -> Words:
    """The place without its whereabouts. Nothing if the answer is no such thing, or the guess puts it elsewhere."""
    answer, known, language = required(answer), guess.vocabulary, guess.language
    commas = [place for place, word in enumerate(answer) if place and word.gap == ","]
    if not commas or any(word.key in known.ands or word.key in known.within for word in answer):
        return ()
    name, land = answer[: commas[0]], land_at_end(answer[commas[0] :], language)
    if not (name[-1].capital and answer[-1].capital and (land or (len(commas) == 1 and guess.asks_for(known.places)))):
        return ()
    parts = [answer[start:end] for start, end in pairwise([0, *commas])]
    if any(is_land(part, language) and not overlap(part, land) for part in parts):  # a list
        return ()
    said = land_at_end(content(guess.words)[1:], language)
    is_elsewhere = land and said and guess.surplus(said) and not overlap(land, said)
    return () if is_elsewhere else name

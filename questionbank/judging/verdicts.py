"""The verdict on a guess, from everything that the rule says."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz

from questionbank.text import Message, fold, plain

from .guess import Guess
from .kinds import match_answer
from .places import countries
from .rule import MAX_GUESS_LENGTH, NO_MATCH, Agreement, Fit, Match, Rule, Verdict
from .words import words_of

EXACT = Agreement()
_OR = re.compile(r"\b(?:or|eller|tai|vai)\b", re.IGNORECASE)
_RIGHT = Verdict("right", Message("That is the answer."))
_ACCEPTED = Verdict("right", Message("That is an accepted answer."))
_REJECTED = Verdict("wrong", Message("The editors have ruled that answer out."))
_WRONG_OPTION = Verdict("wrong", Message("That is one of the wrong options."))
_NO_OPTION = Verdict("wrong", Message("That is not one of the options."))
_EMPTY = Verdict("wrong", Message("No answer was given."))
_TOO_LONG = Verdict("wrong", Message("An answer can be at most %(limit)s characters long.", limit=MAX_GUESS_LENGTH))
_HEDGE = Verdict("wrong", Message("Give one answer, not several."))
_DENIAL = Verdict("wrong", Message("Say what the answer is, not what it is not."))
_AMBIGUOUS = Verdict("prompt", Message("That could mean more than one thing. Be more specific."))


def judge(rule: Rule, guess: str, agreement: Agreement = EXACT) -> Verdict:
    if len(guess) > MAX_GUESS_LENGTH:
        return _TOO_LONG
    if verdict := _by_exact_text(rule, guess):
        return verdict
    if rule.kind == "choice":
        return _NO_OPTION
    if len(rule.language) != 2:
        rule = rule._replace(language=rule.language.lower().replace("_", "-").partition("-")[0] or "en")
    said = Guess(guess, rule, agreement)
    best = _best_match((rule.answer, *rule.accept), said)
    if best.fit <= Fit.PARTIAL and (other := said.other_reading()):
        reread = Guess(other, rule, agreement)
        if (match := _best_match((rule.answer, *rule.accept), reread)).fit > Fit.TYPO:
            said, best = reread, match
    if best.fit < Fit.PARTIAL:
        return Verdict("wrong", best.reason)
    if best.fit is Fit.TYPO and fold(guess.strip()) in countries(said.language):
        return Verdict("wrong", NO_MATCH.reason)
    if verdict := _hedging(said) or _by_rivals(said, best.fit):
        return verdict
    return Verdict("prompt" if best.fit is Fit.PARTIAL else "right", best.reason)


def _by_exact_text(rule: Rule, guess: str) -> Verdict | None:
    if guess.strip() == rule.answer.strip():
        return _RIGHT
    if guess in rule.wrong:  # options may differ in case alone: "Co" and "CO"
        return _WRONG_OPTION
    typed = plain(guess)
    if not typed:
        return _EMPTY
    if typed == plain(rule.answer):
        return _RIGHT
    for answers, verdict in ((rule.reject, _REJECTED), (rule.wrong, _WRONG_OPTION), (rule.accept, _ACCEPTED)):
        if answers and typed in map(plain, answers):
            return verdict
    return None


def _best_match(answers: Sequence[str], guess: Guess) -> Match:
    best = NO_MATCH
    for answer in answers:
        match = match_answer(answer, guess)
        if match.fit > best.fit:
            best = match
            if best.fit is Fit.SAME:
                break
    return best


def _hedging(guess: Guess) -> Verdict | None:
    """Catch an "or" or a "not" even where the question has the same word, which makes others free."""
    ors, negations = guess.vocabulary.ors, guess.vocabulary.negations
    marks = [(place, word.key) for place, word in enumerate(guess.words) if word.key in ors or word.key in negations]
    if not marks:
        return None
    answers = (guess.rule.answer, *guess.rule.accept)
    own = {word.key for answer in answers for word in words_of(answer, guess.language)}
    for place, key in marks:
        following = next((word for word in guess.words[place + 1 :] if not word.small), None)
        if key in own:
            continue
        if key in ors:
            # "Myanmar or Burma" hedges nothing if both are accepted.
            if len(marks) > 1 or not all(_is_right_alone(part, guess) for part in _OR.split(guess.text)):
                return _HEDGE
            continue
        if following is None or following.key in own or not guess.in_question(guess.words[place]):
            return _DENIAL
    return None


def _is_right_alone(part: str, guess: Guess) -> bool:
    return part != guess.text and judge(guess.rule, part, guess.agreement).outcome == "right"


def _possible_rivals(texts: Sequence[str], guess: Guess) -> Sequence[str]:
    """A quick way past rivals that look nothing like the guess. Numbers and abbreviations need not look alike."""
    if not texts or len(guess.text) < 6 or guess.has_number:
        return texts
    typed = fold(guess.text)
    return [text for text in texts if len(text) < 6 or fuzz.partial_ratio(fold(text), typed, score_cutoff=60)]


def _by_rivals(guess: Guess, fit: Fit) -> Verdict | None:
    """A guess that fits a rejected answer or a wrong option as well as it fits the answer is not right."""
    rule = guess.rule
    if not (rule.reject or rule.wrong):
        return None
    keys = [word.key for word in guess.words]
    if fit is Fit.SAME and keys == [word.key for word in words_of(rule.answer, guess.language)]:
        return None
    for listed, verdict in ((rule.reject, _REJECTED), (rule.wrong, _WRONG_OPTION)):
        if not (rivals := _possible_rivals(listed, guess)):
            continue
        rival = _best_match(rivals, Guess(guess.text, rule._replace(tolerance="0", accept=()), EXACT)).fit
        if rival is Fit.SAME or (rival > fit and rival > Fit.PARTIAL):
            return verdict
        if rival == fit > Fit.PARTIAL:
            return _AMBIGUOUS
    return None

"""The verdict on a guess, from everything that the rule says."""

import re
from collections.abc import Iterator, Sequence

from rapidfuzz import fuzz

from questionbank.text import Message, fold, plain

from .guess import Guess
from .kinds import match_answer
from .places import countries
from .rule import MAX_GUESS_LENGTH, NO_MATCH, Agreement, Fit, Match, Rule, Verdict, by_fit
from .spelling import number_of
from .words import words_of

EXACT = Agreement()
_OR = re.compile(r"\b(?:or|eller|tai|vai)\b", re.IGNORECASE)
_WORD = re.compile(r"\w+")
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
    answers, best = [rule.answer, *rule.accept], NO_MATCH
    if rule.accept:  # one that the guess spells out gives the truest reason
        typed = guess.lower()
        answers.sort(key=lambda answer: answer.lower() not in typed)
    weighed = None
    for best in _ever_better(answers, said):
        if best.fit > Fit.PARTIAL and (weighed := _by_match(said, best)).outcome == "right":
            break
    if weighed:
        return weighed
    if other := said.other_reading():
        reread = Guess(other, rule, agreement)
        if (match := _best_match(answers, reread)).fit > Fit.TYPO:
            return _by_match(reread, match)
    return _by_match(said, best)


def _by_match(guess: Guess, match: Match) -> Verdict:
    if match.fit < Fit.PARTIAL:
        return Verdict("wrong", match.reason)
    if match.fit is Fit.TYPO and fold(guess.text.strip()) in countries(guess.language):
        return Verdict("wrong", NO_MATCH.reason)
    if verdict := _hedging(guess) or _by_rivals(guess, match.fit):
        return verdict
    return Verdict("prompt" if match.fit is Fit.PARTIAL else "right", match.reason)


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
    if typed not in plain(" ".join([*rule.reject, *rule.wrong, *rule.accept])):  # the usual case
        return None
    for answers, verdict in ((rule.reject, _REJECTED), (rule.wrong, _WRONG_OPTION), (rule.accept, _ACCEPTED)):
        if typed in map(plain, answers):
            return verdict
    return None


def _ever_better(answers: Sequence[str], guess: Guess) -> Iterator[Match]:
    """Each match that beats those before it, so that a caller can stop at one that is good enough."""
    best = Fit.NONE
    for answer in answers:
        if (match := match_answer(answer, guess)).fit > best:
            best = match.fit
            yield match
            if best is Fit.SAME:
                return


def _best_match(answers: Sequence[str], guess: Guess) -> Match:
    return max(_ever_better(answers, guess), key=by_fit, default=NO_MATCH)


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
    """A quick way past rivals that look nothing like the guess. Numbers need not look alike."""
    if not texts or any(number_of(word) is not None for word in guess.words):
        return texts
    typed, initials = fold(guess.text), {word.key[0] for word in guess.words}

    def may_match(rival: str) -> bool:
        # An abbreviation, or a short word in another form, may share only its first letter.
        if min(len(rival), len(typed)) < 6 and any(word[0] in initials for word in _WORD.findall(rival)):
            return True
        return bool(fuzz.partial_ratio(rival, typed, score_cutoff=60))

    return [text for text in texts if may_match(fold(text))]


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

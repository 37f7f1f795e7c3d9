"""What is wrong with a rule itself, by field."""

from collections.abc import Iterator

from questionbank.text import Message, plain

from .dates import read_answer_date
from .lists import asks_for_some, read_list
from .quantities import only_quantity
from .rule import KINDS, Rule, Tolerance
from .words import words_of

_LONGEST_TYPED_ANSWER = 60
_WILDCARDS = {"*", ".*", ".+"}


def rule_faults(rule: Rule) -> Iterator[tuple[str, Message]]:
    """Faults that stop a rule being saved: it contradicts itself, accepts anything, or cannot be applied."""
    if rule.kind and rule.kind not in KINDS:
        yield "kind", Message('"%(kind)s" is not a kind. Use one of: %(all)s.', kind=rule.kind, all=", ".join(KINDS))
        return
    if rule.answer in rule.wrong:
        yield "wrong", Message('"%(text)s" is both the answer and a wrong option.', text=rule.answer)
    if rule.accept or rule.reject:
        yield from _contradictions(rule)
    if rule.kind == "choice":
        if not rule.wrong:
            yield "wrong", Message("A choice question needs at least one wrong option.")
    elif unreadable := _unreadable(rule):
        yield "answer", unreadable
    if rule.tolerance and (fault := _tolerance_fault(rule)):
        yield "tolerance", fault


def rule_warnings(rule: Rule) -> list[Message]:
    shortest = min(map(len, (rule.answer, *rule.accept)))
    if rule.kind in ("choice", "list") or shortest <= _LONGEST_TYPED_ANSWER:
        return []
    return [Message("The answer is long to type. Add a short accepted answer, or make it a choice question.")]


def _contradictions(rule: Rule) -> Iterator[tuple[str, Message]]:
    right = {plain(text) for text in (rule.answer, *rule.accept)}
    for text in rule.reject:
        if plain(text) in right:
            yield "reject", Message('"%(text)s" is both accepted and rejected.', text=text)
    for text in rule.accept:
        if text in rule.wrong:
            yield "accept", Message('"%(text)s" is both accepted and a wrong option.', text=text)
        if text in _WILDCARDS and words_of(rule.answer, rule.language) and rule.kind != "choice":
            yield "accept", Message('A rule cannot accept anything: list the answers instead of "%(text)s".', text=text)


def _unreadable(rule: Rule) -> Message | None:
    language = rule.language[:2]
    if rule.kind in ("year", "number") and not only_quantity(words_of(rule.answer, language), language):
        return Message('"%(text)s" must hold exactly one number for this kind.', text=rule.answer)
    if rule.kind == "date":
        date = read_answer_date(words_of(rule.answer, language), language)
        if not date or not (date.day or date.year):
            return Message('"%(text)s" is not a date. Write it like "6 December 1917".', text=rule.answer)
    if rule.kind == "list" or (not rule.kind and asks_for_some(rule.answer)):
        items, needed = read_list(rule.answer, language)
        if len(items) < 2:
            return Message("A list needs at least two items, with commas between them.")
        if not 0 < needed <= len(items):
            return Message("The list must ask for between 1 and %(count)s of its items.", count=len(items))
    return None


def _tolerance_fault(rule: Rule) -> Message | None:
    language = rule.language[:2]
    tolerance = Tolerance.parse(rule.tolerance)
    if not tolerance:
        return Message('"%(text)s" is not a tolerance. Write it like 5 or 5%%.', text=rule.tolerance)
    quantity = only_quantity(words_of(rule.answer, language), language)
    if rule.kind not in ("", "year", "number") or not quantity:
        return Message("Only a year or a number can have a tolerance.")
    if tolerance.percent and tolerance.amount >= 100:
        return Message("A tolerance of 100%% or more would accept almost anything.")
    for text in rule.wrong:
        other = only_quantity(words_of(text, language), language)
        near = other and other.unit == quantity.unit and abs(other.value - quantity.value)
        if near and near <= tolerance.around(quantity.value):
            return Message('The wrong option "%(text)s" is within the tolerance.', text=text)
    return None

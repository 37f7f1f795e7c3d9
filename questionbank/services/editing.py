"""Writing and changing questions."""

from collections.abc import Callable, Iterator

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from questionbank.decks.cells import CellError, check_items, check_text, parse_language
from questionbank.judging import Rule, rule_faults
from questionbank.models import CONTENT, Pack, Question, Status, Subject
from questionbank.text import Message

from . import arranging, storage
from .editors import Editor
from .errors import StaleError, cell_errors, say
from .storage import EDITABLE, State, Tally


def rule_of(question: State) -> Rule:
    return Rule(
        question["answer"],
        question["text"],
        question["accept"],
        question["reject"],
        question["wrong"],
        question["kind"],
        question["tolerance"],
        question["language"],
    )


def differences(before: State, values: State) -> State:
    return {name: value for name, value in values.items() if before[name] != value}


def revised(before: State, changes: State) -> State:
    """A question with these changes. Changed content needs approval again; the approved copy stays."""
    after = before | changes
    if before["status"] == Status.APPROVED and not changes.keys().isdisjoint(CONTENT):
        after["status"] = Status.IN_REVIEW.value
    return after


def validate(question: State) -> None:
    errors: dict[str, list[str]] = {}
    for field, message in _faults(question):
        errors.setdefault(field, []).append(say(message))
    if errors:
        raise ValidationError(errors)


def _faults(question: State) -> Iterator[tuple[str, Message]]:
    for field in EDITABLE:
        value = question[field]
        try:
            if field == "language":
                question[field] = parse_language(value) or "en"
            elif isinstance(value, list):
                question[field] = check_items(value)
            elif isinstance(value, str):
                check_text(value)
        except CellError as error:
            yield field, error.message
    yield from ((field, Message("It is empty.")) for field in ("text", "answer") if not question[field])
    yield from rule_faults(rule_of(question))


@transaction.atomic
def create_question(editor: Editor, values: State, pack: Pack | None = None, card: int | None = None) -> Question:
    editor.require("add_question")
    state = storage.new_state(editor, values)
    validate(state)
    storage.insert([state], editor)
    if pack:
        arranging.place_question(editor, pack, state, card)
    return Question.objects.get(pk=state["id"])


def current_state(question: Question, revision: int) -> State:
    found = storage.load(Question.objects.filter(pk=question.pk, revision=revision))
    if not found:
        raise StaleError
    return found[0]


@transaction.atomic
def change_question(editor: Editor, question: Question, revision: int, values: State, reason: str = "") -> Question:
    if not editor.may_change(storage.state_of(question)):
        raise PermissionDenied(_("You may change only your own questions."))
    before = current_state(question, revision)
    wanted = before | values
    validate(wanted)
    if changes := differences(before, wanted):
        _store(editor, [(before, revised(before, changes))], reason)
    return Question.objects.get(pk=question.pk)


def restore_question(editor: Editor, question: Question, revision: int, earlier: int) -> Question:
    """Bring back an earlier revision's text and details. It goes through review like any other change."""
    record = question.history.filter(revision=earlier).first()
    if not record:
        raise ValidationError(_("The question has no such revision."))
    values = {field: getattr(record, field) for field in EDITABLE}
    if record.subject_id and not Subject.objects.filter(pk=record.subject_id).exists():
        del values["subject_id"]
    return change_question(editor, question, revision, values, reason=f"↩ {earlier}")


def move_to_subject(editor: Editor, questions: QuerySet[Question], subject_id: int) -> Tally:
    return _change_each(editor, questions, lambda question: {"subject_id": subject_id})


def add_tag(editor: Editor, questions: QuerySet[Question], tag: str) -> Tally:
    with cell_errors("tag"):
        return _change_each(editor, questions, lambda question: {"tags": check_items([*question["tags"], tag])})


@transaction.atomic
def _change_each(editor: Editor, questions: QuerySet[Question], values: Callable[[State], State]) -> Tally:
    editor.require("change_question")
    states = storage.load_current(questions)
    allowed = [state for state in states if editor.may_change(state)]
    pairs = [(state, revised(state, changes)) for state in allowed if (changes := differences(state, values(state)))]
    _store(editor, pairs)
    return Tally(len(pairs), len(states) - len(allowed))


def _store(editor: Editor, pairs: list[tuple[State, State]], reason: str = "") -> None:
    storage.update([after for _, after in pairs], editor, reason)
    arranging.follow_subjects(
        [(before, after) for before, after in pairs if before["subject_id"] != after["subject_id"]]
    )


def may_delete(editor: Editor, question: Question) -> bool:
    """A question that was ever published is retired instead."""
    return editor.can("delete_question") and editor.may_change(vars(question)) and not question.was_published


def check_may_delete(editor: Editor, question: Question) -> None:
    if not may_delete(editor, question):
        raise PermissionDenied(_("Only your own questions can be deleted, and never one that was published."))


@transaction.atomic
def delete_question(editor: Editor, question: Question, revision: int) -> None:
    question = Question.objects.select_for_update().get(pk=question.pk)
    check_may_delete(editor, question)
    if question.revision != revision:
        raise StaleError
    for pack in Pack.objects.filter(places__question=question):
        arranging.touch(pack)
        arranging.store_spots(pack, removed=[question.pk])
    question._history_user = editor.user  # type: ignore[attr-defined]
    question.delete()

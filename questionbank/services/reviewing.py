"""The steps of review: submit, approve, return and retire."""

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from questionbank.decks.cells import check_text
from questionbank.models import CONTENT, Comment, Question, Status

from . import storage
from .editing import current_state
from .editors import Editor
from .errors import cell_errors
from .storage import State, Tally

# Each step: the statuses that it starts from, and the one that it leads to.
STEPS = {
    "submit": ((Status.DRAFT, Status.RETURNED, Status.RETIRED), Status.IN_REVIEW),
    "approve": ((Status.DRAFT, Status.IN_REVIEW, Status.RETURNED), Status.APPROVED),
    "return": ((Status.IN_REVIEW,), Status.RETURNED),
    "retire": ((Status.DRAFT, Status.IN_REVIEW, Status.RETURNED, Status.APPROVED), Status.RETIRED),
}


def may_take(editor: Editor, step: str, question: State) -> bool:
    if step == "approve":
        return editor.may_approve(question)
    if step == "submit" or (step == "retire" and not question["approved"] and editor.wrote(question)):
        return editor.may_change(question)
    return editor.can("approve_question")


def open_steps(editor: Editor, question: State) -> list[str]:
    return [
        step
        for step, (starts, _to) in STEPS.items()
        if question["status"] in starts and may_take(editor, step, question)
    ]


def after_step(step: str, question: State) -> State:
    after = question | {"status": STEPS[step][1].value}
    if step == "approve":
        after["approved"] = {field: question[field] for field in CONTENT}
    elif step == "retire":  # so that bringing it back takes a new approval
        after["approved"] = None
    return after


@transaction.atomic
def review_question(editor: Editor, question: Question, revision: int, step: str, comment: str = "") -> Question:
    if not may_take(editor, step, storage.state_of(question)):
        if step == "approve" and editor.can("approve_question"):
            raise PermissionDenied(_("Someone else must approve a question that you wrote."))
        raise PermissionDenied(_("Your role does not allow this."))
    state = current_state(question, revision)
    if state["status"] not in STEPS[step][0]:
        raise ValidationError(_("That step is not open to a question with this status."))
    if step == "return" and not comment.strip():
        raise ValidationError({"comment": _("Say what the writer should change.")})
    storage.update([after_step(step, state)], editor)
    if comment.strip():
        add_comment(editor, question, comment)
    return Question.objects.get(pk=question.pk)


@transaction.atomic
def review_questions(editor: Editor, questions: QuerySet[Question], step: str) -> Tally:
    editor.require("approve_question" if step == "approve" else "change_question")
    states = storage.load(questions.filter(status__in=STEPS[step][0]))
    allowed = [after_step(step, state) for state in states if may_take(editor, step, state)]
    storage.update(allowed, editor)
    return Tally(len(allowed), len(states) - len(allowed))


@transaction.atomic
def send_to_review(editor: Editor, question: Question, revision: int, comment: str) -> None:
    """Have an approved question looked at again. Releases keep it meanwhile."""
    editor.require("approve_question")
    state = current_state(question, revision)
    if state["status"] == Status.APPROVED:
        storage.update([state | {"status": Status.IN_REVIEW.value}], editor)
    add_comment(editor, question, comment)


def add_comment(editor: Editor, question: Question, text: str) -> Comment:
    editor.require("view_question")
    with cell_errors("comment"):
        text = check_text(text.strip().replace("\r\n", "\n"))
    if not text:
        raise ValidationError({"comment": _("It is empty.")})
    return Comment.objects.create(question=question, author_id=editor.user_id, text=text)


def review_queue(editor: Editor) -> QuerySet[Question]:
    """The questions in review that this editor may approve, oldest first."""
    waiting = Question.objects.filter(status=Status.IN_REVIEW).order_by("pk")
    if editor.is_administrator:
        return waiting
    return waiting.exclude(author_id=editor.user_id) if editor.can("approve_question") else waiting.none()

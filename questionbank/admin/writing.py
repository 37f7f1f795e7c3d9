"""One question: writing it, trying its rule, its history."""

from itertools import pairwise
from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from questionbank.judging import judge, rule_faults
from questionbank.models import Question
from questionbank.quality.checks import WARNINGS, warnings_for
from questionbank.services import editing, feedback, reviewing, storage
from questionbank.services.checking import candidate_of, warning_codes
from questionbank.services.duplicates import similar_questions
from questionbank.services.errors import StaleError, say

from .base import Page, add_refusal
from .differences import differences
from .question_form import QuestionForm

_CARRIED_OVER = ("subject", "pack", "language")


def question_url(pk: int) -> str:
    return reverse("admin:questionbank_question_change", args=[pk])


def warnings_of(question: Question) -> list[Any]:
    return [WARNINGS[code] for code in warning_codes(question)]


class Write(Page):
    template = "questionbank/question.html"

    def _question(self, pk: int | None) -> Question | None:
        if pk is None:
            self.editor.require("add_question")
        return None if pk is None else get_object_or_404(Question, pk=pk)

    def _form(self, question: Question | None, data: Any = None) -> QuestionForm:
        if question:
            return QuestionForm(data, initial=storage.state_of(question) | {"subject": question.subject_id})
        return QuestionForm(
            data, initial={name: value for name in _CARRIED_OVER if (value := self.request.GET.get(name))}
        )

    def get(self, request: HttpRequest, pk: int | None = None) -> HttpResponse:
        question = self._question(pk)
        return self._page(question, self._form(question))

    def post(self, request: HttpRequest, pk: int | None = None) -> HttpResponse:
        question = self._question(pk)
        step = request.POST.get("step", "")
        if question and step == "comment" and not self.editor.may_change(vars(question)):
            reviewing.add_comment(self.editor, question, request.POST.get("comment", ""))
            return self.again()
        form = self._form(question, request.POST.copy())
        if form.is_valid():
            try:
                return self._onward(self._save(question, form, step), form, step)
            except ValidationError as error:
                add_refusal(form, error)
            except StaleError:
                return self._conflict(get_object_or_404(Question, pk=pk), form)
        return self._page(question, form)

    @transaction.atomic
    def _save(self, question: Question | None, form: QuestionForm, step: str) -> Question:
        comment = form.cleaned_data["comment"]
        if question:
            question = editing.change_question(self.editor, question, form.cleaned_data["revision"] or 0, form.values())
        else:
            question = editing.create_question(self.editor, form.values(), form.cleaned_data["pack"])
        if step in reviewing.STEPS and question.status != reviewing.STEPS[step][1]:
            return reviewing.review_question(self.editor, question, question.revision, step, comment)
        if comment:
            reviewing.add_comment(self.editor, question, comment)
        return question

    def _onward(self, question: Question, form: QuestionForm, step: str) -> HttpResponse:
        saved = _('Saved "%(question)s". Status: %(status)s.')
        messages.success(self.request, saved % {"question": question, "status": question.get_status_display()})
        if step == "another":
            kept = {name: form.data.get(name, "") for name in _CARRIED_OVER}
            kept["pack"] = kept["pack"] or question.places.values_list("pack", flat=True).first() or ""
            return redirect(reverse("admin:questionbank_question_add", query=kept))
        if "queue" in self.request.GET and step != "comment":
            return redirect(reverse("admin:questionbank_question_review", query={"from": question.pk}))
        return redirect(question_url(question.pk))

    def _conflict(self, question: Question, form: QuestionForm) -> HttpResponse:
        """What was typed stays. Having now seen the other version, the editor may save over it."""
        form.data["revision"] = str(question.revision)  # type: ignore[index]
        typed = form.cleaned_data | form.values()
        conflict = {
            "by": question.history.latest().history_user,
            "differences": differences(storage.state_of(question), typed),
        }
        return self._page(question, form, conflict=conflict)

    def _page(self, question: Question | None, form: QuestionForm, **context: Any) -> HttpResponse:
        if not question:
            steps = ["submit", *["approve"] * self.editor.is_administrator]
            return self.show(_("Write a question"), form=form, steps=steps, may_change=True)
        state = storage.state_of(question)
        is_pending = question.approved and question.status != "approved"
        return self.show(
            _("Question"),
            form=form,
            question=question,
            steps=reviewing.open_steps(self.editor, state),
            may_change=self.editor.may_change(state),
            may_delete=editing.may_delete(self.editor, question),
            warnings=warnings_of(question),
            pending=differences(state["approved"], state) if is_pending else [],
            places=question.places.select_related("pack"),
            comments=question.comments.select_related("author"),
            played=feedback.statistics(question),
            **context,
        )


class Tester(Page):
    """Everything that the page says while the editor types, about the unsaved question."""

    def post(self, request: HttpRequest) -> JsonResponse:
        form = QuestionForm(request.POST)
        form.is_valid()  # whatever is not valid yet is left blank
        state = storage.new_state(self.editor, form.values())
        rule, guess = editing.rule_of(state), request.POST.get("guess", "")
        faults = [say(fault) for _field, fault in rule_faults(rule)] if rule.answer else []
        is_usable = bool(rule.answer) and not faults
        verdict = judge(rule, guess) if is_usable and guess.strip() else None
        similar = [] if guess else similar_questions(rule.question, rule.answer, rule.language, self.number("question"))
        return JsonResponse(
            {
                "faults": faults,
                "warnings": [say(WARNINGS[code]) for code in warnings_for(candidate_of(state))] if is_usable else [],
                "verdict": verdict and {"outcome": verdict.outcome, "reason": say(verdict.reason)},
                "similar": [
                    {"url": question_url(item.id), "text": item.text, "answer": item.answer} for item in similar
                ],
            }
        )


class History(Page):
    template = "questionbank/history.html"

    def get(self, request: HttpRequest, pk: int) -> HttpResponse:
        question = get_object_or_404(Question, pk=pk)
        records = list(question.history.select_related("history_user").order_by("-revision"))
        blank = storage.new_state(self.editor, {"status": "", "language": ""})
        page = self.paged(list(pairwise([*records, None])))
        changes = [(record, differences(vars(before) if before else blank, vars(record))) for record, before in page]
        may_change = self.editor.may_change(vars(question))
        return self.show(_("History"), question=question, changes=changes, page=page, may_change=may_change)

    def post(self, request: HttpRequest, pk: int) -> HttpResponse:
        editing.restore_question(
            self.editor, get_object_or_404(Question, pk=pk), self.number("revision"), self.number("restore")
        )
        messages.success(request, _("The earlier version is back."))
        return redirect(question_url(pk))


class Delete(Page):
    template = "questionbank/delete.html"
    permission = "delete_question"

    def get(self, request: HttpRequest, pk: int) -> HttpResponse:
        question = get_object_or_404(Question, pk=pk)
        editing.check_may_delete(self.editor, question)
        return self.show(_("Delete this question?"), question=question)

    def post(self, request: HttpRequest, pk: int) -> HttpResponse:
        editing.delete_question(self.editor, get_object_or_404(Question, pk=pk), self.number("revision"))
        messages.success(request, _("The question is deleted."))
        return redirect("admin:questionbank_question_changelist")

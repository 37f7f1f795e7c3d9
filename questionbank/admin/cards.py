"""A whole card on one page."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _

from questionbank.decks.cells import MAX_CARD
from questionbank.models import Pack, Question, Subject
from questionbank.quality.checks import WARNINGS
from questionbank.services import arranging, editing, reviewing, storage
from questionbank.services.checking import current_warnings
from questionbank.services.errors import StaleError

from .base import Page, add_refusal
from .differences import differences
from .fields import DeskForm, Prose

_TYPED = ("text", "answer", "clue")


class PlaceForm(DeskForm):
    # With the hidden initial values, this tells what the editor typed from what someone else changed meanwhile.
    seen = forms.CharField(widget=forms.HiddenInput, required=False)
    text = Prose(label=_("Question"), required=False, show_hidden_initial=True)
    answer = Prose(label=_("Answer"), rows=1, required=False, show_hidden_initial=True)
    clue = Prose(label=_("Clue"), rows=1, required=False, show_hidden_initial=True)
    move_to = forms.IntegerField(label=_("Swap with card"), min_value=1, max_value=MAX_CARD, required=False)
    take_off = forms.BooleanField(label=_("Take off the card"), required=False)

    def __init__(self, subject: Subject, question: Question | None, data: Any) -> None:
        self.subject, self.question = subject, question
        self.current = f"{question.pk}.{question.revision}" if question else ""
        initial = {name: getattr(question, name, "") for name in _TYPED} | {"seen": self.current}
        super().__init__(data, prefix=subject.slug, initial=initial)
        self.conflict: list[Any] = []
        self.warnings: list[Any] = []
        self.may_change = True

    def typed(self) -> dict[str, str]:
        return {name: self.cleaned_data[name] for name in _TYPED if name in self.changed_data}


class Card(Page):
    template = "questionbank/card.html"

    def _forms(self, pk: int, number: int, data: Any = None) -> tuple[Pack, list[PlaceForm]]:
        pack = get_object_or_404(Pack.objects.exclude(game=""), pk=pk)
        if not 0 < number <= MAX_CARD:
            raise Http404
        held = {
            place.subject_id: place.question for place in pack.places.filter(card=number).select_related("question")
        }
        places = [PlaceForm(subject, held.get(subject.pk), data) for subject in pack.game_subjects()]
        warnings = current_warnings([storage.state_of(question) for question in held.values()])
        for form in places:
            form.may_change = (
                self.editor.may_change(vars(form.question)) if form.question else self.editor.can("add_question")
            )
            form.warnings = [WARNINGS[code] for code in warnings.get(form.question.pk if form.question else 0, ())]
        return pack, places

    def get(self, request: HttpRequest, pk: int, number: int) -> HttpResponse:
        return self._page(*self._forms(pk, number), number)

    def post(self, request: HttpRequest, pk: int, number: int) -> HttpResponse:
        self.editor.require("change_question")
        pack, places = self._forms(pk, number, request.POST.copy())
        if all([form.is_valid() for form in places]):  # noqa: C419 - every form is to show its errors
            with transaction.atomic():
                for form in places:
                    try:
                        with transaction.atomic():
                            self._save(pack, number, form)
                    except (StaleError, ValidationError) as error:
                        add_refusal(form, error)
                transaction.set_rollback(any(form.errors for form in places))
        if any(form.errors for form in places):
            messages.error(request, _("Nothing was saved. See the marked questions."))
            return self._page(pack, places, number)
        messages.success(request, _("Card %(number)s is saved.") % {"number": number})
        return redirect("admin:questionbank_pack_card", pk, number + ("next" in request.POST))

    def _save(self, pack: Pack, number: int, form: PlaceForm) -> None:
        question, typed, given = form.question, form.typed(), form.cleaned_data
        if (typed or given["move_to"] or given["take_off"]) and given["seen"] != form.current:
            form.conflict = differences(vars(question) if question else {}, typed)
            form.data[form.add_prefix("seen")] = form.current  # type: ignore[index]
            raise StaleError(_("Someone else changed this question meanwhile. Save again to keep what you typed."))
        if question and typed:
            question = editing.change_question(self.editor, question, question.revision, typed)
        elif typed:
            values = typed | {"subject_id": form.subject.pk, "language": pack.language}
            question = editing.create_question(self.editor, values, pack, number)
        if not question:
            return
        if "submit" in self.request.POST and question.status in ("draft", "returned") and form.may_change:
            reviewing.review_question(self.editor, question, question.revision, "submit")
        if given["take_off"] or given["move_to"]:
            pack.refresh_from_db()
            card, question_id = (number, None) if given["take_off"] else (given["move_to"], question.pk)
            arranging.set_card(self.editor, pack, pack.revision, card, {form.subject.pk: question_id})

    def _page(self, pack: Pack, places: list[PlaceForm], number: int) -> HttpResponse:
        return self.show(_("Card %(number)s") % {"number": number}, pack=pack, places=places, number=number)

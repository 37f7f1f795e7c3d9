"""What can be done to many questions at once. Each takes one step, so that "select all" costs no more."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.helpers import ActionForm
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from questionbank.api.downloads import deck_download
from questionbank.models import Pack, Question, Subject
from questionbank.services import arranging, editing, reviewing
from questionbank.services.editors import Editor
from questionbank.services.errors import StaleError
from questionbank.services.resource import DeckResource
from questionbank.services.storage import Tally

from .base import refusal

Questions = QuerySet[Question]


class TargetForm(ActionForm):
    """The list page draws these fields, from the choices that its filters have already fetched."""

    to_subject = forms.ModelChoiceField(Subject.objects.all(), required=False)
    to_pack = forms.ModelChoiceField(Pack.objects.all(), required=False)
    new_tag = forms.CharField(required=False)


def _action(name: str, label: Any, permission: str, run: Callable[..., Tally], target: str = "") -> Any:
    def action(model_admin: Any, request: HttpRequest, questions: Questions) -> None:
        targets = [TargetForm.base_fields[target].clean(request.POST.get(target))] if target else []
        try:
            if not all(targets):
                raise ValidationError(_("Choose the subject, pack or tag beside the action."))
            tally = run(Editor.of(request.user), questions, *targets)
        except (StaleError, ValidationError) as error:
            messages.error(request, refusal(error))
            return
        messages.success(request, _("Questions changed: %(count)s.") % {"count": tally.changed})
        if tally.refused:
            cause = _("Questions left as they were, because your role or the pack's game rules it out: %(count)s.")
            messages.warning(request, cause % {"count": tally.refused})

    action.__name__ = name
    return admin.action(action, description=label, permissions=[permission])


def _step(step: str) -> Callable[[Editor, Questions], Tally]:
    return lambda editor, questions: reviewing.review_questions(editor, questions, step)


def export_response(
    request: HttpRequest, questions: Questions | None, file_format: str, pack: Pack | None
) -> HttpResponse:
    file_format = "xlsx" if file_format == "xlsx" else "csv"
    data = DeckResource(Editor.of(request.user), pack).export_file(file_format, questions)
    return deck_download(data, pack.slug if pack else "questions", file_format)


def filtered_pack(request: HttpRequest) -> Pack | None:
    """A list that is filtered to one pack is exported with that pack's cards and subjects."""
    pack_id = request.GET.get("pack", "")
    return Pack.objects.filter(pk=pack_id).first() if pack_id.isdecimal() else None


@admin.action(description=_("Export as CSV"), permissions=["export"])
def export_csv(model_admin: Any, request: HttpRequest, questions: Questions) -> HttpResponse:
    return export_response(request, questions.order_by("pk"), "csv", filtered_pack(request))


@admin.action(description=_("Export as XLSX"), permissions=["export"])
def export_xlsx(model_admin: Any, request: HttpRequest, questions: Questions) -> HttpResponse:
    return export_response(request, questions.order_by("pk"), "xlsx", filtered_pack(request))


ALL = (
    _action("submit", _("Submit for review"), "change", _step("submit")),
    _action("approve", _("Approve"), "approve", _step("approve")),
    _action("retire", _("Retire"), "change", _step("retire")),
    _action(
        "move_subject",
        _("Move to subject"),
        "change",
        lambda e, q, to: editing.move_to_subject(e, q, to.pk),
        "to_subject",
    ),
    _action("tag", _("Add tag"), "change", editing.add_tag, "new_tag"),
    _action("add_to_pack", _("Add to pack"), "change", lambda e, q, pack: arranging.add_to_pack(e, pack, q), "to_pack"),
    _action(
        "remove_from_pack",
        _("Take out of pack"),
        "arrange",
        lambda e, q, pack: arranging.remove_from_pack(e, pack, q),
        "to_pack",
    ),
    export_csv,
    export_xlsx,
)

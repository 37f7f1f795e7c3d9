"""The forms of an import's first two steps."""

from dataclasses import dataclass
from itertools import islice
from typing import Any

from django import forms
from django.db.models import BLANK_CHOICE_LABEL
from django.http import QueryDict
from django.utils.text import slugify
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from questionbank.decks.columns import FIELDS, SKIP
from questionbank.decks.layout import Layout
from questionbank.decks.sheet import Sheet
from questionbank.games import GAME_NAMES
from questionbank.models import Pack, Subject
from questionbank.services.editors import Editor
from questionbank.services.importing.source import describe
from questionbank.services.packs import check_pack
from questionbank.text import fold

from .base import add_refusal
from .fields import DeskForm

FIELD_LABELS = {
    SKIP: _("Not used"),
    "question": _("Question"),
    "answer": _("Answer"),
    "clue": _("Clue"),
    "subject": _("Subject"),
    "card": _("Card number"),
    "option": _("Option, right or wrong"),
    "wrong": _("Wrong options"),
    "accept": _("Also accept"),
    "reject": _("Never accept"),
    "kind": _("Kind"),
    "tolerance": _("Tolerance"),
    "difficulty": _("Difficulty"),
    "language": _("Language"),
    "tags": _("Tags"),
    "source": _("Source"),
    "explanation": _("Explanation"),
    "review_by": _("Review by"),
    "key": _("Key from an export"),
    "status": _("Status from an export"),
    "base": _("Base from an export"),
}
_SAMPLES = 3


class UploadForm(DeskForm):
    file = forms.FileField(
        label=_("File"),
        required=False,
        allow_empty_file=True,
        help_text=_("CSV, XLSX, ODS, Anki text or Open Trivia DB JSON, up to 50 MB."),
    )
    pasted = forms.CharField(
        label=_("Or paste rows from a spreadsheet"), required=False, strip=False, widget=forms.Textarea({"rows": 3})
    )
    pack = forms.ModelChoiceField(
        Pack.objects.all(), label=_("Into the pack"), required=False, empty_label=_("A new pack")
    )
    name = forms.CharField(label=_("Name of the new pack"), required=False, max_length=100)
    game = forms.ChoiceField(
        label=_("Game"),
        choices=[("", BLANK_CHOICE_LABEL), *GAME_NAMES.items(), ("none", _("No board game"))],
        required=False,
    )
    language = forms.CharField(
        label=_("Language"), required=False, initial=get_language, help_text=_("A code such as en, sv or fi.")
    )
    subject = forms.ModelChoiceField(Subject.objects.all(), label=_("Subject, for rows that name none"), required=False)

    def __init__(self, editor: Editor, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not editor.can("add_pack"):
            self.fields["pack"].required, self.fields["pack"].empty_label = True, BLANK_CHOICE_LABEL  # type: ignore[attr-defined]
            for name in ("name", "game", "language"):
                del self.fields[name]

    def clean(self) -> None:
        given = self.cleaned_data
        if bool(given.get("file") is not None) == bool(given.get("pasted", "").strip()):
            self.add_error("file", _("Choose a file or paste rows, but not both."))
        if not given.get("pack") and given.get("game") == "":
            self.add_error("game", _("Choose which game the new pack is for."))
        if self.errors:
            return
        if given["pack"]:
            given["target"] = {"slug": given["pack"].slug}
            return
        name = given["name"] or (given["file"].name.rpartition(".")[0][:100] if given["file"] else "")
        given["target"] = {
            "slug": slugify(fold(name))[:50],
            "name": name,
            "game": given["game"].removesuffix("none"),
            "language": given["language"],
        }
        if not given["target"]["slug"] or Pack.objects.filter(slug=given["target"]["slug"]).exists():
            self.add_error("name", _("Give the new pack a name that no other pack has."))
            return
        try:
            check_pack(Pack(**given["target"]))
        except forms.ValidationError as error:
            add_refusal(self, error)


@dataclass
class SheetMapping:
    """One sheet on the mapping page."""

    number: int
    sheet: Sheet
    layout: Layout
    is_included: bool

    @property
    def doubt(self) -> str:
        return describe(self.layout.doubt) if self.layout.doubt else ""

    def columns(self) -> list[dict[str, Any]]:
        body = self.sheet.lines[self.layout.start : self.layout.start + 50]
        return [
            {
                "label": self.layout.label(at),
                "field": field,
                "samples": list(
                    islice((line.cells[at] for line in body if "".join(line.cells[at : at + 1]).strip()), _SAMPLES)
                ),
            }
            for at, field in enumerate(self.layout.fields)
        ]


def read_layouts(given: QueryDict) -> dict[int, tuple[int, list[str]] | None]:
    layouts: dict[int, tuple[int, list[str]] | None] = {}
    for number in filter(str.isdecimal, given.getlist("sheet")):
        start = given.get(f"start-{number}", "")
        fields = [field if field in FIELDS else SKIP for field in given.getlist(f"field-{number}")]
        is_included = f"include-{number}" in given and fields
        layouts[int(number)] = (int(start) if start.isdecimal() else 0, fields) if is_included else None
    return layouts

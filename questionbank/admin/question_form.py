from typing import Any

from django import forms
from django.db.models import BLANK_CHOICE_LABEL
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from questionbank.models import Difficulty, Kind, Pack, Subject
from questionbank.services.storage import EDITABLE, State

from .fields import DeskForm, Lines, Prose


class SubjectSelect(forms.Select):
    """Its options carry colour and icon, for the card's preview."""

    def create_option(self, name: str, value: Any, *args: Any, **kwargs: Any) -> dict[str, Any]:
        option = super().create_option(name, value, *args, **kwargs)
        if value:
            option["attrs"] |= {"data-colour": value.instance.colour, "data-icon": value.instance.icon_path}
        return option


class QuestionForm(DeskForm):
    revision = forms.IntegerField(widget=forms.HiddenInput, required=False, min_value=0, max_value=2**31 - 1)
    text = Prose(label=_("Question"))
    answer = Prose(label=_("Answer"), rows=1)
    clue = Prose(label=_("Clue"), rows=1, required=False)
    kind = forms.ChoiceField(label=_("Kind"), choices=[("", _("Automatic")), *Kind.choices], required=False)
    tolerance = forms.CharField(label=_("Tolerance"), max_length=40, required=False, help_text=_("Such as 5 or 5%."))
    accept = Lines(label=_("Also accept"), help_text=_("One on each line."))
    reject = Lines(label=_("Never accept"), help_text=_("One on each line."))
    wrong = Lines(label=_("Wrong options"), help_text=_("One on each line."))
    subject = forms.ModelChoiceField(Subject.objects.all(), label=_("Subject"), required=False, widget=SubjectSelect)
    pack = forms.ModelChoiceField(Pack.objects.all(), label=_("Pack"), required=False)
    difficulty = forms.ChoiceField(
        label=_("Difficulty"), choices=[("", BLANK_CHOICE_LABEL), *Difficulty.choices], required=False
    )
    language = forms.CharField(label=_("Language"), max_length=24, initial=get_language)
    explanation = Prose(label=_("Explanation"), required=False, help_text=_("Shown with the answer."))
    tags = Lines(label=_("Tags"), help_text=_("One on each line."))
    source = Prose(label=_("Source"), rows=1, required=False)
    review_by = forms.DateField(
        label=_("Review by"), required=False, widget=forms.DateInput({"type": "date"}, "%Y-%m-%d")
    )
    comment = Prose(label=_("Comment"), required=False)

    def values(self) -> State:
        """A field that the editor left alone is left out, so that retyping its line breaks cannot change it."""
        given = {name: value for name, value in self.cleaned_data.items() if name in EDITABLE}
        untouched = [name for name in ("accept", "reject", "wrong", "tags") if name not in self.changed_data]
        subject = self.cleaned_data.get("subject")
        return {name: value for name, value in given.items() if name not in untouched} | {
            "subject_id": subject and subject.pk
        }

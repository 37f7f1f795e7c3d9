from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from questionbank.models import Subject
from questionbank.services.editors import Editor
from questionbank.services.subjects import check_subject, save_subject
from questionbank.templatetags.desk import badge

from .fields import Lines


class SubjectForm(forms.ModelForm[Subject]):
    aliases = Lines(label=_("Other names"), help_text=_("Names that imported files use for it, one on each line."))

    class Meta:
        model = Subject
        fields = ("name_en", "name_sv", "name_fi", "slug", "aliases", "colour", "icon")
        widgets = {"colour": forms.ColorInput}  # noqa: RUF012

    def clean(self) -> None:
        super().clean()
        check_subject(Subject(self.instance.pk, self.instance.slug, self.cleaned_data.get("name_en", "")))


@admin.register(Subject)
class SubjectAdmin(admin.ModelAdmin[Subject]):
    form = SubjectForm
    list_display = ("subject", "name_en", "name_sv", "name_fi")
    actions = None

    @admin.display(description=_("Subject"))
    def subject(self, subject: Subject) -> str:
        return badge(subject)

    def get_readonly_fields(self, request: HttpRequest, obj: Subject | None = None) -> list[str]:
        return ["slug"] if obj else []

    def get_prepopulated_fields(self, request: HttpRequest, obj: Subject | None = None) -> dict[str, Any]:
        return {} if obj else {"slug": ["name_en"]}

    def has_delete_permission(self, request: HttpRequest, obj: Subject | None = None) -> bool:
        return super().has_delete_permission(request, obj) and not (obj and obj.belongs_to_a_game)

    def save_model(self, request: HttpRequest, obj: Subject, form: Any, change: bool) -> None:
        save_subject(Editor.of(request.user), obj)

"""The page that builds a pack from the bank."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from questionbank.games import ALL_GAME_SLUGS, SUBJECT_SLUGS
from questionbank.models import Pack, Subject
from questionbank.services.building import MAX_SIZE, Mix, Recipe, build_pack

from .base import Page, add_refusal


class BuildForm(forms.ModelForm[Pack]):
    size = forms.IntegerField(
        label=_("Cards"), min_value=1, max_value=MAX_SIZE, initial=60, help_text=_("Or questions, without a game.")
    )
    mix = forms.ChoiceField(label=_("Difficulty"), choices=Mix.choices)
    use_measured = forms.BooleanField(label=_("Go by measured difficulty where there is one"), required=False)
    tag = forms.CharField(label=_("Only with the tag"), required=False)
    without_packs = forms.ModelMultipleChoiceField(
        Pack.objects.all(), label=_("None from these packs"), required=False, widget=forms.CheckboxSelectMultiple
    )

    class Meta:
        model = Pack
        fields = ("name", "slug", "game", "language")

    def __init__(self, data: Any = None) -> None:
        super().__init__(data, label_suffix="", initial={"game": "ne"})
        self.subjects = {subject.slug: subject for subject in Subject.objects.all()}
        choices = [(slug, str(subject)) for slug, subject in self.subjects.items()]
        for slug in ALL_GAME_SLUGS:
            self.fields[slug + "-from"] = forms.MultipleChoiceField(
                label=str(self.subjects[slug]), choices=choices, initial=[slug], required=False
            )

    def sources_by_game(self) -> list[tuple[str, list[Any]]]:
        return [(game, [self[slug + "-from"] for slug in slugs]) for game, slugs in SUBJECT_SLUGS.items()]

    def recipe(self) -> Recipe:
        given = self.cleaned_data
        sources: Any = {slug: [self.subjects[source] for source in given[slug + "-from"]] for slug in ALL_GAME_SLUGS}
        return Recipe(given["size"], given["mix"], given["without_packs"], given["tag"], given["use_measured"], sources)


class Build(Page):
    template = "questionbank/build.html"
    permission = "add_pack"

    def get(self, request: HttpRequest) -> HttpResponse:
        return self.show(_("Build a pack"), form=BuildForm())

    def post(self, request: HttpRequest) -> HttpResponse:
        form = BuildForm(request.POST)
        if form.is_valid():
            try:
                pack = build_pack(self.editor, form.save(commit=False), form.recipe())
                return redirect("admin:questionbank_pack_overview", pack.pk)
            except ValidationError as error:
                add_refusal(form, error)
        return self.show(_("Build a pack"), form=form)

"""The list of packs and their details."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from questionbank.models import Pack, Place
from questionbank.services import packs
from questionbank.services.editors import Editor

from . import cards, pack_builder, pack_pages

_FIELDS = ("name", "slug", "game", "language", "licence", "credits", "access")


class PackForm(forms.ModelForm[Pack]):
    seen = forms.IntegerField(widget=forms.HiddenInput, required=False)

    class Meta:
        model = Pack
        fields = _FIELDS

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["seen"] = self.instance.revision

    def clean_language(self) -> str:
        return packs.language_code(self.cleaned_data["language"])

    def clean(self) -> None:
        super().clean()
        if self.instance.pk and self.cleaned_data.get("seen") != self.instance.revision:
            self.data = self.data.copy()  # type: ignore[attr-defined]
            self.data["seen"] = self.instance.revision
            raise forms.ValidationError(
                _("Someone else changed this pack meanwhile. Save again to keep what you typed.")
            )


@admin.register(Pack)
class PackAdmin(admin.ModelAdmin[Pack]):
    form = PackForm
    change_list_template = "questionbank/packs.html"
    fields = (*_FIELDS, "seen")
    list_display = ("link", "game", "language", "size", "release", "access")
    list_display_links = None
    actions = None

    def get_urls(self) -> list[URLPattern]:
        name = "questionbank_pack_"
        return [
            pack_builder.Build.at("build/", name + "build"),
            pack_pages.Overview.at("<int:pk>/", name + "overview"),
            pack_pages.Publish.at("<int:pk>/publish/", name + "publish"),
            pack_pages.Export.at("<int:pk>/export.<slug:file_format>", name + "export"),
            pack_pages.Print.at("<int:pk>/print/<slug:paper>/", name + "print"),
            cards.Card.at("<int:pk>/cards/<int:number>/", name + "card"),
            *super().get_urls(),
        ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Pack]:
        listed = super().get_queryset(request).select_related("current_release").defer("current_release__document")
        # Counted in a join, every place would carry its release's columns along.
        sizes = Place.objects.filter(pack=OuterRef("pk")).values("pack").annotate(size=Count("pk")).values("size")
        return listed.annotate(size=Coalesce(Subquery(sizes), 0))

    def get_readonly_fields(self, request: HttpRequest, obj: Pack | None = None) -> list[str]:
        return [
            *(packs.fixed_fields(obj) if obj else ()),
            *["access"] * (not Editor.of(request.user).can("publish_pack")),
        ]

    def get_prepopulated_fields(self, request: HttpRequest, obj: Pack | None = None) -> dict[str, Any]:
        return {} if obj else {"slug": ["name"]}

    def has_delete_permission(self, request: HttpRequest, obj: Pack | None = None) -> bool:
        return super().has_delete_permission(request, obj) and not (obj and obj.releases.exists())

    @admin.display(description=_("Pack"), ordering="name")
    def link(self, pack: Pack) -> str:
        return format_html('<a href="{}">{}</a>', reverse("admin:questionbank_pack_overview", args=[pack.pk]), pack)

    @admin.display(description=_("Questions"), ordering="size")
    def size(self, pack: Any) -> int:
        return int(pack.size)

    @admin.display(description=_("Release"))
    def release(self, pack: Pack) -> Any:
        return pack.current_release.number if pack.current_release else _("Not published")

    def save_model(self, request: HttpRequest, obj: Pack, form: Any, change: bool) -> None:
        editor = Editor.of(request.user)
        if change:
            packs.change_pack(editor, obj, obj.revision, {name: getattr(obj, name) for name in _FIELDS})
        else:
            packs.create_pack(editor, obj)

    def delete_model(self, request: HttpRequest, obj: Pack) -> None:
        packs.delete_pack(Editor.of(request.user), obj, obj.revision)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        return [_("%(pack)s. Its questions stay in the bank.") % {"pack": pack} for pack in objs], {}, set(), []

    def response_post_save_add(self, request: HttpRequest, obj: Pack) -> HttpResponse:  # type: ignore[override]
        return redirect("admin:questionbank_pack_overview", obj.pk)

    response_post_save_change = response_post_save_add  # type: ignore[assignment]

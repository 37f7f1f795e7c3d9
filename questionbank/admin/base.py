"""What the desk's own pages share."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import BadRequest, ValidationError
from django.core.paginator import Page as Paged
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.template import Engine, RequestContext
from django.urls import URLPattern, path
from django.views import View

from questionbank.services.editors import Editor
from questionbank.services.errors import StaleError


class Page(View):
    permission = "view_question"
    template = ""
    editor: Editor

    @classmethod
    def at(cls, route: str, name: str) -> URLPattern:
        return path(route, admin.site.admin_view(cls.as_view()), name=name)

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        self.editor = Editor.of(request.user)
        self.editor.require(self.permission)
        try:
            return super().dispatch(request, *args, **kwargs)
        except (StaleError, ValidationError) as error:
            if request.method != "POST":
                raise BadRequest from error
            messages.error(request, refusal(error))
            return self.again()

    def show(self, title: object, **context: Any) -> HttpResponse:
        # A context refers to itself, so what stays in it, such as an import's whole plan, would wait for the collector.
        whole = RequestContext(self.request)
        with whole.push(admin.site.each_context(self.request) | {"title": title} | context):
            return HttpResponse(Engine.get_default().get_template(self.template).render(whole))

    def again(self) -> HttpResponse:
        return redirect(self.request.get_full_path())

    def number(self, name: str) -> int:
        """A whole number that the page itself put in its form or address."""
        text = self.request.POST.get(name) or self.request.GET.get(name) or "0"
        if not text.isdecimal() or len(text) > 9:
            raise BadRequest
        return int(text)

    def paged(self, items: Any, size: int = 50) -> Paged[Any]:
        return Paginator(items, size).get_page(self.request.GET.get("page"))


def refusal(error: StaleError | ValidationError) -> str:
    return " ".join(error.messages) if isinstance(error, ValidationError) else str(error)


def add_refusal(form: forms.BaseForm, error: StaleError | ValidationError) -> None:
    """Beside its field, where the form has that field."""
    by_field = error.message_dict if hasattr(error, "error_dict") else {"": [refusal(error)]}  # type: ignore[union-attr]
    for field, texts in by_field.items():
        form.add_error(field if field in form.fields else None, ValidationError(texts))

"""What the bank's views share."""

from collections.abc import Callable
from functools import cache
from typing import Any, cast

from django.shortcuts import get_object_or_404
from rest_framework import serializers
from rest_framework.exceptions import APIException, ValidationError
from rest_framework.generics import GenericAPIView
from rest_framework.pagination import PageNumberPagination
from rest_framework.response import Response

from questionbank.decks.sheet import DeckError
from questionbank.models import Pack, Question
from questionbank.services.editors import Editor
from questionbank.services.errors import StaleError
from questionbank.services.importing.source import describe

from .clients import Client, KeyAuthentication


class Conflict(APIException):
    status_code = 409
    default_code = "stale"


class Pages(PageNumberPagination):
    page_size = 50
    page_size_query_param = "page_size"
    max_page_size = 200


class Revised(serializers.Serializer[Any]):
    revision = serializers.IntegerField(min_value=1, max_value=2**31 - 1, help_text="The revision that you saw.")


@cache
def _shared(serializer: type[serializers.Serializer[Any]]) -> serializers.Serializer[Any]:
    """Building a serializer's fields costs more than using them, and validation leaves no state in it."""
    return serializer()


def valid(serializer: type[serializers.Serializer[Any]], data: Any, **options: Any) -> Any:
    return (serializer(**options) if options else _shared(serializer)).run_validation(data)


class BankView(GenericAPIView[Any]):
    authentication_classes = (KeyAuthentication,)
    permission_classes = ()
    pagination_class = Pages

    @property
    def caller(self) -> Client:
        return cast("Client", self.request.auth)

    @property
    def editor(self) -> Editor:
        self.caller.require("edit")
        return self.caller.editor

    def pack(self, slug: str) -> Pack:
        """A pack that the caller may not see is one that does not exist."""
        return get_object_or_404(self.caller.packs(), slug=slug)

    def pack_to_edit(self, slug: str) -> Pack:
        self.caller.require("edit")
        return self.pack(slug)

    def question(self, key: str) -> Question:
        return get_object_or_404(self.caller.questions(), key=key)

    def page(self, items: Any, present: Callable[[list[Any]], Any]) -> Response:
        return self.get_paginated_response(present(list(self.paginate_queryset(items) or ())))

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, StaleError):
            exc = Conflict(str(exc))
        elif isinstance(exc, DeckError):
            exc = ValidationError({"file": describe(exc)})
        return super().handle_exception(exc)

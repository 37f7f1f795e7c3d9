"""Decks in and out as files."""

from typing import Any

from django.http import HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from questionbank.decks.columns import FIELDS
from questionbank.decks.writing import CONTENT_TYPES
from questionbank.printing import PAPERS, print_pack
from questionbank.services.errors import say
from questionbank.services.importing.source import ImportOptions, Source, parse_renames
from questionbank.services.resource import DeckResource

from .base import BankView, valid
from .downloads import deck_download, download
from .question_forms import FilterSerializer
from .question_queries import filtered

_FILE: Any = {(200, content_type.partition(";")[0]): bytes for content_type in CONTENT_TYPES.values()}


class ImportSerializer(serializers.Serializer[Any]):
    file = serializers.FileField()
    language = serializers.CharField(required=False)
    subject = serializers.CharField(required=False, help_text="For rows that name none.")
    map = serializers.ListField(child=serializers.CharField(), default=list, help_text="Each as HEADER=FIELD.")
    columns = serializers.CharField(default="", help_text=f"For a file with no header: {','.join(FIELDS)}")
    skip_bad_rows = serializers.BooleanField(default=False)
    approve = serializers.BooleanField(default=False)
    remove_missing = serializers.BooleanField(default=False)
    dry_run = serializers.BooleanField(default=False)


class ImportResultSerializer(serializers.Serializer[Any]):
    stored = serializers.BooleanField()
    counts = serializers.DictField(child=serializers.IntegerField())
    bad_rows = serializers.ListField(child=serializers.CharField())
    notes = serializers.ListField(child=serializers.CharField())


class FormatSerializer(serializers.Serializer[Any]):
    format = serializers.ChoiceField(list(CONTENT_TYPES), default="csv")


class PaperSerializer(serializers.Serializer[Any]):
    paper = serializers.ChoiceField(PAPERS, default="A4")


@extend_schema(tags=["files"])
class Import(BankView):
    parser_classes = (MultiPartParser,)

    @extend_schema(summary="Import a deck into a pack", request=ImportSerializer, responses=ImportResultSerializer)
    def post(self, request: Request, slug: str) -> Response:
        pack, given = self.pack_to_edit(slug), valid(ImportSerializer, request.data)
        file, dry_run = given.pop("file"), given.pop("dry_run")
        columns = list(filter(None, given.pop("columns").split(",")))
        options = ImportOptions(renames=parse_renames(given.pop("map")), columns=columns, **given)
        options.only_packs = self.caller.named_packs
        resource = DeckResource(self.editor, pack)
        plan = resource.plan(Source.read(file.read(), file.name, pack, options), options)
        bad_rows = [say(fault.message) for fault in plan.faults]
        if bad_rows and not (dry_run or options.skip_bad_rows):
            raise ValidationError({"file": _("The file has bad rows, so nothing was stored."), "bad_rows": bad_rows})
        stored = not dry_run and resource.import_data(plan, options.skip_bad_rows) is not None
        return Response({"stored": stored, "counts": plan.counts, "bad_rows": bad_rows, "notes": plan.notes})


@extend_schema(tags=["files"])
class ExportPack(BankView):
    @extend_schema(summary="Export a pack", parameters=[FormatSerializer], responses=_FILE)
    def get(self, request: Request, slug: str) -> HttpResponse:
        resource = DeckResource(self.editor, self.pack(slug))
        file_format = valid(FormatSerializer, request.query_params)["format"]
        return deck_download(resource.export_file(file_format), slug, file_format)


@extend_schema(tags=["files"])
class ExportQuestions(BankView):
    @extend_schema(summary="Export a filtered list", parameters=[FormatSerializer, FilterSerializer], responses=_FILE)
    def get(self, request: Request) -> HttpResponse:
        resource = DeckResource(self.editor)
        file_format = valid(FormatSerializer, request.query_params)["format"]
        data = resource.export_file(file_format, filtered(self.caller, valid(FilterSerializer, request.query_params)))
        return deck_download(data, "questions", file_format)


@extend_schema(tags=["files"])
class Print(BankView):
    @extend_schema(
        summary="A pack's cards as a PDF", parameters=[PaperSerializer], responses={(200, "application/pdf"): bytes}
    )
    def get(self, request: Request, slug: str) -> HttpResponse:
        pdf = print_pack(self.editor, self.pack(slug), **valid(PaperSerializer, request.query_params))
        return download(pdf, "application/pdf", f"{slug}.pdf")

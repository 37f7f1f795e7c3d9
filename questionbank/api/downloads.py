"""Replies that are files."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from questionbank.decks.writing import CONTENT_TYPES


def download(data: bytes, content_type: str, name: str) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=name)
    return HttpResponse(data, content_type=content_type, headers={"Content-Disposition": disposition})


def deck_download(data: bytes, name: str, file_format: str) -> HttpResponse:
    return download(data, CONTENT_TYPES[file_format], f"{name}.{file_format}")

"""Decks that wait in the data folder between the steps of an import, so that planning writes nothing to the bank."""

import secrets
import shutil
import time
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec
from django.conf import settings

from questionbank.decks.reading import read_sheets
from questionbank.decks.sheet import Sheet
from questionbank.models import Pack

from .importing.source import ImportOptions, Source

KEEP_SECONDS = 24 * 3600


def _root() -> Path:
    return Path(settings.DATA_FOLDER) / "uploads"


@lru_cache(maxsize=1)
def _read(file: Path, name: str, language: str) -> list[Sheet]:
    """Every step and every page of the preview needs the file, and a workbook takes seconds to read."""
    return read_sheets(file.read_bytes(), name, language)


class Upload(msgspec.Struct):
    user_id: int
    file_name: str
    pack: dict[str, Any]  # its slug; for a new pack, its other details too
    options: ImportOptions
    token: str = msgspec.field(default_factory=lambda: secrets.token_hex(16))

    @classmethod
    def find(cls, token: str, user_id: int) -> Upload | None:
        file = _root() / token / "upload.json"
        upload = msgspec.json.decode(file.read_bytes(), type=cls) if token.isalnum() and file.exists() else None
        return upload if upload and upload.user_id == user_id else None

    @property
    def folder(self) -> Path:
        return _root() / self.token

    def source(self, pack: Pack, options: ImportOptions) -> Source:
        sheets = _read(self.folder / "deck", self.file_name, options.language or pack.language)
        return Source.of(sheets, self.file_name, pack, options)

    def discard(self) -> None:
        _read.cache_clear()
        shutil.rmtree(self.folder, ignore_errors=True)

    def save(self, data: bytes | None = None) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        if data is not None:
            (self.folder / "deck").write_bytes(data)
        draft = self.folder / secrets.token_hex(8)
        draft.write_bytes(msgspec.json.encode(self))
        draft.replace(self.folder / "upload.json")


def clear_old_uploads() -> None:
    _read.cache_clear()
    for folder in _root().glob("*"):
        if time.time() - folder.stat().st_mtime > KEEP_SECONDS:
            shutil.rmtree(folder, ignore_errors=True)

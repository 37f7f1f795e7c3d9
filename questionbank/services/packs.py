"""Making packs and changing their details."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from questionbank.decks.cells import parse_language
from questionbank.models import Access, Pack

from .arranging import spots_of, store_spots, touch
from .editors import Editor
from .errors import cell_errors


def language_code(text: str) -> str:
    with cell_errors():
        return parse_language(text)


def check_pack(pack: Pack) -> None:
    pack.language = language_code(pack.language) or "en"
    pack.full_clean(exclude=["current_release"])


@transaction.atomic
def create_pack(editor: Editor, pack: Pack) -> Pack:
    editor.require("add_pack")
    if pack.access != Access.STAFF:
        editor.require("publish_pack")
    check_pack(pack)
    pack.save()
    return pack


@transaction.atomic
def change_pack(editor: Editor, pack: Pack, revision: int, values: dict[str, Any]) -> Pack:
    editor.require("change_pack")
    touch(pack, revision)
    pack = Pack.objects.get(pk=pack.pk)
    changes = {name: value for name, value in values.items() if getattr(pack, name) != value}
    if "access" in changes:
        editor.require("publish_pack")
    if fixed := changes.keys() & fixed_fields(pack):
        raise ValidationError(dict.fromkeys(fixed, _("This cannot be changed once the pack is in use.")))
    for name, value in changes.items():
        setattr(pack, name, value)
    check_pack(pack)
    pack.save()
    return pack


@transaction.atomic
def delete_pack(editor: Editor, pack: Pack, revision: int) -> None:
    """Its questions stay in the bank."""
    editor.require("delete_pack")
    touch(pack, revision)
    if pack.releases.exists():
        raise ValidationError(_("A published pack cannot be deleted. Set its access to staff instead."))
    store_spots(pack, removed=[spot["question_id"] for spot in spots_of(pack)])
    pack.delete()


def fixed_fields(pack: Pack) -> list[str]:
    """Games and clients find a release by its pack's slug, and cards are laid out for one game."""
    if pack.releases.exists():
        return ["slug", "game"]
    return ["game"] if pack.places.exists() else []

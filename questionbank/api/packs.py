"""Packs, their cards, and publishing them."""

from typing import Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound, PermissionDenied
from rest_framework.request import Request
from rest_framework.response import Response

from questionbank.decks.cells import MAX_CARD
from questionbank.models import Pack, Subject
from questionbank.services import arranging, packs, publishing
from questionbank.services.building import Recipe, build_pack

from .base import BankView, Revised, valid
from .pack_forms import (
    CardSerializer,
    MakeCurrentSerializer,
    NewPackSerializer,
    PackChangeSerializer,
    PackSerializer,
    PublishSerializer,
    ReadinessSerializer,
    ReleaseSerializer,
)


@extend_schema(tags=["packs"])
class PackView(BankView):
    serializer_class: Any = PackSerializer

    def listed(self) -> QuerySet[Pack]:
        return self.caller.packs().select_related("current_release").defer("current_release__document")

    def reply(self, slug: str, status: int = 200) -> Response:
        return Response(self.get_serializer(get_object_or_404(self.listed(), slug=slug)).data, status=status)


class Packs(PackView):
    @extend_schema(summary="List packs", operation_id="packs_list", responses=PackSerializer(many=True))
    def get(self, request: Request) -> Response:
        return self.page(self.listed(), lambda page: self.get_serializer(page, many=True).data)

    @extend_schema(summary="Create or build a pack", request=NewPackSerializer, responses={201: PackSerializer})
    def post(self, request: Request) -> Response:
        self.editor.require("add_pack")
        if self.caller.named_packs is not None:
            raise PermissionDenied(_("This key is limited to packs that exist."))
        given = valid(NewPackSerializer, request.data)
        if recipe := given.pop("build", None):
            recipe["without_packs"] = [self.pack(slug) for slug in recipe["without_packs"]]
            pack = build_pack(self.editor, Pack(**given), Recipe(**recipe))
        else:
            pack = packs.create_pack(self.editor, Pack(**given))
        return self.reply(pack.slug, status=201)


class OnePack(PackView):
    @extend_schema(summary="A pack")
    def get(self, request: Request, slug: str) -> Response:
        return self.reply(slug)

    @extend_schema(summary="Change a pack", request=PackChangeSerializer)
    def patch(self, request: Request, slug: str) -> Response:
        pack = self.pack_to_edit(slug)
        given = valid(PackChangeSerializer, request.data, instance=pack)
        return self.reply(packs.change_pack(self.editor, pack, given.pop("revision"), given).slug)

    @extend_schema(summary="Delete a pack that was never published", parameters=[Revised])
    def delete(self, request: Request, slug: str) -> Response:
        packs.delete_pack(self.editor, self.pack_to_edit(slug), valid(Revised, request.query_params)["revision"])
        return Response(status=204)


def _cards(pack: Pack, numbers: list[int]) -> list[dict[str, Any]]:
    slugs = [subject.slug for subject in pack.game_subjects()]
    cards = {number: dict.fromkeys(slugs) for number in numbers}
    for number, slug, key in pack.places.filter(card__in=numbers).values_list("card", "subject__slug", "question__key"):
        cards[number or 0][slug] = key
    return [{"number": number, "revision": pack.revision, "questions": keys} for number, keys in cards.items()]


class Cards(PackView):
    @extend_schema(summary="A pack's cards", operation_id="cards_list", responses=CardSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        pack = self.pack_to_edit(slug)
        return self.page(pack.card_numbers(), lambda numbers: _cards(pack, numbers))


class OneCard(PackView):
    serializer_class = CardSerializer

    @extend_schema(summary="A card")
    def get(self, request: Request, slug: str, number: int) -> Response:
        return Response(_cards(self._pack_with(slug, number), [number])[0])

    @extend_schema(summary="Put questions on a card, or take them off")
    def put(self, request: Request, slug: str, number: int) -> Response:
        pack, given = self._pack_with(slug, number), valid(CardSerializer, request.data)
        questions = {
            get_object_or_404(Subject, slug=subject.replace("\0", " ")).pk: self.question(key).pk if key else None
            for subject, key in given["questions"].items()
        }
        arranging.set_card(self.editor, pack, given["revision"], number, questions)
        return Response(_cards(pack, [number])[0])

    def _pack_with(self, slug: str, number: int) -> Pack:
        pack = self.pack_to_edit(slug)
        if not (pack.game and 0 < number <= MAX_CARD):
            raise NotFound
        return pack


class Publish(PackView):
    @extend_schema(summary="What publishing now would give", responses=ReadinessSerializer)
    def get(self, request: Request, slug: str) -> Response:
        ready = vars(publishing.check_readiness(self.pack_to_edit(slug)))
        return Response(
            ReadinessSerializer(ready | {name: len(ready[name]) for name in ("added", "changed", "removed")}).data
        )

    @extend_schema(
        summary="Publish", request=PublishSerializer, responses={200: ReleaseSerializer, 201: ReleaseSerializer}
    )
    def post(self, request: Request, slug: str) -> Response:
        release, is_new = publishing.publish(
            self.editor, self.pack_to_edit(slug), **valid(PublishSerializer, request.data)
        )
        return Response(ReleaseSerializer(release).data, status=201 if is_new else 200)


class Releases(PackView):
    @extend_schema(summary="A pack's releases", operation_id="releases_list", responses=ReleaseSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        return self.page(
            self.pack(slug).releases.defer("document"), lambda page: ReleaseSerializer(page, many=True).data
        )


class MakeCurrent(PackView):
    @extend_schema(summary="Make an earlier release current", request=MakeCurrentSerializer)
    def post(self, request: Request, slug: str) -> Response:
        pack = self.pack_to_edit(slug)
        release = get_object_or_404(pack.releases.only("pk", "pack"), **valid(MakeCurrentSerializer, request.data))
        publishing.make_current(self.editor, pack, release.pk)
        return self.reply(slug)

"""Duplicates, and the feedback inbox."""

from typing import Any

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from questionbank.services import duplicates, inbox, merging

from .base import BankView, Revised, valid


class BriefSerializer(Revised):
    key = serializers.CharField()
    text = serializers.CharField(read_only=True)
    answer = serializers.CharField(read_only=True)


class DuplicateSerializer(serializers.Serializer[Any]):
    first = BriefSerializer()
    second = BriefSerializer()
    similarity = serializers.FloatField()
    conflicting = serializers.BooleanField()


class PairDecisionSerializer(serializers.Serializer[Any]):
    decision = serializers.ChoiceField(
        ["merge", "dismiss"], help_text="A merge keeps the first and retires the second."
    )
    first = BriefSerializer()
    second = BriefSerializer()


class InboxItemSerializer(serializers.Serializer[Any]):
    topic = serializers.ChoiceField(inbox.TOPICS)
    question = BriefSerializer()
    guess = serializers.CharField(allow_blank=True, default="")
    tables = serializers.IntegerField(read_only=True)
    notes = serializers.ListField(child=serializers.CharField(), read_only=True)
    apply = serializers.BooleanField(write_only=True, help_text="Do what the group suggests; false only dismisses it.")


@extend_schema(tags=["curation"])
class Duplicates(BankView):
    @extend_schema(
        summary="Near duplicates", parameters=[OpenApiParameter("pack")], responses=DuplicateSerializer(many=True)
    )
    def get(self, request: Request) -> Response:
        visible = set(self.caller.questions().values_list("pk", flat=True))
        pack = self.pack(request.query_params["pack"]) if "pack" in request.query_params else None
        pairs = [pair for pair in duplicates.find_duplicates(pack) if visible.issuperset(pair[:2])]
        return self.page(pairs, lambda page: DuplicateSerializer(duplicates.with_questions(page), many=True).data)

    @extend_schema(summary="Merge or dismiss a pair", request=PairDecisionSerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        editor, given = self.editor, valid(PairDecisionSerializer, request.data)
        first, second = self.question(given["first"]["key"]), self.question(given["second"]["key"])
        if given["decision"] == "merge":
            merging.merge_questions(editor, first, second, (given["first"]["revision"], given["second"]["revision"]))
        else:
            merging.dismiss_pair(editor, first, second)
        return Response(status=204)


@extend_schema(tags=["curation"])
class Inbox(BankView):
    @extend_schema(summary="Feedback from games, in groups", responses=InboxItemSerializer(many=True))
    def get(self, request: Request) -> Response:
        visible = self.caller.questions()
        groups = inbox.inbox_groups(None if self.caller.named_packs is None else visible)
        return self.page(groups, lambda page: InboxItemSerializer(inbox.inbox_items(page), many=True).data)

    @extend_schema(summary="Settle a group", request=InboxItemSerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        editor, given = self.editor, valid(InboxItemSerializer, request.data)
        seen = given.pop("question")
        inbox.settle(editor, self.question(seen["key"]), seen["revision"], **given)
        return Response(status=204)

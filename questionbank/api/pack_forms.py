"""How packs, cards and releases look in requests and replies."""

from typing import Any

from rest_framework import serializers

from questionbank.models import Access, Pack, Release
from questionbank.services.building import MAX_SIZE, Mix

from .base import Revised
from .question_forms import subject_field

_DETAILS = ("slug", "name", "game", "language", "licence", "credits", "access")


class ReleasedSubjectSerializer(serializers.Serializer[Any]):
    slug = serializers.CharField()
    names = serializers.DictField(child=serializers.CharField())
    colour = serializers.CharField()
    icon = serializers.CharField()
    question_count = serializers.IntegerField()
    easy_count = serializers.IntegerField()


class ReleaseSerializer(serializers.ModelSerializer[Release]):
    subjects = ReleasedSubjectSerializer(many=True)

    class Meta:
        model = Release
        fields = ("number", "published_at", "question_count", "easy_count", "subjects")


class PackSerializer(serializers.ModelSerializer[Pack]):
    current_release = ReleaseSerializer(read_only=True, allow_null=True)
    revision = serializers.SerializerMethodField(help_text="Only for an edit key, since it counts unpublished changes.")

    class Meta:
        model = Pack
        fields = (*_DETAILS, "revision", "current_release")

    def get_revision(self, pack: Pack) -> int | None:
        return pack.revision if self.context["view"].caller.role == "edit" else None


class RecipeSerializer(serializers.Serializer[Any]):
    size = serializers.IntegerField(min_value=1, max_value=MAX_SIZE)
    mix = serializers.ChoiceField(Mix.values, required=False)
    without_packs = serializers.ListField(child=serializers.SlugField(), max_length=50, default=list)
    tag = serializers.CharField(required=False)
    use_measured = serializers.BooleanField(required=False)
    sources = serializers.DictField(child=subject_field(many=True), required=False)


class NewPackSerializer(serializers.ModelSerializer[Pack]):
    build = RecipeSerializer(required=False, help_text="Fill it from the bank's approved questions.")

    class Meta:
        model = Pack
        fields = (*_DETAILS, "build")


class PackChangeSerializer(Revised, serializers.ModelSerializer[Pack]):
    class Meta:
        model = Pack
        fields = (*_DETAILS, "revision")
        extra_kwargs = {"slug": {"required": False}, "name": {"required": False}}  # noqa: RUF012


class CardSerializer(Revised):
    number = serializers.IntegerField(read_only=True)
    questions = serializers.DictField(child=serializers.CharField(allow_null=True), help_text="Keys by subject slug.")


class PublishSerializer(serializers.Serializer[Any]):
    access = serializers.ChoiceField(Access.values, required=False)


class MakeCurrentSerializer(serializers.Serializer[Any]):
    number = serializers.IntegerField(min_value=1, max_value=2**31 - 1)


class ReadinessSerializer(serializers.Serializer[Any]):
    left_out = serializers.IntegerField()
    lacking = serializers.ListField(child=serializers.CharField())
    incomplete_cards = serializers.ListField(child=serializers.IntegerField())
    missing_clues = serializers.IntegerField()
    games = serializers.IntegerField(allow_null=True)
    added = serializers.IntegerField()
    changed = serializers.IntegerField()
    removed = serializers.IntegerField()

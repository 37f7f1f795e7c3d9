"""How questions look in requests and replies."""

from typing import Any

from rest_framework import serializers

from questionbank.models import Difficulty, Kind, Status, Subject
from questionbank.quality.checks import WARNINGS
from questionbank.services.reviewing import STEPS

from .base import Revised


def _texts() -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), required=False)


def _text() -> serializers.CharField:
    return serializers.CharField(allow_blank=True, required=False)


def subject_field(**options: Any) -> Any:
    return serializers.SlugRelatedField(slug_field="slug", queryset=Subject.objects.all(), **options)


class ContentSerializer(serializers.Serializer[Any]):
    text = serializers.CharField()
    answer = serializers.CharField()
    clue = _text()
    kind = serializers.ChoiceField(Kind.values, allow_blank=True, required=False)
    accept = _texts()
    reject = _texts()
    tolerance = serializers.CharField(allow_blank=True, required=False, max_length=40)
    wrong = _texts()
    explanation = _text()
    language = serializers.CharField(required=False, max_length=24)
    difficulty = serializers.ChoiceField(Difficulty.values, allow_blank=True, required=False)
    tags = _texts()
    source = _text()  # type: ignore[assignment]
    review_by = serializers.DateField(allow_null=True, required=False)
    subject = subject_field(allow_null=True, required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "subject" in attrs:
            subject = attrs.pop("subject")
            attrs["subject_id"] = subject and subject.pk
        return attrs


class NewQuestionSerializer(ContentSerializer):
    pack = serializers.SlugField(required=False, help_text="Also deal it into this pack.")


class QuestionChangeSerializer(Revised, ContentSerializer):
    text = serializers.CharField(required=False)
    answer = serializers.CharField(required=False)


class PlaceSerializer(serializers.Serializer[Any]):
    pack = serializers.CharField()
    card = serializers.IntegerField(allow_null=True)


class QuestionSerializer(Revised, ContentSerializer):
    key = serializers.CharField()
    status = serializers.ChoiceField(Status.values)
    author = serializers.CharField(allow_null=True)
    places = PlaceSerializer(many=True)


class FilterSerializer(serializers.Serializer[Any]):
    search = serializers.CharField(required=False, help_text="Ignores case and accents.")
    subject = serializers.CharField(required=False)
    pack = serializers.CharField(required=False)
    status = serializers.ChoiceField(Status.values, required=False)
    language = serializers.CharField(required=False)
    difficulty = serializers.ChoiceField(Difficulty.values, required=False)
    author = serializers.CharField(required=False)
    tag = serializers.CharField(required=False)
    warning = serializers.ChoiceField([*WARNINGS, "any"], required=False)


class ReviewSerializer(Revised):
    step = serializers.ChoiceField(list(STEPS))
    comment = serializers.CharField(allow_blank=True, default="")


class RestoreSerializer(Revised):
    to_revision = serializers.IntegerField(min_value=1, max_value=2**31 - 1)


class BulkSerializer(serializers.Serializer[Any]):
    action = serializers.ChoiceField(
        ["submit", "approve", "retire", "move_subject", "tag", "add_to_pack", "remove_from_pack"]
    )
    keys = serializers.ListField(child=serializers.CharField(), max_length=900, required=False)
    filter = FilterSerializer(required=False, help_text="Instead of keys: every question that matches.")
    value = serializers.CharField(default="", help_text="The subject's slug, the tag, or the pack's slug.")


class TallySerializer(serializers.Serializer[Any]):
    changed = serializers.IntegerField()
    refused = serializers.IntegerField()


class CommentSerializer(serializers.Serializer[Any]):
    text = serializers.CharField()
    author = serializers.CharField(read_only=True, allow_null=True)
    written_at = serializers.DateTimeField(read_only=True)


class RevisionSerializer(Revised, ContentSerializer):
    status = serializers.CharField()
    subject = serializers.CharField(source="subject.slug", allow_null=True)
    changed_by = serializers.CharField(source="history_user", allow_null=True)
    changed_at = serializers.DateTimeField(source="history_date")


class InsightSerializer(serializers.Serializer[Any]):
    warnings = serializers.ListField(child=serializers.CharField())
    asked = serializers.IntegerField()
    right = serializers.IntegerField()
    asked_with_clue = serializers.IntegerField()
    right_with_clue = serializers.IntegerField()
    measured_difficulty = serializers.CharField(allow_null=True)
    wrong_guesses = serializers.ListField(child=serializers.DictField())

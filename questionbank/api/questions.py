"""Questions as editors see them, drafts and all. Everything here takes an edit key."""

from typing import Any

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from questionbank.models import Question, Subject
from questionbank.services import arranging, editing, feedback, reviewing
from questionbank.services.checking import warning_codes

from . import question_forms as forms
from .base import BankView, Revised, valid
from .question_queries import filtered, present


@extend_schema(tags=["questions"])
class QuestionView(BankView):
    serializer_class: Any = forms.QuestionSerializer

    def reply(self, question: Question, status: int = 200) -> Response:
        return Response(present([question.pk], self.caller)[0], status=status)


class Questions(QuestionView):
    @extend_schema(
        summary="Filter and search questions",
        operation_id="questions_list",
        parameters=[forms.FilterSerializer],
        responses=forms.QuestionSerializer(many=True),
    )
    def get(self, request: Request) -> Response:
        self.caller.require("edit")
        given = valid(forms.FilterSerializer, request.query_params)
        ids = filtered(self.caller, given).values_list("pk", flat=True)
        # A search reads the whole table, so it is run once for both the count and the page.
        return self.page(list(ids) if "search" in given else ids, lambda page: present(page, self.caller))

    @extend_schema(
        summary="Write a question", request=forms.NewQuestionSerializer, responses={201: forms.QuestionSerializer}
    )
    def post(self, request: Request) -> Response:
        editor, values = self.editor, valid(forms.NewQuestionSerializer, request.data)
        pack = self.pack(values.pop("pack")) if "pack" in values else None
        if not pack and self.caller.named_packs is not None:
            raise ValidationError({"pack": _("This key is limited to packs, so name one of them.")})
        return self.reply(editing.create_question(editor, values, pack), status=201)


class OneQuestion(QuestionView):
    @extend_schema(summary="A question")
    def get(self, request: Request, key: str) -> Response:
        return self.reply(self.question(key))

    @extend_schema(summary="Change a question", request=forms.QuestionChangeSerializer)
    def patch(self, request: Request, key: str) -> Response:
        question, values = self.question(key), valid(forms.QuestionChangeSerializer, request.data)
        return self.reply(editing.change_question(self.editor, question, values.pop("revision"), values))

    @extend_schema(summary="Delete a question that was never published", parameters=[Revised])
    def delete(self, request: Request, key: str) -> Response:
        editing.delete_question(self.editor, self.question(key), valid(Revised, request.query_params)["revision"])
        return Response(status=204)


class Review(QuestionView):
    @extend_schema(summary="Submit, approve, return or retire", request=forms.ReviewSerializer)
    def post(self, request: Request, key: str) -> Response:
        question = self.question(key)
        return self.reply(
            reviewing.review_question(self.editor, question, **valid(forms.ReviewSerializer, request.data))
        )


class History(QuestionView):
    @extend_schema(summary="A question's revisions", responses=forms.RevisionSerializer(many=True))
    def get(self, request: Request, key: str) -> Response:
        records = self.question(key).history.select_related("history_user", "subject").order_by("-revision")
        return self.page(records, lambda page: forms.RevisionSerializer(page, many=True).data)

    @extend_schema(summary="Restore an earlier revision", request=forms.RestoreSerializer)
    def post(self, request: Request, key: str) -> Response:
        question, given = self.question(key), valid(forms.RestoreSerializer, request.data)
        return self.reply(editing.restore_question(self.editor, question, given["revision"], given["to_revision"]))


class Comments(QuestionView):
    serializer_class = forms.CommentSerializer

    @extend_schema(summary="A question's comments", responses=forms.CommentSerializer(many=True))
    def get(self, request: Request, key: str) -> Response:
        comments = self.question(key).comments.select_related("author")
        return self.page(comments, lambda page: forms.CommentSerializer(page, many=True).data)

    @extend_schema(summary="Comment on a question", responses={201: forms.CommentSerializer})
    def post(self, request: Request, key: str) -> Response:
        comment = reviewing.add_comment(
            self.editor, self.question(key), valid(forms.CommentSerializer, request.data)["text"]
        )
        return Response(forms.CommentSerializer(comment).data, status=201)


class Insight(QuestionView):
    @extend_schema(summary="A question's warnings, and how it fares in play", responses=forms.InsightSerializer)
    def get(self, request: Request, key: str) -> Response:
        question = self.question(key)
        played = feedback.statistics(question)
        warnings = warning_codes(question)
        return Response(vars(played) | {"measured_difficulty": played.measured_difficulty, "warnings": warnings})


class Bulk(QuestionView):
    @extend_schema(summary="Act on many questions", request=forms.BulkSerializer, responses=forms.TallySerializer)
    def post(self, request: Request) -> Response:
        editor, given = self.editor, valid(forms.BulkSerializer, request.data)
        action, value = given["action"], given["value"]
        if ("keys" in given) == ("filter" in given):
            raise ValidationError(_("Give either keys or a filter."))
        questions = filtered(self.caller, given.get("filter", {}))
        if "keys" in given:
            questions = questions.filter(key__in=given["keys"])
        if action in reviewing.STEPS:
            tally = reviewing.review_questions(editor, questions, action)
        elif not value:
            raise ValidationError({"value": _("This action needs a value.")})
        elif action == "move_subject":
            tally = editing.move_to_subject(editor, questions, get_object_or_404(Subject, slug=value).pk)
        elif action == "tag":
            tally = editing.add_tag(editor, questions, value)
        elif action == "add_to_pack":
            tally = arranging.add_to_pack(editor, self.pack(value), questions)
        else:
            tally = arranging.remove_from_pack(editor, self.pack(value), questions)
        return Response(tally._asdict())

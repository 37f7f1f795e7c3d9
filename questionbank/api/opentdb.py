"""The Open Trivia DB protocol, over the questions with options in public packs."""

import base64
import html
from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import quote, quote_plus

from django.urls import path
from rest_framework.exceptions import Throttled
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from questionbank.models import Access, Difficulty, Pack, Subject
from questionbank.services import drawing, trivia_tokens
from questionbank.services.releases import ReleasedQuestion, open_release

_MOST = 50
_OK, _TOO_FEW, _BAD_PARAMETER, _UNKNOWN_TOKEN, _USED_UP, _RATE_LIMIT = range(6)
_ENCODINGS: dict[str, Callable[[str], str]] = {
    "": lambda text: html.escape(text).replace("&#x27;", "&#039;"),
    "urlLegacy": quote_plus,
    "url3986": partial(quote, safe=""),
    "base64": lambda text: base64.b64encode(text.encode()).decode(),
}
_ENTERTAINMENT = ("Books", "Film", "Music", "Musicals & Theatres", "Television", "Video Games", "Board Games")
_THEIR_NAMES = (
    *("General Knowledge", *(f"Entertainment: {name}" for name in _ENTERTAINMENT), "Science & Nature"),
    *("Science: Computers", "Science: Mathematics", "Mythology", "Sports", "Geography", "History", "Politics", "Art"),
    *("Celebrities", "Animals", "Vehicles", "Entertainment: Comics", "Science: Gadgets"),
    *("Entertainment: Japanese Anime & Manga", "Entertainment: Cartoon & Animations"),
)
_THEIR_CATEGORIES = {name: number for number, name in enumerate(_THEIR_NAMES, 9)}
_FIRST_OWN_CATEGORY = 100
_NO_SUBJECT = "General Knowledge"


def _category_id(subject: Subject) -> int:
    """Apps have the service's own numbers built in, so a subject with one of its names gets that number."""
    return _THEIR_CATEGORIES.get(subject.name_en, _FIRST_OWN_CATEGORY + subject.pk)


class OpenTdbView(APIView):
    permission_classes = ()
    schema = None

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        public = Pack.objects.filter(access=Access.PUBLIC, current_release__isnull=False).order_by("pk")
        documents = [
            open_release(*release) for release in public.values_list("current_release", "current_release__digest")
        ]
        self.index = drawing.index_of(*documents)
        self.names = {subject.slug: subject.names["en"] for document in documents for subject in document.subjects}
        subjects = Subject.objects.filter(slug__in=self.names)
        self.categories = {str(_category_id(one)): one.slug for one in subjects if self.count(one.slug)}

    def count(self, subject: str = "", difficulty: str = "") -> int:
        return self.index.size(drawing.Pool(subject, difficulty, "trivia"))

    def handle_exception(self, exc: Exception) -> Response:
        response = super().handle_exception(exc)
        response.data = {"response_code": _RATE_LIMIT if isinstance(exc, Throttled) else _BAD_PARAMETER, "results": []}
        return response


class Questions(OpenTdbView):
    def get(self, request: Request) -> Response:
        given = {
            name: request.query_params.get(name, "") for name in ("amount", "category", "difficulty", "type", "encode")
        }
        given = {name: "" if value in ("0", "any", "default") else value for name, value in given.items()}
        code, questions = self._draw(given, request.query_params.get("token", ""))
        return Response(
            {"response_code": code, "results": [self._result(one, _ENCODINGS[given["encode"]]) for one in questions]}
        )

    def _draw(self, given: dict[str, str], token_text: str) -> tuple[int, list[ReleasedQuestion]]:
        is_valid = (
            given["amount"] in map(str, range(1, _MOST + 1))
            and given["difficulty"] in ("", *Difficulty.values)
            and given["type"] in ("", "multiple", "boolean")
            and given["encode"] in _ENCODINGS
            and (not given["category"] or given["category"].isdigit())
        )
        if not is_valid:
            return _BAD_PARAMETER, []
        subject = self.categories.get(given["category"], given["category"] and "no such category")
        pool, amount = drawing.Pool(subject, given["difficulty"], given["type"] or "trivia"), int(given["amount"])
        if not token_text:
            drawn = drawing.draw(self.index, pool, drawing.Cursor.read(""), amount)
            return (_OK, drawn) if len(drawn) == amount else (_TOO_FEW, [])
        fresh = trivia_tokens.draw_with_token(token_text, self.index, pool, amount)
        if fresh is None:
            return _UNKNOWN_TOKEN, []
        if fresh:
            return _OK, fresh
        return (_TOO_FEW if self.index.size(pool) < amount else _USED_UP), []

    def _result(self, question: ReleasedQuestion, encode: Callable[[str], str]) -> dict[str, Any]:
        return {
            "type": encode(drawing.shape_of(question)),
            "difficulty": encode(question.difficulty or "medium"),
            "category": encode(self.names.get(question.subject or "", _NO_SUBJECT)),
            "question": encode(question.text),
            "correct_answer": encode(question.answer),
            "incorrect_answers": [encode(text) for text in question.wrong[:3]],
        }


class Tokens(OpenTdbView):
    throttle_scope = "tokens"

    def get(self, request: Request) -> Response:
        command, token = request.query_params.get("command"), request.query_params.get("token", "")
        if command == "request":
            message = "Token Generated Successfully!"
            return Response({"response_code": _OK, "response_message": message, "token": trivia_tokens.new_token()})
        if command != "reset":
            return Response({"response_code": _BAD_PARAMETER})
        is_known = trivia_tokens.reset_token(token)
        return Response({"response_code": _OK, "token": token} if is_known else {"response_code": _UNKNOWN_TOKEN})


class Categories(OpenTdbView):
    def get(self, request: Request) -> Response:
        return Response(
            {"trivia_categories": [{"id": int(pk), "name": self.names[slug]} for pk, slug in self.categories.items()]}
        )


class CategoryCount(OpenTdbView):
    def get(self, request: Request) -> Response:
        category = request.query_params.get("category", "")
        if not (slug := self.categories.get(category)):
            return Response({"response_code": _BAD_PARAMETER})
        counts = {f"total_{level}_question_count": self.count(slug, level) for level in Difficulty.values}
        return Response(
            {
                "category_id": int(category),
                "category_question_count": {"total_question_count": self.count(slug)} | counts,
            }
        )


class GlobalCount(OpenTdbView):
    def get(self, request: Request) -> Response:
        return Response(
            {
                "overall": self._totals(""),
                "categories": {pk: self._totals(slug) for pk, slug in self.categories.items()},
            }
        )

    def _totals(self, subject: str) -> dict[str, int]:
        """Drafts are not counted, so none is pending or rejected."""
        total = self.count(subject)
        counts = {"": total, "pending_": 0, "verified_": total, "rejected_": 0}
        return {f"total_num_of_{state}questions": count for state, count in counts.items()}


urlpatterns = [
    path("api.php", Questions.as_view()),
    path("api_token.php", Tokens.as_view()),
    path("api_category.php", Categories.as_view()),
    path("api_count.php", CategoryCount.as_view()),
    path("api_count_global.php", GlobalCount.as_view()),
]

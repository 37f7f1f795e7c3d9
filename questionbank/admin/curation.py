"""Pages that put one decision after another before an editor: the review queue, feedback and duplicates."""

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from questionbank.models import Pack, Question
from questionbank.services import duplicates, inbox, merging, reviewing, storage

from .base import Page
from .differences import differences
from .writing import warnings_of


class Queue(Page):
    template = "questionbank/queue.html"
    permission = "approve_question"

    def get(self, request: HttpRequest) -> HttpResponse:
        queue = reviewing.review_queue(self.editor)
        question = queue.filter(pk__gte=self.number("from")).select_related("subject", "author").first()
        if not question:
            return self.show(_("Review"), waiting=queue.count())
        return self.show(
            _("Review"),
            question=question,
            waiting=queue.count(),
            warnings=warnings_of(question),
            pending=differences(question.approved or {}, storage.state_of(question)),
            comments=question.comments.select_related("author"),
        )

    def post(self, request: HttpRequest) -> HttpResponse:
        question = get_object_or_404(Question, pk=self.number("question"))
        step = "return" if request.POST.get("step") == "return" else "approve"
        reviewing.review_question(self.editor, question, self.number("revision"), step, request.POST.get("comment", ""))
        return redirect(f"{request.path}?from={question.pk + 1}")


class Inbox(Page):
    template = "questionbank/inbox.html"

    def get(self, request: HttpRequest) -> HttpResponse:
        page = self.paged(inbox.inbox_groups())
        items = [(item, self.editor.may_change(vars(item.question))) for item in inbox.inbox_items(list(page))]
        return self.show(_("Feedback from games"), page=page, items=items)

    def post(self, request: HttpRequest) -> HttpResponse:
        question, given = get_object_or_404(Question, pk=self.number("question")), request.POST
        if given.get("topic") not in inbox.TOPICS:
            raise BadRequest
        inbox.settle(
            self.editor, question, self.number("revision"), given["topic"], given.get("guess", ""), "apply" in given
        )
        if "apply" in given:
            messages.success(request, _("Done. A change to its content goes through review as usual."))
        return self.again()


class Duplicates(Page):
    template = "questionbank/duplicates.html"

    def get(self, request: HttpRequest) -> HttpResponse:
        pack = Pack.objects.filter(pk=self.number("pack")).first()
        pairs, wants_conflicts = duplicates.find_duplicates(pack), "conflicts" in request.GET
        conflicts = sum(pair.conflicting for pair in pairs)
        page = self.paged([pair for pair in pairs if pair.conflicting == wants_conflicts], size=20)
        return self.show(
            _("Duplicates"),
            page=page,
            pairs=duplicates.with_questions(list(page)),
            counts={"duplicates": len(pairs) - conflicts, "conflicts": conflicts},
            wants_conflicts=wants_conflicts,
            packs=Pack.objects.all(),
            pack=pack,
        )

    def post(self, request: HttpRequest) -> HttpResponse:
        sides = ("second", "first") if request.POST.get("keep") == "second" else ("first", "second")
        keep, drop = (get_object_or_404(Question, pk=self.number(side)) for side in sides)
        if "keep" in request.POST:
            merging.merge_questions(
                self.editor, keep, drop, (self.number(f"{sides[0]}_revision"), self.number(f"{sides[1]}_revision"))
            )
            messages.success(request, _("Merged. The other question is retired."))
        else:
            merging.dismiss_pair(self.editor, keep, drop)
        return self.again()

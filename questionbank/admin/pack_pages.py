"""A pack's own pages: its overview, publishing and files."""

from collections import defaultdict

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _

from questionbank.api.downloads import download
from questionbank.models import Access, Pack
from questionbank.printing import PAPERS, print_pack
from questionbank.services import publishing
from questionbank.services.overview import pack_charts

from .actions import export_response
from .base import Page, refusal

_OVERVIEW = "admin:questionbank_pack_overview"


class Overview(Page):
    template = "questionbank/pack.html"
    permission = "view_pack"

    def get(self, request: HttpRequest, pk: int) -> HttpResponse:
        pack = get_object_or_404(Pack, pk=pk)
        numbers, subjects = pack.card_numbers(), pack.game_subjects()
        shown = numbers
        if gaps := self.number("gaps"):
            filled = set(
                pack.places.filter(subject=gaps).exclude(question__status="retired").values_list("card", flat=True)
            )
            shown = [number for number in range(1, max(numbers, default=0) + 1) if number not in filled]
        page = self.paged(shown, size=100)
        statuses: dict[int | None, dict[int | None, str]] = defaultdict(dict)
        for card, subject, status in pack.places.filter(card__in=list(page)).values_list(
            "card", "subject", "question__status"
        ):
            statuses[card][subject] = status
        cards = [
            (
                number,
                list(statuses[number].values()).count("approved"),
                [statuses[number].get(one.pk, "empty") for one in subjects],
            )
            for number in page
        ]
        return self.show(
            pack.name,
            pack=pack,
            chart=pack_charts(pack)[0],
            cards=cards,
            page=page,
            next_card=max(numbers, default=0) + 1,
            releases=pack.releases.select_related("published_by").defer("document", "subjects"),
        )

    def post(self, request: HttpRequest, pk: int) -> HttpResponse:
        pack = get_object_or_404(Pack, pk=pk)
        release = get_object_or_404(pack.releases.defer("document"), number=self.number("make_current"))
        publishing.make_current(self.editor, pack, release.pk)
        messages.success(request, _("New games now use release %(number)s.") % {"number": release.number})
        return self.again()


class Publish(Page):
    template = "questionbank/publish.html"
    permission = "publish_pack"

    def get(self, request: HttpRequest, pk: int) -> HttpResponse:
        pack = get_object_or_404(Pack, pk=pk)
        ready = publishing.check_readiness(pack)
        news = ((_("Added"), ready.added), (_("Changed"), ready.changed), (_("Taken out"), ready.removed))
        return self.show(
            _("Publish %(pack)s") % {"pack": pack}, pack=pack, ready=ready, news=news, levels=Access.choices
        )

    def post(self, request: HttpRequest, pk: int) -> HttpResponse:
        access = request.POST.get("access")
        release, is_new = publishing.publish(
            self.editor, get_object_or_404(Pack, pk=pk), access if access in Access.values else None
        )
        news = _("Release %(number)s is published.") if is_new else _("Release %(number)s already has this content.")
        messages.success(request, news % {"number": release.number})
        return redirect(_OVERVIEW, pk)


class Export(Page):
    def get(self, request: HttpRequest, pk: int, file_format: str) -> HttpResponse:
        return export_response(request, None, file_format, get_object_or_404(Pack, pk=pk))


class Print(Page):
    def get(self, request: HttpRequest, pk: int, paper: str) -> HttpResponse:
        pack = get_object_or_404(Pack, pk=pk)
        if paper not in PAPERS:
            raise Http404
        try:
            return download(print_pack(self.editor, pack, paper), "application/pdf", f"{pack.slug}.pdf")
        except ValidationError as error:
            messages.error(request, refusal(error))
            return redirect(_OVERVIEW, pk)

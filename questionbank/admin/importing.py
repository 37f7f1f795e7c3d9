"""An import's pages: upload, say what the columns hold, see the plan, confirm."""

from dataclasses import replace
from typing import Any

from django.contrib import messages
from django.core.cache import cache
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from questionbank.api.downloads import deck_download
from questionbank.decks.sheet import DeckError
from questionbank.decks.writing import CONTENT_TYPES
from questionbank.games import GAME_NAMES
from questionbank.models import DeckImport, Pack, Subject
from questionbank.services.errors import StaleError
from questionbank.services.importing.aids import bad_rows_file, template_file
from questionbank.services.importing.plan import Entry, Outcome, Plan
from questionbank.services.importing.planning import subject_finder
from questionbank.services.importing.source import ImportOptions, describe
from questionbank.services.resource import DeckResource
from questionbank.services.uploads import Upload

from .base import Page
from .differences import Difference, differences
from .import_forms import FIELD_LABELS, SheetMapping, UploadForm, read_layouts

_CHOICES = ("skip_bad_rows", "approve", "remove_missing")
_MOST_SUBJECTS_ASKED = 100


class Start(Page):
    template = "questionbank/import_upload.html"
    permission = "import_question"

    def get(self, request: HttpRequest) -> HttpResponse:
        return self._page(UploadForm(self.editor, initial=request.GET.dict()))

    def post(self, request: HttpRequest) -> HttpResponse:
        form = UploadForm(self.editor, request.POST, request.FILES)
        if not form.is_valid():
            return self._page(form)
        given = form.cleaned_data
        name, data = (
            (_("Pasted rows"), given["pasted"].encode())
            if given["file"] is None
            else (given["file"].name, given["file"].read())
        )
        options = ImportOptions(subject=given["subject"].slug if given["subject"] else "")
        upload = Upload(self.editor.user_id or 0, name, given["target"], options)
        upload.save(data)
        return redirect("admin:questionbank_question_mapping", upload.token)

    def _page(self, form: UploadForm) -> HttpResponse:
        return self.show(_("Import a deck"), form=form, games=GAME_NAMES)


class Template(Page):
    def get(self, request: HttpRequest, game: str, file_format: str) -> HttpResponse:
        if game not in GAME_NAMES or file_format not in CONTENT_TYPES:
            raise Http404
        return deck_download(template_file(game, file_format), f"{game}-template", file_format)


class Step(Page):
    permission = "import_question"
    upload: Upload

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        token = kwargs.pop("token")
        if record := DeckImport.objects.filter(token=token, user=request.user.pk).first():
            return self.done(record, _("This file is already imported."))
        if not (upload := Upload.find(token, request.user.pk or 0)):
            messages.error(request, _("The upload is no longer here. Upload the file again."))
            return redirect("admin:questionbank_question_import")
        self.upload = upload
        try:
            return super().dispatch(request, *args, **kwargs)
        except DeckError as error:
            messages.error(request, f"{upload.file_name}: {describe(error)}")
            return redirect("admin:questionbank_question_import")

    def pack(self) -> Pack:
        details = self.upload.pack
        if pack := Pack.objects.filter(slug=details["slug"]).first():
            return pack
        return Pack(**{"name": details["slug"]} | details)

    def done(self, record: DeckImport, message: str) -> HttpResponse:
        messages.success(self.request, message)
        return redirect(reverse("admin:questionbank_question_changelist", query={"import": record.pk}))


class Mapping(Step):
    template = "questionbank/import_mapping.html"

    def get(self, request: HttpRequest) -> HttpResponse:
        pack, options = self.pack(), self.upload.options
        stated = {number: layout for number, layout in options.layouts.items() if layout}
        source = self.upload.source(pack, replace(options, layouts={**stated}))
        sheets = [
            SheetMapping(
                number,
                sheet,
                layout,
                number in stated or (not options.layouts and (not layout.doubt or len(source.sheets) == 1)),
            )
            for number, (sheet, layout) in enumerate(source.sheets)
        ]
        finder = subject_finder(self.editor, source, pack, replace(options, subjects={}))
        unknown = finder.unknown_names([(one.sheet, one.layout) for one in sheets if one.is_included])
        choices = [
            (
                name,
                options.subjects.get(name) or (close[1].slug if pack.game and (close := finder.closest(name)) else ""),
            )
            for name in unknown[:_MOST_SUBJECTS_ASKED]
        ]
        return self.show(
            _("What do the columns hold?"),
            upload=self.upload,
            sheets=sheets,
            fields=[(field, str(label)) for field, label in FIELD_LABELS.items()],
            unknown=choices,
            subjects=[(one.slug, str(one)) for one in (finder.in_game or Subject.objects.all())] if choices else [],
            may_create=not pack.game and finder.may_create,
        )

    def post(self, request: HttpRequest) -> HttpResponse:
        options = self.upload.options
        options.layouts = read_layouts(request.POST)
        pairs = zip(request.POST.getlist("unknown"), request.POST.getlist("subject"), strict=False)
        options.subjects = {name: slug for name, slug in pairs if slug}
        options.previewed_at = timezone.now()
        self.upload.save()
        return (
            self.again()
            if "refresh" in request.POST
            else redirect("admin:questionbank_question_preview", self.upload.token)
        )


class Preview(Step):
    template = "questionbank/import_preview.html"

    def _plan(self, pack: Pack) -> Plan | None:
        source = self.upload.source(pack, self.upload.options)
        if not source.sheets or any(layout.doubt for _sheet, layout in source.sheets):
            messages.error(self.request, _("Say which column holds the question and which the answer."))
            return None
        return DeckResource(self.editor, pack).plan(source, self.upload.options, self._report)

    def _report(self, stage: str, done: int, total: int) -> None:
        cache.set(f"import:{self.upload.token}", {"stage": stage, "done": done, "total": total}, 120)

    def get(self, request: HttpRequest) -> HttpResponse:
        if not (plan := self._plan(self.pack())):
            return redirect("admin:questionbank_question_mapping", self.upload.token)
        if "download" in request.GET and plan.faults:
            return deck_download(bad_rows_file(plan.faults), "bad-rows", "csv")
        shown = request.GET.get("show") or next(name for name in ("bad", "changed", *plan.counts) if plan.counts[name])
        lists: dict[str, list[Any]] = {"bad": plan.faults, "missing": plan.missing}
        page = self.paged(
            lists[shown] if shown in lists else [entry for entry in plan.entries if entry.outcome == shown]
        )
        subjects = {subject.pk: subject for subject in (*Subject.objects.all(), *plan.new_subjects)}
        return self.show(
            _("What the import will do"),
            upload=self.upload,
            plan=plan,
            tabs=[(outcome, plan.counts[outcome]) for outcome in Outcome],
            shown=shown,
            page=page,
            rows=[] if shown in lists else [_row(entry, subjects) for entry in page],
        )

    def post(self, request: HttpRequest) -> HttpResponse:
        pack, options = self.pack(), self.upload.options
        for choice in _CHOICES:
            setattr(options, choice, choice in request.POST)
        if not (plan := self._plan(pack)):
            return self.again()
        self.upload.save()
        if plan.fingerprint != request.POST.get("fingerprint"):
            raise StaleError(_("The plan has changed since you saw it, so nothing was stored. Here it is again."))
        self._report(_("Writing"), 0, 0)
        record = DeckResource(self.editor, pack).import_data(plan, options.skip_bad_rows, self.upload.token)
        if not record:
            messages.info(request, _("The pack already holds all of this. Nothing was changed."))
            return self.again()
        self.upload.discard()
        for note in plan.notes:
            messages.info(request, note)
        return self.done(
            record, _("Imported into %(pack)s. %(counts)s.") % {"pack": pack, "counts": record_summary(record)}
        )


def record_summary(record: DeckImport) -> str:
    labels = dict(Outcome.choices) | {"missing": _("Taken out")}
    return ", ".join(f"{labels[name]}: {record.counts[name]}" for name in labels if record.counts.get(name))


def _row(entry: Entry, subjects: dict[int, Subject]) -> dict[str, Any]:
    place = entry.spot or entry.was_at or {"card": None, "subject_id": entry.subject_id}
    changes = differences(entry.before, entry.after) if entry.before and entry.after else []
    if entry.spot and entry.was_at:
        old, new = (f"{one['card'] or ''} {subjects.get(one['subject_id'], '')}" for one in (entry.was_at, entry.spot))
        changes.append(Difference(_("Place"), old, new))
    ignored = differences(entry.before, entry.values) if entry.before and not entry.after else []
    where = {"line": entry.row.line.number, "card": place["card"], "subject": subjects.get(place["subject_id"])}
    return entry.values | where | {"changes": changes, "ignored": ignored}


class Progress(Page):
    permission = "import_question"

    def get(self, request: HttpRequest, token: str) -> JsonResponse:
        return JsonResponse(cache.get(f"import:{token}", {}))

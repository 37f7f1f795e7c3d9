"""Planning an import. This only reads, so it holds no lock however long it takes."""

from collections.abc import Callable
from datetime import datetime
from functools import cache, partial
from operator import itemgetter

from django.utils.translation import gettext as _

from questionbank.decks.cells import INFERRED_KIND, CellError
from questionbank.decks.rows import Fault, Row, read_rows
from questionbank.decks.sheet import MAX_ROWS, TOO_MANY_ROWS, DeckError
from questionbank.judging import rule_faults
from questionbank.models import Pack, Question
from questionbank.services import storage
from questionbank.services.arranging import spots_of
from questionbank.services.base_hash import content_hash, split_base
from questionbank.services.editing import differences, revised, rule_of
from questionbank.services.editors import Editor
from questionbank.services.reviewing import after_step
from questionbank.services.storage import EDITABLE, State
from questionbank.text import Message

from .matching import Matcher
from .placing import place_entries
from .plan import Entry, Plan
from .source import ImportOptions, Progress, Source
from .subjects import SubjectFinder

_FIELDS = frozenset(EDITABLE)
_REPORT_EVERY = 2000
_EDITED_SINCE_EXPORT = Message("Conflict: the question was changed in the bank after this file was exported.")
_EDITED_SINCE_PREVIEW = Message("Conflict: the question was changed in the bank after the preview.")
_NOT_YOURS = Message("You may change only your own questions.")


def subject_finder(editor: Editor, source: Source, pack: Pack, options: ImportOptions) -> SubjectFinder:
    return SubjectFinder(pack, options, editor.can("add_subject"), sum(not one.doubt for _s, one in source.sheets) > 1)


def plan_import(editor: Editor, source: Source, pack: Pack, options: ImportOptions, progress: Progress) -> Plan:
    editor.require("import_question")
    needs = {"add_pack": not pack.pk, "approve_question": options.approve, "change_pack": options.remove_missing}
    for permission in filter(needs.get, needs):
        editor.require(permission)
    language = options.language or pack.language
    subjects = subject_finder(editor, source, pack, options)
    entries, faults = _read_entries(source, subjects, language, progress)

    spots = {spot["question_id"]: spot for spot in spots_of(pack)}
    in_pack = storage.load_current(Question.objects.filter(places__pack=pack).order_by()) if spots else []
    in_pack.sort(key=itemgetter("id"))  # the database would sort whole rows
    matcher = Matcher(in_pack, spots, options.only_packs)
    matcher.match(entries)
    edited_since = cache(partial(_edited_since, options.previewed_at))  # asked only once a row changes something
    for done, entry in enumerate(entries):
        if not done % _REPORT_EVERY:
            progress(_("Checking"), done, len(entries))
        if not (entry.fault or entry.is_repeat):
            _decide(entry, editor, edited_since)
    # A bad row may stand for any question, so nothing is taken out on the word of a file that has one.
    missing = list(matcher.unclaimed.values())
    remove_missing = options.remove_missing and not faults and not any(entry.fault for entry in entries)
    place_entries(entries, pack, spots, editor, leaving=matcher.unclaimed.keys() if remove_missing else ())
    faults += [entry.fault for entry in entries if entry.fault]
    entries = [entry for entry in entries if not entry.fault]
    notes = source.notes() + (_approve(entries, editor) if options.approve else [])
    if options.remove_missing and missing and not remove_missing:
        notes.append(_("Nothing is taken out of the pack while the file has bad rows."))
    order = {id(sheet): number for number, (sheet, _layout) in enumerate(source.sheets)}
    faults.sort(key=lambda fault: (order[id(fault.group.sheet)], fault.line.number))
    used = {entry.subject_id for entry in entries if entry.spot}
    new_subjects = [subject for subject in subjects.new if subject.pk in used]
    return Plan(pack, source.name, entries, faults, missing, new_subjects, notes, remove_missing)


def _edited_since(moment: datetime | None) -> set[int]:
    return set(Question.objects.filter(changed_at__gt=moment).values_list("pk", flat=True)) if moment else set()


def _read_entries(
    source: Source, subjects: SubjectFinder, language: str, progress: Progress
) -> tuple[list[Entry], list[Fault]]:
    entries: list[Entry] = []
    faults: list[Fault] = []
    total = sum(len(sheet.lines) * layout.fields.count("question") for sheet, layout in source.decks())
    for sheet, layout in source.decks():
        for row in read_rows(sheet, layout):
            done = len(entries) + len(faults)
            if done == MAX_ROWS:
                raise DeckError(TOO_MANY_ROWS)
            if not done % _REPORT_EVERY:
                progress(_("Reading"), done, total)
            if isinstance(row, Fault):
                faults.append(row)
                continue
            try:
                entries.append(_entry(row, subjects.subject_id(row), language))
            except CellError as error:
                faults.append(Fault(row.group, row.line, "subject", error.message))
    if not entries and not faults:
        raise DeckError(Message("The file holds no questions."))
    return entries, faults


def _entry(row: Row, subject_id: int | None, language: str) -> Entry:
    values = {name: value for name, value in row.values.items() if name in _FIELDS}
    values["text"] = row.values["question"]
    if not values.get("language"):
        values.pop("language", None)
    if "kind" in values:
        kind = values["kind"]
        values["kind"] = "" if kind == INFERRED_KIND else kind or _kind_for(values)
    return Entry(row, values, subject_id, values.get("language", language))


def _kind_for(values: State) -> str:
    return "choice" if values.get("wrong") else ""


def _decide(entry: Entry, editor: Editor, edited_since: Callable[[], set[int]]) -> None:
    """Work out what the question is to become, if anything."""
    before, cells = entry.before, entry.row.values
    if not before:
        given = {"language": entry.language, "kind": _kind_for(entry.values), "subject_id": entry.subject_id}
        given["key"] = cells.get("key", "")
        given["status"] = "retired" if cells.get("status") == "retired" else "in_review"
        entry.after = storage.new_state(editor, given | entry.values)
    else:
        changes = differences(before, entry.values)
        by_key = cells.get("key") == before["key"]
        borrowed = not entry.was_at or entry.was_at["borrowed"]
        if not changes or (borrowed and not by_key and entry.identity == before["identity"]):
            return
        if exported := split_base(cells.get("base", ""))[0]:
            if exported == content_hash(before | changes):
                return
            if exported != content_hash(before):
                entry.refuse("", _EDITED_SINCE_EXPORT)
                return
        if before["id"] in edited_since() or not editor.may_change(before):
            entry.refuse("", _EDITED_SINCE_PREVIEW if before["id"] in edited_since() else _NOT_YOURS)
            return
        entry.after = revised(before, changes)
        if before["status"] in ("draft", "returned"):
            entry.after["status"] = "in_review"
    for column, cause in rule_faults(rule_of(entry.after)):
        entry.refuse(column, cause)
        return


def _approve(entries: list[Entry], editor: Editor) -> list[str]:
    own = 0
    for entry in entries:
        question = entry.after or entry.before
        # An unchanged question is approved only as the file shows it: the approver has seen nothing else.
        if (
            not question
            or question["status"] != "in_review"
            or (not entry.after and differences(question, entry.values))
        ):
            continue
        if editor.may_approve(question):
            entry.after = after_step("approve", question)
        else:
            own += 1
    return [_("Questions that you wrote await someone else's approval: %(count)s.") % {"count": own}] if own else []

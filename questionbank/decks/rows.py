"""A sheet's lines as one row for each question, or a fault that says where and why."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import msgspec

from questionbank.text import Message

from . import shorthand
from .cells import MAX_TEXT, PARSERS, CellError, check_items, check_text
from .columns import LIST_COLUMNS, PER_QUESTION, SKIP, field_of
from .escaping import split_list, unguard
from .layout import Layout
from .options import Naming, find_naming, split_options
from .sheet import Line, Sheet

_INSTRUCTION = re.compile(r"\((required|optional|obligatorisk|valfri|pakollinen|valinnainen)", re.IGNORECASE)
_ROUND = re.compile(r"(round|omgång|runda|rond|kierros|erä) \d+(\s*[-–:.][^?]*)?", re.IGNORECASE)
_SHIFTED = Message("The row has more cells than there are columns. Put quotation marks round text with a separator.")
_SPLIT = Message("The question seems to run on into this cell. Put quotation marks round text with a separator.")
_NOT_JUST_TEXT = frozenset([*PARSERS, *LIST_COLUMNS, "option"])
_MISSING = Message("It is empty.")
# Cells that are filled in beforehand in a template, and say nothing without a question.
_SCAFFOLDING = ("card", "subject", "language", "difficulty", "kind", "status", SKIP)


@dataclass(frozen=True)
class Group:
    """The columns of one question in a line. A line that holds a whole card has several groups."""

    sheet: Sheet
    layout: Layout
    columns: dict[str, list[int]]
    subject: str = ""  # named by the question's header
    position: int | None = None  # on the card

    def label(self, field: str) -> str:
        columns = self.columns.get(field) or self.columns.get("question" if field == "subject" else "option")
        return self.layout.label(columns[0]) if columns and (field != "subject" or self.names_subject) else field

    @property
    def names_subject(self) -> bool:
        return bool(self.subject) or "subject" in self.columns


class Row(msgspec.Struct, frozen=True, gc=False):
    group: Group
    line: Line
    values: dict[str, Any]  # only the fields that the file has
    # Where the order of the file gives the subject: its place on its card, and the number of rows in that block.
    position: tuple[int, int | None] | None = None


class Fault(NamedTuple):
    group: Group
    line: Line
    field: str
    cause: Message

    @property
    def message(self) -> Message:
        place = Message("line %(line)s", line=self.line.number)
        if self.group.sheet.name:
            place = Message('sheet "%(name)s", %(place)s', name=self.group.sheet.name, place=place)
        if self.field:
            place = Message('%(place)s, column "%(name)s"', place=place, name=self.group.label(self.field))
        return Message("%(place)s: %(cause)s", place=place, cause=self.cause)


class _FieldError(Exception):
    def __init__(self, field: str, cause: Message) -> None:
        self.field, self.cause = field, cause


def read_rows(sheet: Sheet, layout: Layout) -> Iterator[Row | Fault]:
    groups, width = _groups(sheet, layout), len(layout.fields)
    spills = layout.fields[-1] in ("wrong", "option")
    telling = [column for column, field in enumerate(layout.fields) if field not in _SCAFFOLDING]
    read = ((line, _cells(line, width, sheet.guarded)) for line in sheet.lines[layout.start :])
    lines = [pair for index, pair in enumerate(read) if not _is_heading(pair[1], layout, first=not index)]
    table = [cells for _, cells in lines]
    for field in ("card", "subject"):
        shorthand.fill_down(table, groups[0].columns, field)
    for group in groups:
        shorthand.separate_lists(table, group.columns, layout)
        shorthand.letter_options(table, group.columns, layout)
    namings = [_naming(group, table) for group in groups]
    for (line, cells), position in zip(lines, shorthand.card_positions(table, groups[0].columns), strict=True):
        if line.fault or (len(cells) > width and not spills):
            yield Fault(groups[0], line, "", line.fault or _SHIFTED)
        elif any(map(cells.__getitem__, telling)):
            for group, naming in zip(groups, namings, strict=True):
                if len(groups) == 1 or any(cells[group.columns[field][0]] for field in ("question", "answer")):
                    try:
                        values = _values(group, line, cells, naming)
                        yield Row(group, line, values, position if group.position is None else (group.position, None))
                    except _FieldError as error:
                        yield Fault(group, line, error.field, error.cause)
        elif any("?" in cell for cell in cells):  # a question in the wrong column is not a title
            yield Fault(groups[0], line, "question", _MISSING)


def subject_names(sheet: Sheet, layout: Layout) -> list[str]:
    """The subjects that the sheet names, found without reading its rows in full."""
    groups = _groups(sheet, layout)
    names = dict.fromkeys(group.subject for group in groups)
    for column in groups[0].columns.get("subject", ()):
        cells = (line.cells[column] for line in sheet.lines[layout.start :] if len(line.cells) > max(column, 1))
        names |= {unguard(cell.strip()): None for cell in dict.fromkeys(cells)}
    return list(filter(None, names))


def _cells(line: Line, width: int, guarded: bool) -> list[str]:
    cells = [unguard(cell) if guarded and cell[:1] == "'" else cell for cell in map(str.strip, line.cells)]
    while len(cells) > width and not cells[-1]:
        cells.pop()
    return cells + [""] * (width - len(cells))


def _groups(sheet: Sheet, layout: Layout) -> list[Group]:
    starts = [column for column, field in enumerate(layout.fields) if field == "question"]
    groups = []
    for position, (start, end) in enumerate(zip(starts, [*starts[1:], len(layout.fields)], strict=True)):
        columns: dict[str, list[int]] = {}
        for column, field in enumerate(layout.fields):
            if field != SKIP and (len(starts) == 1 or field not in PER_QUESTION or start <= column < end):
                columns.setdefault(field, []).append(column)
        columns.setdefault("answer", [len(layout.fields) - 1])
        if len(starts) == 1:
            return [Group(sheet, layout, columns)]
        header = layout.headers[start] if start < len(layout.headers) else ""
        words = [word for word in header.replace("_", " ").split() if field_of(word)[0] != "question"]
        subject = "" if field_of(header)[0] == "question" else " ".join(words).strip(" :-–")
        groups.append(Group(sheet, layout, columns, subject, position))
    return groups


def _naming(group: Group, lines: list[list[str]]) -> Naming:
    if "option" not in group.columns:
        return "text"
    return find_naming((cells[group.columns["answer"][0]], _items(group, "option", cells)) for cells in lines)


def _is_heading(cells: list[str], layout: Layout, first: bool) -> bool:
    """A round's title, the header again as after each printed page, or the row of instructions under it."""
    if cells.count("") == len(cells) - 1 and _ROUND.fullmatch("".join(cells)):
        return True
    if not layout.headers or not (first or cells[-1] == layout.headers[-1]):
        return False
    pairs = zip(cells, layout.headers, strict=False)
    repeated = sum(bool(cell) and cell.partition("\n")[0] == header for cell, header in pairs)
    if repeated == sum(map(bool, layout.headers)) > 1:
        return True
    is_question = "base" in layout.fields or any(cell.endswith("?") for cell in cells)
    return first and not is_question and repeated + sum(bool(_INSTRUCTION.search(cell)) for cell in cells) > 1


def _items(group: Group, field: str, cells: list[str]) -> list[str]:
    """One column holds a list with bars; several columns hold one item each."""
    columns, width = group.columns[field], len(group.layout.fields)
    if len(cells) > width and columns[-1] == width - 1:
        columns = [*columns, *range(width, len(cells))]
    return split_list(cells[columns[0]]) if len(columns) == 1 else [cells[column] for column in columns]


def _values(group: Group, line: Line, cells: list[str], naming: Naming) -> dict[str, Any]:
    values: dict[str, Any] = {"subject": group.subject} if group.subject else {}
    field, whole = "", "".join(cells)
    is_plain = len(whole) <= MAX_TEXT and whole.isprintable()  # nearly every row, and quicker to see at once
    try:
        for field, columns in group.columns.items():
            if is_plain and field not in _NOT_JUST_TEXT:
                values[field] = cells[columns[0]]
            elif field in LIST_COLUMNS:
                values[field] = check_items(list(filter(None, _items(group, field, cells))))
            elif field != "option":
                values[field] = PARSERS.get(field, check_text)(cells[columns[0]])
        field = "answer"
        if "option" in group.columns:
            _take_options(values, _items(group, "option", cells), naming)
    except CellError as error:
        raise _FieldError(field, error.message) from None
    for field in ("question", "answer"):
        if not values[field]:
            raise _FieldError(field, _MISSING)
    if values["answer"][-1] == "?" and group.sheet.guarded and _runs_on(group, line, values):
        raise _FieldError("answer", _SPLIT)
    return values


def _runs_on(group: Group, line: Line, values: dict[str, Any]) -> bool:
    """The mark of an unquoted comma in a question, when spare columns take up the extra cell."""
    column = group.columns["answer"][0]
    return column < len(line.cells) and line.cells[column][:1] == " " and values["question"][-1] not in "?.:!"


def _take_options(values: dict[str, Any], options: list[str], naming: Naming) -> None:
    check_items(options)
    wrong: list[str]
    if not values["answer"] and values.get("kind") == "text":  # Quizizz lists a blank's answers as its options
        right, wrong = list(filter(None, options)) or [""], []
    elif values["answer"] and any(options):
        right, wrong = split_options(values["answer"], options, naming)
    else:
        right, wrong = [values["answer"]], []
    values["answer"] = right[0]
    values["wrong"] = check_items(values.get("wrong", []) + wrong)
    if right[1:]:
        values["accept"] = check_items(values.get("accept", []) + right[1:])
    if not values["wrong"] and values.get("kind") == "choice":
        values["kind"] = ""

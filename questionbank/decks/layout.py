"""Working out where a sheet's header is and what each column holds."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile, zip_longest
from operator import eq

from questionbank.text import Message

from .cells import PARSERS, CellError
from .columns import FIELDS, PER_QUESTION, REPEATABLE, SKIP, field_of, header_key, name_key
from .sheet import DeckError, Line, Sheet

_HEADER_DEPTH = 25
_SAMPLE = 200
_OPTION_MARKS = ("abcdefghij", "1x2", "12345678")


@dataclass(frozen=True)
class Layout:
    start: int  # how many of the sheet's lines come before the questions
    headers: list[str]
    fields: list[str]
    doubt: DeckError | None = None  # why `fields` is only a guess

    def label(self, column: int) -> str:
        header = self.headers[column] if column < len(self.headers) else ""
        return " ".join(header.split()) or str(column + 1)

    def unused(self, sheet: Sheet) -> list[str]:
        skipped = [column for column, field in enumerate(self.fields) if field == SKIP]
        return [self.label(column) for column in skipped if any(_column(sheet.lines[self.start :], column))]


def find_layout(sheet: Sheet, subjects: Collection[str], renames: Mapping[str, str]) -> Layout:
    """`subjects` are the bank's subject names and `renames` the editor's own headers, both as name keys."""
    if sheet.fields:
        fields = [renames.get(name_key(name), field) for name, field in zip(sheet.headers, sheet.fields, strict=True)]
        return _checked(Layout(0, sheet.headers, fields))
    candidates = [(_header_fields(line.cells, renames), at) for at, line in enumerate(sheet.lines[:_HEADER_DEPTH])]
    whole = [(fields, at) for fields, at in candidates if "question" in fields and "answer" in fields]
    partial = [(fields, at) for fields, at in candidates if _could_head(fields, sheet.lines[at], first=not at)]
    if not whole and not partial:
        return _guess_without_header(sheet, subjects)
    fields, at = (whole or partial)[0]
    headers, body = [cell.strip() for cell in sheet.lines[at].cells], sheet.lines[at + 1 : at + 1 + _SAMPLE]
    for column, (header, field) in enumerate(zip(headers, fields, strict=True)):
        # "Level" or "Type" is ours only if what stands under it is.
        cells, is_synonym = _column(body, column), name_key(header) not in (field, *renames)
        is_foreign = field in PARSERS and is_synonym and not _parses(field, cells)
        if is_foreign or (field == "question" and _counts_rows(cells)):
            fields[column] = SKIP
    width = _width(headers, fields, body)
    headers, fields = (headers + [""] * width)[:width], (fields + [SKIP] * width)[:width]
    return _checked(Layout(at + 1, headers, fields))


def with_fields(layout: Layout, sheet: Sheet, fields: Sequence[str], start: int | None = None) -> Layout:
    """The layout as an editor states it."""
    start = layout.start if start is None else min(start, len(sheet.lines))
    headers = sheet.headers or ([cell.strip() for cell in sheet.lines[start - 1].cells] if start else [])
    return _checked(Layout(start, headers, list(fields)))


def _column(lines: Sequence[Line], column: int) -> list[str]:
    return [cell for line in lines if column < len(line.cells) and (cell := line.cells[column].strip())]


def _could_head(fields: list[str], line: Line, first: bool) -> bool:
    named = set(fields) - {SKIP}
    if any(cell.strip().endswith("?") for cell in line.cells):
        return False
    filled = [cell for cell in line.cells if cell.strip()]
    return len(named) > 1 or (first and len(filled) > 1 and bool(named) and min(map(len, filled)) > 1)


def _counts_rows(cells: list[str]) -> bool:
    return [cell.removesuffix(".") for cell in cells[:3]] == ["1", "2", "3"]


def _parses(field: str, cells: list[str]) -> bool:
    failures = 0
    for cell in cells:
        try:
            PARSERS[field](cell)
        except CellError:
            failures += 1
    return failures <= len(cells) // (2 if field == "kind" else 10)


def _width(headers: list[str], fields: list[str], body: Sequence[Line]) -> int:
    """Columns beyond the header count only if nearly all rows fill them. In fewer they are the mark of a shift."""
    width = max(column + 1 for column, header in enumerate(headers) if header)
    if fields[width - 1] in ("wrong", "option"):
        return width
    while len(body) > 2 and len(_column(body, width)) >= len(body) * 0.9:
        width += 1
    return width


def _header_fields(cells: list[str], renames: Mapping[str, str]) -> list[str]:
    read = [(renames[key], False) if (key := name_key(cell)) in renames else field_of(cell.strip()) for cell in cells]
    keys = [header_key(cell[:200]) for cell in cells]
    fields = [field for field, _ in read]
    for marks in _OPTION_MARKS:
        first = keys.index(marks[0]) if marks[0] in keys else len(keys)
        run = len(list(takewhile(bool, map(eq, keys[first:], marks, strict=False))))
        if run > 1:
            fields[first : first + run] = ["option"] * run
    if card := _whole_card(keys, fields):
        return card
    counted = [column for column, (field, is_counted) in enumerate(read) if field == "answer" and is_counted]
    if counted and fields.count("answer") > len(counted):  # "Answer 1" to "Answer 4" beside "Correct answer"
        fields = ["option" if column in counted else field for column, field in enumerate(fields)]
    if "answer" not in fields and "key" in fields:
        fields[fields.index("key")] = "answer"
    if "question" not in fields and "answer" in fields and "text" in keys:
        fields[keys.index("text")] = "question"
    for column, field in enumerate(fields):
        # "Subject" beside "Topic": the first wins. Two answer columns are left for the editor to settle.
        if field not in (*REPEATABLE, "question", "answer") and field in fields[:column]:
            fields[column] = SKIP
    return fields


def _whole_card(keys: list[str], fields: list[str]) -> list[str] | None:
    """Read "History, Answer, Culture, Answer" or "History question, History answer, ..." as a card to a row."""
    card = list(fields)
    for column, key in enumerate(keys):
        ends = {field_of(word)[0] for word in key.split()[:1] + key.split()[-1:] if len(word) > 1}
        if fields[column] == SKIP and (named := ends & {"answer", "clue"}):
            card[column] = named.pop()
    answers = [column for column, field in enumerate(card) if field == "answer"]
    if len(answers) < 2:
        return None
    for answer in answers:
        question = answer - 1
        while question > 0 and card[question] in ("clue", "option"):
            question -= 1
        if question < 0 or not keys[question] or card[question] not in (SKIP, "question", "language"):
            return None
        card[question] = "question"
    return card


def _guess_without_header(sheet: Sheet, subjects: Collection[str]) -> Layout:
    lines = sheet.lines[:_SAMPLE]
    start = next((at for at, line in enumerate(lines) if sum(bool(cell.strip()) for cell in line.cells) > 1), 0)
    lines = lines[start:]
    columns = [[cell.strip() for cell in cells] for cells in zip_longest(*(line.cells for line in lines), fillvalue="")]
    filled = [column for column, cells in enumerate(columns) if sum(map(bool, cells)) * 2 >= len(cells)] or [0]

    def share(column: int, test: Callable[[str], bool]) -> float:
        return sum(map(test, columns[column])) / len(lines)

    question = max(filled, key=lambda column: (share(column, lambda cell: cell.endswith("?")), -column))
    fields = [SKIP] * (max(filled) + 1)
    fields[question] = "question"
    for column in filled:
        if column != question and "subject" not in fields and share(column, lambda c: name_key(c) in subjects) > 0.8:
            fields[column] = "subject"
    after = [column for column in filled if column > question and fields[column] == SKIP]
    before = [column for column in filled if column < question and fields[column] == SKIP]
    if after:
        fields[after[0]] = "answer"
    opening = columns[question][0]
    asks = share(question, lambda cell: cell.endswith("?")) > 0.5
    is_a_question = opening.endswith("?") or len(opening.split()) > 2
    numbering = all(share(column, str.isdigit) == 1 for column in before) and (asks or not before)
    if len(after) == 1 and numbering and is_a_question:
        return Layout(start, [], fields)
    if asks and not is_a_question:
        headers = [cell.strip() for cell in lines[0].cells]
        return _checked(Layout(start + 1, headers, [SKIP] * len(fields)), guess=fields)
    doubt = Message("No header was found, so it is not clear what each column holds.")
    return Layout(start, [], fields, DeckError(doubt, f"--columns={','.join(fields)}"))


def _checked(layout: Layout, guess: list[str] | None = None) -> Layout:
    fields = layout.fields
    doubt = None
    several = fields.count("question") > 1
    if unknown := [field for field in fields if field not in FIELDS]:
        doubt = Message('"%(name)s" is not a field. Use: %(all)s.', name=unknown[0], all=", ".join(FIELDS))
    elif missing := [field for field in ("question", "answer") if field not in fields]:
        found = ", ".join(f'"{layout.label(column)}"' for column in range(len(fields)))
        doubt = Message("No column holds the %(field)s. The columns are: %(all)s.", field=missing[0], all=found)
        return replace(layout, fields=guess or fields, doubt=DeckError(doubt, f'--map "HEADER={missing[0]}"'))
    elif fields.count("question") != fields.count("answer"):
        doubt = Message("Each question column needs exactly one answer column.")
    elif twice := [f for f in fields if fields.count(f) > 1 and f not in REPEATABLE + PER_QUESTION * several]:
        doubt = Message("Only one column can hold the %(field)s.", field=twice[0])
    return replace(layout, doubt=DeckError(doubt, '--map "HEADER=-"') if doubt else None)

"""Spelling out what people write in short: a name once for a block, a list in one cell, a mark for an option."""

import re
from collections import Counter

from .columns import name_key
from .escaping import join_list
from .layout import Layout

Lines = list[list[str]]
Columns = dict[str, list[int]]

_LETTERED = re.compile(r"(?:^|[,;]?\s+)\(?[A-Ha-h]\)\s+")
_LIST_BREAKS = (re.compile(r"\s*\n\s*"), re.compile(r"\s*;\s*"))
_COMMA = re.compile(r", +")


def fill_down(lines: Lines, columns: Columns, field: str) -> None:
    """Repeat a card's number or a subject that is written once, on or above the first row of its block."""
    if field not in columns or "key" in columns:
        return
    column = columns[field][0]
    names = [cells[column] for cells in lines if cells[column]]
    # A few blanks among names written on every row are loose questions, not blocks.
    if not names or not len(set(names)) == len(names) <= len(lines) / 2:
        return
    if field == "card" or lines[0][column]:
        name = ""
        for cells in lines:
            name = cells[column] = cells[column] or name


def card_positions(lines: Lines, columns: Columns) -> list[tuple[int, int] | None]:
    """For each line, its position on its card and how many questions that card has."""
    if "card" not in columns or "subject" in columns:
        return [None] * len(lines)
    card, question, answer = (columns[field][0] for field in ("card", "question", "answer"))
    sizes: Counter[str] = Counter()
    before = []
    for cells in lines:
        before.append(sizes[cells[card]])
        sizes[cells[card]] += bool(cells[question] or cells[answer])
    return [(at, sizes[cells[card]]) if cells[card] else None for at, cells in zip(before, lines, strict=True)]


def separate_lists(lines: Lines, columns: Columns, layout: Layout) -> None:
    """Put bars into lists that other people's columns separate otherwise. Our own headers always mean bars."""
    for field in ("option", "wrong", "accept", "reject"):
        column, *others = columns.get(field) or (0, 0)
        if others or (field != "option" and name_key(layout.label(column)) == field):
            continue
        if separator := _list_separator([cells[column] for cells in lines if cells[column]], field):
            for cells in lines:
                cells[column] = join_list(list(filter(None, separator.split(cells[column]))))


def _list_separator(cells: list[str], field: str) -> re.Pattern[str] | None:
    if not cells or any("|" in cell for cell in cells):
        return None
    if all(_LETTERED.match(cell) for cell in cells):
        return _LETTERED
    for separator in _LIST_BREAKS:
        if sum(bool(separator.search(cell)) for cell in cells) * 5 > len(cells):
            return separator
    # A comma also stands inside names, so it must be in every row.
    return _COMMA if (field == "option" or len(cells) > 2) and all(", " in cell for cell in cells) else None


def letter_options(lines: Lines, columns: Columns, layout: Layout) -> None:
    """Turn the pools' 1, X and 2, or positions counted from zero, into A, B and C."""
    if "option" not in columns:
        return
    answer = columns["answer"][0]
    answered = [cells for cells in lines if cells[answer]]
    if [layout.label(column).upper() for column in columns["option"]] == ["1", "X", "2"]:
        marks = list("1X2")
    elif any(cells[answer] == "0" and cells.count("0") == 1 for cells in answered):
        marks = list("01234567")
    else:
        return
    if sum(cells[answer].upper() in marks for cells in answered) > len(answered) * 0.9:
        letters = dict(zip(marks, "ABCDEFGH", strict=False))
        for cells in answered:
            cells[answer] = letters.get(cells[answer].upper(), cells[answer])

"""Files that help an editor to prepare an import."""

from questionbank.decks.rows import Fault
from questionbank.decks.writing import write_file
from questionbank.models import Pack
from questionbank.services.errors import say

_TEMPLATE_COLUMNS = ("card", "subject", "question", "answer", "clue", "accept", "wrong", "kind", "difficulty")
_TEMPLATE_CARDS = 10


def template_file(game: str, file_format: str) -> bytes:
    """Empty cards, with their numbers and subjects filled in."""
    blanks = [""] * (len(_TEMPLATE_COLUMNS) - 2)
    subjects = Pack(game=game).game_subjects()
    rows = [[str(card), str(subject), *blanks] for card in range(1, _TEMPLATE_CARDS + 1) for subject in subjects]
    return write_file(_TEMPLATE_COLUMNS, rows, file_format)


def bad_rows_file(faults: list[Fault]) -> bytes:
    """The bad rows under their own header, to be mended and imported. The added column is not one that import reads."""
    layout = faults[0].group.layout
    headers = [*layout.headers, *layout.fields[len(layout.headers) :]]
    by_line: dict[int, list[str]] = {}
    for fault in faults:
        row = by_line.setdefault(id(fault.line), ["", *fault.line.cells])
        row[0] = f"{row[0]} {say(fault.message)}".strip()
    return write_file(["problem", *headers], by_line.values(), "csv")

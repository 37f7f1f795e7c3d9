"""The grid of text that every file format is read into, and the limits on it."""

from dataclasses import dataclass, field

import msgspec

from questionbank.text import Message

MAX_BYTES = 50 * 1024 * 1024
MAX_ROWS = 50_000
MAX_COLUMNS = 256
MAX_UNPACKED_BYTES = 200 * 1024 * 1024
MAX_CELLS = 5_000_000
# Titles, headers and instructions come on top of the questions.
MAX_LINES = MAX_ROWS + 100

TOO_MANY_ROWS = Message("The file has more than %(limit)s rows. Split it into smaller files.", limit=f"{MAX_ROWS:,}")
TOO_WIDE = Message("The file has more than %(limit)s columns. Delete those that are not in use.", limit=MAX_COLUMNS)


class DeckError(Exception):
    """The file as a whole cannot be read. `option` is the command's option that would settle it, if one would."""

    def __init__(self, message: Message, option: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.option = option


class Line(msgspec.Struct, frozen=True, gc=False):
    number: int
    cells: list[str]
    fault: Message | None = None


@dataclass
class Sheet:
    lines: list[Line]  # none of them blank
    name: str = ""
    # Set where the format itself says what each column is, so that there is no header to look for.
    headers: list[str] = field(default_factory=list)
    fields: list[str] = field(default_factory=list)
    # Text files guard formulas with an apostrophe; workbooks have text cells.
    guarded: bool = False

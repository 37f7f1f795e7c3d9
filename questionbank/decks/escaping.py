"""Writing text and lists into a cell so that they come back the same, and never run as a formula."""

import re
from collections.abc import Sequence

FORMULA_STARTS = frozenset("=+-@'")
_FORMULA = re.compile(r"'*[=+\-@]")
_ESCAPED_BAR = re.compile(r"(\\*)(\||\Z)")


def guard(text: str) -> str:
    """Keep a spreadsheet from taking the text for a formula."""
    return "'" + text if text[:1] in FORMULA_STARTS and _FORMULA.match(text) else text


def unguard(text: str) -> str:
    return text[1:] if text[:1] == "'" and _FORMULA.match(text) else text


def join_list(items: Sequence[str]) -> str:
    joined = "|".join(items)
    if "\\" not in joined and joined.count("|") < len(items):
        return joined
    # Backslashes are doubled only where they could be taken for the start of \|.
    return "|".join(_ESCAPED_BAR.sub(lambda found: found[1] * 2 + "\\|" * len(found[2]), item) for item in items)


def split_list(cell: str) -> list[str]:
    if "\\" not in cell:
        return list(filter(None, map(str.strip, cell.split("|"))))
    items = _ESCAPED_BAR.sub(_unescape, cell).split("|")
    return [item.replace("\0", "|") for item in map(str.strip, items) if item]


def _unescape(found: re.Match[str]) -> str:
    pairs, odd = divmod(len(found[1]), 2)
    return "\\" * pairs + (("\0" if found[2] else "\\") if odd else found[2])

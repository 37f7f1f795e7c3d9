"""JSON from the Open Trivia DB, whose text is HTML. A "line" is a question's number in the file."""

import json
from html import unescape
from typing import Any

from questionbank.text import Message

from .escaping import join_list
from .sheet import MAX_ROWS, TOO_MANY_ROWS, DeckError, Line, Sheet

_FIELDS = {
    "category": "subject",
    "question": "question",
    "correct_answer": "answer",
    "difficulty": "difficulty",
    "incorrect_answers": "wrong",
}
_OTHER_JSON = Message("This JSON is not in the Open Trivia DB's form. Save the questions as CSV or XLSX instead.")


def read_opentdb(text: str) -> Sheet:
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        raise DeckError(Message("The JSON breaks off at line %(line)s.", line=error.lineno)) from None
    except RecursionError, ValueError:
        raise DeckError(_OTHER_JSON) from None
    results = document.get("results") if isinstance(document, dict) else document
    if not isinstance(results, list) or not any(isinstance(one, dict) and "correct_answer" in one for one in results):
        raise DeckError(_OTHER_JSON)
    if len(results) > MAX_ROWS:
        raise DeckError(TOO_MANY_ROWS)
    lines = [_line(number, result) for number, result in enumerate(results, 1)]
    return Sheet(lines, headers=list(_FIELDS), fields=list(_FIELDS.values()))


def _line(number: int, result: Any) -> Line:
    if not isinstance(result, dict):
        return Line(number, [str(result)], Message("This entry is not a question."))
    return Line(number, [_cell(result.get(name)) for name in _FIELDS])


def _cell(value: Any) -> str:
    if isinstance(value, list):
        return join_list([unescape(str(item)) for item in value])
    return "" if value is None else unescape(str(value))

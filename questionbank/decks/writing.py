"""Rows as a file that a spreadsheet opens with every cell as text."""

import csv
import io
from collections.abc import Iterable, Sequence

from .escaping import FORMULA_STARTS, guard

CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_WIDTHS = {"question": 70, "answer": 28, "clue": 45, "subject": 22, "accept": 25, "wrong": 35, "key": 14}


def write_file(headers: Sequence[str], rows: Iterable[Sequence[str]], file_format: str) -> bytes:
    return _xlsx(headers, rows) if file_format == "xlsx" else _csv(headers, rows)


def _csv(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(guard, headers))
    writer.writerows([cell and (guard(cell) if cell[0] in FORMULA_STARTS else cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel assumes a Windows code page


def _xlsx(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> bytes:
    from xlsxwriter import Workbook  # noqa: PLC0415 - slow to load

    data = io.BytesIO()
    with Workbook(data, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet()
        # Text format keeps what an editor types later, such as 007, as it is typed.
        as_text, bold = workbook.add_format({"num_format": "@"}), workbook.add_format({"bold": True})
        for column, header in enumerate(headers):
            sheet.set_column(column, column, _WIDTHS.get(header, 12), as_text)
            sheet.write_string(0, column, header, bold)
        sheet.freeze_panes(1, 0)
        for number, row in enumerate(rows, 1):
            for column, cell in enumerate(row):
                if cell.startswith("<r>") and cell.endswith("</r>"):  # XlsxWriter would write this as markup
                    sheet.write_rich_string(number, column, cell[:1], cell[1:2], cell[2:])
                elif cell:
                    sheet.write_string(number, column, cell)
    return data.getvalue()

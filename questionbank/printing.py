"""A pack's cards as a PDF to cut out."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from django.core.exceptions import ValidationError
from django.utils import translation
from django.utils.translation import gettext as _

from .models import Pack, Subject
from .services.editors import Editor
from .services.publishing import next_document
from .services.releases import ReleasedQuestion

PAPERS = ("A4", "Letter")
# In millimetres: a card's size, and how many go across and down a sheet of either paper.
_SHEETS = {"ne": (94, 128, 2, 2), "suomi": (94, 64, 2, 4)}
_PADDING, _BADGE = 4, 5.2
_SIZES = (9, 8.5, 8, 7.5, 7, 6.5, 6, 5.5, 5, 4.5, 4, 3, 2, 1)  # in points
_ICON_PEN = {"draw_color": 255, "line_width": 0.28, "stroke_cap_style": "round", "stroke_join_style": "round"}
_LEADING = 0.41  # millimetres a line, for each point


class Entry(NamedTuple):
    subject: Subject
    text: str
    clue: str = ""


def print_pack(editor: Editor, pack: Pack, paper: str = "A4") -> bytes:
    """The approved text, as publishing now would have it."""
    editor.require("export_question")
    cards: dict[int, dict[str | None, ReleasedQuestion]] = defaultdict(dict)
    for question in next_document(pack)[0].questions if pack.game else ():
        cards[question.card or 0][question.subject] = question
    if not cards:
        raise ValidationError(_("The pack has no cards with approved questions."))
    with translation.override(pack.language):
        printer = _Printer(pack, paper)
        numbers, per_sheet = list(cards), printer.across * printer.down
        for start in range(0, len(numbers), per_sheet):
            printer.sheet({number: cards[number] for number in numbers[start : start + per_sheet]})
    return bytes(printer.pdf.output())


class _Printer:
    def __init__(self, pack: Pack, paper: str) -> None:
        from font_source_sans_pro import font_files_ttf  # noqa: PLC0415
        from fpdf import FPDF  # noqa: PLC0415 - slow to load

        self.pack, self.subjects = pack, pack.game_subjects()
        self.width, self.height, self.across, self.down = _SHEETS[pack.game]
        self.pdf: Any = FPDF(format=paper)
        self.pdf.set_title(pack.name)
        self.pdf.set_auto_page_break(False)
        self.pdf.alias_nb_pages("")  # or "{nb}" in a question would become the page count
        for style, name in (("", "SourceSansPro"), ("I", "SourceSansProIt"), ("B", "SourceSansProBold")):
            self.pdf.add_font("card", style, font_files_ttf[name])
        self.width_of = cache(self._width)
        self.icons: dict[str, Any] = {}
        # The grid is centred, so that a back printed on the other side falls behind its front.
        self.left = (self.pdf.w - self.width * self.across) / 2
        self.top = (self.pdf.h - self.height * self.down) / 2

    def sheet(self, cards: dict[int, dict[str | None, ReleasedQuestion]]) -> None:
        is_ne = self.pack.game == "ne"
        for is_back in (False,) if is_ne else (False, True):
            self._start_page()
            for at, (number, card) in enumerate(cards.items()):
                row, column = divmod(at, self.across)
                column = self.across - 1 - column if is_back else column
                present = [(subject, card[subject.slug]) for subject in self.subjects if subject.slug in card]
                entries = [
                    Entry(subject, one.answer)
                    if is_back
                    else Entry(subject, _with_options(one), one.clue if is_ne else "")
                    for subject, one in present
                ]
                foot = (
                    "   ".join(f"{self._number(subject)}.\xa0{one.answer}" for subject, one in present) if is_ne else ""
                )
                self._card(self.left + column * self.width, self.top + row * self.height, number, entries, foot)

    def _number(self, subject: Subject) -> int:
        return self.subjects.index(subject) + 1

    def _start_page(self) -> None:
        pdf = self.pdf
        pdf.add_page()
        pdf.set_draw_color(0)
        pdf.set_line_width(0.15)
        right, bottom = pdf.w - self.left, pdf.h - self.top
        for x in (self.left + self.width * step for step in range(self.across + 1)):
            pdf.line(x, self.top - 6, x, self.top - 1)
            pdf.line(x, bottom + 1, x, bottom + 6)
        for y in (self.top + self.height * step for step in range(self.down + 1)):
            pdf.line(self.left - 6, y, self.left - 1, y)
            pdf.line(right + 1, y, right + 6, y)

    def _wrap(self, text: str, style: str, size: float, width: float) -> Iterator[str]:
        """Widths are remembered here. fpdf2's own line breaking takes minutes for a whole pack."""
        room, line, used = width / size, "", 0.0
        for piece, length in self._pieces(text, style, room):
            if line and used + length > room:
                yield line
                line, used = "", 0
            line, used = line + piece, used + length
        yield from filter(str.strip, [line])

    def _pieces(self, text: str, style: str, room: float) -> Iterator[tuple[str, float]]:
        """Words with their widths, and the letters of any word that is wider than a line."""
        for word in text.replace("\n", " ").split(" "):
            if (length := self.width_of(f"{word} ", style)) <= room:
                yield f"{word} ", length
            else:
                yield from ((letter, self.width_of(letter, style)) for letter in f"{word} ")

    def _width(self, text: str, style: str) -> float:
        """At a size of one point."""
        if len(text) > 1:
            return sum(self.width_of(letter, style) for letter in text)
        self.pdf.set_font("card", style, 1)
        return float(self.pdf.get_string_width(text))

    def _card(self, x: float, y: float, number: int, entries: list[Entry], foot: str) -> None:
        indent = _BADGE + (5.5 if foot else 2)
        inner, room = self.width - 2 * _PADDING, self.height - 2 * _PADDING - 3
        for size in _SIZES:
            leading = size * _LEADING
            blocks = [
                [(line, "") for line in self._wrap(entry.text, "", size, inner - indent)]
                + [(line, "I") for line in self._wrap(entry.clue, "I", size, inner - indent)]
                for entry in entries
            ]
            foot_lines = list(self._wrap(foot, "", size, inner))
            heights = [max(_BADGE, len(block) * leading) for block in blocks]
            spare = room - sum(heights) - len(foot_lines) * leading
            if spare >= len(entries) * 0.6 + bool(foot):
                break
        left, top = x + _PADDING, y + _PADDING + 3
        self._lines([(f"{self.pack.name[:60]} · {number}", "I")], left, y + _PADDING - 1, 6)
        badges = []
        for entry, block, height in zip(entries, blocks, heights, strict=True):
            badges.append((entry.subject, top))
            text_top = top + (height - len(block) * leading) / 2
            if foot:
                self._lines([(str(self._number(entry.subject)), "B")], left + _BADGE + 1.2, text_top, size)
            self._lines(block, left + indent, text_top, size)
            top += height + min(spare / len(entries), 4)
        with self.pdf.local_context(**_ICON_PEN):
            for subject, badge_top in badges:
                self._badge(subject, left, badge_top)
        if foot:
            top = y + self.height - _PADDING - len(foot_lines) * leading
            self.pdf.line(left, top - 0.3, left + inner, top - 0.3)
            self._lines([(line, "") for line in foot_lines], left, top + 0.3, size)

    def _lines(self, lines: list[tuple[str, str]], x: float, top: float, size: float) -> None:
        for at, (line, style) in enumerate(lines):
            self.pdf.set_font("card", style, size)
            self.pdf.set_text_color(90 if style == "I" else 0)
            self.pdf.text(x, top + (at + 0.78) * size * _LEADING, line.rstrip())

    def _badge(self, subject: Subject, x: float, y: float) -> None:
        self.pdf.set_fill_color(subject.colour)
        self.pdf.circle(x + _BADGE / 2, y + _BADGE / 2, _BADGE / 2, style="F")
        if subject.icon not in self.icons:
            self.icons[subject.icon] = _outlines(subject.icon_path)
        scale, inset = _BADGE * 0.68 / 24, _BADGE * 0.16
        for outline in self.icons[subject.icon]:
            self.pdf.polyline([(x + inset + px * scale, y + inset + py * scale) for px, py in outline])


def _with_options(question: ReleasedQuestion) -> str:
    options = " / ".join(sorted((question.answer, *question.wrong)))
    return f"{question.text} ({options})" if question.kind == "choice" else question.text


def _outlines(path: str) -> list[list[tuple[float, float]]]:
    """An SVG path as lines through points, which at this size is as good as curves."""
    from fontTools.misc.bezierTools import cubicPointAtT  # noqa: PLC0415
    from fontTools.pens.recordingPen import RecordingPen  # noqa: PLC0415
    from fontTools.svgLib.path import parse_path  # noqa: PLC0415

    pen, outlines = RecordingPen(), []
    parse_path(path, pen)
    for verb, points in pen.value:
        if verb == "moveTo":
            outlines.append(list(points))
        elif verb == "curveTo":
            outlines[-1] += [cubicPointAtT(outlines[-1][-1], *points, step / 5) for step in range(1, 6)]
        else:
            outlines[-1] += points
    return outlines

"""Anki's text export, whose first lines say how to read the rest."""

import re
from html.parser import HTMLParser

from questionbank.text import Message

from .columns import SKIP
from .delimited import SEPARATORS, find_separator, physical_lines, split_lines
from .escaping import join_list
from .sheet import DeckError, Line, Sheet

SETTING = re.compile(r'"?#(separator|html|tags|columns|notetype|deck|(?:guid|notetype|deck|tags) column):(.*)')
_SEPARATOR_NAMES = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
_SOUND = re.compile(r"\[sound:[^\]]{1,300}\]")
_RAISED_ORDINAL = re.compile(r"(?<=\d)\^(?=(?:st|nd|rd|th)\b)")
_CLOZE = re.compile(r"\{\{c\d+::")
_IS_CLOZE = Message("This is a cloze note. Rewrite it as a question and an answer.")
_PICTURE = Message("The question needs a picture, and the bank holds only text.")
_BREAKING_TAGS = {"br", "div", "p", "li", "ul", "ol", "tr", "td", "th", "hr", "h1", "h2", "h3", "h4", "blockquote"}


def read_anki(text: str) -> Sheet:
    physical = physical_lines(text)
    settings: dict[str, str] = {}
    start = 0
    for text_line in physical:
        # A spreadsheet pads these lines, and empty ones, with separators.
        if setting := SETTING.match(text_line):
            settings[setting[1]] = setting[2][:1] + setting[2][1:].rstrip(SEPARATORS + ' "')
        elif text_line.strip(SEPARATORS + " \n"):
            break
        start += 1
    stated = settings.get("separator", "")
    separator = _SEPARATOR_NAMES.get(stated.lower(), stated) or find_separator(physical[start:])
    if len(separator) != 1 or separator == '"':
        raise DeckError(Message('Anki has no separator called "%(name)s".', name=stated))
    lines = split_lines(physical, separator, start)
    # Saved again by a spreadsheet with its own separator, the stated one is left only inside some texts.
    padding = physical[0].rstrip("\n")[-1]
    if padding in SEPARATORS and all(padding in physical[line.number - 1] for line in lines):
        lines = split_lines(physical, padding, start)
    if not any(len(line.cells) > 1 for line in lines):
        lines = split_lines(physical, find_separator(physical[start:]), start)

    special = {
        int(value) - 1: name.removesuffix(" column")
        for name, value in settings.items()
        if name.endswith(" column") and value.isdecimal()
    }
    own = iter(("question", "answer"))
    width = max((len(line.cells) for line in lines), default=0)
    fields = [("tags" if special[at] == "tags" else SKIP) if at in special else next(own, SKIP) for at in range(width)]
    names = dict(enumerate(settings.get("columns", "").split(separator))) | special
    is_html = settings.get("html", "").lower() == "true"
    for number, line in enumerate(lines):
        for at, cell in enumerate(line.cells):
            if fields[at] == "tags":
                line.cells[at] = join_list(cell.split())
            elif is_html and at not in special:
                line.cells[at] = _TextOnly.of(_SOUND.sub(" ", cell))
                if fields[at] == "question" and "<img" in cell.lower():
                    lines[number] = Line(line.number, line.cells, _PICTURE)
            if fields[at] == "question" and _CLOZE.search(cell):
                lines[number] = Line(line.number, line.cells, _IS_CLOZE)
    return Sheet(lines, headers=[names.get(at, "") for at in range(width)], fields=fields)


class _TextOnly(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.hidden = False

    @classmethod
    def of(cls, html: str) -> str:
        parser = cls()
        parser.feed(html)
        parser.close()
        return " ".join(_RAISED_ORDINAL.sub("", "".join(parser.pieces)).split())

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.handle_endtag(tag)
        self.hidden = tag in ("style", "script")
        if tag == "sup":  # ten to the power of three must not become 103
            self.pieces.append("^")

    def handle_endtag(self, tag: str) -> None:
        self.hidden = False
        if tag in _BREAKING_TAGS:
            self.pieces.append(" ")

    def handle_data(self, data: str) -> None:
        if not self.hidden:
            self.pieces.append(data)

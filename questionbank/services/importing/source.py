"""What the editor gave: a file, where it should go, and how to read it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from questionbank.decks.columns import name_key
from questionbank.decks.layout import Layout, find_layout, with_fields
from questionbank.decks.reading import read_sheets
from questionbank.decks.sheet import DeckError, Sheet
from questionbank.models import Pack, Subject
from questionbank.services.errors import say
from questionbank.services.packs import language_code
from questionbank.text import Message

# Told the stage, and how many of how many rows are done.
Progress = Callable[[str, int, int], None]


def no_progress(stage: str, done: int, total: int) -> None:
    """For callers with nobody watching."""


@dataclass
class ImportOptions:
    language: str = ""
    subject: str = ""  # for rows that name none
    renames: dict[str, str] = field(default_factory=dict)  # header: field
    columns: list[str] = field(default_factory=list)  # for a file with no header
    # The mapping page's answers. By sheet number, the lines before the questions and the fields; None skips a sheet.
    layouts: dict[int, tuple[int, list[str]] | None] = field(default_factory=dict)
    subjects: dict[str, str] = field(default_factory=dict)  # a name in the file: a subject's slug
    skip_bad_rows: bool = False
    approve: bool = False
    remove_missing: bool = False
    previewed_at: datetime | None = None
    only_packs: frozenset[int] | None = None  # for a limited API key: questions elsewhere are not to be found

    def __post_init__(self) -> None:
        self.language = language_code(self.language)


def parse_renames(pairs: list[str]) -> dict[str, str]:
    if bare := [pair for pair in pairs if "=" not in pair]:
        raise ValidationError(_('"%(text)s" needs an equals sign, as in Fråga=question.') % {"text": bare[0]})
    return {name.strip(): value.strip().lower() for name, _sign, value in (pair.rpartition("=") for pair in pairs)}


@dataclass
class Source:
    name: str
    sheets: list[tuple[Sheet, Layout]]

    @classmethod
    def read(cls, data: bytes, name: str, pack: Pack, options: ImportOptions) -> Source:
        return cls.of(read_sheets(data, name, options.language or pack.language), name, pack, options)

    @classmethod
    def of(cls, all_sheets: list[Sheet], name: str, pack: Pack, options: ImportOptions) -> Source:
        names = subjects_by_name(pack)
        renames = {name_key(header): target for header, target in options.renames.items()}
        sheets = []
        for number, sheet in enumerate(all_sheets):
            layout = find_layout(sheet, names, renames)
            if stated := options.layouts.get(number):
                layout = with_fields(layout, sheet, stated[1], stated[0])
            elif options.columns:
                # A header that is there after all is still not a question.
                layout = with_fields(layout, sheet, options.columns)
            if stated or number not in options.layouts:
                sheets.append((sheet, layout))
        headers = {name_key(header) for _sheet, layout in sheets for header in layout.headers}
        for header in options.renames:
            if name_key(header) not in headers:
                raise DeckError(Message('The file has no column "%(name)s".', name=header))
        return cls(name, sheets)

    def decks(self) -> list[tuple[Sheet, Layout]]:
        """The sheets that hold questions. One that seems to, but is unclear, stops the import."""
        clear = [(sheet, layout) for sheet, layout in self.sheets if not layout.doubt]
        for sheet, layout in self.sheets:
            if layout.doubt and (not clear or _asks_questions(sheet)):
                place = Message('sheet "%(name)s": %(cause)s', name=sheet.name, cause=layout.doubt.message)
                raise DeckError(place, layout.doubt.option) if len(self.sheets) > 1 else layout.doubt
        return clear

    def notes(self) -> list[str]:
        """What was left unread."""
        skipped = [sheet.name for sheet, layout in self.sheets if layout.doubt]
        unused = [name for sheet, layout in self.sheets if not layout.doubt for name in layout.unused(sheet)]
        lists = ((_("Sheets without a deck: %(names)s."), skipped), (_("Columns not used: %(names)s."), unused))
        return [text % {"names": ", ".join(dict.fromkeys(names))} for text, names in lists if names]


def _asks_questions(sheet: Sheet) -> bool:
    return sum(any(cell.strip().endswith("?") for cell in line.cells) for line in sheet.lines) * 2 > len(sheet.lines)


def subjects_by_name(pack: Pack) -> dict[str, Subject]:
    """Every name of every subject. Where two share one, the pack's own game wins, then a proper name over an alias."""
    names: dict[str, Subject] = {}
    everything = list(Subject.objects.all())
    for subjects in (everything, pack.game_subjects(everything)):
        names |= {name_key(alias): subject for subject in subjects for alias in (subject.slug, *subject.aliases)}
        for language in ("fi", "sv", "en"):
            names |= {name_key(subject.names[language]): subject for subject in subjects}
    return names


def describe(error: DeckError, for_command: bool = False) -> str:
    advice = _("Settle it with an option such as %(option)s") % {"option": error.option}
    return f"{say(error.message)} {advice}" if for_command and error.option else say(error.message)

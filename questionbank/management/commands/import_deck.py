from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from questionbank.decks.columns import language_of
from questionbank.decks.sheet import MAX_BYTES, DeckError
from questionbank.games import GAME_NAMES
from questionbank.management.base import BankCommand
from questionbank.models import Pack
from questionbank.services.editors import COMMAND_LINE
from questionbank.services.errors import StaleError, say
from questionbank.services.importing.aids import bad_rows_file
from questionbank.services.importing.plan import Outcome
from questionbank.services.importing.source import ImportOptions, Source, describe, parse_renames
from questionbank.services.packs import check_pack
from questionbank.services.resource import DeckResource

_LONG = 10_000  # rows


class Command(BankCommand):
    help = "Import a deck into a pack, which is created if need be. A bad row stops the whole import."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--pack", required=True, metavar="SLUG")
        parser.add_argument("--game", choices=list(GAME_NAMES), help="lay a new pack out as this game's cards")
        parser.add_argument("--language", default="", metavar="CODE", help="for rows that name none")
        parser.add_argument("--subject", default="", metavar="NAME", help="for rows that name none")
        parser.add_argument(
            "--map", action="append", default=[], metavar="HEADER=FIELD", help="say what a column holds"
        )
        parser.add_argument(
            "--columns", default="", metavar="FIELD,FIELD,...", help="for a file with no header; - skips one"
        )
        parser.add_argument("--map-subject", action="append", default=[], metavar="NAME=SUBJECT")
        parser.add_argument("--skip-bad-rows", action="store_true")
        parser.add_argument("--bad-rows", type=Path, metavar="FILE", help="save the bad rows here, to mend")
        parser.add_argument("--remove-missing", action="store_true", help="take out of the pack what the file lacks")
        parser.add_argument("--approve", action="store_true")
        parser.add_argument("--dry-run", action="store_true", help="show the plan and store nothing")

    def handle(self, *, file: Path, **given: Any) -> None:
        options = ImportOptions(
            renames=parse_renames(given["map"]),
            subjects=parse_renames(given["map_subject"]),
            columns=[field.strip().lower() for field in given["columns"].split(",") if field],
            **{name: given[name] for name in ("language", "subject", "skip_bad_rows", "approve", "remove_missing")},
        )
        pack = self._target(given["pack"], given["game"], options.language)
        resource = DeckResource(COMMAND_LINE, pack)
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
        try:
            source = Source.read(data, file.name, pack, options)
            if not pack.pk and not options.language:
                headers = [header for _sheet, layout in source.sheets for header in layout.headers]
                pack.language = language_of(headers) or pack.language
            plan = resource.plan(source, options, self._progress)
        except DeckError as error:
            raise CommandError(f"{file.name}: {describe(error, for_command=True)}") from None
        for line in (*(f"{file.name}, {say(fault.message)}" for fault in plan.faults), *plan.notes):
            self.tell(line)
        if plan.faults and given["bad_rows"]:
            given["bad_rows"].write_bytes(bad_rows_file(plan.faults))
        if plan.faults and not (options.skip_bad_rows and plan.entries):
            about_subjects = any(fault.field == "subject" for fault in plan.faults)
            advice = " Name subjects with --subject NAME or --map-subject NAME=SUBJECT." * about_subjects
            raise CommandError(f"Nothing was stored. Mend the bad rows, or add --skip-bad-rows.{advice}")
        try:
            stored = not given["dry_run"] and resource.import_data(plan, options.skip_bad_rows)
        except StaleError as error:
            raise CommandError(error) from None
        counts = ", ".join(f"{count} {Outcome(name).label.lower()}" for name, count in plan.counts.items() if count)
        self.tell(f"{pack.slug}: {counts}." + ("" if stored else " Nothing was written."))

    def _target(self, slug: str, game: str | None, language: str) -> Pack:
        pack = Pack.objects.filter(slug=slug).first()
        if not pack:
            pack = Pack(slug=slug, name=slug, game=game or "", language=language)
            check_pack(pack)
        if game and pack.game != game:
            raise CommandError(
                f'The pack "{slug}" is not for {GAME_NAMES[game]}. Leave out --game, or name a new pack.'
            )
        return pack

    def _progress(self, stage: str, done: int, total: int) -> None:
        if total >= _LONG and not done % _LONG:
            self.tell(f"{stage}: {done:,} of {total:,} rows")

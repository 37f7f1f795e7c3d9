"""Each job beside its peer."""

import asyncio
import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import mkdtemp

from rapidfuzz import fuzz, process

from questionbank.decks.escaping import split_list
from questionbank.quality.duplicates import Item, find_pairs

from . import crowd, data, report
from .servers import QUESTIONS, Quizshelf, Stock, free_port, median_seconds

_NODE_PEERS = Path(__file__).parent / "node"
_WORD = "malmo"
_ALL_PAIRS_SAMPLE = 400
_LOAD_SECONDS = 8


def _printed_number(command: list[str], folder: Path, stdin: str) -> float:
    return float(subprocess.run(command, cwd=folder, input=stdin, capture_output=True, text=True, check=True).stdout)


def _node(script: str, *arguments: object, stdin: str = "") -> float:
    subprocess.run(["npm", "install", "--silent"], cwd=_NODE_PEERS, check=True)
    return _printed_number(["node", script, *map(str, arguments)], _NODE_PEERS, stdin)


def _in_turn(ours: Callable[[], float], theirs: Callable[[], float], rounds: int) -> tuple[float, float]:
    """The median of each. Taking turns spreads a shared machine's slow spells over both."""
    figures = [(ours(), theirs()) for _ in range(rounds)]
    first, second = map(statistics.median, zip(*figures, strict=True))
    return first, second


def _anki(deck: bytes, folder: Path) -> tuple[float, float, float]:
    """Seconds to import, to import again, and to search without accents."""
    from anki.collection import Collection, ImportCsvRequest

    file, collection = folder / "anki.csv", Collection(str(folder / "anki.anki2"))
    note = collection.models.by_name("Basic")
    for column in data.COLUMNS[2:]:
        collection.models.add_field(note, collection.models.new_field(column))
    collection.models.update_dict(note)
    file.write_bytes(deck)

    def import_deck() -> None:
        metadata = collection.get_csv_metadata(str(file), delimiter=None)
        collection.import_csv(ImportCsvRequest(path=str(file), metadata=metadata))

    times = (
        median_seconds(import_deck, 1),
        median_seconds(import_deck, 1),
        median_seconds(lambda: collection.find_notes(f"nc:{_WORD}"), 7),
    )
    collection.close()
    return times


def bank(size: int, folder: Path, repeats: int) -> str:
    """Returns a line on memory. Our bank holds the 8,000 starter questions on top of the deck."""
    deck = data.deck(size, "deck")
    with Quizshelf(folder / "ours") as ours, Stock(folder / "stock") as stock:
        ours.api("POST", "packs/", json={"slug": "deck", "name": "Deck", "game": "ne"})
        ours.api("POST", "packs/", json={"slug": "warm-up", "name": "Warm-up"})
        ours.import_in_admin(data.deck(3, "warm"), 6)
        stock.import_in_admin(data.deck(3, "warm"))
        *anki_imports, anki_search = _anki(deck, folder)
        for work, anki, times in zip(
            ("Import in the admin", "Import the same file again"), anki_imports, (1, repeats), strict=True
        ):
            seconds, stock_seconds = _in_turn(
                lambda: median_seconds(lambda: ours.import_in_admin(deck, 5), 1),
                lambda: median_seconds(lambda: stock.import_in_admin(deck), 1),
                times,
            )
            report.versus(work, size, seconds, "stock", stock_seconds)
            report.versus(work, size, seconds, "Anki, with no checks or history,", anki)
        ours.api("POST", "packs/deck/publish/", json={})
        report.versus(
            "Search by API, blind to accents",
            size,
            ours.time(f"/api/v1/questions/?search={_WORD}"),
            "Anki",
            anki_search,
        )
        release = "/api/v1/packs/deck/releases/current/"
        for work, path, body, stock_path, times in (
            ("Export", "/admin/questionbank/pack/5/export.csv", None, "/admin/stock/question/export/", 3),
            ("Admin list", QUESTIONS, None, "/admin/stock/question/", 21),
            ("Admin search", f"{QUESTIONS}?q=river", None, "/admin/stock/question/?q=river", 21),
            ("Download a release", release, None, "/download/", 5),
            ("Draw 10", f"{release}draw/", '{"count": 10}', "/draw/", 101),
        ):
            report.versus(work, size, ours.time(path, body, times), "stock", stock.time(stock_path, None, times))
        return f"{size:,} questions: ours {ours.peak_megabytes()} MB, stock {stock.peak_megabytes()} MB"


def judging(size: int) -> None:
    """Each run is a new process, so that neither remembers a word from an earlier run."""
    cases = json.dumps([data.guesses(500), data.guesses(size)])
    command = [sys.executable, "-m", "benchmarks.judge"]
    ours, theirs = _in_turn(
        lambda: _printed_number(command, data.ROOT, cases), lambda: _node("judge.js", stdin=cases), 5
    )
    report.versus("Judge one guess", size, ours, "qb-answer-checker", theirs)


def duplicates(size: int) -> None:
    items = [
        Item(at, row["question"], row["answer"], "en", [], split_list(row["wrong"]))
        for at, row in enumerate(data.rows(size, "deck"))
    ]
    texts = [" ".join(sorted(item.text.lower().split())) for item in items]

    def compare_a_sample() -> None:
        for text in texts[:_ALL_PAIRS_SAMPLE]:
            process.extract(text, texts, scorer=fuzz.ratio, score_cutoff=70, limit=None)

    every_pair = median_seconds(compare_a_sample, 1) / _ALL_PAIRS_SAMPLE * size / 2
    report.versus(
        "Near duplicates", size, median_seconds(lambda: find_pairs(items), 3), "every pair with rapidfuzz", every_pair
    )


def _moves_a_second(server: type[Quizshelf | Stock], folder: Path) -> float:
    with server(Path(mkdtemp(dir=folder))) as running:
        tally = asyncio.run(crowd.play(running.port, lambda: time.sleep(_LOAD_SECONDS), is_bare=server is Stock))
    if tally.errors or tally.lost:
        raise RuntimeError(f"{server.__name__}: {tally.errors} errors and {tally.lost} lost moves")
    return len(tally.waits) / tally.seconds


def moves(folder: Path) -> None:
    folder.mkdir()
    ours, bare = _in_turn(lambda: _moves_a_second(Quizshelf, folder), lambda: _moves_a_second(Stock, folder), 5)
    peers = {
        "a bare POST": bare,
        "boardgame.io, 100 sockets, not synced,": _node("moves.js", folder / "boardgame", free_port()),
    }
    for peer, rate in peers.items():
        report.row(
            "Durable moves a second",
            "1,000 sockets",
            f"{ours:.0f}",
            f"{peer} {rate:.0f}",
            f"{ours / rate:.2f}×",
        )

"""The site in use: its memory in play, and many tables during an import."""

import asyncio
import statistics
import time
from pathlib import Path

from . import crowd, data, report
from .servers import QUESTIONS, Quizshelf


def memory_in_play(folder: Path) -> int:
    """From a first start, with guesses judged in all three languages."""
    with Quizshelf(folder) as ours:
        for pack in ("ne-en", "suomi-en", "ne-sv", "suomi-fi"):
            release = f"packs/{pack}/releases/current/"
            drawn = ours.api("POST", f"{release}draw/", json={"count": 100}).json()["questions"]
            answers = {row["question"]: row["answer"] for row in data.starter_rows(pack)}
            guesses = [{"key": one["key"], "guess": answers[one["text"]] + "n"} for one in drawn]
            ours.api("POST", f"{release}check/", json={"guesses": guesses})
            for path in ("/", "/admin/", QUESTIONS):
                ours.http.get(path, headers={"Accept-Language": pack[-2:]})
        return ours.peak_megabytes()


def play_during_an_import(folder: Path) -> str:
    deck = data.deck(40_000, "deck")
    with Quizshelf(folder) as ours:
        ours.api("POST", "packs/", json={"slug": "deck", "name": "Deck", "game": "ne"})

        def import_deck() -> None:
            time.sleep(2)
            ours.import_in_admin(deck, 5)

        tally = asyncio.run(crowd.play(ours.port, import_deck, think=2))
        imported = ours.api("GET", "questions/?pack=deck").json()["count"]
    return (
        f"200 tables, each moving every two seconds, while {imported:,} rows were imported in the admin: "
        f"{len(tally.waits):,} moves in {tally.seconds:.0f} s, {tally.errors} errors, {tally.lost} lost. "
        f"The median move took {report.duration(statistics.median(tally.waits))}, "
        f"the longest {report.duration(max(tally.waits))}."
    )

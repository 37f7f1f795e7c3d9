"""`make bench`. Prints Markdown."""

import argparse
import resource
import tempfile
from pathlib import Path

from . import load, peers, report, survey

PARTS = ("bank", "judge", "duplicates", "moves", "memory", "load", "survey")
parser = argparse.ArgumentParser(prog="benchmarks")
parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
parser.add_argument("--sizes", nargs="+", type=int, default=[4000, 40_000])
asked = parser.parse_args()
most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))

with tempfile.TemporaryDirectory() as scratch:
    folder, notes = Path(scratch), []
    report.heading("Work", "Size", "Quizshelf", "Peer", "Ratio")
    for size in asked.sizes:
        if "bank" in asked.only:
            notes.append("Peak memory through those jobs with " + peers.bank(size, folder / f"bank{size}", repeats=5))
        if "judge" in asked.only:
            peers.judging(size)
        if "duplicates" in asked.only:
            peers.duplicates(size)
    if "moves" in asked.only:
        peers.moves(folder / "moves")
    if "memory" in asked.only:
        megabytes = load.memory_in_play(folder / "memory")
        notes.append(f"Peak memory with the starter packs and three languages in use: {megabytes} MB")
    if "load" in asked.only:
        notes.append(load.play_during_an_import(folder / "load"))
    print("", *(f"- {note}" for note in notes), sep="\n")
    if "survey" in asked.only:
        columns = [survey.everything(size, folder / f"survey{size}") for size in asked.sizes]
        report.heading("Page, endpoint or command", *(f"{size:,}" for size in asked.sizes))
        for name in columns[0]:
            report.row(name, *(column[name] for column in columns))

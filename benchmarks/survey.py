"""Every page, endpoint and command."""

import re
import time
import uuid
from pathlib import Path
from typing import Any

from . import data, report
from .servers import QUESTIONS, Quizshelf, median_seconds

_PACKS, _RELEASE = "/admin/questionbank/pack/", "packs/deck/releases/1/"
_PAGES = {
    "/": "join/ rules/ translations.js healthz api/docs/ api/schema/",
    "/admin/": ". password_change/ auth/user/ auth/user/add/ auth/user/1/change/",
    "/admin/questionbank/": "subject/ subject/add/ subject/1/change/ apikey/ apikey/add/ apikey/1/change/ deckimport/",
    QUESTIONS: ". ?pack=5 ?warning=any add/ 9000/change/ 9000/history/ review/ inbox/ duplicates/ import/ "
    "import/template/ne.xlsx export/?pack=5",
    _PACKS: ". add/ build/ 5/ 5/change/ 5/cards/7/ 5/publish/ 5/export.xlsx 5/print/A4/",
    "/api/v1/": "subjects/ subjects/nature/ packs/ questions/ duplicates/ inbox/ export/?pack=deck games/top/deck/",
    "/api/v1/questions/deck7/": ". history/ comments/ insight/",
    "/api/v1/packs/": "ne-sv/print/",
    "/api/v1/packs/deck/": ". cards/ cards/7/ export/ publish/ releases/",
    f"/api/v1/{_RELEASE}": ". questions/deck7/clue/ questions/deck7/answer/",
    "/opentdb/": "api.php?amount=10 api_token.php?command=request api_category.php api_count.php?category=101 "
    "api_count_global.php",
}
_LONG_SECONDS = 1  # what takes longer than this is not repeated more than once


class Survey:
    def __init__(self, ours: Quizshelf) -> None:
        self.ours, self.times = ours, {"`serve`, the first time": report.duration(ours.start_up)}

    def command(self, *arguments: object, stdin: str = "") -> None:
        seconds = median_seconds(lambda: self.ours.run(*arguments, stdin=stdin), 1)
        self.times[f"`{arguments[0]}`"] = report.duration(seconds)

    def page(self, path: str) -> None:
        first = self.ours.time(path, repeats=1)
        later = first if "print" in path else self.ours.time(path, repeats=1 if first > _LONG_SECONDS else 3)
        self._note(path, report.duration(later) + f" (first {report.duration(first)})" * (first > 0.5 > later))

    def call(self, method: str, path: str, body: Any = None, **options: Any) -> Any:
        """A write, which can be timed only once."""
        began = time.perf_counter()
        reply = self.ours.api(method, path, json=body, **options)
        self._note(f"/api/v1/{path}", report.duration(time.perf_counter() - began), f"{method} ")
        return reply.json() if reply.content else None

    def _note(self, path: str, result: str, method: str = "") -> None:
        """Under a name that is the same in every run."""
        path = re.sub(r"[0-9a-f-]{32,36}|q[0-9a-f]{14}|(?<=/)\d{4,}(?=/)", "…", path.partition("?revision")[0])
        self.times[f"{method}`{path}`"] = result


def everything(size: int, folder: Path) -> dict[str, str]:
    with Quizshelf(folder / "data") as ours:
        survey = Survey(ours)
        _commands(survey, size, folder)
        survey.page("/")
        for start, ends in _PAGES.items():
            for end in ends.split():
                survey.page(start + end.removeprefix("."))
        _playing(survey)
        _editing_a_question(survey)
        _editing_packs(survey, size)
        survey.times["The server's peak memory"] = f"{ours.peak_megabytes()} MB"
    with Quizshelf(folder / "data") as ours:
        return survey.times | {"`serve`, later": report.duration(ours.start_up)}


def _commands(survey: Survey, size: int, folder: Path) -> None:
    deck, backup = folder / "deck.csv", folder / "backup.zip"
    deck.write_bytes(data.deck(size, "deck"))
    survey.command("import_deck", deck, "--pack", "deck", "--game", "ne", "--approve")
    survey.command("publish", "deck", "--access", "public")
    survey.command("export_deck", "--pack", "deck")
    survey.command("find_duplicates")
    survey.command("judge", stdin='{"answer": "Paris", "guess": "Pariss"}')
    survey.command("api_key", "another", "--role", "read")
    survey.command("simulate", "ne", "--games", 100)
    survey.command("backup", backup)
    survey.command("restore", backup, "--replace")


def _playing(survey: Survey) -> None:
    guess = {"key": "deck7", "guess": "a guess"}
    flag = guess | {"id": str(uuid.uuid4()), "table": "one", "outcome": "flagged"}
    survey.call("POST", f"{_RELEASE}draw/", {"count": 10})
    survey.call("POST", f"{_RELEASE}check/", {"guesses": [guess]})
    survey.call("POST", f"{_RELEASE}reports/", {"reports": [flag]})
    settled = {"topic": "flagged", "question": {"key": "deck7", "revision": 1}, "apply": False}
    survey.call("POST", "inbox/", settled)

    # A game knows this client by its cookie, and would take the API key for a token of its own.
    key, survey.ours.headers = survey.ours.headers, {}
    view = survey.call("POST", "games/", {"game": "ne", "pack": "deck", "players": [], "own_devices": True})
    game = f"games/{view['id']}/"
    view = survey.call("POST", "games/join/", {"code": view["code"], "name": "A"})
    view = survey.call("POST", f"{game}seats/", {"version": view["version"], "seat": 0, "device": 0})
    survey.call("POST", f"{game}actions/", {"version": view["version"], "action": {"type": "start"}})
    for path in (f"/api/v1/{game}", f"/api/v1/{game}seats/", f"/play/{view['id']}/"):
        survey.page(path)
    view = survey.ours.api("POST", "games/", json={"game": "streak", "pack": "deck", "players": [{"name": "A"}]}).json()
    game = f"games/{view['id']}/"
    survey.ours.api("POST", f"{game}actions/", json={"version": view["version"], "action": {"type": "stop"}})
    survey.call("POST", f"{game}again/")
    survey.ours.headers = key


def _editing_a_question(survey: Survey) -> None:
    new = survey.call("POST", "questions/", {"text": "New?", "answer": "Yes", "subject": "nature", "pack": "deck"})
    question = f"questions/{new['key']}/"
    survey.call("PATCH", question, {"revision": 1, "clue": "Not old"})
    survey.call("POST", f"{question}history/", {"revision": 2, "to_revision": 1})
    survey.call("POST", f"{question}review/", {"revision": 3, "step": "approve"})
    survey.call("POST", f"{question}comments/", {"text": "Fine"})
    newest = re.search(rf"{QUESTIONS}\d+/", survey.ours.http.get(QUESTIONS).text)[0]
    survey.page(f"{newest}delete/")
    typed = {"text": "Which river flows through the capital of France?", "answer": "Seine", "language": "en"}
    seconds = median_seconds(lambda: survey.ours.submit(f"{QUESTIONS}try/", typed), 3)
    survey.times[f"POST `{QUESTIONS}try/`"] = report.duration(seconds)
    pair = {"first": {"key": new["key"], "revision": 4}, "second": {"key": "deck7", "revision": 1}}
    survey.call("POST", "duplicates/", pair | {"decision": "dismiss"})
    survey.call("DELETE", f"{question}?revision=4")
    survey.call("POST", "subjects/", {"slug": "birds", "name_en": "Birds"})
    survey.call("PATCH", "subjects/birds/", {"name_sv": "Fåglar"})


def _editing_packs(survey: Survey, size: int) -> None:
    revision = survey.ours.api("GET", "packs/deck/").json()["revision"]
    revision = survey.call("PATCH", "packs/deck/", {"revision": revision, "licence": "CC0"})["revision"]
    survey.call("PUT", "packs/deck/cards/7/", {"revision": revision, "questions": {"nature": None}})
    survey.call("POST", "bulk/", {"action": "tag", "filter": {"pack": "deck"}, "value": "all"})
    survey.call("POST", "packs/deck/publish/", {})
    survey.call("POST", "packs/deck/make-current/", {"number": 1})
    survey.call("POST", "packs/", {"slug": "built", "name": "Built", "game": "ne", "build": {"size": 60}})
    survey.call("POST", "packs/built/import/", files={"file": ("deck.csv", data.deck(size, "other"))})
    survey.page(f"{_PACKS}6/delete/")
    survey.call("DELETE", f"packs/built/?revision={survey.ours.api('GET', 'packs/built/').json()['revision']}")

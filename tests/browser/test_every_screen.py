"""Every screen fits a phone, a laptop and a TV, in English and in Finnish, and has no serious accessibility fault.

With TEST_SCREENSHOTS set to a folder, a picture of each is saved there. The manual's folder only has its own renewed.
"""

import json
import os
from itertools import cycle
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driving import LAPTOP, PHONE, TV, join, phase, start_game, take_turn, tap, upload
from tests.support.bank import PACKS, QUESTIONS
from tests.support.product import ROOT, wait_until

AXE = ROOT / "node_modules/axe-core/axe.min.js"
OVERFLOWING = """() => [document.documentElement, ...document.querySelectorAll("button, .button, dialog, .status")]
    .filter((one) => one.scrollWidth > one.clientWidth + 1 && one.clientWidth)
    .map((one) => one.outerHTML.slice(0, 90))"""
LOOKS = {"en": "light", "fi": "dark"}
ENVIRONMENT = {"QUIZSHELF_URL": "http://quiz.localhost"}  # so that the lobby has an address to show

pytestmark = [
    pytest.mark.skipif(not AXE.exists(), reason="The accessibility check needs axe-core: run `npm ci`."),
    pytest.mark.parametrize("language", LOOKS),
]


class Inspector:
    def __init__(self, language):
        self.language, self.seen, self.faults = language, set(), []

    def prepare(self, page):
        page.context.add_cookies(
            [{"name": "django_language", "value": self.language, "domain": "127.0.0.1", "path": "/"}]
        )
        page.emulate_media(color_scheme=LOOKS[self.language])
        return page

    def __call__(self, page, name):
        if name in self.seen:
            return
        self.seen.add(name)
        page.wait_for_load_state()
        for label, size in (("tv", TV), ("phone", PHONE), ("laptop", LAPTOP)):
            page.set_viewport_size(size)
            self.faults += [(name, label, element) for element in page.evaluate(OVERFLOWING)]
            if folder := os.environ.get("TEST_SCREENSHOTS"):
                picture = Path(folder) / f"{name}-{self.language}-{label}.png"
                if picture.exists() or picture.parent != Path("docs/images"):
                    page.screenshot(path=picture)
        page.evaluate(AXE.read_text())
        for found in page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]:
            if found["impact"] in ("serious", "critical"):
                self.faults.append(
                    (name, found["id"], found["nodes"][0]["html"][:150], found["nodes"][0]["failureSummary"][:200])
                )


@pytest.fixture
def inspect(language):
    inspector = Inspector(language)
    yield inspector
    assert inspector.faults == []


@pytest.mark.parametrize("game", ["ne", "suomi"])
def test_a_game_from_start_to_finish(site, inspect, language, game):
    page = inspect.prepare(site.visit())
    pack = "suomi-fi" if (game, language) == ("suomi", "fi") else f"{game}-en"
    answers = {row["question"]: row["answer"].lstrip("'") for row in site.product.export(pack)}
    knows = cycle([True, True, False, True, True])
    start_game(page, game, pack, ["Aino", "Bertil"])
    for step in range(1000):
        if step > 35 or phase(page) == "corner":
            inspect(page, f"{game}-{phase(page)}")
        if phase(page) == "over":
            break
        take_turn(page, answer=lambda text: answers[text] if next(knows) else "Hmm")
    assert {f"{game}-{name}" for name in ("turn", "move", "question", "verdict", "over")} <= inspect.seen


def test_every_square_fits_its_button(site, inspect):
    """A game only offers the squares that its dice happen to reach, so the view is widened to all of them."""
    page = inspect.prepare(site.visit())
    start_game(page, "ne", names=["Aino", "Maximilianalexandros"])
    tap(page, "#panel .primary")
    squares = json.loads(page.text_content("#table-data"))["board"]
    moves = [{"type": "move", "to": square, "passes": passes} for square in squares for passes in ([], [1])]
    page.route("**/api/v1/games/*/", lambda route: route.fulfill(json=route.fetch().json() | {"actions": moves}))
    page.reload()
    expect(page.locator("#panel [data-action=move]")).to_have_count(len(moves))
    inspect(page, "every-square")


def test_the_other_screens_for_players(site, inspect):
    page = inspect.prepare(site.visit())
    for name, path in (
        ("join", "/join/"),
        ("rules", "/rules/"),
        ("missing", "/nowhere/"),
        ("login", "/admin/"),
        ("setup", "/"),
    ):
        page.goto(path)
        inspect(page, name)
    page.click("summary")
    inspect(page, "house-rules")
    start_game(page, "ne", names=["Aino"], rules=["own_devices", "six_volumes", "spoken", "time_limit"])
    phone = join(inspect.prepare(site.visit()), page.inner_text(".code"), "Bertil")
    expect(page.locator(".seating li")).to_have_count(2)
    assert page.locator(".invitation img").evaluate("image => image.decode().then(() => image.complete)")
    inspect(page, "lobby")
    inspect(phone, "guest-lobby")
    tap(page, "[data-action=start]")
    while phase(page) != "question":
        device = wait_until(
            lambda: next((one for one in (page, phone) if one.locator("#panel .primary").count()), None)
        )
        inspect(device, f"own-{phase(device)}")
        take_turn(device)
        for one in (page, phone):
            one.wait_for_selector(f'main[data-version="{device.get_attribute("main", "data-version")}"]')
    inspect(page if page.locator(".solution").count() else phone, "reader")
    for name in ("rules", "host"):
        page.click(f"#open-{name}")
        page.wait_for_selector("dialog[open]")
        inspect(page, f"{name}-dialog")
        page.keyboard.press("Escape")
    page.click("#open-host")
    tap(page, "[data-action=pause]")
    inspect(phone, "paused")
    start_game(page, "streak")
    inspect(page, "streak")
    tap(page, "#panel .primary")
    inspect(page, "streak-question")


def test_the_editors_screens(site, inspect, language):
    admin = inspect.prepare(site.admin)
    deck = f"Ämne,Fråga,Svar\nNatur,Which city is Peru's capital?,Lima {language}\n"
    deck += f"Natur,What is the capital of Peru?,Lima {language}\nDjur,Why?,\n"
    upload(admin, site.product.file("friday-quiz.csv", deck), f"Friday quiz {language}", "ne")
    inspect(admin, "import-mapping")
    admin.click("button.primary")
    inspect(admin, "import-preview")
    admin.check("[name=skip_bad_rows]")
    admin.click("button.primary")
    inspect(admin, "imported")
    key = site.product.key("play")
    drawn = site.server.http.post("/api/v1/packs/ne-en/releases/1/draw/", json={}, headers=key).json()["questions"][0]
    report = {
        "id": "0" * 32,
        "table": "1",
        "key": drawn["key"],
        "outcome": "right",
        "overruled": True,
        "guess": "No idea",
    }
    site.server.http.post(
        "/api/v1/packs/ne-en/releases/1/reports/", json={"reports": [report]}, headers=key
    ).raise_for_status()
    pages = {
        "home": "/admin/",
        "people": "/admin/auth/user/",
        "invite": "/admin/auth/user/add/",
        "password": "/admin/password_change/",
    }
    pages |= {
        name or "list": f"{QUESTIONS}{name}/".replace("//", "/")
        for name in ("", "add", "review", "inbox", "duplicates", "import")
    }
    pages |= {name: f"{QUESTIONS}7/{name}/" for name in ("change", "history")}
    pages |= {"packs": PACKS, "pack": f"{PACKS}1/", "build": f"{PACKS}build/", "card": f"{PACKS}2/cards/3/"}
    pages |= {"pack-details": f"{PACKS}1/change/", "publish": f"{PACKS}1/publish/"}
    pages |= {
        name.strip("/").replace("/", "-"): f"/admin/questionbank/{name}"
        for name in ("subject/", "subject/add/", "apikey/", "apikey/add/", "deckimport/")
    }
    for name, path in pages.items():
        assert admin.goto(path).ok
        if name == "change":
            admin.fill("#guess", admin.input_value("[name=answer]").lower() + "s")
            admin.wait_for_selector("#verdict b")
        inspect(admin, name)

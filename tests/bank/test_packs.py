import io
import re
from collections import Counter

import pytest
from django.core.exceptions import ValidationError
from pypdf import PdfReader

from questionbank.models import Pack
from tests.support.bank import PACKS, as_csv, cells, command, export, import_deck, load, make_deck

CURRENT = "packs/suomi/releases/current/"


def test_a_release_keeps_the_approved_text_and_leaves_out_the_retired_and_never_approved(api, suomi_pack):
    edited, retired = api.find()[:2]
    api.change(edited, answer="Not yet approved")
    api.review(api.review(retired, "retire"), "submit")
    draft = api.write(subject="sports", pack="suomi")
    api("post", "packs/suomi/publish/", {}, 201)
    released = {one["key"]: one["answer"] for one in api("get", CURRENT)["questions"]}
    assert (released[edited["key"]], retired["key"] in released, draft["key"] in released) == (
        edited["answer"],
        False,
        False,
    )
    assert len(api("get", "packs/suomi/releases/1/")["questions"]) == 72


def test_the_approved_text_outlives_a_bulk_edit_and_an_import(api):
    load("key,question,answer\nq1,Why?,Approved")
    api("post", "bulk/", {"action": "tag", "filter": {}, "value": "new"})
    import_deck("key,question,answer\nq1,Why?,Awaiting review")
    command("publish", "deck")
    (released,) = api("get", "packs/deck/releases/current/")["questions"]
    assert (released["answer"], released["tags"]) == ("Approved", ["new"])


def test_publishing_the_same_content_makes_no_new_release(api, suomi_pack):
    assert api("post", "packs/suomi/publish/", {"access": "public"}, 200)["number"] == 1
    assert api("get", "packs/suomi/")["access"] == "public"


def test_before_publishing_the_page_shows_gaps_and_changes(publisher, api, suomi_pack):
    first, second = api.find()[:2]
    api.review(api.change(first, clue=""), "approve")
    api.review(second, "retire")
    ready = api("get", "packs/suomi/publish/")
    assert ready == {
        "left_out": 1,
        "lacking": [],
        "incomplete_cards": [1],
        "missing_clues": 1,
        "games": 1,
        "added": 0,
        "changed": 1,
        "removed": 1,
    }
    assert "Changed: 1" in publisher.get(f"{PACKS}{suomi_pack.pk}/publish/").text


def test_an_earlier_release_can_be_made_current_again(publisher, api, suomi_pack):
    api.review(api.find()[0], "retire")
    command("publish", "suomi")
    publisher.post(f"{PACKS}{suomi_pack.pk}/", {"make_current": 1})
    assert api("get", CURRENT)["number"] == 1
    assert api("post", "packs/suomi/make-current/", {"number": 2})["current_release"]["number"] == 2


def test_a_pack_that_lacks_a_subject_cannot_be_published_for_a_board_game(db):
    load("subject,question,answer\nHistory,Why?,So", game="suomi")
    with pytest.raises(ValidationError, match="Culture, Natural Science"):
        command("publish", "deck")


def test_a_pack_is_built_from_filters_on_any_subjects_and_dealt_evenly(publisher, ne_pack):
    load(make_deck("ne", 40).replace("lock", "door"), "more")
    sources = {
        f"{slug}-from": source
        for slug, source in zip(
            ("history", "culture", "natural-science", "geography", "sports", "general-knowledge"),
            (
                ["then-and-now"],
                ["language"],
                ["nature"],
                ["nature", "profiles"],
                ["arena-and-kitchen"],
                ["heard-and-seen"],
            ),
            strict=True,
        )
    }
    form = {
        "name": "Built",
        "slug": "built",
        "game": "suomi",
        "language": "en",
        "size": 10,
        "mix": "easy",
        "without_packs": ne_pack.pk,
    }
    publisher.post(f"{PACKS}build/", form | sources)
    rows = export("built")
    assert (len(rows), all("door" in row["question"] for row in rows)) == (60, True)
    easy = Counter(row["card"] for row in rows if row["difficulty"] == "easy")
    assert (len(easy), easy.total() >= 42) == (10, True)
    assert max(easy.values()) - min(easy.values()) <= 1


def test_a_pack_that_the_bank_cannot_fill_is_not_made(api, ne_pack):
    refusal = api("post", "packs/", {"slug": "big", "name": "Big", "game": "ne", "build": {"size": 13}}, 400)
    assert "only 12" in refusal["error"]["message"]
    assert not Pack.objects.filter(slug="big").exists()


def test_a_question_can_stand_under_another_subject_in_another_pack(api, ne_pack, suomi_pack):
    question = api.write(subject="nature", pack="ne")
    card = api("get", "packs/suomi/cards/13/")
    api("put", "packs/suomi/cards/13/", card | {"questions": {"sports": question["key"]}})
    api("put", "packs/suomi/cards/13/", card | {"questions": {"sports": None}}, 409)
    assert [cells("subject", "answer", pack=pack)[-1] for pack in ("ne", "suomi")] == [
        ("Nature", "Cygnet"),
        ("Sports", "Cygnet"),
    ]


def words_by_place(page):
    found = []
    page.extract_text(
        visitor_text=lambda text, _cm, matrix, *_rest: text.strip() and found.append((text, matrix[4], matrix[5]))
    )
    return found


@pytest.mark.parametrize(("paper", "width"), [("A4", 595), ("Letter", 612)])
def test_suomi_cards_print_with_each_back_behind_its_front(api, suomi_pack, paper, width):
    pages = PdfReader(io.BytesIO(api.send("get", "packs/suomi/print/", {"paper": paper}).content)).pages
    assert (len(pages), round(pages[0].mediabox.width)) == (4, width)
    assert "secret" not in pages[0].extract_text()
    for number in (100, 200, 805):
        front, back = (next(word for word in words_by_place(page) if str(number) in word[0]) for page in pages[:2])
        assert (front[1] < width / 2, round(front[2])) == (back[1] > width / 2, round(back[2]))


def test_ne_cards_print_clues_accents_and_numbered_answers_within_the_card(api):
    load(
        as_csv([["subject", "question", "answer", "clue"], ["Nature", "Mikä on sääksi? " * 100, "Dvořák", "Åländsk"]]),
        game="ne",
    )
    page = PdfReader(io.BytesIO(api.send("get", "packs/deck/print/").content)).pages[0]
    assert re.search(r"sääksi.*Åländsk.*10\.\sDvořák", page.extract_text(), re.DOTALL)
    assert all(x < 595 / 2 and y > 842 / 2 for _text, x, y in words_by_place(page))

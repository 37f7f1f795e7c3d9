import pytest

from questionbank.models import Question
from tests.support.bank import QUESTIONS, as_csv, cells, command, from_csv, load


@pytest.mark.parametrize(
    ("code", "values"),
    [
        ("clue_gives_away", {"clue": "Cygnets are grey"}),
        ("clue_gives_away", {"answer": "Jean Sibelius", "kind": "person", "clue": "Sibelius's own"}),
        ("question_gives_away", {"text": "What is a cygnet called?"}),
        ("too_long", {"text": "Why? " * 41}),
        ("long_answer", {"answer": "very " * 13}),
        ("ages", {"text": "Who is the current champion?"}),
        ("ages", {"text": "Vem är nuvarande mästare?", "language": "sv"}),
        ("wrong_passes", {"wrong": ["Cygnets"]}),
        (None, {"text": "Who is the current champion?", "review_by": "2099-01-01"}),
        (None, {"text": "Is a young swan a cygnet or a gosling?"}),
    ],
)
def test_a_warning_shows_on_the_question_and_as_a_filter(writer, code, values):
    key = writer.api.write(**values)["key"]
    assert writer.api("get", f"questions/{key}/insight/")["warnings"] == [code] * bool(code)
    assert len(writer.get(f"{QUESTIONS}{Question.objects.get().pk}/change/").context["warnings"]) == bool(code)
    assert writer.get(QUESTIONS, {"warning": code or "any"}).context["cl"].result_count == bool(code)


TELLING_CARD = """card,subject,question,answer,clue
1,Nature,Which bird is white?,Swan,
1,Profiles,Who wrote Swan Lake?,Tchaikovsky,Russian"""


def test_warnings_that_depend_on_the_card_follow_its_changes(api):
    load(TELLING_CARD, game="ne")
    assert (
        [one["answer"] for one in api.find(warning="card_mate")]
        == [one["answer"] for one in api.find(warning="no_clue")]
        == ["Swan"]
    )
    api.change(api.find(search="who")[0], text="Who wrote The Nutcracker?")
    assert api.find(warning="card_mate") == []
    api("post", "bulk/", {"action": "remove_from_pack", "filter": {}, "value": "deck"})
    assert api.find(warning="any") == []


@pytest.mark.parametrize("way", ["moved", "taken out", "deleted"])
def test_a_question_that_leaves_a_card_gives_nothing_away(api, way):
    pack = load(TELLING_CARD, game="ne")
    assert len(api.find(warning="card_mate")) == 1
    (teller,) = api.find(search="who")
    if way == "moved":
        api("put", "packs/deck/cards/2/", {"revision": pack.revision, "questions": {"profiles": teller["key"]}})
    elif way == "taken out":
        api("post", "bulk/", {"action": "remove_from_pack", "keys": [teller["key"]], "value": "deck"})
    else:
        api("delete", f"questions/{teller['key']}/?revision={teller['revision']}")
    assert api.find(warning="card_mate") == []


def test_a_deleted_pack_takes_its_cards_warnings_with_it(api):
    pack = load(TELLING_CARD, game="ne")
    assert api.find(warning="no_clue")
    api("delete", f"packs/deck/?revision={pack.revision}")
    assert api.find(warning="any") == []


BANK = [
    ["question", "answer", "accept"],
    ["What is the capital of Peru?", "Lima", "Ciudad de los Reyes"],
    ["Which city is Peru's capital?", "Lima", "City of Kings"],
    ["What is the capital of Chile?", "Santiago", ""],
    ["Which bean shares its name with a city?", "Lima", ""],
    ["What is the official language of Chile?", "Spanish", ""],
    ["What is the official language of Peru?", "Spanish", ""],
    ["Which river is the longest?", "Nile", ""],
    ["Which river is the longest?", "Amazon", ""],
]


def found(*options):
    return [
        (row["answer_a"], row["answer_b"], row["finding"]) for row in from_csv(command("find_duplicates", *options)[0])
    ]


def pair_form(page, **decision):
    pair = page.context["pairs"][0]
    return {"first": pair.first.pk, "second": pair.second.pk, "first_revision": 1, "second_revision": 1} | decision


def test_rewordings_and_conflicts_are_found_but_not_look_alikes_or_shared_answers(db):
    load(as_csv(BANK))
    assert sorted(found("--pack", "deck")) == [("Lima", "Lima", "duplicate"), ("Nile", "Amazon", "conflicting answers")]


def test_merging_keeps_accepted_answers_and_card_places(reviewer):
    load(as_csv(BANK[:2]))
    load(as_csv([["card", "subject", *BANK[0]], [9, "Geography", *BANK[2]]]), "cards", game="suomi")
    reviewer.post(f"{QUESTIONS}duplicates/", pair_form(reviewer.get(f"{QUESTIONS}duplicates/"), keep="first"))
    assert cells("card", "question", "accept", pack="cards") == [("9", BANK[1][0], "Ciudad de los Reyes|City of Kings")]
    assert (Question.objects.get(text=BANK[2][0]).status, found()) == ("retired", [])


def test_merging_a_conflict_does_not_accept_the_losing_answer(reviewer):
    load(as_csv([BANK[0], *BANK[-2:]]))
    reviewer.post(
        f"{QUESTIONS}duplicates/", pair_form(reviewer.get(f"{QUESTIONS}duplicates/?conflicts"), keep="second")
    )
    assert cells("answer", "accept") == [("Amazon", "")]


def test_a_dismissed_pair_stays_dismissed(reviewer, api):
    load(as_csv(BANK[:3]))
    reviewer.post(f"{QUESTIONS}duplicates/", pair_form(reviewer.get(f"{QUESTIONS}duplicates/")))
    api.change(api.find()[0], clue="Edited since")
    assert found() == []


def test_similar_questions_appear_while_typing(writer):
    load(as_csv(BANK))
    similar = writer.post(f"{QUESTIONS}try/", {"text": "Name the capital city of Peru", "language": "en"}).json()[
        "similar"
    ]
    assert {one["text"] for one in similar[:2]} == {BANK[1][0], BANK[2][0]}

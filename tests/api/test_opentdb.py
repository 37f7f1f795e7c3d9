import asyncio
from datetime import timedelta

import pytest
from django.utils import timezone

from questionbank.models import OpenTdbToken
from tests.support.bank import load

DECK = """subject,question,answer,wrong,difficulty
Sports,"Who's ""Å"" & why?",Me,a|b|c|d,easy
Sports,Is golf a sport?,True,False,hard
Nature,Which is a bird?,Wren,Cod|Elk|Eel,
Nature,No options?,None,,
"""


@pytest.fixture
def ask(db, client):
    load(DECK, publish="public")
    load("question,answer,wrong\nHidden?,Yes,a|b|c", "closed", publish="guests")
    return lambda script, **query: client.get(f"/opentdb/{script}.php", query).json()


@pytest.mark.parametrize(
    ("encode", "question"),
    [
        ("", "Who&#039;s &quot;Å&quot; &amp; why?"),
        ("urlLegacy", "Who%27s+%22%C3%85%22+%26+why%3F"),
        ("url3986", "Who%27s%20%22%C3%85%22%20%26%20why%3F"),
        ("base64", "V2hvJ3MgIsOFIiAmIHdoeT8="),
    ],
)
def test_a_question_in_each_encoding(ask, encode, question):
    (result,) = ask("api", amount=1, category=21, type="multiple", encode=encode)["results"]
    assert list(result) == ["type", "difficulty", "category", "question", "correct_answer", "incorrect_answers"]
    assert (result["question"], len(result["incorrect_answers"])) == (question, 3)


@pytest.mark.parametrize(
    ("query", "code"),
    [
        ({"amount": 3}, 0),
        ({"amount": 4}, 1),
        ({"amount": 1, "category": 9}, 1),
        ({"amount": 51}, 2),
        ({}, 2),
        ({"amount": 1, "token": "x"}, 3),
    ],
)
def test_response_codes_and_never_a_partial_result(ask, query, code):
    reply = ask("api", **query)
    assert (reply["response_code"], len(reply["results"])) == (code, 0 if code else 3)


def test_a_token_prevents_repeats_until_reset_and_expires_when_idle(ask):
    token = ask("api_token", command="request")["token"]
    assert len({ask("api", amount=1, token=token)["results"][0]["question"] for _ in range(3)}) == 3
    assert ask("api", amount=1, token=token)["response_code"] == 4
    assert ask("api_token", command="reset", token=token) == {"response_code": 0, "token": token}
    assert ask("api", amount=3, token=token)["response_code"] == 0
    OpenTdbToken.objects.update(used_at=timezone.now() - timedelta(hours=7))
    assert ask("api", amount=1, token=token)["response_code"] == 3


def test_categories_and_counts(ask):
    assert [category["name"] for category in ask("api_category")["trivia_categories"]] == ["Nature", "Sports"]
    assert list(ask("api_count", category=21)["category_question_count"].values()) == [2, 1, 0, 1]
    assert ask("api_count_global")["overall"]["total_num_of_verified_questions"] == 3


def test_the_opentriviadb_client_works_by_changing_its_address(product, monkeypatch):
    opentriviadb = pytest.importorskip("opentriviadb", reason="The client is installed by `make test`.")
    product.load(DECK, "deck", access="public")
    url = product.serve().url
    monkeypatch.setattr(opentriviadb.client, "BASE_URL", f"{url}/opentdb/api.php")
    monkeypatch.setattr(opentriviadb.client, "TOKEN_URL", f"{url}/opentdb/api_token.php")

    async def play():
        async with opentriviadb.Client() as client:
            await client.request_token()
            return {
                one.question: one.correct_answer async for one in client.round(2, category=opentriviadb.Category.SPORTS)
            }

    assert asyncio.run(play()) == {'Who\'s "Å" & why?': "Me", "Is golf a sport?": "True"}

import io
import unicodedata

import openpyxl
import pytest
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from questionbank.models import Pack, Question
from questionbank.services.editing import create_question
from questionbank.services.editors import COMMAND_LINE
from questionbank.services.resource import DeckResource
from questionbank.services.storage import EDITABLE
from tests.support.bank import QUESTIONS, cells, export_bytes, from_csv, import_deck, load

pytestmark = pytest.mark.django_db

AWKWARD = st.sampled_from(
    [*"=+-@'\",;|\\\t\n? åÖ<>&中", "007", "1e5", "<r>", "</r>", "_x0041_", "(required)", "answer", "#html:true"]
)
TEXT = st.lists(AWKWARD | st.text(st.characters(categories=["L", "N", "P", "S"]), max_size=3), max_size=6).map(
    lambda parts: unicodedata.normalize("NFC", "".join(parts)).strip()
)
FILLED = TEXT.filter(bool)
QUESTION = st.fixed_dictionaries(
    {
        "text": FILLED,
        "answer": FILLED,
        "clue": TEXT,
        "kind": st.sampled_from(["", "text", "person"]),
        "accept": st.lists(FILLED.map("a{}".format), max_size=2),
        "wrong": st.lists(FILLED.map("{} w".format), max_size=2),
        "tags": st.lists(FILLED, max_size=3),
        "source": TEXT,
        "explanation": TEXT,
        "language": st.sampled_from(["en", "sv", "pt-br"]),
        "difficulty": st.sampled_from(["", "hard"]),
        "review_by": st.none() | st.dates(),
    }
)


def in_an_empty_bank(work):
    with transaction.atomic():
        result = work()
        transaction.set_rollback(True)
    return result


@settings(max_examples=60)
@given(
    st.lists(QUESTION, min_size=1, max_size=4),
    st.sampled_from(["deck.csv", "deck.xlsx"]),
    st.sampled_from(["", "suomi"]),
)
def test_export_import_and_export_again_loses_nothing(questions, name, game):
    def snapshot():
        rows = [row | {"status": ""} for row in from_csv(export_bytes())]
        return export_bytes(name=name), rows, list(Question.objects.order_by("key").values("key", *EDITABLE))

    def write():
        pack = Pack.objects.create(slug="deck", name="Deck", game=game)
        for values in questions:
            create_question(COMMAND_LINE, values | {"subject_id": pack.game_subjects()[0].pk if game else None}, pack)
        return snapshot()

    def read_back():
        import_deck(file, *(["--game", game] if game else []), name=name)
        return snapshot()

    file, *before = in_an_empty_bank(write)
    assert list(in_an_empty_bank(read_back)[1:]) == before


def test_a_spreadsheet_finds_no_formula_and_no_changed_text():
    load("question,answer,clue,accept\n=1+1,-40,@home,+358|007")
    assert export_bytes().startswith(b"\xef\xbb\xbf")
    assert cells("question", "answer", "clue", "accept") == [("'=1+1", "'-40", "'@home", "'+358|007")]
    row = list(openpyxl.load_workbook(io.BytesIO(export_bytes(name="deck.xlsx"))).active.rows)[1]
    assert [(cell.value, cell.data_type) for cell in row[3:6]] == [("=1+1", "s"), ("-40", "s"), ("@home", "s")]


def test_the_resource_gives_django_import_export_the_same_rows():
    pack = load("question,answer\nWhy?,So")
    assert DeckResource(COMMAND_LINE, pack).export().dict == from_csv(export_bytes())


@pytest.mark.parametrize(("game", "size"), [("ne", 10), ("suomi", 6)])
def test_a_filled_in_template_imports(writer, game, size):
    workbook = openpyxl.load_workbook(io.BytesIO(writer.get(f"{QUESTIONS}import/template/{game}.xlsx").content))
    for row in range(2, size + 2):
        workbook.active.cell(row, 3, f"Question {row}?")
        workbook.active.cell(row, 4, "Answer")
    filled = io.BytesIO()
    workbook.save(filled)
    import_deck(filled.getvalue(), "--game", game)
    assert cells("card") == [("1",)] * size

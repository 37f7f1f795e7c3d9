"""What people write in short is read as they mean it."""

import pytest
from django.core.management import CommandError

from tests.support.bank import as_csv, cells, import_deck

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("options", "answer"),
    [
        ("Oslo\nBergen\nBodø", "Bergen"),
        ("Oslo; Bergen; Bodø", "B"),
        ("Oslo, Bergen, Bodø", "2"),
        ("A) Oslo B) Bergen C) Bodø", "B"),
        ("a) Oslo, b) Bergen, c) Bodø", "b) Bergen"),
    ],
)
def test_options_in_one_cell(options, answer):
    import_deck(as_csv([["Question", "Options", "Answer"], ["Where is Bryggen?", options, answer]]))
    assert cells("answer", "wrong") == [("Bergen", "Oslo|Bodø")]


def test_a_letter_is_not_an_answer_beside_options_that_could_not_be_told_apart():
    with pytest.raises(CommandError):
        import_deck("Question,Options,Answer\nWhere is Bryggen?,Oslo Bergen,B\n")


@pytest.mark.parametrize(("header", "read"), [("Accepted answers", "Burma|Mranma"), ("accept", "Burma; Mranma")])
def test_only_other_peoples_columns_are_split_at_semicolons(header, read):
    import_deck(as_csv([["question", "answer", header], ["Where is Yangon?", "Myanmar", "Burma; Mranma"]]))
    assert cells("accept") == [(read,)]


@pytest.mark.parametrize(
    ("headers", "marks"), [("1,X,2", "1x2"), ("1,2,3", "123"), ("Option 1,Option 2,Option 3", "012")]
)
def test_marks_for_options(headers, marks):
    rows = "".join(f"Which is place {at}?,Ek,Alm,Ask,{mark}\n" for at, mark in enumerate(marks))
    import_deck(f"Fråga,{headers},Rätt svar\n{rows}")
    assert cells("answer", "language") == [("Ek", "sv"), ("Alm", "sv"), ("Ask", "sv")]


def test_a_subject_written_once_holds_for_its_block_and_round_titles_are_passed_over():
    import_deck("subject,question,answer\n,Round 1,\nNature,One?,a\n,Two?,b\n,Round 2: Games,\nSports,Six?,c\n,Ten?,d")
    assert cells("subject") == [("Nature",), ("Nature",), ("Sports",), ("Sports",)]


def test_a_column_that_numbers_the_questions_is_not_the_question():
    import_deck("Question,Question text,Answer\n1,One?,a\n2,Two?,b\n3,Six?,c\n")
    assert cells("question") == [("One?",), ("Two?",), ("Six?",)]


def test_a_card_that_lacks_a_row_is_refused_rather_than_shifted():
    rows = "".join(f"1,Question {at}?,Answer {at}\n" for at in range(5))
    with pytest.raises(CommandError):
        import_deck(f"card,question,answer\n{rows}", "--game", "suomi")
    import_deck(f"card,question,answer\n{rows}1,Last?,Yes\n", "--game", "suomi")
    assert len(set(cells("subject"))) == 6


def test_anki_powers_sounds_pictures_and_clozes():
    notes = "10<sup>3</sup> on the 4<sup>th</sup>?[sound:a.mp3]\t1000\nWhose flag? <img src=a.png>\tPeru\n"
    notes += "{{c1::Lima}} is in Peru\tA remark\n"
    report = import_deck(f"#separator:tab\n#html:true\n{notes}", "--skip-bad-rows", name="deck.txt")
    assert cells("question") == [("10^3 on the 4th?",)]
    assert "picture" in report
    assert "cloze" in report


@pytest.mark.parametrize("separator", ",;\t")
def test_an_anki_file_saved_again_by_a_spreadsheet(separator):
    rows = [["#separator:comma", ""], ["", ""], ["#html:false", ""], ["Red, white and what?", "Blue"], ["Why?", "So"]]
    import_deck(as_csv(rows, separator), name="deck.txt")
    assert cells("question", "answer") == [("Red, white and what?", "Blue"), ("Why?", "So")]

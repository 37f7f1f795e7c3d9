"""What holds for any answer and any guess."""

from hypothesis import given
from hypothesis import strategies as st

from questionbank.judging import KINDS, Rule, judge, rule_faults

PIECES = st.sampled_from(
    [
        "or",
        "not",
        "the",
        "of",
        "12",
        "1,5",
        "XII",
        "km",
        "May",
        "(",
        ")",
        "-",
        ".",
        "Anna",
        "å",
        "½",
        "any 2 of",
        "minus",
        "hundred",
        "9" * 400,
    ]
)
TEXTS = st.text(max_size=20) | st.lists(PIECES, max_size=6).map(" ".join)


@given(TEXTS, TEXTS, TEXTS, st.sampled_from(["", *KINDS]), st.sampled_from(["en", "sv", "fi", "de", "xx-YY"]))
def test_any_guess_gets_a_verdict_with_a_reason_and_the_answer_itself_is_right(answer, question, guess, kind, language):
    rule = Rule(answer, question, kind=kind, language=language, wrong=["something else"])
    list(rule_faults(rule))
    assert str(judge(rule, guess[:1000]).reason)
    assert len(answer) > 1000 or judge(rule, answer).outcome == "right"


@given(
    st.lists(PIECES, min_size=1, max_size=6), st.data(), st.sampled_from(["", *KINDS]), st.sampled_from(["en", "fi"])
)
def test_a_guess_made_of_the_answers_own_words_gets_a_verdict(words, data, kind, language):
    guess = data.draw(st.lists(st.sampled_from(words) | PIECES, max_size=6))
    rule = Rule(" ".join(words), "Who, when or where?", kind=kind, language=language)
    assert str(judge(rule, " ".join(guess)).reason)

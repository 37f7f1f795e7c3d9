"""Which rules cannot be saved, and which only get a warning."""

import pytest

from questionbank.judging import Rule, rule_faults, rule_warnings


@pytest.mark.parametrize(
    ("rule", "field"),
    [
        (Rule("Cat", reject=["cat"]), "reject"),
        (Rule("Cat", accept=["Puss"], reject=["puss"]), "reject"),
        (Rule("Cat", wrong=["Cat"]), "wrong"),
        (Rule("Cat", accept=["Dog"], wrong=["Dog"]), "accept"),
        (Rule("Cat", accept=["*"]), "accept"),
        (Rule("Cat", kind="choice"), "wrong"),
        (Rule("Cat", kind="year"), "answer"),
        (Rule("Cat", kind="date"), "answer"),
        (Rule("June", kind="date"), "answer"),
        (Rule("any 3 of a, b"), "answer"),
        (Rule("Cat", tolerance="5"), "tolerance"),
        (Rule("5", tolerance="a bit"), "tolerance"),
        (Rule("5", tolerance="100%"), "tolerance"),
        (Rule("5", tolerance="2", wrong=["6"]), "tolerance"),
    ],
)
def test_a_rule_that_contradicts_itself_or_accepts_anything_is_faulty(rule, field):
    assert [name for name, _ in rule_faults(rule)] == [field]


def test_a_long_answer_is_only_a_warning():
    rule = Rule("word " * 20)
    assert (list(rule_faults(rule)), len(rule_warnings(rule))) == ([], 1)

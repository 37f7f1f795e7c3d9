"""Reads cases as JSON, and prints the seconds that the judge takes for one, after a warm-up on others."""

import json
import sys

from questionbank.decks.escaping import split_list
from questionbank.judging import Rule, judge

from .servers import median_seconds


def _case(row: dict[str, str]) -> tuple[Rule, str]:
    accept, wrong = split_list(row["accept"]), split_list(row["wrong"])
    return Rule(row["answer"], row["question"], accept, (), wrong, row["kind"], row["tolerance"]), row["guess"]


warm_up, cases = (list(map(_case, rows)) for rows in json.load(sys.stdin))
for case in warm_up:
    judge(*case)
print(median_seconds(lambda: [judge(*case) for case in cases], 1) / len(cases))

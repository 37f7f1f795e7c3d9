"""Two versions of a question, field by field, as a person reads them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.utils.text import capfirst

from questionbank.models import Question, Subject
from questionbank.services.storage import EDITABLE


class Difference(NamedTuple):
    label: str
    old: Any
    new: Any


def differences(old: Mapping[str, Any], new: Mapping[str, Any]) -> list[Difference]:
    found = []
    for name in (*EDITABLE, "status"):
        if name in old and name in new and old[name] != new[name]:
            field: Any = Question._meta.get_field(name)
            shown = dict(field.flatchoices)
            if name == "subject_id":
                shown = Subject.objects.in_bulk(list(filter(None, (old[name], new[name]))))
            values = [shown.get(side[name], side[name]) if shown else side[name] for side in (old, new)]
            found.append(Difference(capfirst(field.verbose_name), *values))
    return found

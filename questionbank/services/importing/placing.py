"""Which card and subject each imported question gets."""

from collections.abc import Collection

from questionbank.models import Pack
from questionbank.services.arranging import Dealer, Spot, may_add, spot
from questionbank.services.base_hash import place_hash, split_base
from questionbank.services.editors import Editor
from questionbank.text import Message

from .plan import Entry

_NO_SUBJECT = Message("A question in a pack for a game needs one of that game's subjects.")
_MAY_NOT_ARRANGE = Message("You may add or move only your own questions.")


def place_entries(
    entries: list[Entry], pack: Pack, spots: dict[int, Spot], editor: Editor, leaving: Collection[int]
) -> None:
    in_game = pack.game_subject_ids()
    for entry in entries:
        if not (entry.fault or entry.is_repeat):
            _wish(entry, in_game, editor)
    if pack.game:
        staying = _settle_clashes([entry for entry in entries if entry.spot], spots, leaving)
        wanted = [entry.spot for entry in entries if entry.spot]
        dealer = Dealer([*staying, *wanted])
        for loose in wanted:
            loose["card"] = loose["card"] or dealer.deal(loose["subject_id"])


def _wish(entry: Entry, in_game: list[int], editor: Editor) -> None:
    before, was_at, cells = entry.before, entry.was_at, entry.row.values
    known = was_at or before
    subject_id = entry.subject_id or (known["subject_id"] if known else None)
    card = cells.get("card") if in_game else None
    if was_at:
        if subject_id == was_at["subject_id"] and card in (None, was_at["card"]):
            return
        if split_base(cells.get("base", ""))[1] == place_hash(cells.get("card"), cells.get("subject", "")):
            return  # the row stands as it was exported, so it is the bank that has moved on
    if in_game and subject_id not in in_game:
        entry.refuse("subject", _NO_SUBJECT)
    elif before and not may_add(editor, before):
        entry.refuse("", _MAY_NOT_ARRANGE)
    else:
        entry.spot = spot(before["id"] if before else None, card, subject_id, borrowed=bool(before))
        if before and was_at and before["subject_id"] == was_at["subject_id"] != subject_id and not was_at["borrowed"]:
            entry.after = (entry.after or before) | {"subject_id": subject_id}


def _settle_clashes(movers: list[Entry], spots: dict[int, Spot], leaving: Collection[int]) -> list[Spot]:
    """Refuse each row whose place is taken. Returns the places that stay as they are."""
    moving = {entry.was_at["question_id"] for entry in movers if entry.was_at}
    staying = [one for question_id, one in spots.items() if question_id not in moving and question_id not in leaving]
    holders: dict[tuple[int, int], Entry | None] = {(one["card"], one["subject_id"]): None for one in staying}
    refused = []
    for entry in movers:
        if entry.spot and entry.spot["card"]:
            holder = holders.setdefault((entry.spot["card"], entry.spot["subject_id"]), entry)
            if holder is not entry:
                refused.append((entry, holder))
    while refused:
        entry, holder = refused.pop()
        card = entry.row.values["card"]
        if holder:
            cause = Message(
                "Line %(line)s already takes this place on card %(card)s.", line=holder.row.line.number, card=card
            )
        else:
            cause = Message("Conflict: another question has this subject's place on card %(card)s.", card=card)
        entry.refuse("card", cause)
        if entry.was_at:  # it stays where it was, which may turn away the row that wanted to go there
            place = (entry.was_at["card"], entry.was_at["subject_id"])
            staying.append(entry.was_at)
            if displaced := holders.get(place):
                refused.append((displaced, None))
            holders[place] = None
    return staying

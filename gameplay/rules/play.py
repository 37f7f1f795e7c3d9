"""One step of a game in the making: the state being changed, and what is to be told about it."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import Any

from .state import Event, Question, State


class Play:
    def __init__(self, state: State, now: float) -> None:
        self.state = state
        self.now = now
        self.events: list[Event] = []  # for everyone's eyes
        self.reports: list[dict[str, Any]] = []  # for the bank

    def tell(self, kind: str, **details: Any) -> None:
        self.events.append({"type": kind, "seat": self.state.turn, **details})

    def chance(self, below: int) -> int:
        """From a hash rather than `random`, whose sequences may differ between Python versions."""
        self.state.chances += 1
        return (
            int.from_bytes(blake2b(f"{self.state.seed}:{self.state.chances}".encode(), digest_size=8).digest()) % below
        )

    def pick[T](self, items: Sequence[T]) -> T:
        return items[self.chance(len(items))]

    def shuffled[T](self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _item: self.chance(2**60))

    def roll(self) -> int:
        self.state.die = self.chance(6) + 1
        self.tell("rolled", die=self.state.die)
        return self.state.die

    def roll_for_start(self) -> None:
        """The highest roll begins; ties roll again."""
        seats, rounds = self.state.seats, []
        while len(seats) > 1:
            rolls = {seat: self.chance(6) + 1 for seat in seats}
            rounds.append([[seat, die] for seat, die in rolls.items()])
            seats = [seat for seat in seats if rolls[seat] == max(rolls.values())]
        self.state.turn = self.state.starter = seats[0]
        self.state.phase = "turn"
        self.tell("opening", rounds=rounds)

    def walk(self, path: list[str]) -> None:
        self.state.player.square = path[-1]
        self.tell("moved", path=path)

    def ask(self, subject: str) -> None:
        state = self.state
        state.question, state.phase, state.deadline = Question(subject), "question", None
        state.need = "" if state.player.bot else "question"

    def go_on(self) -> None:
        """The same player has another go."""
        self.state.phase = "turn"

    def end_turn(self) -> None:
        self.state.turn = self.state.left_neighbour
        self.state.phase = "turn"

    def finish(self, winners: list[int]) -> None:
        self.state.phase, self.state.winners = "over", winners
        self.tell("finished", winners=winners)

    def finish_by_count(self) -> None:
        """Most maps or cards wins; a tie is shared."""
        counts = {seat: len(self.state.players[seat].won) for seat in self.state.seats}
        self.finish([seat for seat, count in counts.items() if count == max(counts.values())])

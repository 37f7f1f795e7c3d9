"""One new version of a game: apply entries, call the bank, and commit only if the old version still stands."""

import time
import uuid
from copy import copy
from typing import Any

from django.db import transaction

from gameplay import bank, live
from gameplay.errors import BankUnavailableError, StaleMoveError
from gameplay.models import Game, Streak
from gameplay.rules import engine
from gameplay.rules.bots import bot_action
from gameplay.rules.play import Play
from gameplay.rules.state import Action, Question, State, encode

from . import saving

_KEPT_EVENTS = 40


class CursorMovedError(Exception):
    """Another of the household's games drew a question meanwhile."""


class Turn:
    """Entries being applied to one version of a game."""

    def __init__(self, game: Game, state: State) -> None:
        self.game, self.state = game, state
        self.play = Play(state, time.time())
        self.entries: list[Action] = []
        self.best_streak = state.player.best_streak if state.game == "streak" else 0
        self.cursor: tuple[str, str] | None = None  # as read, and as it now stands

    def enter(self, entry: Action) -> None:
        """Apply the entry and all that follows by itself: the bank's replies, and the bots' moves."""
        upcoming: Action | None = entry
        while upcoming:
            self.entries.append(upcoming)
            engine.apply(self.play, upcoming)
            question = self.state.question
            upcoming = (
                {**self._ask_bank(question), "type": "bank"} if question and self.state.need else bot_action(self.state)
            )

    def _ask_bank(self, question: Question) -> Any:
        release, house = bank.Release(self.game.pack, self.game.release), self.state.house
        if self.state.need == "question":
            return self._draw(release, question.subject)
        if self.state.need == "clue":
            return release.clue(question.key)
        if self.state.need == "answer":
            return release.answer(question.key)
        agreement = {"surname_alone": house.surname_alone, "years": house.years, "percent": house.percent}
        return release.check(question.key, question.guess, agreement)

    def _draw(self, release: bank.Release, subject: str) -> dict[str, Any]:
        if not self.cursor:
            stored = saving.read_cursor(self.game)
            self.cursor = (stored, stored)
        for_a_child: list[dict[str, Any]] = [{"difficulty": "easy", "with_options": True}, {"with_options": True}]
        for pool in [*for_a_child, {}] if self.state.player.child else [{}]:
            drawn, cursor = release.draw(self.cursor[1], subject=subject, **pool)
            if drawn:
                self.cursor = (self.cursor[0], cursor)
                return drawn
        raise BankUnavailableError

    def commit(self, holders: list[int] | None = None) -> None:
        game, state = copy(self.game), self.state
        game.version += 1
        game.snapshot = encode(state).decode()
        new_events = [{**event, "version": game.version} for event in self.play.events]
        game.events = (game.events + new_events)[-_KEPT_EVENTS:]
        game.holders = game.holders if holders is None else holders
        with transaction.atomic():
            if not saving.save_version(game, state.finished, self.play.now, self.entries):
                raise StaleMoveError
            if self.cursor and not saving.move_cursor(game, *self.cursor):
                raise CursorMovedError
            for report in self.play.reports:
                # The table is known to the bank by a hash, since the game's id lets one listen to it.
                saving.queue_report(game, report | {"id": uuid.uuid4(), "table": uuid.uuid5(game.pk, "table").hex})
            if state.game == "streak" and state.player.best_streak > self.best_streak:
                Streak(game.pk, game.pack, state.player.name, state.player.best_streak).save()
            transaction.on_commit(lambda: live.announce(game.pk, game.version))
        vars(self.game).update(vars(game))

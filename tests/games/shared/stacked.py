"""Matches of the Pairs games on a stacked deck."""

from unittest import mock

import pytest

from pageone import GAMES, IllegalMove
from pageone.coach import advise, in_slices
from pageone.cpu.strategy import drain
from pageone.engine.events import END
from pageone.engine.referee import Referee
from pageone.engine.rng import Rng
from pageone.engine.rules import Deal
from pageone.text import plain

NAMES = [plain(f"P{seat}") for seat in range(8)]


def cards(words):
    return [int(word) for word in words.split() if word != "/"]


class StackedRng(Rng):
    """Each shuffle puts the next given cards on top, and the rest below them, highest first. Lots fall to the last."""

    def __init__(self, tops):
        super().__init__(0)
        self.tops = list(tops)

    def shuffle(self, items):
        top = cards(self.tops.pop(0)) if self.tops else []
        for card in top:
            items.remove(card)
        items[:] = sorted(items) + top[::-1]

    def below(self, limit):
        return limit - 1

    def choice(self, items):
        return items[-1]


class Table:
    """`tops` are the top cards after each shuffle, as in "3 8 / 5"; a slash only helps the eye."""

    def __init__(self, game, players, *tops, **options):
        self.moments = []
        with mock.patch("pageone.engine.referee.Rng", lambda seed: StackedRng(tops)):
            deal = Deal.checked(GAMES[game], players, 0, None, options)
            self.referee = Referee(deal, lambda referee: self.moments.append(referee.view(0)))
        self.state, self.parts, self.names = self.referee.state, self.referee.deal.game.load(), NAMES[:players]

    def play(self, moves):
        for move in moves.split():
            self.referee.play(move)
        return self

    @property
    def view(self):
        """That of the seat to move."""
        return self.referee.view(self.referee.to_move or 0)

    @property
    def scene(self):
        return self.parts.scene(self.view, self.names)

    @property
    def ending(self):
        """Seat 0's view at the end of the latest finished deal."""
        return [view for view in self.moments if view.history[-1].kind == END][-1]

    @property
    def changes(self):
        return self.ending.history[-1].by_seat

    @property
    def notes(self):
        summary = self.parts.beat(self.ending.history[-1], self.ending, self.names).summary
        return [note.en for note in summary.notes]

    def kinds(self):
        return [event.kind for event in self.referee.events]

    def choice(self, level):
        return drain(self.parts.strategies[level](self.view, Rng(1), 1))

    def hint(self):
        return self.parts.coaching.explain(
            drain(in_slices(advise(self.parts, self.view))).choice, self.view, self.names
        ).en

    def appraisal(self, effort=1):
        return drain(self.parts.appraise(self.view, Rng(1), effort))

    def refuses(self, move, because):
        before = self.view
        with pytest.raises(IllegalMove, match=because):
            self.referee.play(move)
        assert self.view == before

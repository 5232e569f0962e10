"""Pairs of matches that differ only in two cards which one seat never sees.

Which cards those are is decided from where they lie in the rules' own state, never from a view or an event's `secret`
flag, since those are what is being tested. Every field of a game's state must be in one of the sets below.
"""

import copy
import random
from contextlib import contextmanager
from typing import NamedTuple
from unittest import mock

from pageone.engine import referee as referee_module
from pageone.engine.events import NOBODY
from pageone.engine.record import Record
from pageone.engine.referee import Referee
from pageone.engine.rng import Rng

FACE_DOWN = {"stock", "judge", "mixed", "burned"}
SEEN_BY_THEIR_SEAT = {"hands", "picks", "face_down"}
SEEN_BY_THE_MOVER = {"drawn"}
NOT_ON_THE_TABLE = {"rng", "log", "bank", "house"}
PUBLIC = {
    *("players", "turn", "over", "scores", "dealer", "game_number", "round_number", "places", "still_in", "discards"),
    *("declarer", "direction", "hand_points", "named", "pending", "phase", "player", "reshuffles", "together"),
    *("calling", "counted_hands", "finished", "games", "penalty", "top", "trick"),
    *("claimed", "continuous", "limit", "point_cards", "stacks", "antes", "declared", "fronts", "middle", "to_turn"),
    *("marker", "standing", "houses", "keep_duplicate", "picking", "rebuilt", "street"),
    *("entering", "entries", "starter", "target", "turned", "lowest", "original", "waiting"),
}


class Twin(NamedTuple):
    record: Record
    """The moves for which the seat cannot tell the two matches apart."""
    shuffle: int
    positions: tuple[int, int]

    @contextmanager
    def swapped(self):
        """Every match that is played in here has the two cards swapped, right after that shuffle."""
        twin = self

        class Swapping(Rng):
            shuffles = 0

            def shuffle(self, items):
                super().shuffle(items)
                if self.shuffles == twin.shuffle:
                    a, b = (position % len(items) for position in twin.positions)
                    items[a], items[b] = items[b], items[a]
                self.shuffles += 1

        with mock.patch.object(referee_module, "Rng", Swapping):
            yield


def _size(cards):
    return cards.bit_count() if isinstance(cards, int) else len(cards)


def _in_sight(state, seat):
    """(What someone in that seat sees of a real table, what they do not.)"""
    seen, unseen = {}, {}
    for name, value in vars(state).items():
        if name in FACE_DOWN:
            seen[name], unseen[name] = len(value), value
        elif name in SEEN_BY_THEIR_SEAT:
            seen[name], unseen[name] = (value[seat], list(map(_size if name == "hands" else bool, value))), value
        elif name in PUBLIC or (name in SEEN_BY_THE_MOVER and state.turn == seat):
            seen[name] = value
        elif name not in SEEN_BY_THE_MOVER | NOT_ON_THE_TABLE:
            raise LookupError(f"Say in tests/secrecy.py who may see the state's field {name!r}.")
    return copy.deepcopy((seen, unseen))


def _course(record, seat):
    """For the deal and then each move that can be made: the table at every event."""
    moments = []

    def look(referee):
        event = referee.events[-1]
        turned_up = event.cards if event.seat == NOBODY else ()  # it belongs to no seat, so it is shown to all
        seen, unseen = _in_sight(referee.state, seat)
        moments.append(((event.kind, turned_up, seen), unseen))

    referee = Referee(record.deal, look)
    for move in (*record.moves, None):
        look(referee)
        yield list(zip(*moments, strict=True))
        moments.clear()
        if move not in referee.legal_moves():
            return
        referee.play(move)


def twins(record, seat, tries=40):
    """Each is cut just before the first move at which the seat could tell."""
    chance, course = random.Random(seat), list(_course(record, seat))
    for _ in range(tries):
        # Hands are dealt from the end, so one of the cards is usually in a hand.
        twin = Twin(record, chance.choice([0, 0, 0, 1]), (-1 - chance.randrange(24), chance.randrange(60)))
        last_unseen = None
        with twin.swapped():
            for made, (one, other) in enumerate(zip(course, _course(record, seat), strict=False)):
                if one[0] != other[0]:
                    break
                if one[1][-1] != other[1][-1]:
                    last_unseen = made
        if last_unseen is not None:
            yield twin._replace(record=record.first(last_unseen))

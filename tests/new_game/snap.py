"""Snap, a throw-away game that the app has never heard of. It is also the smallest example of a game.

Everyone holds four cards. In turn, play one, or two of one suit for a point. After two, each other player may shout
"snap" for a point of their own. The game ends when somebody has no cards.
"""

from itertools import permutations
from typing import NamedTuple

from pageone.cpu.strategy import Choice, Estimate, Fault, Strategies
from pageone.display.help import Help, Item, Section
from pageone.display.scene import Area, Beat, Control, Face, HandCard, Scene, Seat, TimedButton
from pageone.engine.cards import CARDS, SUIT
from pageone.engine.events import DEAL, END, Event
from pageone.engine.rules import Asking, Rules, TimeLimit, highest_wins
from pageone.games.interface import CardSets, Coaching, Feat, Game, Parts
from pageone.games.shared.feats import at_least
from pageone.text import plain

SNAP = TimeLimit("snap", otherwise="shrug", out_of_turn=True, people_first=True)


class View(NamedTuple):
    seat: int
    to_move: int | None
    moves: tuple[str, ...]
    history: tuple[Event, ...]
    scores: tuple[int, ...]
    held: tuple[str, ...]
    counts: tuple[int, ...]


class State:
    def __init__(self, players, options, rng, log):
        self.rng, self.log, self.scores = rng, log, [0] * players
        self.turn, self.waiting, self.over = 0, [], False

    @property
    def to_move(self):
        return None if self.over else self.waiting[0] if self.waiting else self.turn

    def start(self):
        deck = list(CARDS[:26])
        self.rng.shuffle(deck)
        self.hands = [deck[4 * seat : 4 * seat + 4] for seat in range(len(self.scores))]
        self.log.add(DEAL, amount=1)

    def legal_moves(self):
        if self.waiting:
            return SNAP.move, SNAP.otherwise
        hand = self.hands[self.turn]
        return (*hand, *(f"{one}&{other}" for one, other in permutations(hand, 2) if SUIT[one] == SUIT[other]))

    def asking(self):
        return Asking(dict.fromkeys(self.waiting, self.legal_moves()), SNAP) if self.waiting else None

    def why_not(self, move):
        return "no"

    def play(self, move):
        seat, players = self.to_move, len(self.scores)
        if self.waiting:
            self.waiting = [] if move == SNAP.move else self.waiting[1:]
            self.scores[seat] += move == SNAP.move
            self.log.add(move, seat)
        else:
            cards = tuple(move.split("&"))
            self.hands[seat] = [card for card in self.hands[seat] if card not in cards]
            self.scores[seat] += len(cards) - 1
            self.turn = (seat + 1) % players
            self.waiting = [(seat + step) % players for step in range(1, players)] if len(cards) > 1 else []
            self.log.add("play", seat, cards)
        if not self.waiting and not all(self.hands):
            self.over = True
            self.log.add(END, amount=1, by_seat=tuple(self.scores))

    def stop(self):
        self.over = True

    def result(self):
        return highest_wins(self.scores)

    def view(self, sight):
        held = tuple(self.hands[sight.seat]) if sight.seat in sight.open_seats else ()
        return View(*sight.common_fields(self.scores), held, tuple(map(len, self.hands)))


def scene(view, names):
    return Scene(
        seats=tuple(Seat(held=count, points=score) for count, score in zip(view.counts, view.scores, strict=True)),
        areas=(Area("pile", "pile", plain("Pile")),),
        prompt=plain("Play a card."),
        hand=tuple(HandCard(Face(card), Control(card)) for card in view.held),
        timed=(TimedButton(SNAP.move, plain("Snap!"), "7", out_of_turn=True),),
        several=True,
    )


def next_cards(chosen, moves):
    sets = [move.split("&") for move in moves if "&" in move]
    return tuple(cards[len(chosen)] for cards in sets if len(chosen) < 2 and cards[: len(chosen)] == list(chosen))


def first_move(view, rng, effort):
    yield Choice(view.moves[0], "first")


def all_alike(view, rng, effort):
    yield dict.fromkeys(view.moves, Estimate(0, 0))


PARTS = Parts(
    Rules(State, View, lambda code, view: plain("Not now.")),
    strategies=Strategies(first_move, first_move, first_move),
    appraise=all_alike,
    coaching=Coaching(
        justify=lambda view, choice, other, gain: choice,
        fault=lambda choice, view: Fault("none", plain("None."), plain("None.")),
        worth=lambda gain, view: plain(gain),
        explain=lambda choice, view, names: plain(f"Try {choice.move}."),
    ),
    name_move=plain,
    scene=scene,
    beat=lambda event, view, names: Beat(plain(f"{event.kind} {event.seat}"), 100),
    help=lambda players, options: Help(Section(plain("Rules"), (Item(plain(__doc__)),)), ()),
    card_sets=CardSets(
        next_cards,
        move_for=lambda chosen, moves: "&".join(chosen) if "&".join(chosen) in moves else "",
        cards_of=lambda move: move.split("&"),
        prompt=plain("Pick two of one suit."),
        cannot_begin=plain("That card has no partner."),
    ),
)
GAME = Game(
    id="snap",
    title=plain("Snap"),
    tagline=plain("Two of a suit"),
    players=range(2, 5),
    load=lambda: PARTS,
    score=plain("{n} points"),
    feats=(Feat("snapper", plain("Snapper"), plain("Snap once"), at_least(1, "snap")),),
)

"""A fast copy of the rules, which plays a sampled deal on with every seat following `habit`. A test checks it against
the real rules."""

from collections.abc import Iterator

from pageone.engine.cards import BIT, CARDS, JOKER, SUIT, SUIT_MASK, SUITS, mask_of
from pageone.games.page_one_tricks.memory import remember, unseen
from pageone.games.page_one_tricks.prospects import expected_standing
from pageone.games.page_one_tricks.view import STRENGTH, View, winning
from pageone.games.shared.page_ones.hidden import Chance, shuffled
from pageone.games.shared.page_ones.playouts import Sample, standing
from pageone.games.shared.page_ones.rules import CALL, MAX_RESHUFFLES, MISS

TRICKS_AHEAD = 6
"""A sample stops after this many tricks, since the rest of a game is mostly luck."""
_JOKER = BIT[JOKER]
_ACES = mask_of("A" + suit for suit in SUITS)
_SUIT_MASKS = tuple(SUIT_MASK.values())
# By a card's bit_length(), which is quicker than a dictionary.
_SUIT_OF = (0, *(SUIT_MASK.get(SUIT[card], 0) for card in CARDS))
_BEATEN_BY = (-1, *(mask_of(other for other in CARDS if STRENGTH[other] > STRENGTH[card]) for card in CARDS))


def habit(hand: int, suit: int, best: int, last: bool) -> int:
    """Returns a sensible card, or 0 to draw. `best` is the winning card so far, and `last` means nobody follows."""
    if hand & _JOKER and (hand.bit_count() <= 2 or (suit and not hand & suit)):
        return _JOKER
    if not suit:
        longest = 0
        for mask in _SUIT_MASKS:
            if (hand & mask).bit_count() > longest.bit_count():
                longest = hand & mask
        if not best:
            return longest & _ACES or 1 << longest.bit_length() - 1
        suit = longest
    cards = hand & suit
    if not cards & (cards - 1):
        return cards
    winners = cards & _BEATEN_BY[best.bit_length()]
    if winners and not last:
        return cards & _ACES or 1 << cards.bit_length() - 1
    cards = winners & ~_ACES or winners or cards & ~_ACES
    return cards & -cards


def play_out(
    view: View, hands: list[int], stock: list[int], move: str, chance: Chance, tricks: float = float("inf")
) -> tuple[int, int | None]:
    """Makes `move` and plays on for this many tricks, changing `hands`.

    Returns the number of turns, and the seat that leads next, which is None if the game has ended.
    """
    players, seat, reshuffles = len(hands), view.seat, view.reshuffles
    finished = [BIT[card] for card in view.finished]
    trick = [BIT[play.card] for play in view.trick]
    suit = SUIT_MASK.get(view.suit, 0)
    leader, best = (winning(view.trick).seat, BIT[winning(view.trick).card]) if trick else (seat, 0)
    card = BIT.get(move, 0)
    owed = view.penalty if move == MISS else 1 if move == "draw" else 0
    played = move in (CALL, MISS)
    turns = 0
    while True:
        turns += 1
        while owed:
            if not stock:
                if not finished and played:
                    break  # the rest of a penalty lapses
                if not finished or reshuffles == MAX_RESHUFFLES:
                    return turns, None
                stock, finished, reshuffles = shuffled(finished, chance), [], reshuffles + 1
            hands[seat] |= stock.pop()
            owed -= 1
        if not played:
            card = card or habit(hands[seat], suit, best, len(trick) == players - 1)
            if not card:
                owed = 1
                continue
            hands[seat] ^= card
            if not hands[seat]:
                return turns, None
            if card & _BEATEN_BY[best.bit_length()]:
                leader, best = seat, card
            suit = suit or _SUIT_OF[card.bit_length()]
            trick.append(card)
        card, owed, played = 0, 0, False
        if len(trick) < players:
            seat = (seat + 1) % players
        else:
            tricks -= 1
            if not tricks:
                return turns, leader
            finished += trick
            seat, trick, suit, best = leader, [], 0, 0


def samples(view: View, chance: Chance) -> Iterator[Sample]:
    for hands, stock in remember(view).hidden.deals(view.seat, mask_of(view.hand), unseen(view), chance):

        def sample(move: str, hands: list[int] = hands, stock: list[int] = stock) -> tuple[float, int]:
            final = hands.copy()
            turns, leader = play_out(view, final, stock.copy(), move, chance, TRICKS_AHEAD)
            if leader is not None:
                return expected_standing(final, leader, view.seat), turns
            return standing([hand.bit_count() for hand in final], view.seat), turns

        yield sample

"""The cards that a seat cannot see, in either Page One: what each can be, and deals that fit.

Each hidden card is a mask. A player who draws shows that none of their cards fits, so every mask in that hand loses
the cards that would have. People do not always play what they could, so the masks are only beliefs: a card that
contradicts them makes us forget what we thought of that hand.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from pageone.engine.cards import BIT, cards_in, mask_of

T = TypeVar("T")
Chance = Callable[[], float]
"""Returns a random number from 0 to 1."""


class Hidden:
    def __init__(self, players: int, deck: int, size: int = 0) -> None:
        """`size` is the number of cards in the deck, counting every copy."""
        self.deck = deck
        self.has_copies = size > deck.bit_count()
        self.hands: list[list[int]] = [[] for _ in range(players)]
        """For each seat, a mask of what each of its cards can be, with the newest card last."""
        self.stock = [deck] * (size or deck.bit_count())
        """A mask of what each card of the stock can be, with the top card last."""

    def take(self, seat: int, count: int) -> None:
        for _ in range(count):
            self.hands[seat].append(self.stock.pop())

    def rule_out(self, seat: int, cards: int) -> None:
        self.hands[seat] = [mask & ~cards for mask in self.hands[seat]]

    def give_up(self, seat: int, card: int) -> int:
        """Removes a played card from the seat's masks, and returns its index. It removes the oldest mask that fits,
        which is the narrowest, so the true hand is never ruled out."""
        hand = self.hands[seat]
        for index, mask in enumerate(hand):
            if mask & card:
                del hand[index]
                return index
        self.hands[seat] = [self.deck] * (len(hand) - 1)
        return 0

    def put_under_stock(self, cards: Sequence[str]) -> None:
        """Puts cards that everyone has seen under the stock, in an order that nobody knows."""
        if self.has_copies:  # a card that is played later could be either copy, so nothing can be followed
            self.stock = [self.deck] * len(cards) + self.stock
            return
        known = mask_of(cards)
        for seat in range(len(self.hands)):
            self.rule_out(seat, known)
        self.stock = [known] * known.bit_count() + [mask & ~known for mask in self.stock]

    def deals(self, seat: int, hand: int, unseen: int, chance: Chance) -> Iterator[tuple[list[int], list[int]]]:
        """Yields endless guesses at every hand and at the stock. Masks that cannot all be met are ignored."""
        known = [mask for mask in self.stock if mask.bit_count() == 1]  # these lie at the bottom
        free = unseen & ~sum(known)
        everything = bits_in(free)
        wishes = [(mask & free, other) for other, masks in enumerate(self.hands) if other != seat for mask in masks]
        # The choosiest cards pick first, so that the others do not use up all that they could be.
        wishes.sort(key=lambda wish: wish[0].bit_count())
        choices = {mask: [bit for bit in everything if bit & mask] or everything for mask in dict(wishes)}
        while True:
            hands, left = [0] * len(self.hands), free
            hands[seat] = hand
            for mask, other in wishes:
                fitting = choices[mask] if mask & left else everything
                card = 0
                while not card & left:
                    card = fitting[int(chance() * len(fitting))]
                hands[other] |= card
                left ^= card
            yield hands, known + shuffled([bit for bit in everything if bit & left], chance)

    def deals_of(self, seat: int, unseen: list[str], chance: Chance) -> Iterator[tuple[list[list[str]], list[str]]]:
        """Works like `deals` for any deck, more slowly. It yields the other seats' hands and the stock."""
        known = [mask for mask in self.stock if mask.bit_count() == 1]
        wishes = [(mask, other) for other, masks in enumerate(self.hands) if other != seat for mask in masks]
        wishes = sorted([(mask, seat) for mask in known] + wishes, key=lambda wish: wish[0].bit_count())
        while True:
            left = shuffled(unseen, chance)
            hands: list[list[str]] = [[] for _ in self.hands]
            for mask, other in wishes:
                hands[other].append(left.pop(next((at for at, card in enumerate(left) if BIT[card] & mask), 0)))
            bottom, hands[seat] = hands[seat], []
            yield hands, bottom + shuffled(left, chance)


def bits_in(mask: int) -> list[int]:
    return [BIT[card] for card in cards_in(mask)]


def shuffled(cards: list[T], chance: Chance) -> list[T]:
    """Shuffles by sorting on random keys, which runs in C and is three times as fast as swapping in Python."""
    return sorted(cards, key=lambda _: chance())

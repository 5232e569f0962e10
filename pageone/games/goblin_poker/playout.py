"""Plays out the rest of a hand of Goblin Poker, with everyone playing as the normal CPU does.

This repeats the rules without their events, for speed. A test checks that both give the same result.
"""

from collections.abc import Sequence

from pageone.engine import MUTED, Rng
from pageone.games.goblin_poker.view import View, fold_cost, stack_order
from pageone.games.shared.pairs import deck
from pageone.games.shared.pairs.hands import Guess

FOLD = 0
"""The number that stands for folding. Any other move is written as the rank of a hand card."""

_STAYING = 8
"""Staying in is valued at the pot plus this much, since the others pay as they leave. With less, it folds too often."""


def steady_pick(hand: Sequence[int]) -> int:
    """Picks the card that the fewest unseen cards can pair, and the lower one in a tie."""
    return min(hand, key=lambda card: (card - hand.count(card), card))


def steady_pitch(hand: Sequence[int], stack: Sequence[int], exposed: deck.Counts) -> int:
    """Pitches a card that misses its own stack, pairs the most other stacks, and is highest, in that order of
    priority. `exposed` counts the ranks in the stacks that are still in."""
    best, best_value = 0, -1000
    for card in hand:
        value = -card if card in stack else exposed[card] * 16 + card
        if value > best_value:
            best, best_value = card, value
    return best


def steady_move(
    hand: Sequence[int],
    stack: Sequence[int],
    exposed: deck.Counts,
    unshown: deck.Counts,
    folding: int,
    pot: int,
    players: int,
) -> int:
    """Pitches, unless the expected cost of the next card exceeds that of folding plus its chance of the pot."""
    pitch = steady_pitch(hand, stack, exposed)
    if players == 2:  # the rival is in danger too, and a fold would hand over the whole pot
        return pitch
    prospect = pot + _STAYING
    loss = 0.0
    for card in stack:
        loss += (unshown[card] - hand.count(card)) * (card + prospect)
    loss *= (players - 1) / (sum(unshown) - len(hand))
    if pitch in stack:
        loss += pitch + prospect
    return FOLD if loss / players - prospect > folding else pitch


class Playout:
    def __init__(self, view: View, hidden: Guess) -> None:
        self.view = view
        self.rng = Rng(hidden.seed)
        self.hands = [list(hand) for hand in hidden.hands]
        self.stock = list(hidden.stock)
        self.stacks = [list(stack) for stack in view.stacks]
        self.discards = list(view.discards)
        self.seats_in = deck.going_left(0, view.still_in)
        self.pot = view.pot

    def gain(self, move: int) -> float:
        """Returns the chips that the viewer wins or loses from here on, after picking or pitching this card."""
        me = self.view.seat
        if self.view.picking:
            for seat, hand in enumerate(self.hands):
                self.stacks[seat].append(move if seat == me else steady_pick(hand))
                hand.remove(self.stacks[seat][0])
            paid = self._round(self._from_lowest_stack(), {})
        else:
            exposed, pitches = self._exposed(), {me: move}
            for seat in self.seats_in:
                if self.view.face_down[seat]:
                    pitches[seat] = steady_pitch(self.hands[seat], self.stacks[seat], exposed)
            paid = self._round(
                [seat for seat in deck.going_left(me, self.view.still_in) if seat not in pitches], pitches
            )
        while not paid and len(self.seats_in) > 1 and self.hands[me]:
            paid = self._round(self._from_lowest_stack(), {})
        return -paid if paid else self.pot // len(self.seats_in)

    def _round(self, waiting: Sequence[int], pitches: dict[int, int]) -> int:
        """Plays one round. Returns what the viewer paid to leave, or 0 if it is still in."""
        stacks, seats_in = self.stacks, self.seats_in
        exposed, unshown = self._exposed(), deck.counts_without(self.discards, *stacks)
        for seat in waiting:
            folding = fold_cost(seat, stacks, seats_in, self.view.original)
            move = steady_move(self.hands[seat], stacks[seat], exposed, unshown, folding, self.pot, len(seats_in))
            if move != FOLD:
                pitches[seat] = move
            elif self._ends_by_leaving(seat, folding):
                return folding if seat == self.view.seat else 0
            else:
                exposed = self._exposed()
        order = self._from_lowest_stack()
        for seat, card in zip(order, self._mix([pitches[seat] for seat in seats_in], order), strict=True):
            self.hands[seat].remove(pitches[seat])
            if card in stacks[seat] and self._ends_by_leaving(seat, card):
                return card if seat == self.view.seat else 0
            stacks[seat].append(card)
        return 0

    def _mix(self, pitched: Sequence[int], order: Sequence[int]) -> list[int]:
        """Shuffles the pitched cards, and returns the one that each seat of `order` gets."""
        return deck.shuffled(pitched, self.rng)[::-1]

    def _ends_by_leaving(self, seat: int, cost: int) -> bool:
        self.pot += cost
        self.seats_in.remove(seat)
        return seat == self.view.seat or len(self.seats_in) == 1

    def _exposed(self) -> deck.Counts:
        return deck.counts_of([card for seat in self.seats_in for card in self.stacks[seat]])

    def _from_lowest_stack(self) -> list[int]:
        keys = {seat: stack_order(self.stacks[seat], self.view.original) for seat in self.seats_in}
        first = self.seats_in.index(deck.lowest_seat(keys, self._break_tie, self.rng, MUTED))
        return self.seats_in[first:] + self.seats_in[:first]

    def _break_tie(self, seat: int) -> int | None:
        return deck.deal_unpaired(
            seat, self.stacks[seat], lambda: self.stock.pop() if self.stock else None, self.discards, MUTED
        )


class SmoothPlayout(Playout):
    """A playout with the same mean and a third of the variance: the viewer pays each risk's expected cost and plays
    on."""

    def gain(self, move: int) -> float:
        self.survival, self.paid = 1.0, 0.0
        gain_if_spared = super().gain(move)
        return self.survival * gain_if_spared - self.paid

    def _mix(self, pitched: Sequence[int], order: Sequence[int]) -> list[int]:
        """Charges the viewer for each card that could have come to it, and continues with a deal that does not pair
        it."""
        cards, mine = super()._mix(pitched, order), order.index(self.view.seat)
        stack, spared, fines = self.stacks[self.view.seat], [], 0
        for index in deck.shuffled(range(len(cards)), self.rng):
            deal = cards.copy()
            deal[mine], deal[index] = deal[index], deal[mine]
            if deal[mine] in stack and not self._outlasts_everyone(deal, order):
                fines += deal[mine]
            else:
                spared.append(deal)
        if not spared:
            return cards
        self.paid += self.survival * fines / len(cards)
        self.survival *= len(spared) / len(cards)
        return spared[0]

    def _outlasts_everyone(self, deal: Sequence[int], order: Sequence[int]) -> bool:
        """Says whether everyone else goes out first, so that the hand ends before the viewer's card is dealt."""
        return order[-1] == self.view.seat and all(deal[i] in self.stacks[seat] for i, seat in enumerate(order[:-1]))

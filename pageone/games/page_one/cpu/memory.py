"""What anyone at the table can work out about the hidden cards, from the public events alone.

Each hidden card is a mask of what it can be. A player who draws shows that none of their cards fits, so every mask
in that hand loses the cards that would have. People do not always play what they could, so the masks are beliefs:
a card that contradicts them makes us forget what we thought of that hand.
"""

from pageone.engine.cards import BIT, SUIT, SUIT_MASK, mask_of
from pageone.engine.events import Event, this_deal
from pageone.games.page_one.house import House
from pageone.games.page_one.view import View


class Hand:
    """One player's hand, as the others see it."""

    def __init__(self) -> None:
        self.cards: list[int] = []
        """What each card can be, the newest last."""
        self.lacks = 0
        """The suit last drawn on, until the player plays it from the hand or takes a penalty."""
        self.chose = 0
        """The suit last named or switched to, until the player draws on it."""
        self.dodged = 0
        """The suit on which a wild card was spent, perhaps for want of anything else."""
        self.streak = 0
        """Cards played since the last draw. What a player holds back for long is often wild."""

    def rule_out(self, cards: int) -> None:
        self.cards = [mask & ~cards for mask in self.cards]

    def give_up(self, card: int, deck: int) -> None:
        """Older cards have the narrower masks, so removing the oldest that fits never rules out the true hand."""
        for index, mask in enumerate(self.cards):
            if mask & card:
                del self.cards[index]
                return
        self.cards = [deck] * (len(self.cards) - 1)


class Memory:
    def __init__(self, view: View) -> None:
        self.house: House = view.house
        self.hands = [Hand() for _ in view.counts]
        self.stock = [view.house.deck] * view.house.deck.bit_count()
        """What each card of the stock can be, the top last."""
        self.buried = 0
        """The action cards that went under the stock at the deal and are still there."""
        self.unseen = view.house.deck & ~mask_of(view.hand) & ~mask_of(view.discards)
        self._top = self._named = ""
        self._pending = 0
        self._just_drew = self._missed = False
        for event in this_deal(view.history):
            self._notice(event)

    def _notice(self, event: Event) -> None:
        hand = self.hands[event.seat]
        match event.kind:
            case "play":
                self._played(hand, event.cards[0], event.detail)
            case "draw":
                self._drew(hand, event.amount)
            case "keep":
                if not self.house.draw_until_playable:
                    hand.cards[-1] &= ~self._followers()
                self._just_drew = False
            case "pass":
                self._did_not_follow(hand)
            case "attack":
                self._pending = event.amount
            case "miss":
                self._missed = True
            case "penalty":
                self._penalized(hand, event.amount)
            case "hand":
                self._take(hand, event.amount)
            case "turn-up":
                self.stock.pop()
                self._top = event.cards[0]
            case "bury":
                self.stock.pop()
                self._put_under_stock(event.cards)
                self.buried |= BIT[event.cards[0]]
            case "reshuffle":
                self._put_under_stock(event.cards)

    def _played(self, hand: Hand, card: str, named: str) -> None:
        bit, suit, before = BIT[card], SUIT_MASK[named or SUIT[card]], self._suit()
        if self._just_drew:
            hand.cards.pop()
        else:
            hand.give_up(bit, self.house.deck)
            hand.streak += 1
            if bit & hand.lacks:
                hand.lacks = 0
            if named:
                hand.dodged = before
            elif bit & hand.dodged:
                hand.dodged = 0
        if named or (suit != before and not self._just_drew and not self._pending):
            hand.chose = suit
        self._top, self._named, self._just_drew = card, named, False

    def _drew(self, hand: Hand, count: int) -> None:
        self._did_not_follow(hand)
        if count > 1:
            self._take(hand, count - 1)
            hand.rule_out(self._followers())
        self._take(hand, min(count, 1))
        hand.lacks = self._suit()
        hand.chose &= ~hand.lacks
        hand.dodged = hand.streak = 0
        self._just_drew = True

    def _penalized(self, hand: Hand, count: int) -> None:
        if not self._missed:
            self._did_not_follow(hand)
            self._pending = 0
        self._take(hand, count)
        hand.lacks = hand.dodged = 0
        self._missed = False

    def _did_not_follow(self, hand: Hand) -> None:
        barred = self.house.action if len(hand.cards) == 1 and not self.house.finish_on_action else 0
        hand.rule_out(self._followers() & ~barred)

    def _take(self, hand: Hand, count: int) -> None:
        for _ in range(count):
            hand.cards.append(self.stock.pop())
            self.buried &= ~hand.cards[-1]

    def _put_under_stock(self, cards: tuple[str, ...]) -> None:
        known = mask_of(cards)
        for hand in self.hands:
            hand.rule_out(known)
        self.stock = [known] * len(cards) + [mask & ~known for mask in self.stock]

    def _followers(self) -> int:
        return self.house.followers(self._top, self._named, self._pending)

    def _suit(self) -> int:
        return SUIT_MASK.get(self._named or SUIT[self._top], 0)

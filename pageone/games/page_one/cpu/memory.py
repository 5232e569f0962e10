"""What anyone at the table can work out about the hidden cards, from the public events alone."""

from pageone.engine import Event, this_deal
from pageone.engine.cards import BIT, SUIT, SUIT_MASK, without
from pageone.games.page_one.view import View
from pageone.games.shared.page_ones.hidden import Hidden


class Tells:
    """Clues that a player's choices give about their hand, without proving anything. Suits are masks, and 0 is none."""

    def __init__(self) -> None:
        self.lacks = 0
        """The suit that the player last drew on. It is cleared when they play that suit or take a penalty."""
        self.chose = 0
        """The suit that the player last named or switched to. It is cleared when they draw on it."""
        self.dodged = 0
        """The suit on which the player used a wild card, perhaps because they had nothing else."""
        self.left = 0
        """The suits that the player has switched away from and not played since."""
        self.played = 0
        """The suit of the last card played from the hand."""
        self.streak = 0
        """How many cards the player has played since last drawing. A card that is held back for long is often wild."""
        self.spent = 0
        """The suit on which the player's last card was a draw or skip card, perhaps because they had no plain one."""
        self.doubts: list[tuple[int, int]] = []
        """For each hidden card, oldest first, two masks: what the player passed over by playing another card, and by
        playing a wild card. The card is less likely to be in the first, and far less likely to be in the second."""

    def doubts_about(self, index: int) -> tuple[int, int]:
        return self.doubts[index] if index < len(self.doubts) else (0, 0)


class Memory:
    def __init__(self, view: View) -> None:
        self.house = view.house
        self.hidden = Hidden(len(view.counts), view.house.deck, view.house.cards.bit_count())
        self.tells = [Tells() for _ in view.counts]
        self.unseen_bag = view.house.cards
        for card in (*view.hand, *view.discards):
            self.unseen_bag = without(self.unseen_bag, BIT[card])
        self.unseen = self.unseen_bag & view.house.deck
        self._top = self._named = ""
        self._attacks = view.house.draw_two | view.house.draw_three | view.house.skip
        self._pending = 0
        self._just_drew = self._missed = False
        for event in this_deal(view.history):
            self._notice(event)

    def _notice(self, event: Event) -> None:
        seat, hidden = event.seat, self.hidden
        match event.kind:
            case "play":
                for bit in sorted(BIT[card] for card in event.cards[:-1]):
                    self._give_up(seat, bit)
                self._played(seat, event.cards[-1], event.detail)
            case "draw":
                self._drew(seat, event.amount)
            case "keep":
                if self.house.play_drawn and not self.house.draw_until_playable:
                    hidden.hands[seat][-1] &= ~self._followers()
                self._just_drew = False
            case "pass":
                self._did_not_follow(seat)
            case "attack":
                self._pending = event.amount
            case "miss":
                self._missed = not self.house.catching
            case "catch":
                self._missed = True
            case "penalty":
                self._penalized(seat, event.amount)
            case "hand":
                hidden.take(seat, event.amount)
            case "turn-up":
                hidden.stock.pop()
                self._top = event.cards[0]
            case "bury":
                hidden.stock.pop()
                hidden.put_under_stock(event.cards)
            case "reshuffle":
                hidden.put_under_stock(event.cards)

    def _played(self, seat: int, card: str, named: str) -> None:
        tells, bit = self.tells[seat], BIT[card]
        before, after = self._suit(), SUIT_MASK[named or SUIT[card]]
        if self._just_drew:
            self.hidden.hands[seat].pop()
        else:
            self._give_up(seat, bit)
            self._doubt(seat, bit)
            tells.spent = before if bit & self._attacks and not self._pending else 0
            tells.streak += 1
            if bit & tells.lacks:
                tells.lacks = 0
            if named:
                tells.dodged = before
            elif bit & tells.dodged:
                tells.dodged = 0
            tells.played = after
            tells.left = (tells.left | (0 if self._pending else before)) & ~after
        if named or (after != before and not self._just_drew and not self._pending):
            tells.chose = after
        self._top, self._named, self._just_drew = card, named, False

    def _give_up(self, seat: int, card: int) -> None:
        index = self.hidden.give_up(seat, card)
        del self.tells[seat].doubts[index : index + 1]

    def _doubt(self, seat: int, card: int) -> None:
        """Notes which cards the seat probably lacks. Players save wild cards longest, then draw and skip cards."""
        house, tells = self.house, self.tells[seat]
        fits = self._followers() & ~house.wild
        passed, shunned = (0, fits) if card & house.wild else (fits & ~self._attacks, 0)
        before = map(tells.doubts_about, range(len(self.hidden.hands[seat])))
        tells.doubts = [(was_passed | passed, was_shunned | shunned) for was_passed, was_shunned in before]

    def _drew(self, seat: int, count: int) -> None:
        self._did_not_follow(seat)
        self.hidden.take(seat, count)
        for back in range(2, count + 1):  # drawing went on, so none but the last can fit
            self.hidden.hands[seat][-back] &= ~self._followers()
        tells = self.tells[seat]
        tells.lacks = self._suit()
        tells.chose &= ~tells.lacks
        tells.left &= ~tells.lacks
        tells.dodged = tells.streak = tells.spent = 0
        self._just_drew = True

    def _penalized(self, seat: int, count: int) -> None:
        if not self._missed:
            self._did_not_follow(seat)
            self._pending = 0
        self.hidden.take(seat, count)
        tells = self.tells[seat]
        tells.lacks = tells.dodged = tells.left = tells.spent = 0
        self._missed = False

    def _did_not_follow(self, seat: int) -> None:
        barred = self.house.barred if len(self.hidden.hands[seat]) == 1 else 0
        self.hidden.rule_out(seat, self._followers() & ~barred)

    def _followers(self) -> int:
        return self.house.followers(self._top, self._named, self._pending)

    def _suit(self) -> int:
        return SUIT_MASK.get(self._named or SUIT[self._top], 0)

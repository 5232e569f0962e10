"""The result of a finished match, and the sentences that announce it."""

from typing import NamedTuple

from pageone.app.config.match_config import MatchConfig
from pageone.app.config.seats import names, people
from pageone.app.league.ledger import cpu_shares
from pageone.app.league.months import MOSTLY_CPU
from pageone.app.match.saves import Save
from pageone.display.scene import Face
from pageone.engine import END, LOSE, View
from pageone.engine.referee import Referee
from pageone.text import NOTHING, Text, join

_NEXT_TIME = Text("{who}は{n}位。また勝負しよう！", "{who} came {n:th}. Better luck next time!")
_CLOSE = 1 / 3
"""A runner-up is close if the gap to the winner is at most this share of the gap between the first and the last."""


class MatchResult(NamedTuple):
    save: Save
    names: list[Text]
    places: tuple[int, ...]
    scores: tuple[int, ...]
    deals: tuple[tuple[int, ...], ...]
    """For each deal, each seat's change of score."""
    remarks: tuple[tuple[Text, ...], ...]
    """For each deal, a note on what decided each seat's place, such as its hand points. Most games have none."""
    cpu_shares: dict[int, int]
    """For each person's seat, how much of it a CPU played."""
    counted_cards: tuple[tuple[Face, ...], ...]
    """Each seat's cards that were counted at the end of the last deal. Most games have none."""
    left_over: Text
    """Says how many chips nobody won."""
    loser: int | None = None
    """The one loser, in a game that ends when one player loses."""

    @staticmethod
    def of(save: Save) -> "MatchResult":
        """Replays the save. Raises BadRecord."""
        parts, called = save.game.load(), names(save.seats)
        remarks: list[tuple[Text, ...]] = []
        ending: View | None = None

        def watch(referee: Referee) -> None:
            nonlocal ending
            if referee.events[-1].kind == END:
                ending = referee.view(0, frozenset())
                remarks.append(parts.remarks(ending))

        referee = Referee(save.record.deal, watch)
        save.record.catch_up(referee)
        summary = parts.beat(ending.history[-1], ending, called).summary if ending else None
        counted, left_over = parts.counted_cards(ending) if ending else (), summary.left_over if summary else NOTHING
        has_deals = save.game.has_deals(save.record.deal.options)
        deals = tuple(event.by_seat for event in referee.events if event.kind == END and has_deals)
        loser = next((event.seat for event in referee.events if event.kind == LOSE), None)
        return MatchResult(
            save, called, *referee.state.result(), deals, tuple(remarks), cpu_shares(save), counted, left_over, loser
        )

    @property
    def config(self) -> MatchConfig:
        """The set-up that deals the same cards again."""
        deal = self.save.record.deal
        return MatchConfig.of(self.save.game, self.save.seats, deal.options)._replace(
            seed=deal.seed, name=self.save.rules_name
        )

    @property
    def order(self) -> list[int]:
        return sorted(range(len(self.places)), key=self.places.__getitem__)

    @property
    def winners(self) -> list[int]:
        return [seat for seat, place in enumerate(self.places) if place == 1]

    @property
    def lone_loser(self) -> int | None:
        """The seat of the only person at the table, if they did not win. Otherwise it is None."""
        first, *others = people(self.save.seats)
        return None if others or first in self.winners else first

    def headline(self) -> Text:
        if len(self.winners) == len(self.places):
            return Text("引き分け", "A tie")
        if len(self.winners) > 2:
            return Text("{n}人が同点で1位！", "{n} share first place!").fill(n=len(self.winners))
        stand_in = Text("{who}の代理のCPU", "The CPU playing for {who}")
        called = (
            stand_in.fill(who=self.names[seat]) if self.cpu_shares.get(seat) == MOSTLY_CPU else self.names[seat]
            for seat in self.winners
        )
        return Text("{who}の勝ち！", "{who} won!").fill(who=join(called, Text("、", " and ")))

    def defeat(self) -> Text:
        """Returns a sentence that names the loser, in a game that has a single one."""
        if self.loser is None:
            return NOTHING
        score = self.save.game.score.fill(n=self.scores[self.loser])
        return Text("{who}が{score}で負け。", "{who} lost, with {score}.").fill(who=self.names[self.loser], score=score)

    def consolation(self) -> Text:
        """Returns a kind sentence for a person who has played alone and not won."""
        seat = self.lone_loser
        if seat is None:
            return NOTHING
        if seat == self.loser:
            return join([self.defeat(), Text("また勝負しよう！", "Better luck next time!")])
        place = self.places[seat]
        behind, spread = abs(self.scores[seat] - self.scores[self.winners[0]]), max(self.scores) - min(self.scores)
        close = place == 2 and behind <= _CLOSE * spread
        words = Text("{who}は{n}位。おしかった！", "{who} came {n:th}. So close!") if close else _NEXT_TIME
        return words.fill(who=self.names[seat], n=place)

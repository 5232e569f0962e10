"""The rivals, from the gentlest to the hard CPU. Each is met alone, over three games of Page One."""

from importlib import import_module
from typing import NamedTuple

from pageone.app.config.match_config import MAIN_GAME, MatchConfig
from pageone.app.config.seats import CHARACTERS, SeatConfig
from pageone.cpu.strategy import Strategy
from pageone.text import Text


class Rival(NamedTuple):
    id: str
    face: int
    level: str
    """The nearest, which a release without rivals plays in its place."""
    style: Text

    @property
    def name(self) -> Text:
        return CHARACTERS[self.face]

    def strategy(self) -> Strategy:
        # Page One's CPUs are loaded only with Page One.
        strategy: Strategy = import_module("pageone.games.page_one.cpu.styles").RIVALS[self.id]
        return strategy

    def match_with(self, challenger: SeatConfig) -> MatchConfig:
        return MatchConfig(MAIN_GAME, (challenger, SeatConfig(self.level, self.name.ja)), "basic", {"games": 3})


RIVALS = (
    Rival("piyo", 7, "easy", Text("やさしい子。2やJは、なるべく出さないよ。", "Kind-hearted. Avoids playing a 2 or a jack on you.")),
    Rival("pyon", 3, "easy", Text("せっかち。8が来ると、すぐに使ってしまうよ。", "Hasty. Spends every 8 at once.")),
    Rival("tama", 1, "easy", Text("気まぐれ。同じ数字で、すぐマークを変えるよ。", "Fickle. Changes suit by rank at every chance.")),
    Rival("pochi", 0, "normal", Text("いちず。同じマークを、どこまでも続けるよ。", "Loyal. Follows the suit for as long as it can.")),
    Rival("goro", 4, "normal", Text("力持ち。2とJを、どんどん出してくるよ。", "Fierce. Plays every 2 and jack straight away.")),
    Rival("kero", 5, "normal", Text("我慢強い。役札を、最後までとっておくよ。", "Patient. Saves action cards for the end.")),
    Rival("kon", 2, "normal", Text("抜け目がない。あなたが引いたときのマークを狙うよ。", "Sly. Goes for the suit that made you draw.")),
    Rival("pen", 6, "hard", Text("森一番。出たカードを覚えて、先を読むよ。", "The champion. Remembers the cards and reads ahead.")),
)  # fmt: skip


def rival_of(occasion: str) -> Rival | None:
    return next((rival for rival in RIVALS if occasion == f"ladder {rival.id}"), None)


def reached(beaten: set[str]) -> int:
    """How many can be challenged."""
    return min(len(RIVALS), 1 + max((rung for rung, rival in enumerate(RIVALS, 1) if rival.id in beaten), default=0))

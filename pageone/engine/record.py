"""The record of a match: its deal and its moves. It is the save, the replay and the bug report."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from pageone.engine.errors import BadOptions, BadRecord, IllegalMove, shown
from pageone.engine.referee import Deal, Referee
from pageone.formats.json_text import bad_field, field, version
from pageone.games.interface import Game
from pageone.text import Text

FORMAT = 1
MAX_MOVES = 100_000


class Record(NamedTuple):
    deal: Deal
    moves: tuple[str, ...]
    stopped: bool = False

    @staticmethod
    def of(referee: Referee) -> "Record":
        return Record(referee.deal, tuple(referee.moves), referee.stopped)

    def to_data(self) -> dict[str, Any]:
        deal = self.deal
        return {
            "format": FORMAT,
            "game": deal.game.id,
            "rules": deal.rules_version,
            "players": deal.players,
            "options": {key: value for key, value in deal.options.items() if key not in deal.unnamed},
            "seed": deal.seed,
            "moves": list(self.moves),
            "stopped": self.stopped,
        }

    @staticmethod
    def from_data(data: object, games: Mapping[str, Game]) -> "Record":
        """Checks everything but the legality of the moves, which needs the game's rules loaded."""
        version(data, "format", FORMAT)
        name = field(data, "game", str)
        if name not in games:
            raise BadRecord(_UNKNOWN_GAME.fill(name=shown(name)))
        game = games[name]
        rules_version = version(data, "rules", game.rules_version)
        options = field(data, "options", dict)
        try:
            deal = Deal.checked(game, field(data, "players", int), field(data, "seed", int), None, options)
        except BadOptions as error:
            raise BadRecord(error.text) from None
        moves = field(data, "moves", list)
        if len(moves) > MAX_MOVES:
            raise BadRecord(_TOO_MANY.fill(n=MAX_MOVES))
        for move in moves:
            if type(move) is not str:
                raise bad_field("moves", move)
        unnamed = tuple(key for key in deal.options if key not in options)
        return Record(
            deal._replace(rules_version=rules_version, unnamed=unnamed), tuple(moves), field(data, "stopped", bool)
        )

    def replay(self) -> Referee:
        """A fresh match brought to the recorded position: all or nothing."""
        referee = Referee(self.deal)
        self.catch_up(referee)
        return referee

    def catch_up(self, referee: Referee) -> None:
        """Play the moves that `referee` still lacks."""
        while len(referee.moves) < len(self.moves):
            self.play_next(referee)
        if self.stopped:
            referee.stop()

    def play_next(self, referee: Referee) -> None:
        try:
            referee.play(self.moves[len(referee.moves)])
        except IllegalMove as error:
            raise BadRecord(_BAD_MOVE.fill(n=len(referee.moves) + 1, why=error.text)) from None

    def first(self, moves: int) -> "Record":
        return Record(self.deal, self.moves[:moves])


_UNKNOWN_GAME = Text("{name}というゲームはありません。", "The record is of an unknown game, {name}.")
_TOO_MANY = Text("手の数が多すぎます（{n:,}手まで）。", "The record has too many moves: the limit is {n:,}.")
_BAD_MOVE = Text("{n}手目がルールに合いません。{why}", "Move {n} of the record cannot be played: {why}")

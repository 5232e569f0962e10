"""The public Python API. Whatever these two classes offer is kept in every later release."""

from collections.abc import Mapping
from typing import Any

from pageone.cpu.strategy import LEVELS, drain, rng_for
from pageone.engine import BadOptions, Deal, IllegalMove, Result, checked_seed, fresh_seed, shown
from pageone.engine.record import Record
from pageone.engine.referee import Referee
from pageone.formats.records import record_from_json, record_to_json
from pageone.games import find_game
from pageone.text import Text


class Match:
    """One match of any game. `options` override the preset; without a seed, the deal is fresh."""

    def __init__(
        self,
        game: str,
        players: int | None = None,
        seed: int | None = None,
        preset: str | None = None,
        options: Mapping[str, object] | None = None,
    ) -> None:
        found = find_game(game)
        players = found.usual_players if players is None else players
        self._referee = Referee(Deal.checked(found, players, fresh_seed() if seed is None else seed, preset, options))

    @property
    def to_move(self) -> int | None:
        """The seat to move, counted from 0, or None when the whole match is over."""
        return self._referee.to_move

    def legal_moves(self) -> list[str]:
        return list(self._referee.legal_moves())

    def play(self, move: str) -> None:
        """Makes a move. An illegal one raises IllegalMove with the reason, and changes nothing."""
        self._referee.play(move)

    def view(self, seat: int) -> Any:
        """Returns what that seat may know, as an immutable value."""
        return self._referee.view(seat)

    def result(self) -> Result | None:
        return self._referee.result()

    def stop(self) -> None:
        """Ends the match early, with the standings after the last finished game or hand."""
        self._referee.stop()

    def to_json(self) -> str:
        return record_to_json(Record.of(self._referee))

    @classmethod
    def from_json(cls, text: str) -> "Match":
        """Reads the text of `to_json`. Raises BadRecord, which says what is wrong."""
        match = cls.__new__(cls)
        match._referee = record_from_json(text).replay()
        return match


class Cpu:
    """A computer player. `effort` scales a fixed amount of work, so the same seed and view give the same move."""

    def __init__(self, game: str, level: str = "normal", seed: int | None = None, effort: float = 1.0) -> None:
        found = find_game(game)
        if level not in LEVELS:
            unknown = Text(
                "{level}という強さはありません: {known}", "There is no level {level}. Known levels: {known}."
            )
            raise BadOptions(unknown.fill(level=shown(level), known=", ".join(LEVELS)))
        if not isinstance(effort, int | float) or not 0 <= effort < float("inf"):
            wrong = Text("effortは0からの数です: {value}", "Effort is a number from 0 up, not {value}.")
            raise BadOptions(wrong.fill(value=shown(effort)))
        self._strategy = found.load().strategies[level]
        self._seed = fresh_seed() if seed is None else checked_seed(seed)
        self._effort = effort
        self._game, self._view_type = found.id, found.load_rules().view_type

    def choose(self, view: Any) -> str:
        if not isinstance(view, self._view_type):
            wrong = Text("このCPUには、{game}のviewをわたしてください。", "This CPU needs a view of a {game} match.")
            raise BadOptions(wrong.fill(game=self._game))
        if not view.moves:
            raise IllegalMove(
                Text("この人の番ではありません。", "It is not this seat's turn, so there is nothing to choose.")
            )
        return drain(self._strategy(view, rng_for(self._seed, view), self._effort)).move

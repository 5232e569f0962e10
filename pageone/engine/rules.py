"""What the rules of a game must provide, and two helpers that most rules need: who is next, and who came first."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, cast

from pageone.engine.errors import BadOptions, shown
from pageone.engine.events import Event, Log, Sight
from pageone.engine.options import Options, Value
from pageone.engine.rng import Rng
from pageone.text import Text


class Result(NamedTuple):
    places: tuple[int, ...]
    """Each seat's place, from 1. Tied seats share the better place."""
    scores: tuple[int, ...]
    """Each seat's score, in the game's own unit."""

    @property
    def winners(self) -> list[int]:
        return [seat for seat, place in enumerate(self.places) if place == 1]


class View(Protocol):
    """What one seat may know. It is an immutable value that has these fields and any others that its game needs."""

    @property
    def seat(self) -> int: ...
    @property
    def to_move(self) -> int | None: ...
    @property
    def moves(self) -> tuple[str, ...]: ...
    @property
    def history(self) -> tuple[Event, ...]: ...
    @property
    def scores(self) -> tuple[int, ...]: ...


V = TypeVar("V", bound=View)
V_co = TypeVar("V_co", bound=View, covariant=True)


class TimeLimit(NamedTuple):
    """A move that a person must think of by themselves and make in time. The table runs the clock."""

    move: str
    otherwise: str
    """The move that is made for the person when the time runs out."""
    out_of_turn: bool = False
    """True if the move interrupts another seat's turn. The table then does not show who is being asked."""
    people_first: bool = False
    """True if the first person to make the move gets it, even ahead of a CPU that the rules ask earlier."""
    needs_hand: bool = False
    """True if noticing the chance takes a look at one's hand. The table makes the move for a hand that is hidden."""


class Asking(NamedTuple):
    """A question that the rules put to one or more seats, which can answer without waiting for each other.

    The answers are played in the order of `moves`. With a time limit, the first seat that makes its move ends the
    asking, and later answers are dropped.
    """

    moves: Mapping[int, tuple[str, ...]]
    """The legal moves of each seat that is asked, beginning with the seat to move."""
    limit: TimeLimit | None = None


class State(Protocol[V_co]):
    """A whole match, including its secrets. When one deal ends, the state starts the next by itself."""

    @property
    def to_move(self) -> int | None: ...

    def start(self) -> None:
        """Deals for the first time."""

    def legal_moves(self) -> tuple[str, ...]:
        """Returns the moves of the seat to move. It is not called after the match has ended."""

    def asking(self) -> Asking | None:
        """Describes the present asking, or returns None on an ordinary turn."""

    def why_not(self, move: str) -> str:
        """Returns a code for why this move is not legal now. The code may reveal only what the seat to move knows."""

    def play(self, move: str) -> None:
        """Makes a move that is known to be legal."""

    def stop(self) -> None:
        """Ends the match early, with the scores of the last finished deal."""

    def result(self) -> Result:
        """Returns the places and scores. It is called only after the match has ended."""

    def view(self, sight: Sight) -> V_co: ...


class BaseState:
    """The fields and methods that most states have in common. A game may inherit them, and add the rest of `State`."""

    def __init__(self, players: int, options: object, rng: Rng, log: Log) -> None:
        self.players, self.rng, self.log = players, rng, log
        self.scores = [0] * players
        self.turn = 0
        self.over = False

    @property
    def to_move(self) -> int | None:
        return None if self.over else self.turn

    def asking(self) -> Asking | None:
        return None

    def stop(self) -> None:
        self.over = True

    def result(self) -> Result:
        return highest_wins(self.scores)


NewState = Callable[[int, Options, Rng, Log], State[V]]
"""Makes a state from the number of players, the options, the random numbers and the event log."""


class Rules(NamedTuple, Generic[V]):
    """The rules of one game."""

    new_state: NewState[V]
    view_type: type[V]
    refusal: Callable[[str, V], Text]
    """Puts a code from `State.why_not` into words."""
    earlier_versions: Mapping[int, NewState[V]] = MappingProxyType({})
    """Older versions of the rules, by number, which replay the records that were made under them."""


class Ruleset(Protocol):
    """The part of a game's description that the engine uses. `games.interface.Game` is the whole description."""

    @property
    def id(self) -> str: ...
    @property
    def rules_version(self) -> int: ...
    def load_rules(self) -> Rules[Any]: ...
    def settle(self, players: object, preset: object = None, options: object = None) -> dict[str, Value]: ...


def view_with(view: V, **fields: object) -> V:
    """Returns a copy of the view with these fields changed. Every view is a NamedTuple."""
    changed: V = cast(Any, view)._replace(**fields)
    return changed


def next_seat(seat: int, still_in: Sequence[object], direction: int = 1) -> int:
    """Returns the first seat after `seat` that is still in, or `seat` itself if there is no other."""
    players = len(still_in)
    for step in range(1, players):
        candidate = (seat + step * direction) % players
        if still_in[candidate]:
            return candidate
    return seat


def places_by(keys: Sequence[Any]) -> tuple[int, ...]:
    """Ranks the keys with the lowest first. Places after a tie are skipped, as in 1, 2, 2, 4."""
    return tuple(1 + sum(other < key for other in keys) for key in keys)


def highest_wins(scores: Sequence[int]) -> Result:
    return Result(places_by([-score for score in scores]), tuple(scores))


SEED_BITS = 128


class Deal(NamedTuple):
    game: Ruleset
    players: int
    options: Options
    seed: int
    rules_version: int
    unnamed: tuple[str, ...] = ()
    """Options that were added after this deal was recorded. They have their defaults, and are not saved with it."""

    @staticmethod
    def checked(game: Ruleset, players: int, seed: int, preset: str | None, options: Options | None) -> "Deal":
        return Deal(game, players, game.settle(players, preset, options), checked_seed(seed), game.rules_version)


def checked_seed(seed: object) -> int:
    if type(seed) is not int or seed.bit_length() > SEED_BITS:
        raise BadOptions(
            Text(
                "seedは{bits}ビットまでの整数です: {value}",
                "A seed is a whole number of up to {bits} bits, not {value}.",
            ).fill(bits=SEED_BITS, value=shown(seed))
        )
    return seed

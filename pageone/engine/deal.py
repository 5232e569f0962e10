"""All that decides a match, apart from its moves."""

from typing import NamedTuple

from pageone.engine.errors import BadOptions, shown
from pageone.engine.game import Game
from pageone.engine.options import Options
from pageone.engine.text import Text

SEED_BITS = 128


class Deal(NamedTuple):
    game: Game
    players: int
    options: Options
    seed: int
    rules_version: int
    unnamed: tuple[str, ...] = ()
    """Options that are newer than its record. They have their defaults, and the record is saved again without them."""

    @staticmethod
    def checked(game: Game, players: int, seed: int, preset: str | None, options: Options | None) -> "Deal":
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

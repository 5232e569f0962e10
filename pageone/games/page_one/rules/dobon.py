"""ドボン: whoever's hand adds up to the card just played may end the game, and win it at its player's cost.

With ドボン返し, a player whose remaining cards have that sum too may turn it round.
"""

from collections.abc import Sequence

from pageone.engine import NOBODY
from pageone.engine.cards import JOKER, RANK, RANKS, cards_in
from pageone.games.page_one.rules.board import Board
from pageone.games.page_one.view import DECLARING, PLAYING, RETURNING

NUMBER = {card: RANKS.index(rank) + 1 for card, rank in RANK.items() if rank}
"""Each card's number: A is 1, J is 11, Q is 12 and K is 13. The joker has none."""


def hand_sum(cards: Sequence[str]) -> int | None:
    return None if JOKER in cards else sum(map(NUMBER.__getitem__, cards))


def _adds_up(game: Board, seat: int) -> bool:
    top = game.discards[-1]
    return top != JOKER and hand_sum(cards_in(game.hands[seat])) == NUMBER[top]


def yet_to_ask(game: Board) -> list[int]:
    return [] if game.phase == RETURNING else [seat for seat in game.yet_to_ask() if _adds_up(game, seat)]


def ask_next(game: Board) -> bool:
    """Gives the turn to the next seat that can declare. Returns False if there is none."""
    waiting = yet_to_ask(game)
    game.phase, game.turn = (DECLARING, waiting[0]) if waiting else (PLAYING, game.player)
    return bool(waiting)


def declare(game: Board) -> bool:
    """Declares ドボン, and returns True if that ends the game. The last to declare wins, and `player` loses."""
    seat, returning = game.turn, game.declarer != NOBODY
    if returning:
        game.player = game.declarer
    game.declarer = seat
    game.log.add("dobon", seat, (game.discards[-1],), target=game.player, detail="return" if returning else "")
    if not returning and game.house.dobon_return and _adds_up(game, game.player):
        game.phase, game.turn = RETURNING, game.player
        return False
    return True

"""The call, and pointing out that it was missed.

A missed call draws the penalty at once. Under `catching` it costs only if one of the others, asked in turn, says so.
"""

from pageone.games.page_one.house import HouseRules
from pageone.games.page_one.rules import drawing
from pageone.games.page_one.rules.board import Board
from pageone.games.page_one.view import CATCHING, PLAYING
from pageone.games.shared.page_ones.rules import CALL, CATCH, MISS


def is_owed(house: HouseRules, cards_left: int) -> bool:
    return (cards_left == 1 and house.last_card_call) or (cards_left == 0 and house.stop_call)


def settle(game: Board, move: str) -> bool:
    """Makes a `call`, `miss`, `catch` or `overlook`. Returns False while somebody is still to be asked."""
    seat, player = game.turn, game.player
    which = "last" if game.hands[player] else "stop"
    unnoticed = move not in (CALL, CATCH) and game.house.catching
    waiting = game.yet_to_ask() if unnoticed else ()
    game.phase, game.turn = (CATCHING, waiting[0]) if waiting else (PLAYING, player)
    if move in (CALL, MISS):
        game.log.add(move, seat, detail=which)
    else:
        game.log.add(move, seat, target=player, detail=which)
    if move != CALL and not unnoticed:
        drawing.take(game, player, game.house.penalty, "penalty")
    return not waiting

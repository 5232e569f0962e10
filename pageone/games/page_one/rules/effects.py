"""What a play does to the others: going out, reversing, skipping, and making the next player draw."""

from pageone.engine.cards import BIT
from pageone.games.page_one.rules import drawing
from pageone.games.page_one.rules.board import Board


def take_effect(game: Board) -> bool:
    """Applies the play's effect once for each card, even if its player went out. Returns True if the game is over."""
    game.turn = seat = game.player
    house, bit = game.house, BIT[game.discards[-1]]
    if not game.hands[seat]:
        game.places[seat] = max(game.places) + 1
        game.log.add("out", seat, amount=game.places[seat])
        if house.first_out_ends:
            _deal_last_penalty(game)
        if house.first_out_ends or game.places.count(0) == 1:
            return True
    if bit & house.reverse:
        _reverse(game)
    game.advance()
    if bit & house.action:
        _skip(game) if bit & house.skip else _attack(game)
    return False


def _reverse(game: Board) -> None:
    for _ in range(game.together):
        game.direction = -game.direction
        game.log.add("reverse", game.player)


def _skip(game: Board) -> None:
    others = game.places.count(0) - bool(game.hands[game.player])
    for _ in range(min(game.together, others)):
        skipped = game.turn
        game.advance()
        game.log.add("skip", skipped)


def _attack(game: Board) -> None:
    if draws := game.house.draws(game.discards[-1]):
        game.pending += draws * game.together
        game.log.add("attack", game.player, amount=game.pending, target=game.turn)


def _deal_last_penalty(game: Board) -> None:
    game.advance()
    _attack(game)
    if game.pending:
        drawing.take_penalty(game)

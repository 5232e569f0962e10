"""Drawing, penalties, and making a new stock from the discards."""

from pageone.engine.cards import BIT, adding
from pageone.games.page_one.rules.board import Board
from pageone.games.page_one.view import DRAWN
from pageone.games.shared.page_ones.rules import MAX_RESHUFFLES, OutOfReshuffles


def draw(game: Board) -> None:
    house = game.house
    if house.draw_until_playable and not house.playable(game.hands[game.turn], game.discards[-1], game.named, 0):
        wanted = house.followers(game.discards[-1], game.named, 0)
        cards = take(game, game.turn, house.cards.bit_count(), "draw", until=wanted)
    else:
        cards = take(game, game.turn, 1, "draw")
    game.phase, game.drawn = DRAWN, cards[-1]


def take_penalty(game: Board) -> None:
    owed, game.pending = game.pending, 0
    take(game, game.turn, owed, "penalty")
    game.advance()


def take(game: Board, seat: int, count: int, kind: str, until: int = 0) -> list[str]:
    """Moves cards from the stock to a hand. If there are too few, the seat takes what there is."""
    cards: list[str] = []
    try:
        while len(cards) < count and (game.stock or _reshuffle(game)):
            cards.append(card := game.stock.pop())
            game.hands[seat] = adding(game.hands[seat], BIT[card])
            if BIT[card] & until:
                break
    finally:
        game.log.add(kind, seat, tuple(cards), len(cards), secret=True)
    return cards


def _reshuffle(game: Board) -> bool:
    if len(game.discards) == 1:
        return False
    if game.reshuffles == MAX_RESHUFFLES:
        raise OutOfReshuffles
    game.reshuffles += 1
    returned = tuple(game.discards[:-1])
    game.stock, game.discards = list(returned), game.discards[-1:]
    game.rng.shuffle(game.stock)
    game.log.add("reshuffle", cards=returned, amount=len(returned))
    return True

"""The deal, the first top card, and who deals next."""

from pageone.engine import DEAL
from pageone.engine.cards import BIT, bag_of, mask_of
from pageone.games.page_one.rules import effects
from pageone.games.page_one.rules.board import Board


def deal(game: Board, dealer: int) -> None:
    game.game_number += 1
    game.clear(dealer)
    game.rng.shuffle(game.stock)
    game.log.add(DEAL, dealer, amount=game.game_number)
    for step in range(game.players):
        seat = (game.turn + step) % game.players
        cards = tuple([game.stock.pop() for _ in range(game.house.hand_size)])
        if fewer := int(game.house.head_start[seat]) if game.house.head_start else 0:
            game.stock[:0], cards = cards[-fewer:], cards[:-fewer]  # under the stock, so that no other hand changes
        game.hands[seat] = bag_of(cards)
        game.log.add("hand", seat, cards, len(cards), secret=True)
    _turn_up(game)


def _turn_up(game: Board) -> None:
    """Turns up the first card. An action card goes under the stock unless the rules let it act; wild cards never do."""
    house, stock = game.house, game.stock
    unwanted = house.wild if house.first_card_acts else house.action
    if BIT[stock[-1]] & unwanted and mask_of(stock) & ~unwanted:
        while BIT[stock[-1]] & unwanted:
            stock.insert(0, stock.pop())
            game.log.add("bury", cards=(stock[0],))
    top = stock.pop()
    game.discards.append(top)
    game.log.add("turn-up", cards=(top,))
    if BIT[top] & house.action & ~unwanted:
        effects.take_effect(game)


def next_dealer(game: Board) -> int:
    if game.house.winner_starts and game.places.count(1) == 1:
        return (game.places.index(1) - 1) % game.players
    return (game.dealer + 1) % game.players

"""Places, points, and the end of the match."""

from collections.abc import Sequence

from pageone.engine import END, NOBODY, places_by
from pageone.engine.cards import cards_in
from pageone.games.page_one.house import HouseRules
from pageone.games.page_one.rules.board import Board
from pageone.games.page_one.view import PLAYING

MOST_GAMES = 100
"""A match that is played to a target score ends after this many games at the latest."""


def hand_points(house: HouseRules, hand: int) -> int:
    return sum(map(house.points, cards_in(hand)))


def final_places(house: HouseRules, places: Sequence[int], hands: Sequence[int]) -> tuple[int, ...]:
    """Returns all places. Seats without one are ranked by hand points, then by cards, ahead of a fixed last place."""
    last = len(places)
    return places_by(
        [
            (2 * (place == last), place, 0) if place else (1, hand_points(house, hand), hand.bit_count())
            for place, hand in zip(places, hands, strict=True)
        ]
    )


def score_game(game: Board) -> None:
    house = game.house
    if game.declarer != NOBODY:
        game.places[game.declarer] = max(game.places) + 1
        game.places[game.player] = game.players
    if house.scores_cards or game.places.count(0) > 1:
        game.counted_hands = tuple(game.hands)
        game.hand_points = tuple(hand_points(house, hand) for hand in game.hands)
    game.places = list(final_places(house, game.places, game.hands))
    earned = _by_cards(game) if house.scores_cards else tuple(game.players - place for place in game.places)
    game.scores = [score + points for score, points in zip(game.scores, earned, strict=True)]
    game.phase, game.drawn, game.pending = PLAYING, "", 0
    game.over = is_last_game(house, game.game_number, game.scores)
    game.log.add(END, amount=game.game_number, by_seat=earned)


def _by_cards(game: Board) -> tuple[int, ...]:
    prize = sum(points for points, place in zip(game.hand_points, game.places, strict=True) if place > 1)
    return tuple(prize if place == 1 else 0 for place in game.places)


def is_last_game(house: HouseRules, number: int, scores: Sequence[int]) -> bool:
    if house.target:
        return max(scores) >= house.target or number == MOST_GAMES
    return number == house.games

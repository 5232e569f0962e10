"""Which moves the seat to move has, and why any other is refused."""

from pageone.engine.cards import BIT, JOKER, SUITS, cards_in
from pageone.games.page_one.rules import several
from pageone.games.page_one.rules.board import Board
from pageone.games.page_one.view import CALLING, CATCHING, DECLARING, DRAWN, PLAYING, RETURNING
from pageone.games.shared.page_ones.rules import CALL, CATCH, DOBON, MISS, SET_JOINER, SHOUTS

ASKINGS = {CATCHING: CATCH, DECLARING: DOBON, RETURNING: DOBON}
"""The phases in which a seat is asked out of turn, each with the move that it may make."""
_WORDS = ("draw", "keep", "pass", CALL, MISS, *SHOUTS, *SHOUTS.values())


def moves(game: Board) -> tuple[str, ...]:
    house, phase, hand = game.house, game.phase, game.hands[game.turn]
    if phase not in (PLAYING, DRAWN):
        return (CALL, MISS) if phase == CALLING else (ASKINGS[phase], SHOUTS[ASKINGS[phase]])
    playable = house.playable(hand, game.discards[-1], game.named, game.pending)
    if phase == DRAWN:
        return (*_singles(playable & BIT[game.drawn], house.wild), "keep") if house.play_drawn else ("keep",)
    can_draw = game.pending or game.stock or len(game.discards) > 1
    if not playable:
        return ("draw",) if can_draw else ("pass",)
    plays = _singles(playable, house.wild)
    if house.multiples:
        plays += several.sets(house, hand, playable)
    return (*plays, "draw") if game.pending or (house.voluntary_draw and can_draw) else plays


def _singles(playable: int, wild: int) -> tuple[str, ...]:
    wild &= playable
    if not wild:
        return tuple(cards_in(playable))
    return (*cards_in(playable ^ wild), *(f"{card}:{suit}" for card in cards_in(wild) for suit in SUITS))


def _playable(game: Board) -> int:
    return game.house.playable(game.hands[game.turn], game.discards[-1], game.named, game.pending)


def why_not(game: Board, move: str) -> str:
    cards = move.partition(":")[0].split(SET_JOINER)
    is_play = all(card in BIT for card in cards)
    if not is_play and move not in _WORDS:
        return "unknown"
    if game.phase == CALLING:
        return "call-owed"
    if game.phase in ASKINGS:
        return "asking"
    return _why_not_cards(game, cards) if is_play else _why_not_word(game, move)


def _why_not_word(game: Board, move: str) -> str:
    if move in (CALL, MISS):
        return "no-call-owed"
    if move in (CATCH, SHOUTS[CATCH]):
        return "nothing-to-catch"
    if move in (DOBON, SHOUTS[DOBON]):
        return "no-dobon"
    if game.phase == DRAWN:
        return "already-drawn"
    if move == "keep":
        return "nothing-drawn"
    if game.pending:
        return "penalty"
    if _playable(game):
        return "can-play"
    return "nothing-to-draw" if move == "draw" else "can-draw"


def _why_not_cards(game: Board, cards: list[str]) -> str:
    house, hand, bit = game.house, game.hands[game.turn], BIT[cards[0]]
    if len(cards) > 1 and not house.multiples:
        return "one-at-a-time"
    if not bit & hand:
        return "not-held"
    if game.phase == DRAWN and not house.play_drawn:
        return "drawn-waits"
    if game.phase == DRAWN and cards != [game.drawn]:
        return "only-drawn"
    if not bit & house.followers(game.discards[-1], game.named, game.pending):
        return "penalty" if game.pending else "no-match"
    if not bit & _playable(game):
        return "joker-last" if cards[0] == JOKER and house.finish_on_action else "action-last"
    if len(cards) > 1:
        return several.why_not(house, hand, cards)
    return "name-a-suit" if bit & house.wild else "not-wild"

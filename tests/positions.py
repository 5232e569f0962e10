"""Finds real positions by playing seeded matches, and wraps them as saves. No deck is stacked."""

from pageone import GAMES
from pageone.app.config.seats import PERSON, SeatConfig
from pageone.app.match.saves import Save
from pageone.cpu.strategy import drain, rng_for
from pageone.engine.record import Record
from pageone.engine.referee import Referee
from pageone.engine.rules import Asking, Deal


def seats_for(players, people=1, level="easy"):
    return tuple(SeatConfig(PERSON if seat < people else level) for seat in range(players))


def sensible(referee):
    view = referee.view(referee.to_move)
    return drain(referee.deal.game.load().strategies["normal"](view, rng_for(0, view), 0)).move


def find(
    wanted,
    game="page-one",
    players=4,
    preset=None,
    options=None,
    people=1,
    level="easy",
    policy=sensible,
    seed=0,
    tries=3000,
):
    """The first position, over seeds from `seed` up, of which `wanted(referee)` is true."""
    for tried in range(seed, seed + tries):
        deal = Deal.checked(GAMES[game], players, tried, preset, options)
        referee = Referee(deal)
        while not wanted(referee) and referee.to_move is not None:
            referee.play(policy(referee))
        if wanted(referee):
            save = Save.new(deal, seats_for(players, people, level))
            return save._replace(record=Record.of(referee), finished=referee.to_move is None)
    raise AssertionError("no such position")


def my_turn(referee):
    return referee.to_move == 0 and bool(referee.moves)


def is_over(referee):
    return referee.to_move is None


def plain_plays(referee):
    return [move for move in referee.legal_moves() if move[0] in "34567910AK" and ":" not in move]


def two_cards_left(referee):
    return my_turn(referee) and len(referee.view(0).hand) == 2 and referee.view(0).phase == "playing"


def about_to_owe_the_call(referee):
    return two_cards_left(referee) and bool(plain_plays(referee)) and min(referee.view(0).counts) >= 2


def about_to_owe_it_on_an_eight(referee):
    return two_cards_left(referee) and any(":" in move for move in referee.legal_moves())


def holding(cards):
    """A hand of exactly this many cards, reached by drawing on purpose."""

    def hoard(referee):
        moves = referee.legal_moves()
        wish = ("keep", "draw") if referee.to_move == 0 else ()
        spare = referee.to_move != 0 and len(referee.view(1).hand) == 1 and len(referee.view(0).hand) < cards - 1
        wish += ("keep", "draw") if spare else ()
        return next((move for move in wish if move in moves), None) or sensible(referee)

    def wanted(referee):
        return my_turn(referee) and len(referee.view(0).hand) == cards and len(referee.legal_moves()) > 1

    policy = hoard if cards > 7 else sensible
    return find(wanted, players=2, preset="joker", options={"voluntary_draw": True}, policy=policy)


def forgetful_cpus(referee):
    return "miss" if referee.to_move == 1 and "miss" in referee.legal_moves() else sensible(referee)


def a_cpu_has_missed_the_call(referee):
    """Seat 1 has, with everyone still in, so that seat 0 is asked last."""
    return referee.moves[-1:] == ["miss"] and referee.to_move == 2 and not any(referee.view(0).places)


def can_declare(referee):
    asked = (referee.asking() or Asking({})).moves
    return referee.legal_moves()[:1] == ("dobon",) and list(asked) == [0] and referee.moves[-1] != "dobon"


def can_return(referee):
    return my_turn(referee) and referee.legal_moves()[0] == referee.moves[-1] == "dobon"


def can_play_three(referee):
    return (
        my_turn(referee)
        and len(referee.view(0).hand) > 4
        and any(move.count("+") == 2 for move in plain_plays(referee))
    )


def a_save_in_play():
    return find(lambda referee: my_turn(referee) and plain_plays(referee))

"""Games of trick-taking Page One that start from cards of a test's choosing."""

from pageone.engine.cards import CARDS, mask_of
from pageone.engine.events import Log
from pageone.engine.rng import Rng
from pageone.games.page_one_tricks import GAME
from pageone.games.page_one_tricks.rules import State
from tests.games.page_one.stacked import Table
from tests.games.page_one_tricks import probe


def dealt(players, seed=0, **options):
    state = State(players, GAME.settle(players, None, options), Rng(seed), Log())
    state.start()
    return Table(state, probe.check)


def stacked(*hands, stock="", rest="stock", **options):
    table = dealt(len(hands), **options)
    return table.arrange(mask_of(CARDS), hands, stock, rest, table.state.finished)

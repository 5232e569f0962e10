"""Positions from real play, for checking CPUs and their hints."""

import random
from collections import Counter

from pageone import GAMES
from pageone.engine.deal import Deal
from pageone.engine.events import END
from pageone.engine.record import Record
from pageone.engine.referee import Referee
from pageone.engine.rng import Rng
from pageone.engine.text import percent
from pageone.engine.thinking import drain
from pageone.games.shared.trials import Verdict
from tests.games.shared.stacked import NAMES


def decisions(game, players, seeds, level="easy", **options):
    """Stops before each move of some matches."""
    for seed in seeds:
        referee = Referee(Deal.checked(GAMES[game], players, seed, None, options))
        while referee.to_move is not None:
            view = referee.view(referee.to_move)
            yield referee, view
            referee.play(drain(referee.parts.strategies[level](view, Rng(len(view.history) + seed), 0)).move)


def normal_move(referee):
    return drain(referee.parts.strategies["normal"](referee.view(referee.to_move), Rng(0), 0)).move


def by_trials(give_reason):
    return lambda view, ranking: give_reason(view, Verdict(ranking, "trials"))


def assert_reasons_hold(game, give_reason, conditions, matches=6):
    """Rank the moves of many positions at random. Whatever reason is given must be true, and each must turn up.

    `conditions` maps a reason to a check of (view, move, runner-up, facts).
    """

    risk = shown_risk(game)

    def quotes_the_risks(view, move, other, facts):
        mine, theirs = risk(view, move), risk(view, other)
        return mine < theirs and facts == {"other": other, "risk": percent(mine), "other_risk": percent(theirs)}

    shared = {
        "only": lambda view, move, other, facts: view.moves == (move,),
        "safe": lambda view, move, *rest: not risk(view, move) and quotes_the_risks(view, move, *rest),
        "safer": quotes_the_risks,
        "trials": lambda *position: True,
        "look-ahead": lambda *position: True,
    }
    chance, seen = random.Random(0), Counter()
    for players in (3, 6):
        for referee, view in decisions(game, players, range(matches)):
            moves = view.moves[:4] + view.moves[4:][-1:]
            ranking = chance.sample(moves, len(moves))
            choice = give_reason(view, ranking)
            seen[choice.reason] += 1
            assert choice.move == ranking[0]
            assert (shared | conditions)[choice.reason](view, ranking[0], ranking[:2][-1], choice.facts), (choice, view)
            hint, name = referee.parts.explain(choice, view, NAMES), referee.parts.name_move(choice.move)
            assert name.ja in hint.ja
            assert name.en in hint.en
    assert set(conditions) <= set(seen)


def shown_risk(game):
    """The odds display's figure for a move."""
    parts = GAMES[game].load()

    def risk(view, move):
        scene = parts.scene(view, NAMES)
        controls = [*scene.buttons, *(card.control for card in scene.hand or ())]
        return next(
            each.bust or 0 for control in controls for each in control.choices or [control] if each.move == move
        )

    return risk


def twin_of(referee):
    return Record.of(referee).replay()


def finish_deal(referee, move):
    """Make this move and let normal CPUs finish the deal. Returns how each score changed on the way."""
    before, endings = referee.view(0).scores, []
    referee.watch(lambda referee: referee.events[-1].kind == END and endings.append(referee.view(0).scores))
    referee.play(move)
    while not endings:
        referee.play(normal_move(referee))
    return [after - start for after, start in zip(endings[0], before, strict=True)]

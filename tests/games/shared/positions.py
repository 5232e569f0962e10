"""Positions from real play, for checking CPUs and their hints."""

import random
from collections import Counter

from pageone import GAMES
from pageone.cpu.strategy import Choice, Estimate, drain
from pageone.engine.events import END
from pageone.engine.record import Record
from pageone.engine.referee import Referee
from pageone.engine.rng import Rng
from pageone.engine.rules import Deal
from pageone.text import percent
from tests.games.shared.stacked import NAMES

CLEAR, UNCLEAR, NONE = Estimate(1.5, 0.1), Estimate(0.3, 1), Estimate(-0.2, 0.1)


def decisions(game, players, seeds, level="easy", **options):
    """Stops before each move of some matches."""
    for seed in seeds:
        referee = Referee(Deal.checked(GAMES[game], players, seed, None, options))
        while referee.to_move is not None:
            view = referee.view(referee.to_move)
            yield referee, view
            referee.play(drain(referee.deal.game.load().strategies[level](view, Rng(len(view.history) + seed), 0)).move)


def normal_move(referee):
    return drain(referee.deal.game.load().strategies["normal"](referee.view(referee.to_move), Rng(0), 0)).move


def assert_reasons_hold(game, conditions, matches=6):
    """Set random moves of many positions against each other. Whatever reason is given must be true, and each must turn
    up. `conditions` maps a reason to a check of (view, move, other move, facts)."""
    parts, risk = GAMES[game].load(), shown_risk(game)

    def is_safest(view, move, other, facts):
        return all(risk(view, move) <= risk(view, each) for each in view.moves) and risk(view, move) < risk(view, other)

    def is_riskier(view, move, other, facts):
        return risk(view, move) > risk(view, other) and facts["risk"] != facts["other_risk"]

    shared = {
        "safe": lambda view, move, *rest: not risk(view, move) and is_safest(view, move, *rest),
        "safer": is_safest,
        "worth-the-risk": lambda *position: is_riskier(*position) and position[-1]["gain"] == CLEAR.mean,
        "may-pay": lambda *position: is_riskier(*position) and position[-1]["gain"] == UNCLEAR.mean,
        "gains": lambda *position: not is_riskier(*position) and position[-1]["gain"] == CLEAR.mean,
        "close": lambda *position: position[-1]["gain"] <= (0 if is_riskier(*position) else UNCLEAR.mean),
    }
    chance, seen = random.Random(0), Counter()
    for players in (3, 6):
        for _, view in decisions(game, players, range(matches)):
            if len(view.moves) == 1:
                continue
            move, other = chance.sample(view.moves[:4] + view.moves[4:][-1:], 2)
            gain = chance.choice([CLEAR, CLEAR, CLEAR, UNCLEAR, NONE])
            choice = parts.coaching.justify(view, Choice(move, "tried"), other, gain)
            seen[choice.reason] += 1
            assert choice.move == move
            assert (shared | conditions)[choice.reason](view, move, other, choice.facts), (choice, view)
            is_bolder = risk(view, move) > risk(view, other) and choice.reason in conditions
            assert gain != NONE or choice.reason == "close" or is_bolder
            quoted = choice.facts["risk"], choice.facts["other_risk"]
            assert quoted == (percent(risk(view, move)), percent(risk(view, other)))
            hint, name = parts.coaching.explain(choice, view, NAMES), parts.name_move(move)
            assert name.ja in hint.ja
            assert name.en in hint.en
            kind, more_risk = parts.coaching.fault(choice, view).key, risk(view, move) - risk(view, other)
            assert {"timid": more_risk > 0, "bold": more_risk < 0, "card": abs(more_risk) < 0.03}[kind]
    assert {*conditions, "close"} <= set(seen)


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

"""Plays CPU strategies against each other, each deal from every seat, and reports with 95% intervals."""

import json
import multiprocessing
import signal
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from pageone.cpu.strategy import Strategy, Tally, at_random, drain, rng_for
from pageone.engine import BadOptions, Deal, Options, mix, shown
from pageone.engine.referee import Referee
from pageone.games import GAMES
from pageone.games.interface import Game
from pageone.text import plain

MEASURES = ("wins", "score", "place")


class Contest(NamedTuple):
    game: str
    lineup: tuple[str, ...]
    """The strategy of each seat, before the seats are rotated."""
    options: Options
    seed: int
    effort: float


class Showing(NamedTuple):
    """How one strategy did in one deal, averaged over its seats and the rotations."""

    measures: Mapping[str, float]
    decisions: int
    seconds: float
    slowest: float


def strategies(game: Game) -> Mapping[str, Strategy[Any]]:
    return {"random": at_random, **game.load().strategies}


def line_up(game: Game, names: Sequence[str], players: int) -> tuple[str, ...]:
    """Returns a strategy for each seat. The last name fills the seats that are left."""
    known = strategies(game)
    for name in names:
        if name not in known:
            raise BadOptions(plain(f"{game.id} has no player {shown(name).en}. Known players: {', '.join(known)}."))
    if len(names) > players:
        raise BadOptions(plain(f"{len(names)} names do not fit {players} seats."))
    return (*names, *[names[-1]] * (players - len(names)))


def play_deal(job: tuple[Contest, int]) -> dict[str, Showing]:
    contest, number = job
    game, players = GAMES[contest.game], len(contest.lineup)
    known = strategies(game)
    totals = {name: dict.fromkeys(MEASURES, 0.0) for name in contest.lineup}
    times: dict[str, list[float]] = {name: [] for name in contest.lineup}
    for rotation in range(players):
        seated = contest.lineup[rotation:] + contest.lineup[:rotation]
        referee = Referee(Deal(game, players, contest.options, mix(contest.seed, number), game.rules_version))
        cpu_seed = mix(contest.seed, number, rotation)
        while (seat := referee.to_move) is not None:
            view = referee.view(seat)
            began = time.process_time()
            choice = drain(known[seated[seat]](view, rng_for(cpu_seed, view), contest.effort))
            if len(view.moves) > 1:
                times[seated[seat]].append(time.process_time() - began)
            referee.play(choice.move)
        places, scores = referee.state.result()
        for name, place, score in zip(seated, places, scores, strict=True):
            share = 1 / (players * seated.count(name))
            totals[name]["wins"] += share * (place == 1) / places.count(1)
            totals[name]["score"] += share * score
            totals[name]["place"] += share * place
    return {name: Showing(totals[name], len(spent), sum(spent), max(spent, default=0)) for name, spent in times.items()}


def play_deals(contest: Contest, deals: int, jobs: int) -> Iterator[dict[str, Showing]]:
    """Plays the deals in parallel and yields them in order, so the figures do not depend on the number of cores."""
    work = ((contest, number) for number in range(deals))
    if jobs == 1:
        yield from map(play_deal, work)
        return
    # Ctrl-C reaches every process; only the parent should act on it.
    with multiprocessing.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(play_deal, work, chunksize=max(1, min(10, deals // 100)))


def summarize(contest: Contest, deals: Sequence[Mapping[str, Showing]]) -> dict[str, Any]:
    """Returns the figures. Each deal counts as one sample, because its rotations are not independent."""
    entrants = {}
    for name in dict.fromkeys(contest.lineup):
        showings = [deal[name] for deal in deals]
        entrant: dict[str, Any] = {"seats": contest.lineup.count(name)}
        for measure in MEASURES:
            tally = Tally()
            for showing in showings:
                tally.add(showing.measures[measure])
            mean, error = tally.estimate()
            entrant[measure] = {"mean": mean, "interval": 1.96 * error if len(deals) > 1 else None}
        decisions = sum(showing.decisions for showing in showings)
        entrant["ms_per_move"] = 1000 * sum(showing.seconds for showing in showings) / max(1, decisions)
        entrant["ms_slowest"] = 1000 * max((showing.slowest for showing in showings), default=0)
        entrants[name] = entrant
    games = len(deals) * len(contest.lineup)
    return {**contest._asdict(), "deals": len(deals), "matches": games, "entrants": entrants}


def as_table(report: Mapping[str, Any]) -> str:
    def cell(figure: Mapping[str, Any], scale: int, digits: int) -> str:
        interval = "?" if figure["interval"] is None else f"{figure['interval'] * scale:.{digits}f}"
        return f"{figure['mean'] * scale:.{digits}f} ±{interval}"

    lines = [
        f"{report['game']}, {len(report['lineup'])} players, {report['matches']} matches from {report['deals']} deals,"
        f" seed {report['seed']}; 95% intervals",
        f"{'player':<12}{'wins %':>14}{'score':>18}{'place':>16}{'ms/move':>10}{'slowest':>10}",
    ]
    for name, entrant in report["entrants"].items():
        lines.append(
            f"{name:<12}{cell(entrant['wins'], 100, 1):>14}{cell(entrant['score'], 1, 3):>18}"
            f"{cell(entrant['place'], 1, 3):>16}{entrant['ms_per_move']:>10.2f}{entrant['ms_slowest']:>10.1f}"
        )
    return "\n".join(lines)


def run(contest: Contest, deals: int, jobs: int, *, as_json: bool) -> int:
    done: list[dict[str, Showing]] = []
    try:
        for deal in play_deals(contest, deals, jobs):
            done.append(deal)
            if sys.stderr.isatty():
                print(f"\r[{'#' * (30 * len(done) // deals):<30}] {len(done)}/{deals} deals", end="", file=sys.stderr)
    except KeyboardInterrupt:
        print(f"\nInterrupted after {len(done)} of {deals} deals.", end="", file=sys.stderr)
    if sys.stderr.isatty() or len(done) < deals:
        print(file=sys.stderr)
    if done:
        report = summarize(contest, done)
        print(json.dumps(report, indent=2) if as_json else as_table(report))
    return 0 if len(done) == deals else 130

"""The command line: serve, build, arena and replay."""

import argparse
import os
import sys
from collections.abc import Sequence

from pageone.engine.errors import Refusal
from pageone.engine.options import unspell
from pageone.games import find_game
from pageone.tools import arena


def _positive(word: str) -> int:
    if not word.isdecimal() or int(word) < 1:
        raise argparse.ArgumentTypeError(f"{word!r} is not a whole number from 1 up")
    return int(word)


def _arena(arguments: argparse.Namespace) -> int:
    game = find_game(arguments.game)
    players = arguments.players or max(game.players[0], len(arguments.names))
    spelled = (setting.partition("=") for setting in arguments.option)
    options = game.settle(players, arguments.preset, {key: unspell(game.option(key), word) for key, _, word in spelled})
    lineup = arena.line_up(game, arguments.names, players)
    contest = arena.Contest(game.id, lineup, options, arguments.seed, arguments.effort)
    return arena.run(contest, arguments.deals, arguments.jobs, as_json=arguments.json)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="pageone", description="With no command: build, serve and open the game.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    contest = commands.add_parser("arena", help="play CPUs against each other and measure them")
    contest.add_argument("names", nargs="*", default=["hard", "normal"], help="one a seat; the last fills the rest")
    contest.add_argument("--game", default="page-one")
    contest.add_argument("--players", type=_positive)
    contest.add_argument("--preset")
    contest.add_argument("--option", action="append", default=[], metavar="KEY=VALUE")
    contest.add_argument("--deals", type=_positive, default=200, help="each is played from every seat (default 200)")
    contest.add_argument("--seed", type=int, default=1)
    contest.add_argument("--effort", type=float, default=1.0, help="scales the CPUs' thinking (default 1)")
    contest.add_argument("--jobs", type=_positive, default=os.cpu_count() or 1, help="processes (default: all cores)")
    contest.add_argument("--json", action="store_true")
    contest.set_defaults(run=_arena)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        return int(arguments.run(arguments))
    except Refusal as error:
        print(error, file=sys.stderr)
        return 1

"""The command line: serve, build, arena and replay."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from pageone.engine import Refusal, unspell
from pageone.games import find_game
from pageone.tools import ToolError, arena, build, replay, serve, site


def _positive(word: str) -> int:
    if not word.isdecimal() or int(word) < 1:
        raise argparse.ArgumentTypeError(f"{word!r} is not a whole number from 1 up")
    return int(word)


def _port(word: str) -> int:
    if not word.isdecimal() or int(word) > 65535:
        raise argparse.ArgumentTypeError(f"{word!r} is not a port from 0 (any free one) to 65535")
    return int(word)


def _effort(word: str) -> float:
    if not word.replace(".", "", 1).isdecimal():
        raise argparse.ArgumentTypeError(f"{word!r} is not a number from 0 up")
    return float(word)


def _serve(arguments: argparse.Namespace) -> int:
    with serve.Server(arguments.port) as server:
        server.files = site.site_files()
        try:
            server.run(open_browser=not arguments.no_open)
        except KeyboardInterrupt:
            print()
    return 0


def _build(arguments: argparse.Namespace) -> int:
    build.own_files(arguments.folder)  # refuse before the slow part
    build.write_site(site.site_files(), arguments.folder)
    print(f"Wrote the site to {arguments.folder}")
    return 0


def _replay(arguments: argparse.Namespace) -> int:
    for line in replay.transcript(replay.read_record(arguments.file)):
        print(line)
    return 0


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
    parser.set_defaults(run=_serve, port=serve.USUAL_PORT, no_open=False)

    server = commands.add_parser("serve", help="build if needed, and serve the game on this computer")
    server.add_argument("--port", type=_port, default=serve.USUAL_PORT)
    server.add_argument("--no-open", action="store_true", help="do not open a browser")

    builder = commands.add_parser("build", help="write the static site into a folder")
    builder.add_argument("folder", type=Path, metavar="DIR")
    builder.set_defaults(run=_build)

    contest = commands.add_parser("arena", help="play CPUs against each other and measure them")
    contest.add_argument("names", nargs="*", default=["hard", "normal"], help="one a seat; the last fills the rest")
    contest.add_argument("--game", default="page-one")
    contest.add_argument("--players", type=_positive)
    contest.add_argument("--preset")
    contest.add_argument("--option", action="append", default=[], metavar="KEY=VALUE")
    contest.add_argument("--deals", type=_positive, default=200, help="each is played from every seat (default 200)")
    contest.add_argument("--seed", type=int, default=1)
    contest.add_argument("--effort", type=_effort, default=1.0, help="scales the CPUs' thinking (default 1)")
    contest.add_argument("--jobs", type=_positive, default=os.cpu_count() or 1, help="processes (default: all cores)")
    contest.add_argument("--json", action="store_true")
    contest.set_defaults(run=_arena)

    player = commands.add_parser("replay", help="print a record or a save move by move")
    player.add_argument("file", type=Path, metavar="FILE")
    player.set_defaults(run=_replay)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if words and words[0].startswith(("--port", "--no-open")):
        words.insert(0, "serve")
    arguments = _parser().parse_args(words)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every console has the suit signs
    try:
        return int(arguments.run(arguments))
    except (Refusal, ToolError) as error:
        print(error, file=sys.stderr)
        return 1
    except BrokenPipeError:  # as when piped into `head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        place = error.filename or "a file"
        print(f"Cannot use {place} ({error.strerror}): check that you may read and write there.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("Stopped. Run the command again to finish it.", file=sys.stderr)
        return 130

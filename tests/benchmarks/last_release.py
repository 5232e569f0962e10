"""The arena, with the last release's hard Page One CPU as one more player, `last-release`. It is read from git.

python -m tests.benchmarks.last_release hard last-release --deals 1000 --jobs 1
"""

import sys
from importlib import import_module
from tempfile import TemporaryDirectory

from pageone.games.page_one.cpu import STRATEGIES
from pageone.tools import cli
from tests.old_releases import FORMAT_1, install


def last_releases_hard(folder):
    """It knows only the rules of its day."""
    return import_module(f"{install(FORMAT_1, folder)}.games.page_one.cpu").STRATEGIES["hard"]


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        STRATEGIES["last-release"] = last_releases_hard(temporary)
        sys.exit(cli.main(["arena", *sys.argv[1:]]))

"""The arena, with the last release's hard Page One CPU as one more player, `last-release`. It is read from git.

python -m tests.benchmarks.last_release hard last-release --deals 1000 --jobs 1
"""

import subprocess
import sys
import tarfile
from importlib import import_module
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from pageone.games.page_one.cpu import STRATEGIES
from pageone.tools import cli

COMMIT = "7032b77"


def last_releases_hard(folder):
    """Its package is renamed, so that it can be imported beside today's. It knows only the rules of its day."""
    archive = subprocess.run(["git", "archive", COMMIT, "pageone"], check=True, capture_output=True).stdout
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        for member in files:
            if member.name.endswith(".py"):
                path = Path(folder, member.name.replace("pageone", "last_release", 1))
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(files.extractfile(member).read().replace(b"from pageone", b"from last_release"))
    sys.path.append(folder)
    return import_module("last_release.games.page_one.cpu").STRATEGIES["hard"]


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        STRATEGIES["last-release"] = last_releases_hard(temporary)
        sys.exit(cli.main(["arena", *sys.argv[1:]]))

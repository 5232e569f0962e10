"""Imports an earlier release from git, under another name, so that it can run beside today's code."""

import re
import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path

from pageone.tools import CHECKOUT

FORMAT_1, FORMAT_2 = "7032b77", "68f2577"


def install(commit, folder):
    """Returns the name of the release's package. Its stand-in browser is the module `stand_in` in that package."""
    name, wanted = f"release_{commit}", ["pageone", "tests/app/stand_in.py"]
    archive = subprocess.run(["git", "archive", commit, *wanted], check=True, capture_output=True, cwd=CHECKOUT).stdout
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        for member in files:
            if member.name.endswith(".py"):
                path = Path(folder, re.sub("^(pageone|tests/app)", name, member.name))
                path.parent.mkdir(parents=True, exist_ok=True)
                source = files.extractfile(member).read().decode()
                path.write_text(re.sub(r'(from |import_module\(")pageone\b', rf"\1{name}", source), encoding="utf-8")
    sys.path.append(str(folder))
    return name

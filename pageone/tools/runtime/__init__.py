"""The pinned PyScript and Pyodide: fetches them with npm, and runs Python inside them under Node."""

import gzip
import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from pageone.tools import CACHE, ToolError

HERE = Path(__file__).parent
_OLDEST_NODE = 20
_BUILDS_KEPT = 4


def fingerprint(*contents: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(content).digest() for content in contents)).hexdigest()[:12]


def _program(name: str) -> str:
    found = shutil.which(name)
    if not found:
        raise ToolError(
            f"Building the site needs {name}: install Node.js {_OLDEST_NODE} or newer from nodejs.org and try again."
        )
    return found


def _node() -> str:
    node = _program("node")
    version = _run([node, "--version"], "Node does not start").strip()
    if int(version.lstrip("v").partition(".")[0]) < _OLDEST_NODE:
        raise ToolError(
            f"Node {version} is too old: install Node.js {_OLDEST_NODE} or newer from nodejs.org and try again."
        )
    return node


def _run(command: list[str], failure: str, folder: Path | None = None) -> str:
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace", check=False)
    if done.returncode:
        lines = done.stderr.strip().splitlines() or [f"exit status {done.returncode}"]
        # npm names the cause first, and a Python traceback last.
        raise ToolError(f"{failure}: {next((line for line in lines if line.startswith('npm e')), lines[-1])}")
    return done.stdout


def npm_packages(pins: Path = HERE) -> Path:
    """Returns the node_modules folder for the lock file in `pins`, and installs it if needed."""
    names = ("package.json", "package-lock.json")
    folder = CACHE / f"npm-{fingerprint(*((pins / name).read_bytes() for name in names))}"
    if not folder.is_dir():
        _node()
        print("Fetching pinned packages with npm…", file=sys.stderr)
        CACHE.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            staging = Path(scratch, "npm")
            staging.mkdir()
            for name in names:
                shutil.copy(pins / name, staging)
            command = [_program("npm"), "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
            _run(command, "npm could not fetch the packages; check the network and try again", staging)
            if not folder.is_dir():  # a build running beside this one may have been quicker
                staging.rename(folder)
    return folder / "node_modules"


def run_in_pyodide(script: Path, job: Path) -> str:
    """Runs a script in Pyodide, with the folder `job` mounted as /job. Returns what it printed."""
    command = [_node(), str(HERE / "in_pyodide.mjs"), str(npm_packages() / "pyodide"), str(job), str(script)]
    return _run(command, f"{script.name} failed in Pyodide")


def precompiled(job: Mapping[str, object]) -> bytes:
    """Returns a zip of bytecode for a job that `precompile.py` describes. It is gzipped as a whole, which is smaller
    than file by file, and which the browser unpacks faster than Python does."""
    script, order = HERE / "precompile.py", json.dumps(job, sort_keys=True).encode()
    kind = next(iter(job))
    cached = CACHE / f"{kind}-{fingerprint(order, script.read_bytes(), (HERE / 'package-lock.json').read_bytes())}.bin"
    if cached.exists():
        return cached.read_bytes()
    npm_packages()
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        Path(scratch, "job.json").write_bytes(order)
        run_in_pyodide(script, Path(scratch))
        bytecode = gzip.compress(Path(scratch, "out.zip").read_bytes(), mtime=0)
        Path(scratch, "out.bin").write_bytes(bytecode)
        for stale in sorted(CACHE.glob(f"{kind}-*.bin"), key=os.path.getmtime)[:-_BUILDS_KEPT]:
            stale.unlink(missing_ok=True)
        os.replace(Path(scratch, "out.bin"), cached)
    return bytecode

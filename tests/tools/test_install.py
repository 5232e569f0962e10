"""Installs the committed tree outside the checkout, and runs it where there is no Node."""

import os
import subprocess
import sys
import venv

import pytest

from pageone.tools import CHECKOUT
from tests.tools.test_cli import contents, fetch_from_server


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_pageone_serves_and_builds_without_node(tmp_path, source):
    requirement = f"git+{CHECKOUT.as_uri()}"
    if source == "wheel":
        subprocess.run([sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, CHECKOUT], check=True)
        (requirement,) = tmp_path.glob("*.whl")
    venv.create(tmp_path / "env", with_pip=True)
    programs = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    subprocess.run([programs / "pip", "install", "-q", requirement], check=True)

    without_node = os.environ | {"PATH": str(programs)}
    page, wasm_type = fetch_from_server([programs / "pageone"], tmp_path, without_node)
    subprocess.run([programs / "pageone", "build", "site"], cwd=tmp_path, env=without_node, check=True)
    built = contents(tmp_path / "site")
    assert (page.encode(), wasm_type) == (built["index.html"], "application/wasm")
    assert {"sw.js", ".nojekyll"} <= built.keys()
    assert any(name.endswith(".wasm") for name in built)

import errno
import gzip
import io
import json
import os
import re
import signal
import socket
import subprocess
import sys
import zipfile
from pathlib import Path
from unittest.mock import Mock
from urllib.request import ProxyHandler, build_opener

import pytest

from pageone import GAMES
from pageone.formats.records import record_to_json
from pageone.tools import CHECKOUT, ToolError, arena, runtime, site
from pageone.tools.cli import main
from pageone.tools.serve import Server
from pageone.tools.sprites import drawings
from tests.positions import find, is_over


def refusal(capsys, *arguments):
    assert main([str(argument) for argument in arguments]) == 1
    message = capsys.readouterr().err
    assert message.count("\n") == 1
    return message


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_build_writes_a_site_without_the_tools_and_clears_only_its_own_old_files(tmp_path, monkeypatch):
    files = site.site_files()
    monkeypatch.setattr(site, "site_files", lambda: {"index.html": b"old", "runtime-old/core.js": b"old"})
    assert main(["build", str(tmp_path / "new" / "site")]) == 0
    monkeypatch.undo()
    assert main(["build", str(tmp_path / "new" / "site")]) == 0
    built = contents(tmp_path / "new" / "site")
    assert built == files | {".pageone-files": built[".pageone-files"]}
    assert {"index.html", "sw.js", ".nojekyll", "NOTICES.txt", "manifest.webmanifest"} <= built.keys()
    app = next(content for name, content in built.items() if name.startswith("assets/app-"))
    names = zipfile.ZipFile(io.BytesIO(gzip.decompress(app))).namelist()
    assert "pageone/app/app.pyc" in names
    assert not any("tools" in name for name in names)


def test_art_and_styles_stay_under_200_kb_gzipped():
    looks = [content for name, content in site.site_files().items() if name.endswith((".html", ".css", ".svg", ".png"))]
    looks.append("".join(drawings("symbol").values()).encode())  # these travel inside the app's archive
    assert sum(len(gzip.compress(content)) for content in looks) < 200_000


def test_every_picture_that_a_game_needs_is_in_the_page():
    page = site.site_files()["index.html"].decode()
    ids = re.findall(r' id="([^"]+)"', page.partition("<template")[0])
    assert len(ids) == len(set(ids))
    assert {f"tile-{game}" for game in GAMES} | set(re.findall(r'href="#([^"]+)"', page)) <= set(ids)


@pytest.mark.parametrize("built_before", [False, True])
def test_build_refuses_a_folder_with_someone_elses_files_and_deletes_nothing(tmp_path, capsys, built_before):
    if built_before:
        main(["build", str(tmp_path)])
    (tmp_path / "diary.txt").write_text("mine")
    before = contents(tmp_path)
    assert "such as diary.txt" in refusal(capsys, "build", tmp_path)
    assert "is a file" in refusal(capsys, "build", tmp_path / "diary.txt")
    assert contents(tmp_path) == before


def test_missing_node_is_one_sentence(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(runtime, "CACHE", tmp_path / "cache")
    assert "install Node.js 20" in refusal(capsys, "build", tmp_path / "site")


@pytest.mark.parametrize("command", [["serve"], []])
def test_a_busy_port_is_one_sentence(capsys, command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in refusal(capsys, *command, "--no-open", "--port", taken.getsockname()[1])


def fetch_from_server(command, folder, environment=None):
    """The page and the type of the WebAssembly, from a server that the command starts."""
    arguments = [*command, "serve", "--no-open", "--port", "0"]
    with subprocess.Popen(arguments, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            address, get = (
                re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0],
                build_opener(ProxyHandler({})).open,
            )
            wasm = re.search(r'"([^"]+\.wasm)"', get(address + "sw.js").read().decode())[1]
            return get(address).read().decode(), get(address + wasm).headers["Content-Type"]
        finally:
            server.terminate()


def test_serve_needs_nothing_beyond_the_standard_library():
    page, wasm_type = fetch_from_server([sys.executable, "-S", "-m", "pageone"], CHECKOUT)
    assert 'id="app"' in page
    assert wasm_type == "application/wasm"


def test_with_no_command_it_opens_the_browser(monkeypatch):
    opened = []
    monkeypatch.setattr("pageone.tools.serve.USUAL_PORT", 0)
    monkeypatch.setattr("webbrowser.open", opened.append)
    monkeypatch.setattr("pageone.tools.serve.Server.serve_forever", lambda server: signal.raise_signal(signal.SIGINT))
    assert main([]) == 0
    assert opened[0].startswith("http://127.0.0.1:")


def arena_report(capsys, *arguments):
    assert main(["arena", "--json", *arguments]) == 0
    report = json.loads(capsys.readouterr().out)
    return {
        name: {measure: entrant[measure] for measure in arena.MEASURES} for name, entrant in report["entrants"].items()
    }


def test_the_arena_repeats_from_a_seed_on_any_number_of_cores(capsys):
    contest = ("tips", "random", "--players", "3", "--preset", "loaded", "--option", "penalty=2", "--deals", "30")
    report = arena_report(capsys, *contest, "--jobs", "1")
    assert report == arena_report(capsys, *contest, "--jobs", "2")
    assert report != arena_report(capsys, *contest, "--seed", "2")
    assert report["tips"]["wins"]["mean"] + 2 * report["random"]["wins"]["mean"] == pytest.approx(1)
    assert 0 < report["tips"]["wins"]["interval"] < 0.2


def test_the_arena_plays_each_deal_from_every_seat(monkeypatch):
    seats = []

    def spy(view, rng, effort):
        if not any(event.seat == view.seat and event.kind in ("play", "draw", "penalty") for event in view.history):
            seats.append((view.seat, view.hand))
        return arena.at_random(view, rng, effort)

    monkeypatch.setattr(arena, "strategies", lambda game: {"spy": spy, "random": arena.at_random})
    arena.play_deal((arena.Contest("page-one", ("spy", "random", "random"), GAMES["page-one"].settle(3), 1, 0), 0))
    assert sorted(seat for seat, _ in seats) == [0, 1, 2]
    assert len({card for _, hand in seats for card in hand}) == 15


def test_the_arena_lists_the_known_names(capsys):
    assert "tips" in refusal(capsys, "arena", "genius")
    assert "goblin-poker" in refusal(capsys, "arena", "--game", "uno")
    assert "mau-mau" in refusal(capsys, "arena", "--preset", "uno")


def test_ctrl_c_prints_what_was_measured_so_far(capsys, monkeypatch):
    def interrupted(contest, deals, jobs):
        yield from (arena.play_deal((contest, number)) for number in range(3))
        raise KeyboardInterrupt

    monkeypatch.setattr(arena, "play_deals", interrupted)
    assert main(["arena", "normal", "easy"]) == 130
    assert "6 matches from 3 deals" in capsys.readouterr().out


@pytest.mark.parametrize("game", GAMES)
def test_replay_prints_every_move_of_a_record_or_a_save(tmp_path, capsys, game):
    save, printed = find(is_over, game), []
    for text in (save.to_text(), record_to_json(save.record)):
        (tmp_path / "match.json").write_text(text, encoding="utf-8-sig")
        assert main(["replay", str(tmp_path / "match.json")]) == 0
        printed.append(capsys.readouterr().out)
    assert printed[0] == printed[1]
    moves, _, result = printed[0].partition("Result:")
    assert re.findall(r"^ *\d+\. seat \d: (\S+)", moves, re.MULTILINE) == list(save.record.moves)
    assert result.count("seat") == 4


def test_replay_explains_a_bad_file(tmp_path, capsys):
    assert "Cannot read" in refusal(capsys, "replay", tmp_path / "missing.json")
    (tmp_path / "bad.json").write_text("{")
    assert "not valid JSON" in refusal(capsys, "replay", tmp_path / "bad.json")
    assert "is an export" in refusal(capsys, "replay", CHECKOUT / "tests/fixtures/format-1/export.json")


def test_ctrl_c_during_a_build_is_one_line(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(site, "site_files", Mock(side_effect=KeyboardInterrupt))
    assert main(["build", str(tmp_path)]) == 130
    assert capsys.readouterr().err.count("\n") == 1


@pytest.mark.parametrize(
    ("refused", "code"), [("mkdir", errno.EROFS), ("is_file", errno.EACCES)], ids=["read-only", "unreadable"]
)
def test_a_folder_that_cannot_be_used_is_one_line_that_names_it(tmp_path, capsys, monkeypatch, refused, code):
    def refuse(path, *arguments, **options):  # permissions would not stop the root user
        raise OSError(code, os.strerror(code), str(path))

    monkeypatch.setattr(runtime, "CACHE", tmp_path / "cache")
    monkeypatch.setattr(Path, refused, refuse)
    assert main(["build", str(tmp_path / "site")]) == 1
    message = capsys.readouterr().err.splitlines()[-1]
    assert str(tmp_path) in message
    assert os.strerror(code) in message


def test_a_failed_npm_download_is_one_line():
    noisy = "import sys; sys.exit('npm error code ECONNRESET\\nnpm error network aborted\\nnpm error A log is in')"
    with pytest.raises(ToolError, match=r"^npm failed: npm error code ECONNRESET$"):
        runtime._run([sys.executable, "-c", noisy], "npm failed")


def test_an_old_python_is_told_so_in_one_line():
    pretend = "import sys, runpy; sys.version_info = (3, 10, 4); runpy.run_module('pageone', run_name='__main__')"
    done = subprocess.run([sys.executable, "-c", pretend], cwd=CHECKOUT, capture_output=True, text=True, check=False)
    assert re.fullmatch(r"Page One needs Python 3\.11 or newer.*\n", done.stderr)


def test_serve_answers_head_and_takes_a_dropped_download_in_one_line(capsys):
    with Server(0) as server:
        server.files, server.daemon_threads = {"index.html": bytes(30_000_000)}, False
        for method in ("HEAD", "GET"):
            with socket.create_connection(server.server_address) as client:
                client.sendall(f"{method} / HTTP/1.0\r\n\r\n".encode())
                server.handle_request()
                answer = client.makefile("rb").read(1000)
            assert b"Content-Length: 30000000" in answer
            assert answer.endswith(b"\r\n\r\n") == (method == "HEAD")
    assert re.fullmatch(r"A download was dropped: .*\n", capsys.readouterr().err)

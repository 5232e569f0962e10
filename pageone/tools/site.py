"""Puts the static site together, in memory. Every address in it is relative, so it works under any path."""

import ast
import base64
import hashlib
import json
import re
import sys
from collections.abc import Mapping
from pathlib import Path

from pageone.app.ui import pictures_in
from pageone.games import DEFAULT_GAME
from pageone.tools import BUNDLED_SITE, CHECKOUT, PACKAGE, STATIC, runtime
from pageone.tools.first_paint import templates
from pageone.tools.runtime import fingerprint
from pageone.tools.runtime.sitecustomize import ABSENT
from pageone.tools.sprites import drawings, sprite_sheet

Files = dict[str, bytes]

# What PyScript's own Python imports, and what the standard library imports only inside a function that we reach:
# to format a traceback, to decode an imported file, or to warn.
_UNSEEN_IMPORTS = (
    *("asyncio", "base64", "html", "inspect", "json", "pathlib", "pyodide.ffi", "pyodide.code"),
    *("ast", "linecache", "tokenize", "traceback", "unicodedata", "warnings"),
    *(f"encodings.{name}" for name in ("ascii", "cp437", "latin_1", "utf_8_sig", "unicode_escape")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
)
_UNUSED_PYSCRIPT = ("fs", "media", "web")
_PLUGINS = ("codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal")
_END_OF_STYLES = ":root { --styles-complete: 1; }"  # the boot script looks for it
_AS_THEY_ARE = ("manifest.webmanifest", "icon-180.png", "icon-192.png", "icon-512.png", "icon.svg")


def site_files() -> Files:
    if BUNDLED_SITE.is_dir():
        files = (path for path in BUNDLED_SITE.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
        return {path.relative_to(BUNDLED_SITE).as_posix(): path.read_bytes() for path in files}
    return assemble(shipped_sources())


def shipped_sources() -> dict[str, str]:
    paths = (path for path in sorted(PACKAGE.rglob("*.py")) if path.name != "__main__.py")
    return {
        path.relative_to(CHECKOUT).as_posix(): _read(path) for path in paths if PACKAGE / "tools" not in path.parents
    }


def assemble(sources: Mapping[str, str], absent: tuple[str, ...] = ABSENT) -> Files:
    packages = runtime.npm_packages()
    files, folder = _runtime_files(packages)

    def add(name: str, content: bytes) -> str:
        """Adds a file with its content's hash in the name, so that no cache can serve one release's file to another."""
        stem, _, suffix = name.partition(".")
        path = f"assets/{stem}-{fingerprint(content)}.{suffix}"
        files[path] = content
        return path

    # Not named .gz, which some hosts would unpack on the way.
    stdlib = add("stdlib.bin", runtime.precompiled({"imports": _standard_imports(sources), "absent": absent}))
    app = add("app.bin", runtime.precompiled({"sources": {**_companions(packages), **sources}}))
    main = add("main.txt", _read(CHECKOUT / "main.py").encode())  # some hosts will not serve .py
    qr = {name: (packages / "qr" / name).read_bytes() for name in ("index.js", "decode.js")}
    qr = {f"qr-{fingerprint(*qr.values())}/{name}": content for name, content in qr.items()}
    files |= qr
    wasm = f"{folder}/pyodide.asm.wasm"
    lock = json.loads(_read(packages / "pyodide/pyodide-lock.json"))
    release = {
        "mainGame": DEFAULT_GAME.id,
        "modules": [f"{folder}/{name}" for name in ("interpreter.mjs", "pyodide.asm.mjs", "pyodide.mjs", "core.js")],
        "wasm": wasm,
        "stdlib": stdlib,
        "app": app,
        "qr": list(qr),
        "sizes": {path: len(files[path]) for path in (wasm, stdlib, app, main)},
        "lock": {"info": lock["info"], "packages": {}},
    }
    scripts = [_read(runtime.HERE / "workarounds.js"), _read(STATIC / "js/boot.js")]
    boot = add("boot.js", "\n".join([f"const RELEASE = {json.dumps(release)};", *scripts]).encode())
    styles = add("style.css", "\n".join([*map(_read, _style_sheets()), _END_OF_STYLES]).encode())
    files |= {name: (STATIC / name).read_bytes() for name in _AS_THEY_ARE}
    files["NOTICES.txt"] = _notices(packages)
    page, worker = _page(styles, _scripts(f"./{folder}/interpreter.mjs", main, boot)), _read(STATIC / "js/sw.js")
    release_id = fingerprint(page.encode(), worker.encode(), *files.values())
    precache = {"./": "", **{path: _integrity(content) for path, content in files.items()}}
    files["sw.js"] = (
        f'const RELEASE = "{release_id}";\nconst FILES = {json.dumps(precache, indent=1)};\n{worker}'.encode()
    )
    files["index.html"] = page.replace("<html ", f'<html data-release="{release_id}" ', 1).encode()
    files[".nojekyll"] = b""
    return files


def _style_sheets() -> list[Path]:
    return [*sorted((STATIC / "css").glob("*.css")), *sorted((PACKAGE / "games").glob("*/table.css"))]


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def _runtime_files(packages: Path) -> tuple[Files, str]:
    """Returns the runtime's files. They refer to each other by name, so the hash goes into their folder's name."""
    pyscript = packages / "@pyscript/core/dist"
    paths = [packages / "pyodide" / name for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")]
    paths += [
        pyscript / "core.js",
        *pyscript.glob("core-*.js"),
        *pyscript.glob("error-*.js"),
        runtime.HERE / "interpreter.mjs",
    ]
    contents = {path.name: path.read_bytes() for path in paths}
    folder = f"runtime-{fingerprint(*contents.values())}"
    return {f"{folder}/{name}": content for name, content in contents.items()}, folder


def _companions(packages: Path) -> dict[str, str]:
    """Returns the modules from outside the package that are shipped in the app's archive."""
    paths = sorted((packages / "@pyscript/core/src/stdlib/pyscript").glob("*.py"))
    pyscript = {f"pyscript/{path.name}": _read(path) for path in paths if path.stem not in _UNUSED_PYSCRIPT}
    return {
        "sitecustomize.py": _read(runtime.HERE / "sitecustomize.py"),
        "drawings.py": f"SYMBOLS = {drawings('symbol')!r}",
        **pyscript,
    }


def _standard_imports(sources: Mapping[str, str]) -> list[str]:
    names = set()
    for source in sources.values():
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.module:
                names.add(node.module)
    return sorted({name for name in names if name.partition(".")[0] in sys.stdlib_module_names} | set(_UNSEEN_IMPORTS))


def _scripts(interpreter: str, main: str, boot: str) -> str:
    # PyScript fetches a plug-in unless both of its interpreters, MicroPython too, are told to do without.
    no_plugins = {"plugins": [f"!{plugin}" for plugin in _PLUGINS]}
    return (
        f"<mpy-config hidden>{json.dumps(no_plugins)}</mpy-config>\n"
        f"<py-config hidden>{json.dumps({'interpreter': interpreter, **no_plugins})}</py-config>\n"
        f'<script type="py" src="{main}"></script>\n<script src="{boot}"></script>'
    )


def _page(styles: str, scripts: str) -> str:
    head = (
        f'<link rel="preload" as="style" href="{styles}">\n<link rel="manifest" href="manifest.webmanifest">\n'
        '<link rel="icon" href="icon.svg">\n<link rel="apple-touch-icon" href="icon-180.png">'
    )
    watchdog = _read(STATIC / "js/watchdog.js")
    shell = _read(STATIC / "shell.html").replace("<!-- build: watchdog -->", f"<script>{watchdog}</script>")
    shell = shell.replace("<!-- build: styles -->", f'<link rel="stylesheet" href="{styles}">')
    painted = "\n".join(f'<template id="{name}">{markup}</template>' for name, markup in templates().items())
    body = "\n".join([shell, sprite_sheet(pictures_in(painted)), painted, scripts])
    page = _read(CHECKOUT / "index.html").replace("<!-- build: head -->", head)
    page = page.replace("WATCHDOG_HASH", _integrity(watchdog.encode()))
    return re.sub(r"<!-- build: unbuilt -->.*<!-- /unbuilt -->", lambda _: body, page, flags=re.DOTALL)


def _notices(packages: Path) -> bytes:
    versions = json.loads(_read(runtime.HERE / "package.json"))["dependencies"]
    notices = _read(STATIC / "licences/NOTICES.txt").format(
        pyscript=versions["@pyscript/core"], pyodide=versions["pyodide"], qr=versions["qr"]
    )
    texts = [
        CHECKOUT / "LICENSE",
        packages / "@pyscript/core/LICENSE",
        packages / "qr/LICENSE-MIT",
        *sorted((STATIC / "licences").glob("LICENSE-*")),
    ]
    return f"\n\n{'=' * 80}\n\n".join([notices, *map(_read, texts)]).encode()

"""The first Python to run in the browser, ahead of Pyodide's own imports, which it makes cheaper."""

import gc
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, cast
from zipimport import zipimporter

APP = "/app.zip"
# Imported at start by Pyodide, PyScript or the standard library, for functions that a game seldom or never reaches.
DEFERRED = ("_colorize", "base64", "html", "locale")
# Their importers do without them, and so does the game. The build leaves them out.
ABSENT = ("ssl", "_ssl", "bz2", "lzma", "compression")


class SingleReadImporter(zipimporter):
    """The standard one reads and unpacks each module twice, the first time only to learn the name of its file."""

    def get_filename(self, fullname: str) -> str:
        name = fullname.rpartition(".")[2]
        return f"{self.archive}/{self.prefix}{name}{'/__init__' if self.is_package(fullname) else ''}.pyc"


class PrecompiledPyScript:
    """PyScript writes its Python package out as source. The app's archive holds the same package as bytecode."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return SingleReadImporter(APP).find_spec(name) if name == "pyscript" else None


def defer(name: str) -> None:
    """Importing the module is free from here on, and the first use of anything in it loads it."""

    def load(attribute: str) -> Any:
        if sys.modules[name] is stand_in:
            del sys.modules[name]
        return getattr(__import__(name), attribute)

    stand_in = sys.modules[name] = ModuleType(name)
    vars(stand_in)["__getattr__"] = load


def main() -> None:
    gc.disable()  # nothing that start-up makes is garbage; `pageone.browser.start` switches it back on
    sys.path_hooks.insert(0, SingleReadImporter)
    sys.path_importer_cache.clear()
    sys.meta_path.insert(0, PrecompiledPyScript)
    sys.modules.update(dict.fromkeys(ABSENT, cast(ModuleType, None)))  # fails sooner than a search would
    for name in DEFERRED:
        defer(name)


if __name__ == "sitecustomize":
    main()

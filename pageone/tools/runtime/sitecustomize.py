"""The first Python to run in the browser, ahead of Pyodide's own imports, which it makes cheaper.

It does not import `typing`, which would be read before the quicker importer is in place.
"""

import sys
from importlib.machinery import ModuleSpec
from types import ModuleType, SimpleNamespace
from zipimport import ZipImportError, zipimporter

APP = "/app.zip"
# Imported at start by Pyodide, PyScript or the standard library, for functions that a game seldom or never reaches.
DEFERRED = ("_colorize", "base64", "html", "locale")
# Their importers do without them, and so does the game. The build leaves them out.
ABSENT = ("ssl", "_ssl", "bz2", "lzma", "compression", "shutil", "tempfile", "zipfile")


class SingleReadImporter(zipimporter):
    """A faster zip importer. The standard one unpacks each module twice, and makes slow `stat` calls."""

    def __init__(self, path: str) -> None:
        stem, suffix, folder = path.partition(".zip")
        if not suffix:
            raise ZipImportError(path)
        self.archive, self.prefix = stem + suffix, f"{folder[1:]}/" if folder else ""

    def get_filename(self, fullname: str) -> str:
        name = fullname.rpartition(".")[2]
        return f"{self.archive}/{self.prefix}{name}{'/__init__' if self.is_package(fullname) else ''}.pyc"


class PrecompiledPyScript:
    """PyScript writes its Python package out as source. The app's archive holds the same package as bytecode."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return SingleReadImporter(APP).find_spec(name) if name == "pyscript" else None


def defer(name: str) -> None:
    """Makes importing the module free. It is really loaded when something in it is first used."""

    def load(attribute: str) -> object:
        if sys.modules[name] is stand_in:
            del sys.modules[name]
        return getattr(__import__(name), attribute)

    stand_in = sys.modules[name] = ModuleType(name)
    vars(stand_in)["__getattr__"] = load


def read_each_module_once() -> None:
    sys.path_hooks.insert(0, SingleReadImporter)
    sys.path_importer_cache.clear()


def use_precompiled_pyscript() -> None:
    sys.meta_path.insert(0, PrecompiledPyScript)


def defer_seldom_used_modules() -> None:
    for name in DEFERRED:
        defer(name)


def do_without_packages() -> None:
    """Replaces Pyodide's package loader, which is unused and slow to import, with what start-up needs from it."""
    loader = sys.modules["pyodide._package_loader"] = ModuleType("pyodide._package_loader")
    folder = SimpleNamespace(__str__=lambda: "/usr/lib")
    vars(loader).update(SITE_PACKAGES=folder, DSO_DIR=folder, init_loaded_packages=lambda: None)
    sys.modules.update(dict.fromkeys(ABSENT))  # type: ignore[arg-type]  # None fails sooner than a search would


def main() -> None:
    """Applies the patches. Keep each only while `python -m tests.benchmarks.patches` shows that it helps."""
    read_each_module_once()
    use_precompiled_pyscript()
    defer_seldom_used_modules()
    do_without_packages()


if __name__ == "sitecustomize":
    main()

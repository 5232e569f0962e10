"""Runs inside Pyodide, so that the bytecode is of the browser's Python by construction.

Reads /job/job.json and writes /job/out.zip. The job holds either `sources` (path -> text), or `imports`: then the
sources are those modules of the standard library that Pyodide's own start and these imports load, less `absent`.
"""

import ast
import sys


def loaded_sources(imports: list[str], absent: list[str]) -> dict[str, str]:
    for name in imports:
        __import__(name)
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    files = [spec.origin for spec in specs if spec and spec.origin and spec.name.partition(".")[0] not in absent]
    archive = next(path for path in sys.path if path.endswith(".zip"))
    import zipfile  # only now, or it would count as needed

    with zipfile.ZipFile(archive) as library:
        paths = {file.removeprefix(archive + "/") for file in files if file.startswith(archive)}
        return {path: library.read(path).decode() for path in paths}


def without_annotations(source: str) -> ast.Module:
    """Removes the annotations of functions and module variables, which Python 3.14 would compile into unused code."""
    tree = ast.parse(source)
    for statement in tree.body:
        if isinstance(statement, ast.AnnAssign):
            statement.simple = 0  # such an annotation is not stored
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return tree


def write_bytecode(sources: dict[str, str]) -> None:
    import marshal
    import zipfile
    from importlib.util import MAGIC_NUMBER

    header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # never checked against a source
    with zipfile.ZipFile("/job/out.zip", "w") as archive:
        # Files with the same name are alike, and compress better side by side.
        for path in sorted(sources, key=lambda path: (path.split("/")[:2], path.rpartition("/")[2], path)):
            source = without_annotations(sources[path]) if path.startswith("pageone/") else sources[path]
            code = compile(source, path, "exec", dont_inherit=True, optimize=2)
            archive.writestr(zipfile.ZipInfo(path + "c"), header + marshal.dumps(code))


def main() -> None:
    import json

    with open("/job/job.json", encoding="utf-8") as file:
        job = json.load(file)
    write_bytecode(job.get("sources") or loaded_sources(job["imports"], job["absent"]))


if __name__ == "__main__":
    main()

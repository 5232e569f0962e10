"""Writes the site into a folder, and never touches a file that an earlier build did not write."""

from collections.abc import Mapping
from pathlib import Path

from pageone.tools import ToolError

LISTING = ".pageone-files"
_LITTER = frozenset({".DS_Store", "Thumbs.db"})


def own_files(folder: Path) -> set[str]:
    """Returns the files that an earlier build wrote there. Raises ToolError if the folder holds anything else."""
    if folder.exists() and not folder.is_dir():
        raise ToolError(f"{folder} is a file: name a new or empty folder instead.")
    listing = folder / LISTING
    listed = {LISTING, *listing.read_text(encoding="utf-8").splitlines()} if listing.is_file() else set()
    present = set()
    for path in folder.rglob("*"):
        name = path.relative_to(folder).as_posix()
        if path.is_symlink() or (path.is_file() and name not in listed and path.name not in _LITTER):
            raise ToolError(
                f"{folder} holds files that this build did not write, such as {name}: name a new or empty folder."
            )
        if name in listed and path.is_file():
            present.add(name)
    return present


def write_site(files: Mapping[str, bytes], folder: Path) -> None:
    earlier = own_files(folder) - {LISTING}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # Listed first, so that a build that is cut off can be run again.
        (folder / LISTING).write_text("\n".join(sorted(earlier | set(files))), encoding="utf-8")
        for name, content in files.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_bytes(content)
        for name in earlier - set(files):
            (folder / name).unlink()
            if (folder / name).parent != folder and not any((folder / name).parent.iterdir()):
                (folder / name).parent.rmdir()
        (folder / LISTING).write_text("\n".join(sorted(files)), encoding="utf-8")
    except OSError as error:
        raise ToolError(f"Cannot write to {folder} ({error.strerror}): name another folder.") from None

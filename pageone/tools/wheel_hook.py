"""Builds the site into the wheel, so that running an installed Page One needs no Node."""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleSite(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = Path(tempfile.mkdtemp())
        if version == "editable":  # a checkout builds its site afresh
            return
        sys.path.insert(0, self.root)
        from pageone.tools.build import LISTING, write_site
        from pageone.tools.site import site_files

        write_site(site_files(), self._scratch)
        (self._scratch / LISTING).unlink()
        build_data["force_include"][str(self._scratch)] = "pageone/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self._scratch)

import re
from collections import Counter

from pageone.tools import PACKAGE, STATIC


def test_no_two_drawings_share_an_id():
    """The sprite sheet is one document, in which the later would silently stand in for the earlier."""
    paths = [*(STATIC / "art").glob("*.svg"), *(PACKAGE / "games").glob("*/tile.svg")]
    ids = Counter(name for path in paths for name in re.findall(r' id="([^"]+)"', path.read_text(encoding="utf-8")))
    assert ids
    assert [name for name, count in ids.items() if count > 1] == []

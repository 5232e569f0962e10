"""One exception for each kind of mistake. `str(error)` is English; `error.text` has both languages for the page."""

from pageone.text import Text, quoted, unquoted


class Refusal(ValueError):
    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text

    def __str__(self) -> str:
        return unquoted(self.text.en)


class IllegalMove(Refusal):
    """The move is not legal now. The match is unchanged."""


class BadOptions(Refusal):
    """The game, player count, preset, option or level is unknown or impossible."""


class BadRecord(Refusal):
    """The text is not a record that this version can replay."""


def shown(value: object) -> Text:
    """Quotes a bad value for an error message, shortened if it is long."""
    too_big = isinstance(value, int) and value.bit_length() > 200
    words = "…" if too_big else ascii(value) if isinstance(value, str) and not value.isprintable() else repr(value)
    return quoted(words if len(words) <= 40 else words[:39] + "…")

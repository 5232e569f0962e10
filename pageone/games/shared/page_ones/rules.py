"""The limit that ends a game which would otherwise never end."""

# Without a limit, drawing until playable can loop for ever on four wild cards.
MAX_RESHUFFLES = 30


class OutOfReshuffles(Exception):
    """Breaks off a move that needs one reshuffle too many. It never leaves `play`."""

"""Setting up a match: the form, its stored set-ups, and the links that fill it in."""

"""The table of any game: its model and its drawing. It knows the match only through clients, so it sees no secret."""

"""The review of a finished match, in which the coach judges one player's moves."""

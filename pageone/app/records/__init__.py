"""The records of matches played alone, and the list of recent matches."""

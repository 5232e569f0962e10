"""The puzzles: one attempt at a puzzle, its screen, and the list of them."""

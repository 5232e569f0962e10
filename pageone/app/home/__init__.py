"""The home screen, and the start-up notices on it."""

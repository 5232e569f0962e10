"""Helpers that several games use. No game imports another game."""

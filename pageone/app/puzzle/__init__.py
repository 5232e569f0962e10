"""A puzzle being played."""

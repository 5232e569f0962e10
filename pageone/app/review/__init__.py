"""A finished match: its result and its review."""

"""Runs the rules of any game: legal moves, views, events and records. It has no clock, drawing or CPU."""

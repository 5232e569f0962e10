"""Judges people's decisions, and turns them into an accuracy, a rank and a habit to work on."""

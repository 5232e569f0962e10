"""Starts matches, and joins a master, its CPUs and a table."""

"""Saving, starting and running a match, and the screen of a match that is played on this device alone."""

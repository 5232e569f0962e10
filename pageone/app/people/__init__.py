"""The members of the family: their stored list, and the screen that edits it."""

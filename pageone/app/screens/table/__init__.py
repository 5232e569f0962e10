"""The live table of any game. Only `screen` knows the match; the drawing knows only the table's model."""

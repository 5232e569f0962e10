"""The model of a live table. It knows the match only through its clients."""

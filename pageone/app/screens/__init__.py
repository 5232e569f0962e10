"""Each screen is a function from the app to a tree of markup, with what its controls do."""

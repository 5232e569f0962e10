"""The data in which a game describes what to show and say. Nothing here draws."""

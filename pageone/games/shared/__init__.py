"""What several games use: helpers, never ancestors. No game imports another game."""

"""Screens, pacing, saves and settings: plain Python that runs without a browser."""

"""The command line. Never shipped to the browser."""

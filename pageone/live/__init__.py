"""Runs a match as messages between one master and a client for each seat. It draws nothing."""

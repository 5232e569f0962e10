"""A live match, with no screen in it: one master, and a client for each seat."""

"""The family league: the ledger of matches, the seasons, the standings and their screen."""

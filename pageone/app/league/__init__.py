"""The league: standings from the ledger, and their picture."""

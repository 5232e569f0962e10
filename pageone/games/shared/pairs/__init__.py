"""What the six Pairs games share: a deck, a tie-break, a pot and a way of speaking. Each has its own turn structure."""

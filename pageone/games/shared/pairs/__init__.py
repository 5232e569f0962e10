"""What the six Pairs games share: the deck, tie-breaks, the pot and their words. Each has its own turn order."""

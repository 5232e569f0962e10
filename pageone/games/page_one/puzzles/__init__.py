"""詰めページワン: with every hand and the top of the stock open, go out first within so many turns."""

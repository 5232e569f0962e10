"""The seats and the rules that a match is played with."""

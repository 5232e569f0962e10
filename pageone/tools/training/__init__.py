"""Learns the weights of the hard Page One CPU. Needs numpy: `python -m pageone.tools.training --help`."""

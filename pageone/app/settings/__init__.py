"""The settings of the device: what they are, how they are stored, and their screen."""

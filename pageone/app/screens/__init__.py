"""Functions from a screen's model to markup. `registry` lists the screens."""

"""A finished match: counting it, and the result screen."""

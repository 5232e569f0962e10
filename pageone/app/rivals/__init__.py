"""The ladder of rivals: which have been beaten, and its screen."""

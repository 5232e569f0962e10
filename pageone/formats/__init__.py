"""Turns values into JSON and back, for stored documents and for messages alike."""

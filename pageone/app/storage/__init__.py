"""Keeps typed documents in the browser's storage. Each feature defines its own keys and documents."""

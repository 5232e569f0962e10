"""Rooms let several devices play one match. The host's device runs it, and guests connect over WebRTC."""

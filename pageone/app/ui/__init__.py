"""Markup, typesetting and controls, with nothing of any screen."""

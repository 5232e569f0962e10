"""The building blocks of every screen: markup, typesetting, furigana and controls."""

"""Proof a drawn face for what can't be read on it."""

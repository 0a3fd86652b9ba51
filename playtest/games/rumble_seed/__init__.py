"""Rumble Seed and its variants, played by machine."""

"""Rumble Seed's bots."""

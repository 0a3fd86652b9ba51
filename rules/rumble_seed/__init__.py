"""Rumble Seed as typed data."""

"""Publish a game: its site, and the scorer that runs in a browser."""

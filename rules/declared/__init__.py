"""The ruleset of a game whose scoring is written in its own folder."""

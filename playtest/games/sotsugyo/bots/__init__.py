"""Sotsugyo's bots."""

"""Lay out what's new in a draft, for its players."""

"""Lay out a tuck box for a deck."""

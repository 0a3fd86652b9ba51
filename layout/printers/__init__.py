"""Measure and correct a printer's errors."""

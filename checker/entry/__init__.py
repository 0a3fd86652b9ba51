"""Collect a tableau one answer at a time, and write it as a file."""

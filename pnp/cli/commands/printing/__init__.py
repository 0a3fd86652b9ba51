"""The commands that make and print cards."""

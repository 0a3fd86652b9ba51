"""The commands that set up a shell or an editor."""

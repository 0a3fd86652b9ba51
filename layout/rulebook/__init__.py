"""Rulebooks: Markdown is read into blocks, set as strips, and dealt onto pages."""

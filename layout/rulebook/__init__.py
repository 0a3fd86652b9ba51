"""Lay out rulebooks: read Markdown into blocks, set them as strips, and fill pages with those."""

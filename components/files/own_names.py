"""The names by which a folder is known to be a game, or pnp's output."""

MANIFEST = "game.yaml"
THEME_FILE = "theme.yaml"
READING_SUFFIX = ".pnp.yaml"
"""Ends the name of the file beside a table that says how it is read."""
OUTPUT_FOLDER = "pnp-out"
EXPORT_LIST = ".pnp-export"
"""The file that lists the name and SHA-256 of each file that an export put in its folder."""

"""Locate the user's data folder, which holds what belongs to no game's folder."""

import os
from pathlib import Path

import click


def home() -> Path:
    """Return `$PNP_HOME`, else the system's folder for application data. It may not exist yet."""
    return Path(os.environ.get("PNP_HOME") or click.get_app_dir("pnp")).expanduser()

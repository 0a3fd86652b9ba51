"""Locate the user's data folder, which holds what belongs to no game's folder."""

import os
from pathlib import Path


def home() -> Path:
    """Return `$PNP_HOME`, else the system's folder for application data. It may not exist yet."""
    import click  # noqa: PLC0415 (the checker must run without it, and seldom needs this folder)

    return Path(os.environ.get("PNP_HOME") or click.get_app_dir("pnp")).expanduser()

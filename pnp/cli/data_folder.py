"""Locate the user's data folder, which holds saved answers, records and printer profiles."""

import os
from pathlib import Path

import click


def home() -> Path:
    """Return `$PNP_HOME`, else the system's folder for application data. It may not exist yet."""
    return Path(os.environ.get("PNP_HOME") or click.get_app_dir("pnp")).expanduser()


def printers() -> Path:
    return home() / "printers"


def database(given: Path | None) -> Path:
    return given or home() / "playtests.db"

"""The folder in which pnp keeps what belongs to its user: drafts, records and printers."""

import os
from pathlib import Path

import click


def home() -> Path:
    """`$PNP_HOME`, else the system's folder for an application's data. It may not exist yet."""
    return Path(os.environ.get("PNP_HOME") or click.get_app_dir("pnp")).expanduser()


def printers() -> Path:
    return home() / "printers"


def database(given: Path | None) -> Path:
    return given or home() / "playtests.db"

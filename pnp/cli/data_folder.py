"""Locate the saved games in the user's data folder."""

import os
from pathlib import Path

from components.files.data_folder import home
from components.files.outputs import DATABASE_NAME
from components.messages import tr
from components.problems import FileError, Place, Problem


def database(given: Path | None) -> Path:
    return given or home() / DATABASE_NAME


def existing_database(given: Path | None) -> Path:
    """Return the database to read. The default one may not exist yet, but a named one must."""
    if given and not os.path.exists(given):
        message = tr("There is no such database.")
        fix = tr("Check the name after --db, or leave --db out to read your own.")
        raise FileError(Problem("missing-database", message, fix, Place(str(given))))
    return database(given)

"""Read and write printer profiles: how far off a printer is, as read from the calibration page."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal

import yaml
from pydantic import Field

from components.files.access import inside, write_own_file
from components.files.data_folder import home
from components.files.yaml_reader import read_document
from components.messages import tr
from components.model.validation import Model, Version, validate
from components.problems import NOWHERE, FileError, Problem, excerpt, suggestion

Offset = Annotated[float, Field(ge=-15, le=15)]
Scale = Annotated[float, Field(ge=0.9, le=1.1)]


class Printer(Model):
    version: Version = 1
    right: Offset = 0
    """Millimetres by which back pages are moved to the right, as one looks at them."""
    down: Offset = 0
    scale_across: Scale = 1
    """The ratio of a printed length to its intended length."""
    scale_down: Scale = 1
    flip: Literal["long", "short"] = "long"
    stack: Literal["same", "reversed"] = "same"


def printers_folder() -> Path:
    return home() / "printers"


def is_printer_name(name: str) -> bool:
    return bool(re.fullmatch(r"\w[\w -]{0,49}", name))


def twin_of(folder: Path, name: str) -> str | None:
    """Return the profile whose name differs only in capitals, which many disks can't tell apart."""
    names = printer_names(folder)
    twins = (other for other in names if other.casefold() == name.casefold())
    return None if name in names else next(twins, None)


def save_readings(folder: Path, name: str, readings: Mapping[str, object]) -> None:
    """A reading that is left out stays as it was."""
    earlier = read_printer(folder, name) if name in printer_names(folder) else Printer()
    write_own_file(printer_path(folder, name), printer_bytes(earlier.model_copy(update=readings)))


def printer_path(folder: Path, name: str) -> Path:
    return inside(folder, f"{name}.yaml", NOWHERE)


def printer_names(folder: Path) -> list[str]:
    return sorted(path.stem for path in folder.glob("*.yaml"))


def read_printer(folder: Path, name: str) -> Printer:
    names = printer_names(folder)
    if name not in names:
        shown = excerpt(name)
        message = tr("There is no printer profile '{name}'.", name=shown)
        fix = suggestion(name, names) if names else tr("Make one with pnp calibrate.")
        raise FileError(Problem("unknown-printer", message, fix, value=shown))
    return validate(Printer, read_document(printer_path(folder, name)))


def printer_bytes(printer: Printer) -> bytes:
    return yaml.safe_dump(printer.model_dump(), sort_keys=False).encode()

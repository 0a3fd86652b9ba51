"""The error for a file that can't be read as a picture."""

from pathlib import Path

from components.messages import tr
from components.problems import InputError, Place, Problem, excerpt


def not_a_picture(path: Path, reason: object) -> InputError:
    message = tr("This can't be read as a picture ({reason}).", reason=excerpt(reason))
    fix = tr("Copy it again from its original, or export that as PNG, JPEG, WebP, GIF or SVG.")
    return InputError(Problem("bad-image", message, fix, Place(str(path))))

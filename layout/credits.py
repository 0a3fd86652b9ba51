"""Find the credit that an icon's licence wants wherever the icon is shown."""

from collections.abc import Iterable

from components.art.vectors import Vector
from layout.marks import Face, Icon, Layer, Mark, Picture, Placed, Shape, TextRun


def credit_of(marks: Iterable[Mark]) -> str:
    """Return the credit that these marks need, or blank. Only the Game Icons set has one."""
    for mark in marks:
        if isinstance(mark, (TextRun, Shape)):
            continue
        if isinstance(mark, Icon):
            credit = mark.icon.credit
        elif isinstance(mark, Picture):
            credit = mark.image.credit if isinstance(mark.image, Vector) else ""
        elif isinstance(mark, Placed):
            credit = credit_of(mark.face.marks)
        elif isinstance(mark, Layer) and mark.mask:
            credit = credit_of((*mark.marks, *mark.mask.marks))
        else:
            credit = credit_of(mark.marks)
        if credit:
            return credit
    return ""


def credit_of_faces(faces: Iterable[Face | None]) -> str:
    return credit_of(mark for face in faces if face for mark in face.marks)

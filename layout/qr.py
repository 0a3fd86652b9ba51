"""Draw a web address as a QR code."""

from itertools import groupby

from components.model.design.colors import BLACK, WHITE
from components.model.sizes import Size
from components.shapes.paths import polygon
from layout.marks import Face, Rect, Shape

_QUIET_MODULES = 4


def qr_face(address: str, side: float) -> Face:
    """Return the code with the white margin that a camera needs, `side` mm across in all."""
    # Few games have an address.
    import segno  # noqa: PLC0415

    rows = segno.make_qr(address, error="m", encoding="utf-8").matrix
    module = side / (len(rows) + 2 * _QUIET_MODULES)
    bars = []
    for y, row in enumerate(rows, start=_QUIET_MODULES):
        x = _QUIET_MODULES
        for is_dark, run in groupby(row):
            length = len(list(run))
            if is_dark:
                bar = Rect(x * module, y * module, length * module, module)
                bars.append(polygon(bar.corners()))
            x += length
    whole = Rect(0, 0, side, side)
    # As one path, the bars have no hairlines between them.
    code = Shape("path", whole, BLACK, any_ink=True).with_path(tuple(bars))
    return Face(Size(side, side), (Shape("rect", whole, WHITE, any_ink=True), code))

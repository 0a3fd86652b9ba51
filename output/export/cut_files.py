"""Write a sheet's cut paths as an SVG at true size, with a layer for each kind of line."""

from collections.abc import Sequence

from components.shapes.paths import path_data
from layout.sheets.cut_paths import CutPaths
from output.export.bundles import Bundle, File
from output.kit.stale_cuts import STAMP

_LINE = 'fill="none" stroke-width="0.1" stroke='


def svg(paths: CutPaths, layout: str = "") -> bytes:
    """`layout` is the digest by which a later build sees whether this file still fits."""
    stamp = f' {STAMP}="{layout}"' if layout else ""
    width, height = paths.size
    folds = []
    for fold in paths.folds:
        contour = ((fold.x, fold.y), (fold.right, fold.bottom))
        folds.append((contour,))
    layers = (
        ("cut", f'{_LINE}"#ff0000"', paths.cuts),
        ("fold", f'{_LINE}"#0000ff"', folds),
        ("registration", 'fill="#000000"', [mark.contours for mark in paths.marks]),
    )
    lines = [
        '<svg xmlns="http://www.w3.org/2000/svg" '
        'xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" '
        f'width="{width:g}mm" height="{height:g}mm" viewBox="0 0 {width:g} {height:g}"{stamp}>'
    ]
    for name, paint, shapes in layers:
        if not shapes:
            continue
        lines.append(f'<g id="{name}" inkscape:groupmode="layer" inkscape:label="{name}" {paint}>')
        lines += [*(f'<path d="{path_data(contours)}"/>' for contours in shapes), "</g>"]
    return "\n".join([*lines, "</svg>", ""]).encode()


def bundle(sheets: Sequence[CutPaths], layout: str) -> Bundle:
    """Number the files as the footers of the PDF do, with zeros so that they sort."""
    digits = len(str(len(sheets)))
    files = (
        File(f"sheet-{n:0{digits}}.svg", svg(s, layout)) for n, s in enumerate(sheets, start=1)
    )
    return Bundle(len(sheets), files)

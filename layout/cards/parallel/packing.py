"""Carry drawn faces from a worker to the main process.

Fonts and their clusters are compared by identity, so the main process puts in its own.
"""

import copyreg
import io
import pickle
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from components.files.watch import FileState, note_uses
from layout.cards.deck_drawer import Sides
from layout.fonts.font import Cluster, Font
from layout.marks import NO_EFFECTS, TextEffects
from layout.text.typesetter import Typesetter

Drawn = dict[int, Sides]
"""By each card's position in its deck."""


def pack(drawn: Drawn, typesetter: Typesetter, used: Mapping[Path, FileState]) -> bytes:
    """`used` has the files that the worker read, which a draft keeps and a preview watches."""
    stream = io.BytesIO()
    pickler = pickle.Pickler(stream, pickle.HIGHEST_PROTOCOL)
    pickler.dispatch_table = {
        **copyreg.dispatch_table,
        Font: lambda font: (_font, (font.name,)),
        Cluster: _reduce_cluster,
        TextEffects: lambda effects: (_effects, tuple(effects)),
    }
    pickler.dump((typesetter.installed_fonts_used(), drawn, used))
    return stream.getvalue()


def unpack(data: bytes, typesetter: Typesetter) -> Drawn:
    """Return the faces, or none if this process might have chosen other fonts for them."""
    try:
        installed, drawn, used = _Unpickler(data, typesetter).load()
    except LookupError:  # the worker has a font that no card before its share needed
        return {}
    # An installed font that was needed earlier is preferred later, so the order must agree.
    ours = typesetter.installed_fonts_used()
    for style, names in installed.items():
        if ours.get(style, [])[: len(names)] != names:
            return {}
    note_uses(used)
    return dict(drawn)


class _Unpickler(pickle.Unpickler):
    def __init__(self, data: bytes, typesetter: Typesetter) -> None:
        super().__init__(io.BytesIO(data))
        self._typesetter = typesetter

    def find_class(self, module: str, name: str) -> Any:
        found = super().find_class(module, name)
        return self._typesetter.font_named if found is _font else found


def _font(name: str) -> Font:
    """Stands in the pickle for the receiving typesetter's `font_named`."""
    raise LookupError(name)


def _reduce_cluster(cluster: Cluster) -> tuple[Any, ...]:
    font = cluster.font
    if cluster is font.continuation:
        return getattr, (font, "continuation")
    return Font.cluster, (font, cluster.text, cluster.glyphs, round(cluster.advance * font.units))


def _effects(*values: Any) -> TextEffects:
    """Return `NO_EFFECTS` itself for its copy, since the painter tests for it by identity."""
    return NO_EFFECTS if values == NO_EFFECTS else TextEffects(*values)

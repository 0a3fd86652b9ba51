"""For each documented limit, a function that writes an input of a given size and names its command."""

import struct
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from components import limits
from tests.fonts import BUNDLED
from tests.fuzz.workbooks import ods, xlsx
from tests.games import write_game

_FONT = BUNDLED / "BIZUDPGothic-Regular.ttf"


class Case(NamedTuple):
    limit: int
    write: Callable[[Path, int], list[object]]
    slow: bool = False
    """Whether an input right at the limit takes seconds."""


def _build(game):
    return ["build", "--game", game, "--out", game.parent / "out"]


def _game(folder, **parts):
    return _build(write_game(folder / "game", **parts))


def _with_file(folder, name, data, size=0, **parts):
    command = _game(folder, **parts)
    with (folder / "game" / name).open("wb") as stream:
        stream.write(data)
        stream.truncate(max(size, len(data)))
    return command


def _image(folder, name, data, size=0):
    return _with_file(folder, name, data, size, template=f"elements: [{{image: {name}}}]")


def _svg(folder, body):
    return _image(folder, "a.svg", f'<svg viewBox="0 0 9 9">{body}</svg>'.encode())


def _png(width, height):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    packer, row = zlib.compressobj(1), bytes(1 + 4 * width)
    whole = width * height <= limits.IMAGE_PIXELS  # a larger one must be refused by its header
    pixels = b"".join(packer.compress(row) for _ in range(height * whole)) + packer.flush()
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


def _table(folder, data):
    (folder / "cards").write_bytes(data)
    return ["lint", "--game", folder / "cards"]


def _yaml_bytes(folder, size):
    return _with_file(folder, "game.yaml", b"decks: [{id: a, cards: [{text: A}]}] #".ljust(size))


def _tableau(folder, extra):
    """The checker refuses the extra key, but only after the whole file has been read."""
    (folder / "final.yaml").write_text(f"game: sotsugyo\nextra: {extra}")
    return ["check", folder / "final.yaml"]


def _values(folder, count):
    aliases, rest = divmod(count - 1003, 1000)
    return _tableau(folder, f"[&a [{'x,' * 999}], {'*a,' * aliases} {'x,' * rest}]")


def _text(folder, length):
    template = "elements: [{text: '{text}', box: [4, 4, 55, 78], size: 2}]"
    return _game(
        folder, cards=f"[{{text: {('word ' * length)[: length - 1]}.}}]", template=template
    )


def _csv_bytes(folder, size):
    row = b"A," + b"x" * 4000 + b"\n"
    return _table(folder, (b"title,notes\n" + row * (size // len(row) - 1)).ljust(size, b"\n"))


def _cells(folder, count):
    head = b"title" + b"".join(b",c%d" % n for n in range(249)) + b"\n"
    return _table(folder, head + (b"A" + b",1" * 249 + b"\n") * (-(-count // 250) - 1))


_HEAD = b'<row r="1"><c r="A1" t="s"><v>0</v></c></row>'
_CARD = b'<row r="%d"><c r="A%d"><v>1</v></c></row>'
_ODS_ROW = (
    "<table:table-row><table:table-cell><text:p>%s</text:p></table:table-cell></table:table-row>"
)


def _ods_rows(folder, last):
    gap = f'<table:table-row table:number-rows-repeated="{last - 2}"/>'
    return _table(folder, ods((_ODS_ROW % "title" + gap + _ODS_ROW % "A").encode()))


def _unpacked(folder, size):
    rows = (_ODS_ROW % "title" + _ODS_ROW % "A").encode()
    around = '<office:spreadsheet><table:table table:name="s"></table:table></office:spreadsheet>'
    return _table(folder, ods(rows.ljust(size - len(around))))


def _copied(folder, files=0, size=0):
    game = write_game(folder / "game")
    for number in range(files - 3):
        (game / str(number)).touch()
    if size:
        own = sum(path.stat().st_size for path in game.rglob("*.yaml"))
        with (game / "large").open("wb") as stream:
            stream.truncate(size - own)
    return ["new", folder / "copy", "--from", game]


CASES = {
    "copies": Case(limits.CARDS, lambda f, n: _game(f, cards=f"[{{text: A, count: {n}}}]"), True),
    "cards": Case(limits.CARDS, lambda f, n: _game(f, cards=f"[{{each: {{text: 1-{n}}}}}]"), True),
    "yaml-bytes": Case(limits.DOCUMENT_BYTES, _yaml_bytes),
    "yaml-levels": Case(limits.NESTING, lambda f, n: _tableau(f, "[" * n + "]" * n)),
    "yaml-values": Case(limits.DOCUMENT_VALUES, _values),
    "text": Case(limits.TEXT_CHARACTERS, _text),
    "paragraph": Case(
        limits.TEXT_CHARACTERS,
        lambda f, n: _with_file(f, "r.md", ("あ" * n).encode(), top="rulebook: r.md"),
    ),
    "elements": Case(
        limits.TEMPLATE_ELEMENTS,
        lambda f, n: _game(f, template=f"elements: [{'{shape: rect},' * n}]"),
    ),
    "repeats": Case(
        limits.ICON_REPEATS,
        lambda f, n: _game(f, template=f"elements: [{{icon: heart, repeat: {n}}}]"),
    ),
    "pixels": Case(
        limits.IMAGE_PIXELS, lambda f, n: _image(f, "a.png", _png(10_000, -(-n // 10_000))), True
    ),
    "image-bytes": Case(limits.IMAGE_BYTES, lambda f, n: _image(f, "a.png", _png(9, 9), n), True),
    "svg-bytes": Case(limits.SVG_BYTES, lambda f, n: _svg(f, " " * (n - 29))),
    "svg-elements": Case(
        limits.SVG_ELEMENTS, lambda f, n: _svg(f, '<circle r=".01"/>' * (n - 1)), True
    ),
    "svg-levels": Case(limits.SVG_NESTING, lambda f, n: _svg(f, '<g x="1">' * n + "</g>" * n)),
    "font": Case(
        limits.FONT_BYTES,
        lambda f, n: _with_file(
            f, "a.ttf", _FONT.read_bytes(), n, top="fonts: {default: {regular: a.ttf}}"
        ),
        True,
    ),
    "table-bytes": Case(limits.TABLE_BYTES, _csv_bytes, True),
    "unpacked": Case(limits.WORKBOOK_BYTES, _unpacked, True),
    "sheets": Case(
        limits.WORKBOOK_SHEETS, lambda f, n: _table(f, xlsx(_HEAD + _CARD % (2, 2), n)), True
    ),
    "csv-rows": Case(limits.TABLE_ROWS, lambda f, n: _table(f, b"title" + b"\n" * (n - 1) + b"A")),
    "xlsx-rows": Case(limits.TABLE_ROWS, lambda f, n: _table(f, xlsx(_HEAD + _CARD % (n, n)))),
    "ods-rows": Case(limits.TABLE_ROWS, _ods_rows),
    "columns": Case(
        limits.TABLE_COLUMNS,
        lambda f, n: _table(f, b"title" + b"".join(b",c%d" % c for c in range(n - 1)) + b"\nA"),
    ),
    "cells": Case(limits.TABLE_CELLS, _cells, True),
    "copied-files": Case(limits.COPIED_FILES, lambda f, n: _copied(f, files=n), True),
    "copied-bytes": Case(limits.COPIED_BYTES, lambda f, n: _copied(f, size=n), True),
}

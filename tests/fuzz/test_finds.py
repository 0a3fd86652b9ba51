"""Test inputs at the edges of what the parsers and decoders accept."""

import io
from pathlib import Path

import pytest
from PIL import Image

from tests.fuzz.targets import game_with
from tests.fuzz.workbooks import xlsx

SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">%s</svg>'
FILTERED = SQUARE % '<filter id="f">%s</filter><circle r="1" filter="url(#f)"/>'
FILES = {
    "a sliver": ("art.svg", '<svg viewBox="0 0 0.002 9000000"><circle r="1"/></svg>'),
    "a far origin": ("art.svg", '<svg viewBox="1e999 0 9 9"><circle r="1"/></svg>'),
    "a bare close": ("art.svg", SQUARE % '<path d="z L1 1"/>'),
    "a negative line": (
        "art.svg",
        SQUARE % '<path stroke="#000" stroke-width="-1" stroke-linecap="x" d="M0 0h1"/>',
    ),
    "a huge blur": ("art.svg", FILTERED % '<feGaussianBlur stdDeviation="1e30"/>'),
    "a huge offset": ("art.svg", FILTERED % '<feOffset dx="1e30"/><feTile/>'),
    "a huge filter": ("art.svg", FILTERED.replace('id="f"', 'id="f" width="1e9"') % "<feFlood/>"),
    "uses itself": ("art.svg", SQUARE % '<g id="a"><use href="#a"/></g>'),
    "no width": ("templates/main.yaml", "elements: [{image: art.svg, box: [5, 5, 1e-320, 9]}]"),
    "no number": ("templates/main.yaml", "elements: [{shape: rect, box: [nan, 5, 9, 9]}]"),
    "a long path": ("templates/main.yaml", f"elements: [{{image: {'a' * 300}/b.png}}]"),
    "a path through a file": ("templates/main.yaml", "elements: [{image: art.svg/b.png}]"),
    "a NUL in a path": ("templates/main.yaml", 'elements: [{image: "a\\0.png"}]'),
    "half a pair": ("game.yaml", '{"title": "\\ud83d", "decks": [{"id": "a", "cards": [{}]}]}'),
    "no safe area": ("game.yaml", "decks: [{id: a, size: 8x8, safe: 4, cards: [{text: A}]}]"),
    "a long range": ("game.yaml", f"decks: [{{id: a, cards: [{{each: {{v: 1-{'9' * 5000}}}}}]}}]"),
    "a long list number": ("rules.md", "999999999. a\n1. b\n\n|\n|-\n"),
    "a scale of nothing": ("rules.md", "```cards\nscale: 1e-320\ncards: [one]\n```"),
}
CELLS = {
    "row zero": '<c r="A0"><v>1</v></c>',
    "no such string": '<c r="A2" t="s"><v>99</v></c>',
    "a date beyond all": '<c r="A2" s="2"><v>1e300</v></c>',
    "a date before all": '<c r="A2" s="2"><v>-1e15</v></c>',
    "an infinite share": '<c r="A2" s="1"><v>inf</v></c>',
    "a date that is no number": '<c r="A2" s="2"><v>nan</v></c>',
    "a long column name": '<c r="AAAAAAAAAAAAAAAA2"/>',
}


@pytest.mark.parametrize("case", FILES)
def test_a_game_file_is_printed_or_refused(pnp, case):
    name, text = FILES[case]
    run = pnp("build", "--game", game_with(name, text.encode(), Path("game")), "--json")
    assert run.code == 0 or run.codes


@pytest.mark.parametrize("case", CELLS)
def test_a_workbook_cell_is_read_or_refused(pnp, case):
    rows = f'<row r="1"><c r="A1" t="s"><v>0</v></c></row><row r="2">{CELLS[case]}</row>'
    Path("cards.xlsx").write_bytes(xlsx(rows.encode()))
    run = pnp("list", "--game", "cards.xlsx", "--json")
    assert run.code == 0 or run.codes


@pytest.mark.parametrize("command", ["lint", "build"])
def test_a_rulebooks_picture_is_damaged_after_its_header(pnp, command):
    game = game_with("rules.md", b"![Map](map.png)", Path("game"))
    Image.effect_mandelbrot((200, 200), (-2, -1, 1, 1), 50).save(whole := io.BytesIO(), "PNG")
    (game / "map.png").write_bytes(whole.getvalue()[:300])
    run = pnp(command, "--game", game, "--json")
    assert (run.code, run.codes) == (1, ["bad-image"])

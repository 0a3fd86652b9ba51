"""The fuzz targets: each parser as a function of bytes, with valid seeds and words to splice in.

A target may raise `PnpError`. Anything else that it raises is a fault.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from checker.check import check
from components.art.pictures import Image
from components.files.encodings import decode
from components.files.pasted_yaml import parse_typed
from components.problems import PnpError
from layout.booklets.pages import booklets
from layout.cards.faces import FaceDrawer
from layout.cards.warnings import pictures
from layout.marks import Rect
from layout.sheets.paper import Paper
from output.pdf.image_encoding import encode
from pnp.worked_examples import worked_example
from rules.loading import load_game, read_game
from rules.tableau.keys import PROSE
from tests import ROOT
from tests.fuzz.workbooks import SHEET, ods, xlsx
from tests.games import write_game

_EXAMPLES = ROOT / "examples"
_AWKWARD = [
    *("0", "-1", "1e999", "1e-320", "nan", "inf", "9" * 30, "9" * 5000, "²", "①", "٣", "0.0001"),
    *("null", "[]", "{}", '""', "[[a]]", "{a: b}", "{en: a}", "&a ", "*a", "<<: ", '"\\0"', "~"),
    *("\n", "\t", " ", "\u3000", "\u0301", "\u200b", "\x85", "\u2028", "𠮟", "😀", "א", "İ", "ß"),
    *("{", "}", "{text}", "{id}", "{a.b.c}", "{|}", "**", "\\", "{icon:", "{icon:heart}", "/"),
    *("..", ".", "a" * 300, '"', "'", ",", ":", "-", "「", "」", "。", "ー", "%", "#", "1-999999"),
]

_MARKUP = "**Draw** 2 {icon:heart}, \\** then +3 pts.\n「カード」を1枚**引く**……{icon:star}。"
_TEMPLATE = """size: 63x88
styles: {body: {size: 10, min_size: 6, align: center, valign: middle, leading: 1.2}}
elements:
  - {shape: rect, fill: "{color|gray} 15%", stroke: "red readable", radius: 2, line: 0.3}
  - {text: "{title} {id}", box: [5, 5, 53, 9], size: 14, bold: true, rotate: 180}
  - {icon: "{color.shape}", repeat: "{life}", gap: 1, box: [5, 16, 53, 6], if: life}
  - {image: art.svg, fit: fill, box: [5, 24, 20, 20], unless: {color: [blue, ""]}}
  - group: [{text: {en: "{more}", ja: あ}, box: [5, 50, 53, 30], style: body}]
    at: [0, 1]
    with: {more: "{text}"}
"""
_MANIFEST = """id: demo
title: {en: Demo, ja: 見本}
languages: [en]
players: [2, 3]
card_size: 63x88
totals: {cards: 4, tokens: 1}
sets: {suit: {sun: {name: Sun, ink: "#B07800"}, moon: {name: Moon}}}
decks:
  - id: number
    safe: 3
    landscape: false
    fields: {text: "{suit.name}"}
    cards: [{each: {suit: all, value: 1-2}, id: "{suit}-{value}", title: A, count: 1, back: B}]
  - {id: coin, kind: token, size: 20x20, shape: round, cards: [{value: 1, color: red}]}
aids: [{id: aid, cards: [{text: Help}]}]
variants: {short: {without: [coin], totals: {cards: 4}, decks: [{id: number, safe: 2}]}}
"""
_PATHS = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" color="#c00">
<g fill="currentColor" stroke="#000" stroke-width="1" stroke-linecap="round" stroke-linejoin="bevel">
<path fill-rule="evenodd" d="M2 2 l5 0 h3 v4 C1 2 3 4 5 6 s1 2 3 4 q1 2 3 4 z"/></g></svg>"""
_DRAWING = """<svg xmlns="http://www.w3.org/2000/svg" width="20mm" height="30mm">
<defs><linearGradient id="a"><stop offset="0" stop-color="red"/></linearGradient>
<filter id="f"><feGaussianBlur stdDeviation="2"/></filter></defs>
<circle id="b" cx="9" cy="9" r="8" fill="url(#a)" filter="url(#f)" transform="scale(2)"/>
<use href="#b" x="4"/></svg>"""
_RULES = """# {game.title}
Deal **{main.count}** *cards* {icon:heart} [a](b) `c`\\
1. 「一」を引く。
   - two
> ![Map](art.svg)

| A | B |
| --- | --: |
| {one.title} | 2 |
---
"""
_FENCES = """```cards
scale: 0.45
caption: "{count} copies"
cards: [one, {id: one, side: back, rotate: 90}]
```
```table
deck: main
columns: {Name: "**{title}**", Life: "{life}"}
```
~~~if variant: ["", short]
```diagram
template: ground
scale: 0.25
cards: [{id: one, at: [7, 3], scale: 0.2}]
```
~~~
```page
```
```rulings
```
```example final.yaml: Aki
Text
```
"""
_CSV = (
    'No,Name,text_en,text_ja,Qty,色,back\n1,Fire,"Deal ""2"",\nthen",火,2,red,B\n2,Ice,,氷,,#00f,\n'
)
_ODS = """<table:table-row><table:table-cell><text:p>title</text:p></table:table-cell></table:table-row>
<table:table-row table:number-rows-repeated="2"><table:table-cell table:number-columns-repeated="2"
office:value="3"><text:p>A<text:s text:c="2"/>B</text:p></table:table-cell></table:table-row>"""
_SHORTHAND = [
    "game: sotsugyo\nplayers:\n- {name: A, subject: math, scored: b13 r2, skills: blue-1}\n"
    "- name：B\n  subject: 理科\n  scored: 青2、赤1 3\n- {name: C, subject: english, claimed: 0}",
    "game: rumble-seed\nvariant: grotto\nrulings: {mana-ties: dense}\nplayers:\n"
    "- {name: A, disciple: fire, ki: 2256 1-fire, mana: f3 wa1, workers: {}}\n"
    "- {name: B, disciple: 水, ki: 335, mana: 2火 1風}\n- {name: C, disciple: wind}",
]


class Target(NamedTuple):
    read: Callable[[bytes, Path], object]
    seeds: list[str]

    def run(self, data: bytes, folder: Path) -> None:
        with suppress(PnpError):
            self.read(data, folder)

    @property
    def words(self) -> list[str]:
        return _AWKWARD + sorted({word for seed in self.seeds for word in tokens(seed)})


def tokens(text: str) -> list[str]:
    return re.findall(r"[\w.]+|.", text, re.DOTALL)


def game_with(name: str, data: bytes, folder: Path) -> Path:
    """Write a valid game, and then put `data` in its file `name`."""
    write_game(
        folder,
        "[{id: one, title: One, text: Hello, life: 2, color: red}]",
        _TEMPLATE if name == "art.svg" else "elements: [{text: '{text}', box: [5, 5, 53, 78]}]",
        top="rulebook: rules.md" if name == "rules.md" else "",
    )
    (folder / "templates/ground.yaml").write_text("{size: 170x40, elements: [{shape: rect}]}")
    (folder / "art.svg").write_text(_PATHS)
    (folder / name).write_bytes(data)
    return folder


def _game_file(name: str) -> Callable[[bytes, Path], object]:
    return lambda data, folder: _laid_out(game_with(name, data, folder))


def _laid_out(path: Path) -> object:
    """Lay out every face and rulebook page, and decode each picture.

    No PDF is made, since that would take most of the time.
    """
    game, problems = read_game(path)
    drawer = FaceDrawer(game, "en")
    pieces = list(drawer.pieces())
    booklets(drawer, pieces, Paper(), worked_example)
    for picture in (found for piece in pieces for found in pictures(piece.front.marks)):
        if isinstance(picture.image, Image):
            encode(picture.image, Rect(0, 0, 1, 1), picture.box.width, 30)
    return [problem.describe("ja") for problem in problems + drawer.problems]


def _markup(data: bytes, folder: Path) -> object:
    cell = data.replace(b'"', b'""')
    (folder / "cards.csv").write_bytes(b'title,text\nA,"' + cell + b'"\n')
    return _laid_out(folder / "cards.csv")


def _table(pack: Callable[[bytes], bytes]) -> Callable[[bytes, Path], object]:
    def read(data: bytes, folder: Path) -> object:
        (folder / "cards").write_bytes(pack(data))
        return read_game(folder / "cards")

    return read


_bundled = cache(load_game)


def _tableau(data: bytes, _: Path) -> object:
    document = parse_typed(decode(data, "tableau").text, "tableau", PROSE)
    game = _bundled("sotsugyo" if b"sotsugyo" in data else "rumble-seed")
    return check(document, game).to_json("ja")


TARGETS = {
    "markup": Target(_markup, [_MARKUP]),
    "template": Target(_game_file("templates/main.yaml"), [_TEMPLATE]),
    "manifest": Target(_game_file("game.yaml"), [_MANIFEST]),
    "svg": Target(_game_file("art.svg"), [_PATHS, _DRAWING]),
    "rulebook": Target(_game_file("rules.md"), [_RULES, _FENCES]),
    "csv": Target(_table(bytes), [_CSV, "sep=;\ntitle;count\nA;1\nB;2\ntotal;3\n"]),
    "xlsx": Target(_table(xlsx), [SHEET]),
    "ods": Target(_table(ods), [_ODS]),
    "tableau": Target(
        _tableau,
        _SHORTHAND
        + [
            re.sub(r" *#.*", "", path.read_text(encoding="utf-8"))
            for path in sorted(_EXAMPLES.glob("*-final.yaml"))
        ],
    ),
}

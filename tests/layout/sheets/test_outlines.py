"""Hexagons, triangles and die lines: their packing, bleed, safe zone and backs."""

import math
from itertools import combinations, pairwise

import pytest
from PIL import Image, ImageChops
from pytest import approx

from components.model.sizes import Size
from layout.cards.selection import with_card_size
from rules.loading import load_game
from tests import ROOT
from tests.printing import BLUE, MM, RED, WHITE, Sheet, write_game

GROUND = [{"shape": "rect", "fill": "#ff0000"}]
BACK = [{"shape": "rect", "fill": "#0000ff"}]
ELL = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="80mm" height="80mm" viewBox="0 0 8 8">{}</svg>'
)
DIE = {"die": "ell.svg", "files": {"ell.svg": ELL.format('<path d="M1 1h2v3h2v2H1z"/>')}}
SHAPES = {
    "pointed": ({"shape": "hex", "size": "50x57.7"}, 50 * 57.7 * 3 / 4),
    "flat": ({"shape": "hex", "size": "50x43.3"}, 50 * 43.3 * 3 / 4),
    "triangle": ({"shape": "triangle", "size": "50x43.3"}, 50 * 43.3 / 2),
}


def build(pnp, count, deck, *options, front=GROUND):
    game = write_game(front, BACK, [{"id": "c", "count": count}], kind="token", **deck)
    run = pnp("build", "--game", game, "--json", *options)
    assert (run.code, run.codes) == (0, []), run.out
    return run.json["files"][0]["pages"]


def outlines(sheet):
    return [[(x * MM, y * MM) for x, y in c["pts"]] for c in sheet.curves if c["stroke"]]


@pytest.mark.parametrize("size", ["50x57.7", "57.7x50", "43.3x50"])
@pytest.mark.parametrize("options", [(), ("--paper", "letter"), ("--bleed", 2)])
def test_19_hexes_take_two_sheets(pnp, size, options):
    assert build(pnp, 19, {"shape": "hex", "size": size}, *options) <= 2


@pytest.mark.parametrize("name", SHAPES)
@pytest.mark.parametrize("options", [(), ("--gap", 3)])
def test_no_cut_that_runs_on_crosses_another_tile(pnp, name, options):
    deck, area = SHAPES[name]
    build(pnp, 9, deck, *options)
    sheet = Sheet()
    tiles = outlines(sheet)
    assert (len(tiles), sheet.area(RED)) == (9, approx(9 * area, rel=0.02))
    for first, second in combinations(tiles, 2):
        for (x, y), (u, v) in pairwise(first):
            if length := math.hypot(u - x, v - y):
                sides = [((u - x) * (q - y) - (v - y) * (p - x)) / length for p, q in second]
                assert min(sides) > -0.05 or max(sides) < 0.05


def test_bleed_follows_the_outline(pnp):
    build(pnp, 1, SHAPES["pointed"][0], "--bleed", 3, front=[{"shape": "cut", "fill": "#ff0000"}])
    assert Sheet().area(RED) == approx(
        56**2 * math.sqrt(3) / 2 - 0.3 * 6 * 28.9, rel=0.02
    )  # less its line


@pytest.mark.parametrize(
    ("deck", "element", "size"),
    [
        ({"shape": "round", "size": "30x30"}, {"shape": "ellipse"}, (36, 36)),
        ({"size": "30x30"}, {"shape": "rect", "radius": 4}, (36, 36)),
        ({"size": "30x30"}, {"shape": "ellipse", "inset": 1}, (28, 28)),
    ],
)
def test_a_curved_ground_that_reaches_the_cut_bleeds(pnp, deck, element, size):
    build(pnp, 1, deck, "--bleed", 3, front=[element | {"fill": "#ff0000"}])
    sheet = Sheet()
    left, top, right, bottom = sheet.box(RED)
    assert (right - left, bottom - top) == approx(size, abs=0.25)
    assert sheet.at((left + right) / 2, top + 1.5) == RED


@pytest.mark.parametrize("deck", [DIE, SHAPES["triangle"][0], SHAPES["pointed"][0]])
@pytest.mark.parametrize("backs", ["duplex", "duplex-short", "manual", "fold"])
def test_each_back_lies_behind_its_front(pnp, deck, backs):
    """A dot is at the same place of the piece on both sides, so the back's is mirrored."""
    width, _ = (40, 50) if deck is DIE else map(float, deck["size"].split("x"))
    front, back = (
        [ground[0], {"shape": "rect", "box": [x, 32, 4, 4], "fill": "#00ff00"}]
        for ground, x in ((GROUND, 14), (BACK, width - 18))
    )
    game = write_game(front, back, [{"id": "c", "count": 5}], kind="token", **deck)
    assert pnp("build", "--game", game, "--backs", backs).code == 0
    first, second = Sheet(scale=4), Sheet(backs != "fold", scale=4)
    across = backs == "duplex-short" or (backs == "fold" and second.box(BLUE)[1] > 148)
    flip = Image.Transpose.FLIP_TOP_BOTTOM if across else Image.Transpose.FLIP_LEFT_RIGHT
    bare = ImageChops.logical_and(first.mask(RED), second.mask(WHITE).transpose(flip))
    assert bare.histogram()[255] < 0.01 * first.mask(RED).histogram()[255]
    dots, behind = first.mask((0, 255, 0)), second.mask((0, 255, 0)).transpose(flip)
    assert ImageChops.logical_and(dots, behind).histogram()[255] > 0.7 * dots.histogram()[255] > 0


def test_a_die_line_has_its_drawn_size_and_its_own_safe_zone(pnp):
    def problems(front, back=BACK):
        return pnp("lint", "--game", write_game(front, back, **DIE), "--json").codes

    left, right = ([{"text": "Hi", "box": [x, 8, 12, 6]}] for x in (4, 24))
    assert problems(left, right) == []
    assert problems(right) == problems(left, left) == ["outside-safe-zone"]
    build(pnp, 1, DIE)
    xs, ys = zip(*outlines(Sheet())[0], strict=True)
    assert sorted((max(xs) - min(xs), max(ys) - min(ys))) == approx([40, 50], abs=0.05)


@pytest.mark.parametrize("deck", [DIE, *(deck for deck, _ in SHAPES.values())])
def test_a_shaped_card_needs_no_template(pnp, deck):
    game = write_game(cards=[{"id": "ore", "title": "Ore", "value": 3, "back": "Land"}], **deck)
    assert pnp("lint", "--strict", "--game", game).code == 0
    pnp("export", "--game", game, "--to", "png")
    with Image.open("pnp-out/g-png/fronts/d/ore.png") as image:
        corner, foot = (image.width - 3, 3), (image.width // 2, image.height - 20)
        assert (image.getpixel(corner)[3], image.getpixel(foot)[3]) == (0, 255)


@pytest.mark.parametrize(
    ("deck", "code", "words"),
    [
        ({"shape": "hex", "size": "50x50"}, "stretched-outline", "size: 50x57.7"),
        ({"size": "1200x1200"}, "does-not-fit", "kind: board"),
        (
            {
                "die": "a.svg",
                "files": {"a.svg": ELL.format('<circle r="1"/><circle cx="5" r="1"/>')},
            },
            "bad-die",
            "has 2",
        ),
        ({"shape": "hex", "kind": "standee"}, "bad-value", "only one"),
    ],
)
def test_lint_says_what_is_wrong_with_an_outline(pnp, deck, code, words):
    run = pnp("lint", "--strict", "--json", "--game", write_game(GROUND, **deck))
    assert (run.code, run.codes, words in run.out) == (1, [code], True)


def test_a_die_lines_blank_background_is_no_part_of_it(pnp):
    shapes = '<rect width="40" height="40" fill="#FFF"/><path d="M5 35H35L20 15z"/>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="40mm" viewBox="0 0 40 40">{shapes}</svg>'
    (deck,) = load_game(write_game([], die="a.svg", files={"a.svg": svg})).decks
    assert (tuple(deck.size), len(deck.die.contours)) == ((30, 20), 1)


def test_tiles_keep_the_size_of_their_board():
    game = with_card_size(load_game(ROOT / "examples/skerry-lights"), Size(57, 89))
    assert {deck.id: tuple(deck.size) for deck in game.decks}["islands"] == (43.3, 50)


def test_tiles_on_precut_stock_need_plain_paper(pnp):
    game = write_game([], kind="token", shape="hex", size="26x30")
    assert pnp("build", "--game", game, "--paper", "business-cards", "--json").codes == [
        "needs-plain-paper"
    ]

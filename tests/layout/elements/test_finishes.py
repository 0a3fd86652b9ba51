"""Shadows, masks, textures and frames, as they come out in the PDF."""

import io
import subprocess
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter
from pytest import approx

from tests import pdfs
from tests.printing import BLUE, RED, WHITE, Sheet, write_game

SQUARE = [10, 10, 40, 40]
RED_SQUARE = {"shape": "rect", "box": SQUARE, "fill": "#ff0000"}
RED_CARD = {"shape": "rect", "fill": "#ff0000"}


def picture(color, *parts, kind="PNG"):
    """Return a picture of 600 pixels square, with rectangles of other colours on it."""
    image, data = Image.new("RGBA", (600, 600), color), io.BytesIO()
    for box, fill in parts:
        ImageDraw.Draw(image).rectangle(box, fill)
    (image if kind == "PNG" else image.convert("RGB")).save(data, kind)
    return data.getvalue()


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 60">{body}</svg>'


CLEAR = (0, 0, 0, 0)
FILES = {
    "red.png": picture(RED),
    "red.jpg": picture(RED, kind="JPEG"),
    "left.png": picture(CLEAR, ((0, 0, 299, 599), BLUE)),
    "check.png": picture(WHITE, ((0, 0, 299, 299), (128, 128, 128))),
    "frame.png": picture(RED, ((0, 0, 149, 149), BLUE), ((150, 150, 449, 449), CLEAR)),
    "frame.svg": svg(
        '<path d="M0 0H60V60H0ZM15 15V45H45V15Z" fill="#f00"/><path d="M0 0H15V15H0Z" fill="#00f"/>'
    ),
    "icons/block.svg": svg('<path d="M0 0H60V60H0Z" fill="#f00"/>'),
    "icons/left.svg": svg('<path d="M0 0H30V60H0Z" fill="#123"/>'),
}
SQUARES = {
    "shape": RED_SQUARE,
    "photograph": {"image": "red.jpg", "box": SQUARE},
    "picture": {"image": "red.png", "box": SQUARE},
    "icon": {"icon": "block", "box": SQUARE},
    "group": {"group": [RED_SQUARE, {**RED_SQUARE, "box": [20, 30, 20, 20]}]},
}
TITLE = {"text": "{id} Hill", "box": [6, 20, 51, 25], "size": 20, "color": "#ff0000"}
TOOLS = {
    "drawn shadow": {**RED_SQUARE, "shadow": {"blur": 2, "y": 2}},
    "icon's shadow": {**SQUARES["icon"], "shadow": {"color": "blue", "y": 2}, "rotate": 20},
    "text's shadow": {**TITLE, "shadow": True},
    "icon mask": {**SQUARES["picture"], "mask": {"icon": "heart"}},
    "picture mask": {**SQUARES["group"], "mask": {"image": "left.png", "box": SQUARE}},
    "soft mask": {**RED_SQUARE, "mask": {"shape": "ellipse", "soft": 5, "fade": {"top": 9}}},
    "texture": {"group": [RED_SQUARE, {"image": "check.png", "tile": 20, "blend": "multiply"}]},
    "blend in a mask": {
        "group": [RED_SQUARE, {"image": "check.png", "blend": "multiply"}],
        "mask": {"icon": "star"},
    },
    "raster frame": {"image": "frame.png", "slice": "25%", "box": [5, 5, 53, 70]},
    "drawn frame": {"image": "frame.svg", "slice": "25%", "box": [5, 5, 53, 70]},
    "arc": {**TITLE, "arc": 60},
    "features": {**TITLE, "features": "small-caps"},
}


@pytest.fixture
def card(face):
    return lambda *elements, **more: face(*elements, files=FILES, **more)


@pytest.mark.parametrize("kind", SQUARES)
def test_a_shadow_is_half_as_dark_at_its_edge_and_gone_beyond_its_blur(card, kind):
    shadow = {"y": 10, "blur": 2, "opacity": "50%"}
    printed = card({**SQUARES[kind], "shadow": shadow})
    # A Gaussian with a deviation of 1 mm gives 84% of its darkness 1 mm inside, and 16% outside.
    wanted = [255 * (1 - 0.5 * share) for share in (1, 0.84, 0.5, 0.16, 0)]
    assert [printed.at(30, y)[0] for y in (55, 59, 60, 61, 64)] == approx(wanted, abs=13)
    assert printed.at(30, 30) == approx(RED, abs=2)


def test_a_shadow_follows_the_ink_and_falls_downward_when_its_element_turns(card):
    shadow = {"y": 10, "blur": 0, "opacity": 1, "color": "{tone}"}
    printed = card(
        {"image": "left.png", "box": SQUARE, "rotate": 180, "shadow": shadow}, tone="#f00"
    )
    assert printed.box(RED) == approx([30, 50, 50, 60], abs=0.2)


def test_a_text_s_shadow_has_its_letters_shapes_and_no_text_of_its_own(card):
    shadow = {"y": 20, "blur": 0, "opacity": 1, "color": "#0000ff"}
    printed = card({**TITLE, "text": "Wavy 漢字", "shadow": shadow})
    left, top, right, bottom = printed.box(RED)
    assert printed.box(BLUE) == approx([left, top + 20, right, bottom + 20], abs=0.25)
    assert pdfs.words(Path("pnp-out/g.pdf"))["Wavy"] == 1


@pytest.mark.parametrize("kind", ["picture", "group"])
@pytest.mark.parametrize(
    ("mask", "area"),
    [
        ({"shape": "ellipse"}, 3.1416 * 20 * 20),
        ({"points": [[0, 0], [40, 0], [0, 40]]}, 40 * 40 / 2),
        ({"icon": "left"}, 20 * 40),
        ({"image": "left.png"}, 20 * 40),
        ({"icon": "{blank}"}, 40 * 40),
    ],
)
def test_a_mask_shows_only_its_own_area(card, kind, mask, area):
    printed = card({**SQUARES[kind], "mask": {**mask, "box": SQUARE}}, blank="")
    assert printed.area(RED) == approx(area, rel=0.025)


def test_a_mask_turns_and_moves_with_its_element(card):
    turned = card({**SQUARES["picture"], "mask": {"icon": "left"}, "rotate": 90})
    assert turned.box(RED) == approx([10, 10, 50, 30], abs=0.2)
    moved = card({**SQUARES["group"], "mask": {"icon": "left", "box": SQUARE}, "at": [5, 20]})
    assert moved.box(RED) == approx([15, 30, 35, 70], abs=0.2)


@pytest.mark.parametrize("nested", [False, True])
def test_a_mask_in_a_column_takes_the_box_that_its_element_gets(card, nested):
    bar = {"shape": "rect", "fill": "#ff0000", "height": 10}
    inner = ({"column": [bar]} if nested else bar) | {"mask": {"image": "left.png"}}
    printed = card({"box": SQUARE, "gap": 0, "column": [{**bar, "fill": "#0000ff"}, inner]})
    assert printed.box(RED) == approx([10, 20, 30, 30], abs=0.2)


@pytest.mark.parametrize("mask", [{"soft": 8}, {"fade": {"bottom": 8}}])
def test_a_soft_edge_fades_inward_from_nothing(card, mask):
    printed = card({**RED_SQUARE, "mask": mask})
    greens = [printed.at(30, y)[1] for y in (30, 42, 44, 46, 48, 49.9)]
    assert greens == sorted(greens)
    assert (greens[1], greens[3], greens[5]) == (
        approx(0, abs=12),
        approx(127, abs=15),
        approx(255, abs=2),
    )


def test_a_texture_repeats_and_darkens_what_lies_under_it(card):
    ground = {**RED_SQUARE, "fill": "#ff8040"}
    printed = card(ground, {"image": "check.png", "box": SQUARE, "tile": 10, "blend": "multiply"})
    assert printed.at(12, 12) == printed.at(42, 32) == approx((128, 64, 32), abs=2)
    assert printed.at(17, 12) == printed.at(47, 37) == approx((255, 128, 64), abs=2)
    assert printed.at(52, 12) == WHITE


@pytest.mark.parametrize("name", ["frame.png", "frame.svg"])
def test_a_frame_keeps_its_corners_and_stretches_its_sides(card, name):
    printed = card({"image": name, "slice": "25%", "border": 4, "box": [5, 10, 50, 20]})
    assert printed.box(BLUE) == approx([5, 10, 9, 14], abs=0.2)
    assert printed.area(RED) == approx(50 * 20 - 42 * 12 - 4 * 4, rel=0.04)
    assert all(printed.at(10 + x / 10, 12) == RED for x in range(440)), "a seam shows"


@pytest.mark.parametrize(
    "element",
    [
        {**RED_CARD, "shadow": True},
        {**RED_CARD, "blend": "multiply"},
        {"group": [RED_CARD], "mask": {"image": "red.png"}},
        {"image": "red.png", "fit": "fill", "mask": {"shape": "rect", "fade": {"top": 20}}},
        {"image": "red.png", "tile": 25},
        {"image": "red.png", "tile": 25, "clip": "cut", "radius": 1},
        {"image": "frame.png", "slice": "25%", "border": 1},
        {"image": "frame.svg", "slice": "25%"},
    ],
)
def test_each_runs_on_into_the_bleed(pnp, element):
    write_game([element], files=FILES)
    assert pnp("export", "--game", "g", "--to", "png", "--bleed", "3", "--dpi", "127").code == 0
    with Image.open("pnp-out/g-png/fronts/d/c.png") as image:
        for spot in ((2, 250), (13, 250), (342, 250), (100, 467), (337, 462)):
            assert image.getpixel(spot) == approx(RED, abs=3)


def test_low_ink_drops_a_shadow_and_prints_all_of_a_frame_equally_pale(card):
    frame = {"image": "frame.png", "slice": "25%", "border": 4, "box": SQUARE, "shadow": {"y": 9}}
    printed = card(frame, options=["--ink", "low"])
    assert printed.at(30, 57) == WHITE
    assert printed.at(48, 48) == printed.at(30, 48) == approx((255, 214, 214), abs=2)


def test_lengths_scale_with_the_card(pnp):
    shadow = {"y": 10, "blur": 0, "opacity": 1, "color": "#00ff00"}
    write_game(
        [{**TOOLS["raster frame"], "box": [3, 3, 57, 50], "border": 10, "shadow": shadow}],
        files=FILES,
    )
    assert (
        pnp("build", "--game", "g", "--card-size", "34.5x47").code == 0
    )  # half, inside its margins
    sheet = Sheet()
    left, top, right, bottom = sheet.box(BLUE)
    assert (right - left, bottom - top) == approx((5, 5), abs=0.25)
    sides = zip(sheet.box((0, 255, 0)), sheet.box(RED), strict=True)  # the sheet may turn the card
    assert max(abs(shadow - frame) for shadow, frame in sides) == approx(5, abs=0.25)


@pytest.mark.parametrize("name", TOOLS)
def test_poppler_and_pdfium_agree_and_grey_has_no_colour(card, tool, name):
    ours = card(TOOLS[name]).image.crop((0, 0, 800, 1100))
    command = [tool("pdftoppm"), "-r", "254", "-W", "800", "-H", "1100", "pnp-out/g.pdf"]
    theirs = Image.open(io.BytesIO(subprocess.run(command, capture_output=True, check=True).stdout))
    # The two place an edge a pixel apart, so only a difference that is wider than that counts.
    difference = ImageChops.difference(ours, theirs).convert("L").filter(ImageFilter.MinFilter(5))
    assert difference.getextrema()[1] <= 12
    red, green, blue = card(TOOLS[name], options=["--ink", "gray"]).image.split()
    assert red.tobytes() == green.tobytes() == blue.tobytes()


def test_many_cards_share_what_they_can(pnp):
    def size(elements, count):
        write_game(elements, cards=[{"id": f"c{n}"} for n in range(count)], files=FILES)
        assert pnp("build", "--game", "g").code == 0
        return Path("pnp-out/g.pdf").stat().st_size

    every = [{**element, "meant": True} for element in TOOLS.values()]
    assert (size(every, 500) - size(every, 20)) / 480 < 600  # bytes a card


@pytest.mark.parametrize(
    ("element", "change"),
    [
        ({**RED_SQUARE, "shadow": True}, {"shadow": {"blur": 2}}),
        (RED_SQUARE, {"blend": "multiply"}),
        ({**RED_SQUARE, "mask": {"icon": "star"}}, {"mask": {"icon": "heart"}}),
        ({**RED_SQUARE, "mask": {"soft": 2}}, {"mask": {"soft": 3}}),
        ({**RED_SQUARE, "mask": {"fade": {"top": 5}}}, {"mask": {"fade": {"top": 6}}}),
        (TOOLS["drawn frame"], {"border": 6}),
        (TOOLS["arc"], {"arc": 50}),
        ({**TITLE, "text": "1234"}, {"features": "oldstyle"}),
    ],
)
def test_a_changed_finish_is_reprinted(pnp, element, change):
    def reprinted(front):
        write_game([front], files=FILES)
        return pnp("build", "--game", "g", "--changed", "--json").json["cards"]

    assert pnp("build", "--game", write_game([element], files=FILES)).code == 0
    assert (reprinted(element), reprinted(element | change)) == (0, 1)


WORDS = {"text": "Words to read", "box": [12, 20, 36, 8]}
DARK = {**RED_SQUARE, "fill": "black"}


@pytest.mark.parametrize(
    ("elements", "codes"),
    [
        ([WORDS, {**RED_SQUARE, "fill": "#ffeecc", "blend": "multiply"}], []),
        ([WORDS, {**DARK, "blend": "multiply"}], ["faint-text"]),
        ([DARK, {**RED_SQUARE, "fill": "white", "blend": "multiply"}, WORDS], ["faint-text"]),
        ([WORDS, {**DARK, "mask": {"icon": "left"}}], ["hidden-text"]),
        ([WORDS, {**DARK, "mask": {"icon": "left"}, "rotate": 270}], []),
        ([{**DARK, "mask": {"fade": {"top": 80}}}, {**WORDS, "color": "white"}], ["faint-text"]),
        ([{**DARK, "mask": {"soft": 1}}, {**WORDS, "color": "white"}], []),
        ([{"group": [WORDS], "mask": {"box": [20, 0, 40, 80]}}], ["masked-text"]),
        ([{**WORDS, "color": "white", "shadow": {"opacity": 0.9, "y": 0}}], []),
        ([{**WORDS, "color": "white", "shadow": {"opacity": 0.1}}], ["faint-text"]),
        ([WORDS, {"image": "frame.png", "slice": "25%", "box": [5, 5, 53, 70]}], []),
        ([{**WORDS, "arc": 30}, DARK], ["hidden-text"]),
    ],
)
def test_proofing_sees_what_is_printed(pnp, elements, codes):
    assert pnp("lint", "--game", write_game(elements, files=FILES), "--json").codes == codes


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"shadow": "soft"}, "Give true"),
        ({"shadow": {"blur": 31}}, "30"),
        ({"shadow": {"color": "blak"}}, "black"),
        ({"mask": "elipse"}, "ellipse"),
        ({"mask": {"icon": "star", "shape": "hex"}}, "only one of"),
        ({"mask": {"icon": "star", "radius": 2}}, "only for a mask's shape"),
        ({"mask": {"image": "lost.png"}}, "lost.png"),
        ({"mask": {"fade": {"botom": 3}}}, "bottom"),
        ({"tile": 0.5}, "1000 is the most"),
        ({"tile": 5, "fit": "fill"}, "Give one alone"),
        ({"slice": "50%"}, "at most 0.49"),
        ({"border": 3}, "needs a slice"),
    ],
)
def test_a_wrong_key_is_explained(pnp, keys, said):
    done = pnp("lint", "--game", write_game([{**SQUARES["picture"], **keys}], files=FILES))
    assert done.code == 1 and said in done.out and "front.yaml" in done.out

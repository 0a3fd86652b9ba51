"""Opacity, gradients, polygons, turns, clips and focal points, as they come out in the PDF."""

import io
import math

import pytest
from PIL import Image
from pytest import approx

from tests.printing import BLACK, BLUE, RED, WHITE, Face, write_game

SQUARE = [10, 10, 40, 40]


def test_a_group_fades_as_one(face):
    squares = [{"shape": "rect", "box": [x, 10, 20, 20], "fill": "#ff0000"} for x in (10, 20)]
    card = face({"group": squares, "opacity": "50%"})
    assert card.at(15, 20) == card.at(25, 20) == approx((255, 127, 127), abs=2)


@pytest.mark.parametrize(
    ("keys", "red", "half", "blue"),
    [
        ({}, (30, 10.2), (12, 30), (30, 49.8)),
        ({"angle": 0}, (10.2, 30), (30, 12), (49.8, 30)),
        ({"angle": 45}, (10.3, 10.3), (49, 11), (49.7, 49.7)),
        ({"radial": True}, (30, 30), (40, 30), (11, 11)),
        ({"stops": [0.5, 0.75]}, (30, 29), (30, 35), (30, 41)),
    ],
)
def test_a_gradient_runs_as_asked_and_stays_a_vector(face, keys, red, half, blue):
    card = face(
        {"shape": "rect", "box": SQUARE, "gradient": ["#ff0000", "{to}"], **keys}, to="#0000ff"
    )
    for spot, color in ((red, RED), (half, (127, 0, 127)), (blue, BLUE), ((9, 30), WHITE)):
        assert card.at(*spot) == approx(color, abs=6)
    assert card.images == []


def test_a_gradient_fades_out_over_what_lies_under_it_in_every_ink(face):
    elements = (
        {"shape": "rect", "box": SQUARE, "fill": "#ff0000"},
        {"shape": "rect", "box": SQUARE, "gradient": ["transparent", "#0000ff"]},
    )
    assert face(*elements).at(30, 30) == approx((127, 0, 127), abs=5)
    gray = (127 + 76) / 2  # the greys that give back 21% and 7% of the light, as red and blue do
    assert face(*elements, options=["--ink", "gray"]).at(30, 30) == approx([gray] * 3, abs=5)
    assert face(*elements, options=["--ink", "low"]).at(30, 45) == WHITE


@pytest.mark.parametrize(
    ("keys", "area"),
    [
        ({"shape": "polygon", "points": [[10, 10], [50, 10], [10, 40]]}, 40 * 30 / 2),
        ({"shape": "polygon", "sides": 4, "box": SQUARE}, 40 * 40 / 2),
        ({"shape": "hex", "box": SQUARE}, 40 * 40 * 3 / 4),
        ({"shape": "cut", "inset": 10}, 43 * 68),
    ],
)
def test_a_shape_covers_its_area(face, keys, area):
    assert face({"fill": "#ff0000", **keys}).area(RED) == approx(area, rel=0.02)


def test_any_angle_turns_clockwise_about_the_middle(face):
    card = face({"shape": "rect", "box": [10, 39, 40, 2], "fill": "#ff0000", "rotate": 30})
    dx, dy = 18 * math.cos(math.pi / 6), 18 * math.sin(math.pi / 6)
    assert (card.at(30 + dx, 40 + dy), card.at(30 + dx, 40 - dy)) == (RED, WHITE)


def test_text_that_is_turned_over_the_cut_is_refused(face, refused):
    text = {"text": "Wide words here", "box": [4, 4, 40, 6]}
    face(text)
    assert refused(text | {"rotate": 20}) == ["outside-safe-zone"]
    assert refused({"group": [text], "rotate": 60}) == ["outside-safe-zone"]


def tall_picture():
    """Red, black and blue thirds, from the top."""
    image, data = Image.new("RGB", (400, 1200), "black"), io.BytesIO()
    image.paste(RED, (0, 0, 400, 400))
    image.paste(BLUE, (0, 800, 400, 1200))
    image.save(data, "PNG")
    return {"p.png": data.getvalue()}


@pytest.mark.parametrize(
    ("focus", "color"),
    [("", BLACK), ("top", RED), ("50% 10%", RED), ("bottom left", BLUE), ("0.5, 0.9", BLUE)],
)
def test_a_clipped_picture_keeps_its_focus(face, focus, color):
    picture = {"image": "p.png", "box": SQUARE, "clip": "ellipse", "focus": "{focus}"}
    card = face(picture, files=tall_picture(), focus=focus)
    assert [card.at(30, 12), card.at(30, 48), card.at(12, 12)] == [color, color, WHITE]


@pytest.mark.parametrize(
    "element",
    [
        {"shape": "polygon"},
        {"shape": "rect", "gradient": ["red"]},
        {"shape": "rect", "gradient": ["red", "blue"], "stops": [1, 0]},
        {"shape": "rect", "opacity": 50},
        {"shape": "rect", "width": 5},
        {"row": [{"icon": "star", "box": SQUARE}]},
        {"grid": "hex"},
        {"track": "many"},
    ],
)
def test_what_cannot_be_drawn_is_refused(refused, element):
    assert refused(element) == ["bad-value"]


@pytest.mark.parametrize(
    "edit",
    [{"opacity": 0.4}, {"angle": 10}, {"gradient": ["blue", "red"]}, {"rotate": 1}, {"sides": 6}],
)
def test_each_counts_as_a_change(pnp, edit):
    element = {
        "shape": "polygon",
        "sides": 5,
        "box": SQUARE,
        "gradient": ["red", "blue"],
        "opacity": 0.5,
    }
    pnp("build", "--game", write_game([element]))
    assert pnp("build", "--game", "g", "--changed", "--json").json["cards"] == 0
    assert (
        pnp("build", "--game", write_game([element | edit]), "--changed", "--json").json["cards"]
        == 1
    )


@pytest.mark.parametrize("own", [[], [{"text": "{id}", "box": SQUARE}]])
def test_a_finished_deck_has_no_ids(face, own):
    assert "c" in [word["text"] for word in face(*own).words]
    assert "c" not in [word["text"] for word in face(*own, options=["--no-ids"]).words]


@pytest.mark.parametrize("element", [{"image": "p.png", "clip": "ellipse"}, {"shape": "hex"}])
def test_an_inset_that_leaves_nothing_is_refused(refused, element):
    assert refused(element | {"inset": 5, "box": [10, 10, 10, 10]}) == ["bad-value"]


def test_the_cut_shape_has_the_decks_rounded_corners(pnp):
    game = write_game([{"shape": "cut", "inset": 1, "fill": "#ff0000"}], radius=6)
    pnp("build", "--game", game)
    # The corner's centre is at (6, 6), and 5 mm from it the red ends.
    assert [Face().at(n, n) for n in (2.2, 2.8)] == [WHITE, RED]

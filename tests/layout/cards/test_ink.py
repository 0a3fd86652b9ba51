"""What is light on a dark ground can still be seen, in colour and once low ink has cleared it."""

import io

import pytest
from PIL import Image

from tests.printing import BLACK, WHITE, Face, write_game

BOX = [20, 20, 10, 10]
DISC = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="#fff"/></svg>'


def half_white():
    image, data = Image.new("RGBA", (200, 200)), io.BytesIO()
    image.paste("white", (0, 0, 200, 100))
    image.save(data, "PNG")
    return data.getvalue()


def shades(pnp, element, *options):
    """Return the darkest and the lightest grey in and just around the box."""
    files = {"icons/disc.svg": DISC, "icons/half.png": half_white()}
    game = write_game([{"shape": "rect", "fill": "#111111"}, element | {"box": BOX}], files=files)
    assert pnp("build", "--game", game, "--json", *options).codes == []
    x, y = (round(10 * (start + 19)) for start in (Face.LEFT, Face.TOP))
    return Face().image.crop((x, y, x + 120, y + 120)).convert("L").getextrema()


@pytest.mark.parametrize(
    "element",
    [
        {"icon": "disc"},
        {"icon": "half"},
        {"image": "icons/disc.svg"},
        {"shape": "ellipse", "fill": "white"},
        {"text": "{icon:disc}", "color": "white"},
        {"text": "{icon:sun}", "color": "white"},
    ],
)
@pytest.mark.parametrize("ink", ["color", "low"])
def test_a_light_thing_on_a_dark_ground_shows(pnp, element, ink):
    darkest, lightest = shades(pnp, element, "--ink", ink)
    assert darkest < 170 and lightest == 255


def test_the_id_keeps_its_white_label_in_low_ink(pnp):
    game = write_game([{"shape": "rect", "fill": "navy"}], cards=[{"id": "i"}])
    pnp("build", "--game", game, "--ink", "low")
    face = Face()
    left, top, _, bottom = face.word("i")
    assert face.at(left - 0.1, (top + bottom) / 2) == WHITE


@pytest.mark.parametrize("side", [4, 8])
def test_a_full_pip_differs_from_an_empty_one_in_low_ink(pnp, side):
    pip = {"shape": "ellipse", "fill": "black", "box": [20, 20, side, side]}
    pnp("build", "--game", write_game([pip]), "--ink", "low")
    assert max(Face().at(20 + side / 2, 20 + side / 2)) < 225


def test_a_white_number_on_a_paled_icon_is_darkened(pnp):
    box = [20, 20, 14, 14]
    elements = [
        {"icon": "heart", "box": box},
        {"text": "8", "box": box, "color": "white", "size": 16, "valign": "middle"},
    ]
    pnp("build", "--game", write_game(elements), "--ink", "low", "--no-ids")
    assert Face().image.crop((300, 380, 500, 500)).convert("L").getextrema()[0] < 60


def test_grey_keeps_the_contrast_of_colours(pnp):
    """Pure red gives back 21% of the light, which is the grey 127."""
    pnp("build", "--game", write_game([{"shape": "rect", "fill": "#ff0000"}]), "--ink", "gray")
    assert Face().at(30, 30) == (127, 127, 127)


def test_a_white_dot_on_a_pip_stays_white_in_low_ink(pnp):
    pip = {"shape": "rect", "fill": "#000000", "box": [20, 20, 4, 4]}
    dot = {"icon": "circle", "color": "white", "box": [21, 21, 2, 2]}
    pnp(
        "build", "--game", write_game([{"shape": "rect", "fill": "navy"}, pip, dot]), "--ink", "low"
    )
    assert (Face().at(20.5, 20.5), Face().at(22, 22)) == (BLACK, WHITE)

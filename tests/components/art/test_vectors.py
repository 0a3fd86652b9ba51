"""SVGs and Iconify sets stay vectors, and come out as they were drawn."""

import json
import math

import pytest
from pytest import approx

from tests.printing import BLUE, RED, Face, write_game

BOX = [10, 10, 40, 40]
HALF = '<path fill="currentColor" d="M0 0h8v16H0z"/>'
SET = {
    "prefix": "my",
    "info": {
        "name": "My Icons",
        "author": {"name": "The Makers"},
        "license": {"title": "CC BY 3.0"},
    },
    "icons": {"half": {"body": HALF}, "off": {"body": HALF, "left": -8}, "star": {"body": HALF}},
    "aliases": {
        "flipped": {"parent": "half", "hFlip": True},
        "turned": {"parent": "flipped", "rotate": 1},
    },
}


def printed(pnp, icon, files, **more):
    game = write_game([{"icon": icon, "box": BOX, "color": "#ff0000"}], files=files, **more)
    run = pnp("build", "--game", game, "--json")
    assert run.code == 0, run.out
    return Face()


def svg(body):
    return {
        "icons/i.svg": f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-20 -20 40 40">{body}</svg>'
    }


@pytest.mark.parametrize(
    ("body", "area", "box"),
    [
        ('<circle r="20" fill="red"/>', math.pi * 400, [10, 10, 50, 50]),
        ('<path d="M-10 0a10 10 0 0120 0z" style="fill:#f00"/>', math.pi * 50, [20, 20, 40, 30]),
        ('<rect width="20" height="10" rx="99" fill="red"/>', math.pi * 50, [30, 30, 50, 40]),
        (
            '<g fill="red" transform="rotate(90) scale(2)"><polygon points="0,0 05,0 05,10 0,10"/></g>',
            200,
            [10, 30, 30, 40],
        ),
        (
            '<line x2="10" stroke="currentColor" stroke-width="2" transform="scale(2)"/>',
            80,
            [30, 28, 50, 32],
        ),
    ],
)
def test_shapes_arcs_and_transforms(pnp, body, area, box):
    card = printed(pnp, "i", svg(body))
    assert (card.area(RED), card.images) == (approx(area, rel=0.04), [])
    assert card.box(RED) == approx(box, abs=0.25)


def test_opacity_stays_a_vector_and_a_gradient_is_rendered(pnp):
    card = printed(pnp, "i", svg('<circle r="9" fill="blue" opacity=".5"/>'))
    assert (card.at(30, 30), card.images) == (approx((127, 127, 255), abs=2), [])
    shaded = '<linearGradient id="g"><stop stop-color="blue"/></linearGradient><circle r="9" fill="url(#g)"/>'
    assert printed(pnp, "i", svg(shaded)).at(30, 30) == approx(BLUE, abs=4)


@pytest.mark.parametrize(
    ("name", "box"),
    [
        ("half", [10, 10, 30, 50]),
        ("my:star", [10, 10, 30, 50]),
        ("off", [30, 10, 50, 50]),
        ("flipped", [30, 10, 50, 50]),
        ("turned", [10, 30, 50, 50]),
    ],
)
@pytest.mark.parametrize("file", ["icons/my.json", "my.json"])
def test_an_icon_of_a_set(pnp, name, box, file):
    card = printed(pnp, name, {file: json.dumps(SET)})
    assert (card.box(RED), card.images) == (approx(box, abs=0.15), [])


def test_a_set_is_credited_and_a_slip_is_named(pnp):
    files = {"icons/my.json": json.dumps(SET), "rules.md": "Icons: {icons.credit}"}
    game = write_game(
        [{"text": "{icon:my:half}", "box": BOX}], files=files, manifest={"rulebook": "rules.md"}
    )
    assert "My Icons, The Makers, CC BY 3.0" in pnp("build", "--game", game).out
    assert "Makers," in [word["text"] for word in Face(path="pnp-out/g-rules.pdf").words]
    run = pnp("lint", "--game", write_game([{"icon": "my:hlaf"}], files=files))
    assert (run.code, "Did you mean 'my:half'?" in run.out) == (1, True)

"""Check a box's net by folding it up in three dimensions."""

import math
from itertools import pairwise

import pytest
from pytest import approx

from layout.box.net import Inside, nets
from tests.printing import Sheet, write_game


def edges(panel):
    return list(pairwise([*panel.corners, panel.corners[0]]))


def cross(a, b):
    return tuple(a[n - 2] * b[n - 1] - a[n - 1] * b[n - 2] for n in range(3))


def folded(net, start):
    """Fold each shared edge back by a right angle, and return each panel's corners in space."""

    def hinged(place, a, b):
        axis = [(q - p) / math.dist(a, b) for p, q in zip((*a, 0), (*b, 0), strict=True)]

        def turn(point):
            arm = [p - q for p, q in zip(point, (*a, 0), strict=True)]
            along = sum(p * q for p, q in zip(arm, axis, strict=True))
            parts = zip((*a, 0), axis, cross(axis, arm), strict=True)
            return place([origin + along * k + side for origin, k, side in parts])

        return turn

    first = next(panel for panel in net.panels if panel.name == start)
    places, pending = {first: lambda point: point}, [first]
    while pending:
        panel = pending.pop()
        for other in (other for other in net.panels if other not in places):
            for a, b in (edge for edge in edges(panel) if edge[::-1] in edges(other)):
                places[other] = hinged(places[panel], a, b)
                pending.append(other)
    assert len(places) == len(net.panels)
    return [(p.name, [place((*c, 0)) for c in p.corners]) for p, place in places.items()]


def extent(points):
    return [(min(values), max(values)) for values in zip(*points, strict=True)]


@pytest.mark.parametrize(
    "inside", [Inside(64.5, 89.5, 19), Inside(42.5, 64.5, 8), Inside(68, 93, 76)]
)
def test_the_net_closes_to_a_box_of_the_inside_size(inside):
    (net,) = nets(inside, 1)
    panels = folded(net, "front")
    whole = extent([point for _, corners in panels for point in corners])
    assert [high - low for low, high in whole] == approx(inside)  # so no flap sticks out
    walls = set()
    for corners in (c for name, c in panels if name in ("front", "back", "side", "top", "bottom")):
        own = extent(corners)
        (flat,) = (n for n in range(3) if own[n][1] - own[n][0] < 1e-6)
        assert all(own[n] == approx(whole[n]) for n in range(3) if n != flat)
        walls.add((flat, round(own[flat][0], 3)))
    assert len(walls) == 6


def test_two_parts_have_the_same_walls_and_a_glue_tab_each():
    def sizes(parts):
        panels = (panel for net in nets(Inside(68, 93, 76), parts) for panel in net.panels)
        return sorted((p.name, round(p.box.width, 3), round(p.box.height, 3)) for p in panels)

    assert sizes(2) == sorted([*sizes(1), ("glue", 12, 93)])


@pytest.mark.parametrize(
    ("count", "options", "deck", "pages"),
    [
        (54, (), (63, 88, 54 * 0.32), 1),
        (54, ("--sleeves", "--thickness", 0.4), (66, 91, 54 * 0.55), 1),
        (200, (), (63, 88, 200 * 0.32), 2),
    ],
)
def test_the_inside_is_a_little_larger_than_the_deck(pnp, count, options, deck, pages):
    game = write_game(cards=[{"title": "A", "count": count}], manifest={"title": "Tides"})
    run = pnp("box", "--game", game, "--json", *options)
    assert all(
        1 < room - side < 6 for room, side in zip(run.json["inside"].values(), deck, strict=True)
    )
    assert run.json["files"] == [{"kind": "box", "path": "pnp-out/g-box.pdf", "pages": pages}]
    sheet = Sheet(path="pnp-out/g-box.pdf", scale=2)
    assert any("Tides" in (w["text"], w["text"][::-1]) for w in sheet.words)
    dashed = {line["stroking_color"] for line in sheet.lines if line["dash"] and line["dash"][0]}
    assert dashed and 0 not in dashed


def test_a_box_that_cannot_be_made_is_refused(pnp):
    game = write_game(cards=[{"title": "A", "count": 900}])
    assert pnp("box", "--game", game, "--json").codes == ["does-not-fit"]
    assert pnp("box", "--game", game, "--deck", "e", "--json").codes == ["unknown-deck"]
    assert pnp("box", "--game", game, "--count", 60).code == 0


def test_the_designers_panel_keeps_clear_of_the_thumb_notch(pnp):
    for top, codes in ((14, []), (4, ["outside-safe-zone"])):
        panel = f"elements: [{{text: Mine, box: [5, {top}, 54, 8], align: center}}]"
        game = write_game(files={"templates/p.yaml": panel}, manifest={"box": {"front": "p"}})
        assert (
            pnp("box", "--game", game, "--json").codes
            == pnp("lint", "--game", game, "--json").codes
            == codes
        )

"""Text along an arc, a font's OpenType features, and the colours of icons in text."""

import math
import subprocess
from pathlib import Path

import pdfplumber
import pytest
import yaml
from pytest import approx

from tests import pdfs
from tests.printing import BLUE, MM, RED, Face, write_game

PDF = Path("pnp-out/g.pdf")
TEXT = {"box": [6, 10, 50, 50], "size": 20, "color": "#ff0000"}
STYLES = {"caps": {"features": "small-caps"}, "blue": {"color": "#0000ff"}}
BLOCK = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" {}><path d="M0 0H9V9H0Z" fill="currentColor"/></svg>'
FILES = {
    "templates/styles.yaml": yaml.safe_dump({"styles": STYLES}),
    "icons/plain.svg": BLOCK.format(""),
    "icons/green.svg": BLOCK.format('color="#00ff00"'),
}


@pytest.fixture
def printed(pnp):
    def build(text, **keys):
        done = pnp("build", "--game", write_game([{"text": text, **TEXT, **keys}], files=FILES))
        assert done.code == 0, done.err
        return Face()

    return build


def letters():
    """Return the origin and the clockwise angle of each red letter."""
    with pdfplumber.open(PDF) as pdf:
        page = pdf.pages[0]
        matrices = [c["matrix"] for c in page.chars if c["non_stroking_color"] == (1, 0, 0)]
        return [
            (x * MM - Face.LEFT, (page.height - y) * MM - Face.TOP, -math.degrees(math.atan2(b, a)))
            for a, b, _, _, x, y in matrices
        ]


@pytest.mark.parametrize("arc", [180, -180, 300])
def test_letters_stand_on_the_circle_in_the_box_and_read_from_left_to_right(printed, arc):
    printed("HHHHHHHHH", arc=arc)
    every = letters()
    radii = [math.dist((x, y), (31, 35)) for x, y, _ in every]
    assert radii == approx([radii[0]] * 9, abs=0.02) and 25 - 20 * MM < radii[0] < 25
    assert all((y < 35) == (arc > 0) for _, y, _ in every[2:-2])
    angles = [angle for _, _, angle in every]
    assert angles == sorted(angles, reverse=arc < 0)
    assert (angles[4], angles[0]) == approx((0, -angles[8]), abs=0.1)


def test_a_bent_text_shrinks_into_its_box_and_can_be_copied(printed):
    left, top, right, bottom = printed("The Wandering Library", arc=60, box=[6, 10, 50, 9]).box(RED)
    assert (left >= 6, top >= 10, right <= 56, bottom <= 19, right - left > 35) == (True,) * 5
    assert "TheWanderingLibrary" in "".join(pdfs.text(PDF).split())


def test_an_arc_takes_its_own_height_in_a_column(pnp):
    column = [{"text": "An Arch Above", "arc": 90, "size": 16, "color": "#ff0000"}]
    column.append({"shape": "rect", "fill": "#0000ff"})
    assert pnp("build", "--game", write_game([{"column": column, "gap": 0}])).code == 0
    assert 0 < Face().box(BLUE)[1] - Face().box(RED)[3] < 2


@pytest.mark.parametrize(
    ("text", "box", "codes"),
    [
        ("ONE GOLD CROWN", [3.1, 3.1, 33.8, 33.8], []),
        ("ONE GOLD CROWN", [1, 1, 38, 38], ["outside-safe-zone"]),
        ("ONE GOLD CROWN " * 5, [4, 4, 32, 32], ["overflow"]),
    ],
)
def test_an_arc_may_follow_the_rim_of_a_round_token(pnp, text, box, codes):
    front = [{"text": text, "arc": 200, "box": box}]
    game = write_game(front, kind="token", shape="round", size="40x40", safe=3)
    assert pnp("lint", "--game", game, "--json").codes == codes


def test_features_change_the_glyphs_and_not_the_text(printed, tool):
    def height(text, **keys):
        _, top, _, bottom = printed(text, **keys).box(RED)
        return bottom - top

    assert height("hl", features="small-caps") < 0.85 * height("hl")
    assert height("<caps>hl</caps>") == height("hl", features="smcp")
    assert height("10", features=["oldstyle"]) < 0.85 * height("10", features=["lining"])
    printed("Office <caps>Office</caps> 1/2 10", features=["fractions", "oldstyle"], size=10)
    assert "Office Office 1/2 10" in pdfs.text(PDF)
    poppler = subprocess.run([tool("pdftotext"), PDF, "-"], capture_output=True, check=True)
    assert b"Office Office 1/2 10" in poppler.stdout


def test_tabular_figures_are_equally_wide(printed):
    def gap(features):
        card = printed("1111 0000", features=features)
        ones, zeros = card.word("1111"), card.word("0000")
        return (zeros[2] - zeros[0]) - (ones[2] - ones[0])

    assert gap("tabular") == approx(0, abs=0.01) and gap("proportional") > 1


@pytest.mark.parametrize(
    ("features", "code", "said"),
    [("ss19", 0, "Noto Sans has no ss19"), ("smallcaps", 1, "small-caps")],
)
def test_a_feature_that_is_not_there_is_reported(pnp, features, code, said):
    done = pnp("build", "--game", write_game([{"text": "a", **TEXT, "features": features}]))
    assert done.code == code and said in done.err


@pytest.mark.parametrize(
    ("text", "keys", "color"),
    [
        ("<blue>{icon:plain} a</blue>", {}, BLUE),
        ("<blue>{icon:green}</blue> a", {}, BLUE),
        ("<blue>{icon:green} a</blue>", {}, (0, 255, 0)),
        ("{icon:plain}", {}, (0, 0, 0)),
        ("{icon:plain}", {"tint_icons": "plain"}, RED),
        ("{icon:green}", {"tint_icons": "plain"}, (0, 255, 0)),
        ("{icon:green}", {"tint_icons": "all"}, RED),
    ],
)
def test_an_icon_takes_its_span_s_colour(printed, text, keys, color):
    assert printed(text, **keys).at(10, 13.5) == color

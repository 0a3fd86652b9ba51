"""A fanned hand and a spread, as they come out in the PNG."""

from pathlib import Path

import pytest
import yaml
from PIL import Image
from pytest import approx

from tests.printing import write_game

COLORS = ["#ff0000", "#00ff00", "#0000ff", "#ffff00", "#ff00ff", "#00ffff"]
PLAIN = [{"shape": "rect", "fill": "{paint}"}]


def rgba(color):
    return (*bytes.fromhex(color[1:]), 255)


def place_of(image, color):
    """Return the mean x of a colour and its area, in pixels. Both are 0 if it doesn't show."""
    pixels, wanted = image.tobytes(), bytes(rgba(color))
    xs = [n // 4 % image.width for n in range(0, len(pixels), 4) if pixels[n : n + 4] == wanted]
    return sum(xs) / max(len(xs), 1), len(xs)


@pytest.fixture
def game():
    """Forty red cards, and then one of each other colour."""
    paints = COLORS[:1] * 40 + COLORS[1:5]
    return write_game(PLAIN, cards=[{"id": f"c{n}", "paint": p} for n, p in enumerate(paints)])


@pytest.fixture
def export(pnp):
    def run(to, *options):
        done = pnp("export", "--game", "g", "--to", to, "--json", *options)
        assert done.code == 0, done.out
        with Image.open(done.json["path"]) as image:
            return image.convert("RGBA"), done.json

    return run


def test_a_hand_shows_five_unlike_cards_on_nothing(game, export):
    image, said = export("hand", "--dpi", "40")
    assert all(place_of(image, color)[1] > 1000 for color in COLORS[:5])
    assert image.getpixel((0, 0))[3] == 0
    assert (said["path"], len(said["shown"])) == (str(Path("pnp-out/g-hand.png")), 5)


@pytest.mark.parametrize(("to", "side"), [("hand", 2400), ("spread", 3200)])
def test_the_size_suits_a_slide_and_nothing_is_cut_off(game, export, to, side):
    image, _ = export(to)
    left, top, right, bottom = image.getchannel("A").getbbox()
    assert max(image.size) == approx(side, rel=0.01)
    assert min(left, top, image.width - right, image.height - bottom) > 0


def test_named_cards_lie_from_left_to_right_with_the_last_on_top(game, export):
    image, _ = export("hand", "--card", "c42,c0,c41", "--dpi", "40")
    yellow, red, blue = (place_of(image, COLORS[n]) for n in (3, 0, 2))
    assert 0 < yellow[0] < red[0] < blue[0]
    assert blue[1] == approx(63 * 88 * (40 / 25.4) ** 2, rel=0.05) and red[1] < 0.8 * blue[1]


def test_a_card_has_round_corners_a_shadow_and_no_id(game, export):
    image, _ = export("hand", "--card", "c0", "--dpi", "254", "--ground", "ffffff")
    left, top = (image.width - 630) // 2, (image.height - 880) // 2
    inside = image.crop((left + 30, top + 5, left + 600, top + 875))
    assert inside.getcolors() == [(570 * 870, rgba("#ff0000"))]
    assert image.getpixel((left + 3, top + 3))[1] > 150
    below = [image.getpixel((left + 300, top + 880 + step))[1] for step in (5, 15, 25, 75)]
    assert below == sorted(set(below)) and below[-1] == 255
    square, _ = export("hand", "--card", "c0", "--dpi", "254", "--corner-radius", "0")
    assert square.getpixel((left + 3, top + 3)) == rgba("#ff0000")


def test_a_spread_has_the_backs_the_tokens_and_the_board(export):
    cards = [{"id": f"c{n}", "paint": COLORS[0]} for n in range(12)]
    write_game(PLAIN, [{"shape": "rect", "fill": COLORS[1]}], cards)
    manifest = yaml.safe_load(Path("g/game.yaml").read_text())
    for kind, size, paint in (("token", "20x20", COLORS[2]), ("board", "150x100", COLORS[3])):
        piece = {"id": kind, "paint": paint, "count": 3 if kind == "token" else 1}
        manifest["decks"].append(
            {"id": kind, "kind": kind, "size": size, "template": "front", "cards": [piece]}
        )
    Path("g/game.yaml").write_text(yaml.safe_dump(manifest))
    image, _ = export("spread", "--dpi", "51", "--ground", COLORS[5])
    areas = [place_of(image, color)[1] / 4 for color in COLORS[1:4]]
    assert areas == approx([63 * 88, 3 * 20 * 20, 150 * 100], rel=0.15)
    assert image.getpixel((0, 0)) == rgba(COLORS[5])
    for deck in ("token", "board", "d"):
        for to in ("hand", "spread"):
            shown = export(to, "--dpi", "10", "--deck", deck)[1]["shown"]
            assert {name[0] for name in shown} == {"c" if deck == "d" else deck[0]}


def test_it_replaces_its_own_picture_but_not_one_that_was_edited(game, export, pnp):
    path = Path("pnp-out/g-hand.png")
    image, _ = export("hand", "--dpi", "20")
    first = path.read_bytes()
    export("hand", "--dpi", "20")
    assert path.read_bytes() == first
    image.save(path)
    assert pnp("export", "--game", "g", "--to", "hand", "--json").codes == ["exists"]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["hand", "--card", "nobody"], "unknown-card"),
        (["hand", "--ground", "blurple"], "give a colour"),
        (["png", "--ground", "red"], "only for --to hand or spread"),
        (["spread", "--dpi", "2400"], "Lower --dpi"),
    ],
)
def test_a_wrong_option_writes_nothing(game, pnp, options, said):
    done = pnp("export", "--game", "g", "--to", *options)
    assert (done.code, said in done.err, Path("pnp-out").exists()) == (2, True, False)

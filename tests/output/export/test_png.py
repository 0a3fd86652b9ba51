import io
import json
import random
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from components.model.sizes import Size
from layout.cards.faces import FaceDrawer
from layout.marks import Face, Rect, Shape
from output.raster import rasteriser
from output.raster.rasteriser import png
from rules.loading import read_game
from tests.games import write_game

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def export(pnp, game, *options):
    run = pnp("export", "--game", game, "--to", "png", "--json", *options)
    assert run.code == 0, run.err
    folder = Path(run.json["path"])
    rows = json.loads((folder / "index.json").read_text(encoding="utf-8"))["components"]
    return run, {row["id"]: row for row in rows}, lambda name: Image.open(folder / name).copy()


def corners(image):
    return [image.getpixel((x, y)) for y in (0, image.height - 1) for x in (0, image.width - 1)]


def test_each_face_is_one_image(pnp, mix):
    run, rows, image = export(pnp, mix, "--dpi", 50)
    assert {name: row["count"] for name, row in rows.items()} == {
        "red": 3, "green": 1, "wide-1": 1, "gold": 1, "silver": 2,
    }  # fmt: skip
    assert [file["kind"] for file in run.json["files"]] == 9 * ["image"] + ["index"]
    assert rows["red"]["back"] == rows["green"]["back"] == "backs/main.png"
    red = image(rows["red"]["front"])
    assert (red.size, corners(red)) == ((124, 173), 4 * [RED])
    assert red.info["dpi"] == pytest.approx((50, 50), abs=0.02)
    assert image(rows["wide-1"]["front"]).size == (173, 124)
    coin = image(rows["silver"]["back"])
    assert (coin.getpixel((0, 0))[3], coin.getpixel((20, 20))) == (0, (*BLUE, 255))


@pytest.mark.parametrize(
    ("preset", "size"), [("game-crafter", (825, 1125)), ("makeplayingcards", (822, 1122))]
)
def test_presets_have_the_shops_pixels_and_real_bleed(pnp, mix, preset, size):
    run, rows, image = export(pnp, mix, "--preset", preset)
    assert [p["value"] for p in run.json["problems"] if p["code"] == "not-preset-size"] == ["coin"]
    red = image(rows["red"]["front"])
    assert (red.size, corners(red)) == (size, 4 * [RED])
    # The band spans a template that states no size; it lies along the same edge on both sides.
    front, back = image(rows["wide-1"]["front"]), image(rows["wide-1"]["back"])
    assert front.size == back.size == size
    assert (corners(front), corners(back)) == (2 * [WHITE, BLUE], 2 * [BLUE, WHITE])


def test_bleed_is_added_around_an_unmoved_card(pnp, tmp_path):
    template = "elements: [{shape: rect, box: [10, 10, 10, 10], fill: black}]"
    game = write_game(tmp_path / "g", "[{id: a}]", template, "size: 30x30, kind: token, ")
    _, rows, image = export(pnp, game, "--dpi", 254, "--bleed", 3)
    front = image(rows["a"]["front"])
    assert (front.size, rows["a"]["back"]) == ((360, 360), None)
    assert ImageChops.invert(front).getbbox() == pytest.approx((130, 130, 230, 230), abs=1)


@pytest.mark.parametrize(
    ("game", "shuffled", "count"),
    [("sotsugyo", "school school-4p event promotion", 6), ("rumble-seed", "ki mana", 3)],
)
def test_bundled_backs_give_nothing_away_and_tolerate_drift(game, shuffled, count):
    pieces = list(FaceDrawer(read_game(game)[0], "en").pieces())
    assert len({piece.back for piece in pieces if piece.deck.id in shuffled.split()}) == 1
    backs = {piece.back for piece in pieces}
    assert len(backs) == count
    assert len({(piece.deck.id, piece.back) for piece in pieces}) == len(
        {p.deck.id for p in pieces}
    )
    edges = set()
    for image in rasteriser.images(rasteriser.FaceImage(back, 50.8, bleed=2) for back in backs):
        image.paste(image.getpixel((0, 0)), (12, 12, image.width - 12, image.height - 12))
        edges |= {color for _, color in image.getcolors()}
    assert len(edges) == 1


def test_threads_may_rasterise_at_once():
    face = Face(Size(20, 20), (Shape("rect", Rect(0, 0, 20, 20), "#FF0000"),))
    with ThreadPoolExecutor(4) as pool:
        made = pool.map(
            lambda _: tuple(rasteriser.pngs(3 * [rasteriser.FaceImage(face, 30)])), range(8)
        )
        assert len(set(made)) == 1


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
@pytest.mark.parametrize("noisy", [3, 200])
def test_encoding_loses_nothing_of_flat_art_or_photographs(mode, noisy):
    image = Image.new(mode, (201, 203), "teal")
    noise = random.Random(0).randbytes(noisy * noisy * len(mode))
    image.paste(Image.frombytes(mode, (noisy, noisy), noise), (1, 2))
    data = png(image, 300)
    Image.open(io.BytesIO(data)).verify()
    read = Image.open(io.BytesIO(data))
    assert (read.mode, read.tobytes()) == (mode, image.tobytes())
    assert read.info["dpi"] == pytest.approx((300, 300), abs=0.02)

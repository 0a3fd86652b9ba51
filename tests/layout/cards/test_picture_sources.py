"""Test WebP and GIF pictures, and pictures that lie inside a workbook."""

import base64
import io
from dataclasses import replace
from pathlib import Path

import PIL.Image
import pytest

from components import limits
from components.problems import InputError
from layout.cards.digest import FaceDigests, QuickDigests
from layout.cards.faces import FaceDrawer
from layout.marks import Page
from output.pdf import painter
from rules.loading import load_game
from tests import pdfs
from tests.games import write_game

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">{}</svg>'
IMAGE = "{image: NAME, box: [10, 10, 40, 40]}"


def saved(kind, left=RED, right=BLUE, **options):
    image = PIL.Image.new("RGBA", (400, 400), right)
    image.paste(left, (0, 0, 200, 400))
    image.save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


def drawn(name, data, embedded=False, element=IMAGE):
    """Draw the picture on a green card, and return the face and the problems' codes."""
    template = f"elements: [{{shape: rect, fill: '#00ff00'}}, {element.replace('NAME', name)}]"
    game = load_game(write_game(Path("g"), template=template))
    if embedded:
        game = replace(game, decks=(replace(game.decks[0], pictures={name: data}),))
    else:
        Path("g", name).write_bytes(data)
    drawer = FaceDrawer(game, "en")
    (piece,) = drawer.pieces()
    return piece.front, [problem.code for problem in drawer.problems]


def corners(face):
    """Return the colours at the picture's top left, top right and bottom left."""
    (path := Path("a.pdf")).write_bytes(
        painter.render([Page(face.size, face.marks)], painter.Settings(""))
    )
    seen = (pdfs.color_at(pdfs.document(path)[0], *at) for at in ((15, 15), (45, 15), (15, 45)))
    return [tuple(round(part / 255) * 255 for part in color) for color in seen]


@pytest.mark.parametrize("embedded", [False, True])
@pytest.mark.parametrize("kind", ["png", "webp", "gif"])
class TestRasters:
    def test_transparency(self, kind, embedded):
        face, codes = drawn(f"a.{kind}", saved(kind, left=(0, 0, 0, 0)), embedded)
        assert (corners(face), codes) == ([GREEN, BLUE, GREEN], [])

    def test_an_animation_prints_its_first_frame(self, kind, embedded):
        data = saved(
            kind, save_all=True, append_images=[PIL.Image.new("RGBA", (400, 400), "white")]
        )
        assert corners(drawn(f"a.{kind}", data, embedded)[0]) == [RED, BLUE, RED]

    def test_a_cut_off_file_is_an_error(self, kind, embedded):
        data = saved(kind)
        face, codes = drawn(f"a.{kind}", data[: len(data) // 2], embedded)
        if not codes:
            with pytest.raises(InputError) as raised:
                corners(face)
            codes = [problem.code for problem in raised.value.problems]
        assert codes == ["bad-image"]

    @pytest.mark.parametrize("limit", ["IMAGE_PIXELS", "IMAGE_BYTES"])
    def test_limits(self, kind, embedded, limit, monkeypatch):
        monkeypatch.setattr(limits, limit, 100)
        assert drawn(f"a.{kind}", saved(kind), embedded)[1] == ["over-limit"]


def test_a_webp_is_turned_upright():
    exif = PIL.Image.Exif()
    exif[0x0112] = 6  # to be shown turned clockwise, which brings the left side to the top
    assert corners(drawn("a.webp", saved("webp", exif=exif))[0]) == [RED, RED, BLUE]


@pytest.mark.parametrize("kind", ["webp", "gif"])
def test_icons(kind):
    face, _ = drawn(f"flag.{kind}", saved(kind), element="{icon: flag, box: [10, 10, 40, 40]}")
    assert corners(face) == [RED, BLUE, RED]


@pytest.mark.parametrize("embedded", [False, True])
@pytest.mark.parametrize("kind", ["webp", "gif"])
def test_an_svg_may_embed_them(kind, embedded):
    link = f"data:image/{kind};base64,{base64.b64encode(saved(kind)).decode()}"
    data = SVG.format(f'<image width="1" height="1" href="{link}"/>').encode()
    assert corners(drawn("a.svg", data, embedded)[0]) == [RED, BLUE, RED]


@pytest.mark.parametrize("kind", ["webp", "gif"])
def test_an_svg_that_calls_them_png_is_refused_rather_than_blank(kind):
    link = f"data:image/png;base64,{base64.b64encode(saved(kind)).decode()}"
    data = SVG.format(f'<image width="1" height="1" href="{link}"/>').encode()
    assert drawn("a.svg", data)[1] == ["bad-image"]


@pytest.mark.parametrize("digests", [FaceDigests, QuickDigests])
def test_a_workbooks_picture_is_known_by_its_content(digests):
    first, same, other = (
        digests().of(drawn("B2.png", saved("png", left), True)[0]) for left in (RED, RED, GREEN)
    )
    assert first == same != other

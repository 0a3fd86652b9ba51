"""PNGs and SVGs with features that are easily lost."""

import io
import struct
import zlib

import pytest
from PIL import Image
from pytest import approx

from tests.printing import BLUE, RED, Face, write_game

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">{}</svg>'


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png(depth, color_type, row, *more, height=1):
    head = chunk(b"IHDR", struct.pack(">IIBBBBB", 2, height, depth, color_type, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress((b"\0" + row) * height))
    return b"\x89PNG\r\n\x1a\n" + head + b"".join(more) + pixels + chunk(b"IEND", b"")


def printed(pnp, name, data):
    """Print a picture over red, and return the card and the warnings."""
    elements = [{"shape": "rect", "fill": "#ff0000"}, {"image": name, "box": [10, 10, 40, 40]}]
    run = pnp("build", "--game", write_game(elements, files={name: data}), "--json")
    return Face(), set(run.codes) - {"low-resolution"}


@pytest.mark.parametrize(
    "data",
    [
        png(16, 0, struct.pack(">HH", 1000, 1001), chunk(b"tRNS", struct.pack(">H", 1000))),
        png(4, 0, b"\x50", chunk(b"tRNS", struct.pack(">H", 5))),
        png(
            16,
            2,
            struct.pack(">6H", 9000, 9000, 9000, 0, 0, 0),
            chunk(b"tRNS", struct.pack(">3H", 9000, 9000, 9000)),
        ),
    ],
)
def test_a_transparent_colour_at_any_depth(pnp, data):
    card, _ = printed(pnp, "p.png", data)
    assert (card.at(12, 30), card.at(48, 30)) == (approx(RED, abs=8), approx((0, 0, 0), abs=8))


def test_gamma(pnp):
    card, _ = printed(
        pnp, "p.png", png(8, 0, b"\x40\x40", chunk(b"gAMA", struct.pack(">I", 100_000)))
    )
    assert card.at(30, 30) == approx([255 * (64 / 255) ** (1 / 2.2)] * 3, abs=2)


def test_exif_after_the_pixels(pnp):
    exif, data = Image.Exif(), io.BytesIO()
    exif[0x0112] = 6
    Image.new("RGB", (400, 200), BLUE).save(data, "PNG")
    late = data.getvalue()[:-12] + chunk(b"eXIf", exif.tobytes()[6:]) + chunk(b"IEND", b"")
    assert printed(pnp, "p.png", late)[0].box(BLUE) == approx([20, 10, 40, 50], abs=0.2)


@pytest.mark.parametrize(
    "body",
    [
        '<style>:root{--a:#00f;--c:var(--a)}</style><circle cx="20" cy="20" r="9" style="fill:var(--c)"/>',
        '<circle cx="20" cy="20" r="9" fill="var(--none, rgb(0,0,255))"/>',
    ],
)
def test_a_css_variable_is_drawn(pnp, body):
    card, codes = printed(pnp, "p.svg", SVG.format(body))
    assert (card.at(30, 30), codes) == (approx(BLUE, abs=4), set())


@pytest.mark.parametrize(
    "body",
    [
        '<circle r="9" fill="var(--unknown)"/>',
        '<circle r="9" fill="oklch(60% 0.2 20)"/>',
    ],
)
def test_what_cannot_be_drawn_is_reported(pnp, body):
    assert printed(pnp, "p.svg", SVG.format(body))[1] == {"svg-unsupported"}


@pytest.mark.parametrize(
    "body",
    [
        "<flowRoot><flowPara>Draw two</flowPara></flowRoot>",
        '<foreignObject><div xmlns="http://www.w3.org/1999/xhtml">Draw two</div></foreignObject>',
    ],
)
def test_a_drawing_that_would_lose_its_words_is_refused(pnp, body):
    game = write_game([{"image": "p.svg"}], files={"p.svg": SVG.format(body)})
    run = pnp("build", "--game", game, "--json")
    assert (run.code, run.codes) == (1, ["svg-unsupported"])

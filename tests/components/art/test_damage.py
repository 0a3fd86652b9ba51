"""A damaged picture stops the build, and one that is merely odd prints."""

import base64
import io
import random
from pathlib import Path

import pytest
from PIL import Image

from tests.printing import Face, write_game

POINTER = b"version https://git-lfs.github.com/spec/v1\noid sha256:" + b"ab" * 32 + b"\nsize 999\n"
END = b"\xff\xd9"


def saved(kind, mode="RGB", **options):
    """Noise, with a red square in the middle."""
    image = Image.frombytes("RGB", (320, 320), random.Random(1).randbytes(320 * 320 * 3))
    image.paste((255, 0, 0), (96, 96, 224, 224))
    image.convert(mode).save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


def spliced(data, removed, added):
    middle = len(data) // 2
    return data[:middle] + added + data[middle + removed :]


def in_svg(kind, data):
    link = f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><image href="{link}"/></svg>'


def game(name, data):
    return write_game([{"image": name, "box": [10, 10, 20, 20]}], files={name: data})


JPEG, PNG = saved("JPEG"), saved("PNG", compress_level=0)
DAMAGED = {
    "gap.jpg": spliced(JPEG, 2000, b""),
    "doubled.jpg": spliced(JPEG, 0, JPEG[5000:7000]),
    "cut.jpg": JPEG[:-5000],
    "cut-and-closed.jpg": JPEG[:-5000] + END,
    "unfinished-download.jpg": JPEG[:-5000] + bytes(20_000),
    "progressive.jpg": spliced(saved("JPEG", progressive=True), 500, b""),
    "cmyk.jpg": spliced(saved("JPEG", "CMYK"), 2000, b""),
    "overwritten.png": spliced(PNG, 50, bytes(50)),
    "cut.png": PNG[:-5000],
    "cut.gif": saved("GIF")[:-5000],
    "cut.webp": saved("WEBP")[:-5000],
    "jpeg.svg": in_svg("jpeg", spliced(JPEG, 2000, b"")),
    "png.svg": in_svg("png", spliced(PNG, 50, bytes(50))),
}
SOUND = {
    "plain.jpg": JPEG,
    "progressive.jpg": saved("JPEG", progressive=True),
    "cmyk.jpg": saved("JPEG", "CMYK"),
    "padded.jpg": JPEG[:-2] + bytes(100) + END,
    "trailer.jpg": JPEG + b"a phone's motion clip",
    "unclosed.jpg": JPEG[:-2],
    "odd-header.jpg": JPEG.replace(b"\x00\x3f\x00", b"\x00\x00\x00", 1),
}


@pytest.mark.parametrize("name", DAMAGED)
def test_a_damaged_picture_is_refused_by_name(pnp, name):
    for command in (["build"], ["lint"], ["export", "--to", "png"]):
        run = pnp(*command, "--game", game(name, DAMAGED[name]), "--json")
        assert (run.code, run.codes) == (1, ["bad-image"]) and name in run.out
    assert not list(Path().glob("pnp-out/**/*.p[dn][fg]"))


@pytest.mark.parametrize("name", SOUND)
def test_a_whole_jpeg_prints(pnp, name):
    assert pnp("build", "--game", game(name, SOUND[name]), "--json").codes == []
    assert Face().at(20, 20) == pytest.approx((255, 0, 0), abs=8)


@pytest.mark.parametrize("name", ["a.png", "a.jpg", "a.svg"])
def test_a_git_lfs_pointer_is_named_for_what_it_is(pnp, name):
    run = pnp("build", "--game", game(name, POINTER))
    assert run.code and "Git LFS" in run.err and name in run.err

"""Every kind of PDF is well formed, and looks the same in two viewers that share no code."""

import io
import subprocess
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageFilter

from tests import ROOT, pdfs

MARKET = ROOT / "examples/lantern-market"
DPI = 50
KINDS = {
    "sotsugyo": ["build", "--game", "sotsugyo", "--lang", "ja", "--backs", "duplex"],
    "rumble-seed": ["build", "--game", "rumble-seed", "--backs", "fold", "--ink", "low"],
    "own-art": ["build", "--game", MARKET, "--bleed", "3", "--backs", "manual", "--cut-lines"],
    "pictures": ["build", "--game", "cards.csv", "--paper", "letter"],
    "changed": ["build", "--game", "cards.csv", "--ink", "gray", "--changed"],
    "calibration": ["calibrate"],
}


def write_pictures():
    ramp = Image.linear_gradient("L").resize((400, 400))
    photo = Image.merge(
        "RGB", [ramp, ramp.rotate(90), Image.effect_mandelbrot((400, 400), (-2, -1, 1, 1), 50)]
    )
    photo.save("photo.jpg")
    photo.convert("CMYK").save("cmyk.jpg")
    photo.convert("P").save("palette.png")
    photo.putalpha(ramp)
    photo.save("clear.png")
    names = ("photo.jpg", "cmyk.jpg", "palette.png", "clear.png")
    Path("cards.csv").write_text("title,image\n" + "".join(f"{n},{n}\n" for n in names))


def difference(one, other):
    """The most that any patch of about 3 mm differs, from 0 to 255."""
    size = tuple(map(min, one.size, other.size))
    blurred = (
        picture.crop((0, 0, *size)).filter(ImageFilter.BoxBlur(4)) for picture in (one, other)
    )
    return max(high for _, high in ImageChops.difference(*blurred).getextrema())


@pytest.mark.parametrize("kind", KINDS)
def test_qpdf_accepts_it_and_poppler_draws_what_pdfium_draws(pnp, tool, kind):
    qpdf, pdftoppm = tool("qpdf"), tool("pdftoppm")
    write_pictures()
    assert pnp(*KINDS[kind]).code == 0
    files = sorted(Path("pnp-out").glob("*.pdf"))
    assert files
    for path in files:
        checked = subprocess.run([qpdf, "--check", path], capture_output=True, text=True)
        assert checked.returncode == 0, checked.stdout + checked.stderr
        document = pdfs.document(path)
        for index in sorted({0, len(document) - 1}):
            page = ["-f", str(index + 1), "-l", str(index + 1), "-r", str(2 * DPI)]
            drawn = subprocess.run([pdftoppm, *page, path], capture_output=True, check=True)
            assert drawn.stderr == b""
            both = Image.open(io.BytesIO(drawn.stdout)), pdfs.picture(document[index], 2 * DPI)
            assert difference(*(picture.reduce(2) for picture in both)) < 48, (path.name, index)


@pytest.mark.parametrize("viewer", ["pdfium", "poppler"])
def test_characters_beyond_the_basic_plane_are_selected_as_themselves(pnp, tool, viewer):
    Path("cards.csv").write_text("title,text\n𠮟る,a𠮟b\n", encoding="utf-8")
    assert pnp("build", "--game", "cards.csv").code == 0
    path = Path("pnp-out/cards.pdf")
    if viewer == "poppler":
        text = subprocess.check_output([tool("pdftotext"), path, "-"]).decode()
    else:
        text = pdfs.text(path)
    assert "𠮟る" in text and "a𠮟b" in text

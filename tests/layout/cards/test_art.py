"""Test a designer's own pictures, icons, fonts and shapes, and what lint finds in them."""

import base64
import io
import random
import shutil
from collections import Counter
from pathlib import Path

import PIL.Image
import pytest

from tests import ROOT, pdfs
from tests.fonts import tables
from tests.games import write_game
from tests.typesetting import embedded

LEFT, TOP = 10.5, 16.5
RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
DIGITS = next((ROOT / "examples").glob("*/fonts/digits.ttf"))
SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {}>{}</svg>'
)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "g/icons").mkdir(parents=True)
    return tmp_path / "g"


@pytest.fixture
def run(pnp, folder):
    def go(element, command="build", **parts):
        write_game(folder, template=f"elements: [{element}]", **parts)
        return pnp(command, "--game", folder, "--json")

    return go


def seen(*points):
    page = pdfs.document(Path("pnp-out/g.pdf"))[0]
    return [
        tuple(round(c / 255) * 255 for c in pdfs.color_at(page, LEFT + x, TOP + y))
        for x, y in points
    ]


def halves(mode="RGB", size=(1200, 600)):
    """Return an image that is red on the left and blue on the right."""
    image = PIL.Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0] // 2, size[1]))
    return image.convert(mode)


@pytest.mark.parametrize(
    ("name", "mode"), [("a.png", "RGB"), ("a.png", "P"), ("a.jpg", "RGB"), ("a.jpg", "CMYK")]
)
def test_fit_shows_all_and_fill_covers_the_box(run, folder, name, mode):
    halves(mode).save(folder / name)
    assert run(f"{{image: {name}, box: [10, 10, 40, 40]}}").codes == []
    assert seen((15, 15), (15, 30), (45, 30)) == [WHITE, RED, BLUE]
    run(f"{{image: {name}, box: [10, 10, 40, 40], fit: fill}}")
    assert seen((15, 15), (45, 45), (5, 30)) == [RED, BLUE, WHITE]


def test_exif_rotation(run, folder):
    exif = PIL.Image.Exif()
    exif[0x0112] = 6  # to be shown turned clockwise, which brings the left side to the top
    halves().save(folder / "a.jpg", exif=exif)
    run("{image: a.jpg, box: [10, 10, 40, 40]}")
    assert seen((30, 15), (30, 45), (12, 30)) == [RED, BLUE, WHITE]


def test_transparency(run, folder):
    image = halves("RGBA")
    image.paste((0, 255, 0, 0), (0, 0, 600, 600))
    image.save(folder / "a.png")
    run("{shape: rect, fill: '#ff0000'}, {image: a.png, box: [10, 10, 40, 20]}")
    assert seen((15, 20), (45, 20)) == [RED, BLUE]


def test_a_picture_is_embedded_once_at_print_resolution(run, folder):
    halves(size=(4000, 2000)).save(folder / "a.jpg")
    shutil.copy(folder / "a.jpg", folder / "b.jpg")
    run(
        "{image: '{art}', box: [5, 5, 50.8, 40]}",
        cards="[{id: a, art: a.jpg}, {id: b, art: a.jpg}, {id: c, art: b.jpg}]",
    )
    data = Path("pnp-out/g.pdf").read_bytes()
    assert data.count(b"/Subtype /Image") == 1 and b"/Width 600" in data


@pytest.mark.parametrize(
    ("size", "body"),
    [
        (
            'viewBox="0 0 2 1"',
            '<path d="m0 0h1v1H0z" fill="#f00"/><path d="M1 0L2 0 2 1 1 1Z" fill="#00f"/>',
        ),
        (
            'width="20mm" height="10mm" viewBox="5 5 2 1"',
            '<style>.a{fill:red}</style><rect class="a" x="5" y="5" width="1" height="1"/>'
            '<linearGradient id="g"><stop stop-color="blue"/></linearGradient><rect transform="translate(6 5)" width="1" height="1" fill="url(#g)"/>',
        ),
        (
            'width="200" height="100"',
            '<rect width="200" height="100" fill="red"/><circle cx="150" cy="50" r="48" fill="blue"/>',
        ),
    ],
)
def test_svg_art(run, folder, size, body):
    (folder / "a.svg").write_text(SVG.format(size, body))
    assert run("{image: a.svg, box: [10, 10, 40, 40]}").codes == []
    assert seen((20, 15), (20, 30), (40, 30)) == [WHITE, RED, BLUE]
    run("{image: a.svg, box: [10, 10, 40, 40], fit: fill}")
    assert seen((15, 15), (47, 30), (5, 30)) == [RED, BLUE, WHITE]


def test_own_icons_take_the_elements_colour(run, folder):
    (folder / "icons/dot.svg").write_text(
        SVG.format('viewBox="0 0 2 2"', '<circle cx="1" cy="1" r="1" fill="currentColor"/>')
    )
    halves(size=(600, 600)).save(folder / "icons/flag.png")
    run(
        "{icon: dot, box: [5, 5, 10, 10], color: '#0000ff'}, {text: '{icon:flag}', box: [5, 30, 50, 20], size: 40}"
    )
    assert seen((10, 10), (9, 37)) == [BLUE, RED]


def test_a_font_falls_back_character_by_character(run, folder):
    shutil.copy(DIGITS, folder)
    assert (
        run(
            "{text: 7 lives 命, box: [5, 5, 50, 9], font: odd}",
            top="fonts: {odd: {regular: digits.ttf}}",
        ).codes
        == []
    )
    path = Path("pnp-out/g.pdf")
    assert "7lives命" in "".join(pdfs.text(path).split())
    own = tables(DIGITS)["name"].getDebugName(6) or "Font"
    assert embedded(path) == {own, "NotoSans-Regular", "BIZUDPGothic-Regular"}
    assert path.read_bytes().count(b"/FontFile2") == 3


def test_round_tokens_keep_text_inside_the_circle(run):
    deck = "kind: token, shape: round, size: 30x30, "
    assert run("{text: A, box: [3, 3, 24, 24]}", deck=deck).codes == ["outside-safe-zone"]
    assert (
        run("{text: A, box: [3, 3, 24, 24], align: center, valign: middle}", deck=deck).codes == []
    )


def test_lint_finds_everything_at_once_with_file_row_and_card(pnp, folder):
    halves(size=(100, 50)).save(folder / "small.png")
    halves().save(folder / "cut.jpg")
    (folder / "cut.jpg").write_bytes((folder / "cut.jpg").read_bytes()[:2000])
    rows = ["id,text_en,text_ja,art", f"long,{'word ' * 200},あ,", "glyph,\ue000,あ,", "icon,{icon:hart},あ,",
            "lost,a,あ,smal.png", "blur,a,あ,small.png", "alone,a,,", "alone,a,あ,", "cut,a,あ,cut.jpg"]  # fmt: skip
    (folder / "cards.csv").write_text("\n".join(rows), encoding="utf-8")
    template = (
        "elements: [{text: '{text}', box: [5, 5, 50, 9]}, {image: '{art}', box: [5, 20, 50, 50]}]"
    )
    write_game(folder, "[]", template, "table: cards.csv, total: 9, ")
    run = pnp("lint", "--game", folder, "--json")
    found = {
        p["code"]: (p["line"], *p["cards"])
        for p in run.json["problems"]
        if p["file"].endswith("cards.csv")
    }
    assert found == {
        "overflow": (2, "long"), "missing-glyph": (3, "glyph"), "unknown-icon": (4, "icon"), "missing-file": (5, "lost"),
        "low-resolution": (6, "blur"), "missing-translation": (7, "alone"), "duplicate-id": (8, "alone"),
    }  # fmt: skip
    assert run.code == 1 and {"wrong-total", "bad-image"} < set(run.codes)
    assert "Did you mean 'small.png'?" in run.out
    assert pnp("build", "--game", folder).code == 1 and not Path("pnp-out").exists()


def test_an_unused_column_is_a_warning(pnp, folder):
    (folder / "cards.csv").write_text("text,speed\nHello,3\n")
    write_game(folder, "[]", deck="table: cards.csv, ")
    run = pnp("build", "--game", folder, "--json")
    assert (run.code, run.codes, run.json["problems"][0]["value"]) == (
        0,
        ["unused-column"],
        "speed",
    )
    assert pnp("lint", "--game", folder, "--strict").code == 1


@pytest.mark.parametrize("game", ["sotsugyo", "rumble-seed"])
def test_the_bundled_games_are_clean(pnp, game):
    assert pnp("lint", "--game", game, "--json").codes == []


def test_nothing_outside_the_folder_is_read(run, folder, tmp_path):
    secret = tmp_path / "secret.png"
    halves().save(secret)
    (folder / "link.png").symlink_to(secret)
    (folder / "icons/link.png").symlink_to(secret)
    (folder / "a.svg").write_text(
        SVG.format('viewBox="0 0 9 9"', f'<image xlink:href="{secret}"/>')
    )
    for element in (
        "{image: ../secret.png}",
        f"{{image: '{secret}'}}",
        "{image: link.png}",
        "{icon: link}",
        "{image: a.svg}",
    ):
        assert run(element).codes == ["outside-folder"]
    assert run("", top="fonts: {a: {regular: ../secret.png}}").codes == ["outside-folder"]
    assert run("", top="id: ../../escape").codes == ["bad-value"]


def test_an_svg_may_embed_a_picture(run, folder):
    halves().save(data := io.BytesIO(), "PNG")
    link = "data:image/png;base64," + base64.b64encode(data.getvalue()).decode()
    (folder / "a.svg").write_text(
        SVG.format('viewBox="0 0 2 1"', f'<image width="2" height="1" href="{link}"/>')
    )
    run("{image: a.svg, box: [10, 10, 40, 20]}")
    assert seen((15, 20), (45, 20)) == [RED, BLUE]


def test_oversized_and_broken_files_are_refused(run, folder):
    PIL.Image.new("1", (10_001, 10_000)).save(folder / "huge.png")
    doubling = "".join(
        f'<g id="a{n}"><use href="#a{n - 1}"/><use href="#a{n - 1}"/></g>' for n in range(1, 30)
    )
    (folder / "many.svg").write_text(SVG.format('viewBox="0 0 9 9"', f'<g id="a0"/>{doubling}'))
    (folder / "text.png").write_text("not a picture")
    assert run("{image: huge.png}, {image: many.svg}, {image: text.png}").codes == [
        "over-limit",
        "over-limit",
        "bad-image",
    ]
    assert run("", top="fonts: {a: {regular: text.png}}").codes == ["bad-font"]
    assert run("", cards="[{each: {a: 1-200, b: 1-200}}]").codes == ["over-limit"]


def test_files_can_be_kept_under_a_size(pnp, folder):
    rng = random.Random(1)
    for n in range(1, 28):
        PIL.Image.frombytes("RGB", (160, 160), rng.randbytes(76_800)).save(folder / f"{n}.jpg")
    cards = "[{each: {n: 1-27}, id: 'card{n}'}]"
    write_game(folder, cards, "elements: [{image: '{n}.jpg', box: [5, 5, 14, 14]}]")

    def build(*options):
        run = pnp("build", "--game", folder, "--json", "--backs", "duplex", *options)
        return run, {path.name: path.stat().st_size for path in Path("pnp-out").glob("*.pdf")}

    whole = build()[1]["g.pdf"]
    run, sizes = build("--max-size", whole * 0.6 / 1e6)
    assert "g.pdf" not in sizes and max(sizes.values()) <= whole * 0.6
    assert all(file["pages"] % 2 == 0 for file in run.json["files"])
    printed = sum((pdfs.words(Path("pnp-out", name)) for name in sizes), Counter())
    assert [printed[f"card{n}"] for n in range(1, 28)] == [1] * 27
    assert build("--max-size", 0.05)[0].codes == ["too-large"]
    assert list(build("--dpi", 100)[1].items()) < [("g.pdf", whole / 2)]

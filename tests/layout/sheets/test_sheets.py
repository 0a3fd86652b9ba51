from pathlib import Path

import PIL.ImageChops
import PIL.ImageStat
import pytest

from tests import pdfs
from tests.games import write_game

PDF = Path("pnp-out/g.pdf")
BACKGROUND = (
    "elements: [{shape: rect, fill: '#ff0000'}, {text: Same, align: center, valign: middle}]"
)


@pytest.fixture
def build(pnp, tmp_path):
    game = write_game(tmp_path / "g", "[{id: one, count: 60}]", BACKGROUND)
    return lambda options: pnp("build", "--game", game, "--json", *options.split())


def grid():
    spots = pdfs.find(pdfs.document(PDF)[0], "Same")
    return [sorted({round(spot[axis], 2) for spot in spots}) for axis in (0, 1)]


@pytest.mark.parametrize(
    ("options", "across", "down", "pitch"),
    [
        ("", 3, 3, (63, 88)),
        ("--paper letter --card-size poker", 3, 3, (63.5, 88.9)),
        ("--paper a3", 3, 6, (88, 63)),  # turned: 18, where upright gives 16
        ("--paper b4", 2, 5, (88, 63)),
        ("--paper 297x210 --card-size mini-euro", 4, 4, (44, 67)),
        ("--card-size tarot", 2, 2, (70, 120)),
        ("--card-size 2x2in", 3, 5, (50.8, 50.8)),
        ("--bleed 3", 2, 4, (94, 69)),
        ("--gap 2", 3, 3, (65, 90)),
        ("--paper business-cards --card-size business", 2, 5, (91, 55)),
    ],
)
def test_the_fullest_grid_at_exact_size(build, options, across, down, pitch):
    assert build(options).codes == []
    xs, ys = grid()
    assert (len(xs), len(ys)) == (across, down)
    assert (xs[1] - xs[0], ys[1] - ys[0]) == pytest.approx(pitch, abs=0.02)


def test_precut_stock_has_its_makers_margins(build):
    build("--paper business-cards --card-size business")
    red = pdfs.picture(pdfs.document(PDF)[0], 254).split()
    box = PIL.ImageChops.subtract(red[0], red[1]).point(lambda level: level > 128).getbbox()
    assert box == pytest.approx((140, 110, 1960, 2860), abs=1)


def test_bleed_extends_the_background_beyond_the_cut_and_a_gap_does_not(build):
    for option, wanted in (("--bleed 1", (255, 0, 0)), ("--gap 2", (255, 255, 255))):
        build(option)
        assert pdfs.color_at(pdfs.document(PDF)[0], 105 - 31.5 - 1, 148.5) == wanted


def test_cut_lines_run_along_every_cut(build):
    build("--cut-lines")
    assert pdfs.color_at(pdfs.document(PDF)[0], 73.5, 148.5, 600) != (255, 0, 0)


@pytest.mark.parametrize(
    ("options", "numbers"),
    [
        ("--card-size 200x290", ["200 × 290 mm", "210 × 297 mm", "197.3 × 280.7 mm"]),
        ("--paper business-cards", ["91 × 55 mm", "63 × 88 mm"]),
    ],
)
def test_what_cannot_fit_gets_the_numbers(build, options, numbers):
    run = build(options)
    assert (run.code, run.codes, PDF.exists()) == (1, ["does-not-fit"], False)
    assert all(number in run.err for number in numbers)


def test_choosing_what_to_print(pnp):
    def printed(options):
        run = pnp("build", "--game", "sotsugyo", "--json", *options.split())
        return run.json["cards"], pdfs.words(Path("pnp-out/sotsugyo.pdf"))

    cards, words = printed("--players 3")
    assert (cards, words["school-4p-red-2"], words["school-red-2"]) == (130, 0, 2)
    cards, words = printed("--deck teacher,student --card school-red-* --blanks school=4")
    assert (cards, words["school-red-5"], words["school-blue-5"]) == (5 + 5 + 10 + 4, 2, 0)
    run = pnp(
        "build",
        "--game",
        "sotsugyo",
        "--deck",
        "techer",
        "--card",
        "school-rde-1",
        "--players",
        "7",
    )
    assert run.code == 2 and all(
        name in run.err for name in ("'teacher'?", "'school-red-1'?", "3, 4")
    )


@pytest.mark.parametrize("size", ["poker", "bridge", "japanese", "tarot", "business"])
@pytest.mark.parametrize("game", ["sotsugyo", "rumble-seed"])
def test_the_bundled_games_print_at_other_sizes(pnp, game, size):
    assert pnp("build", "--game", game, "--card-size", size, "--card", "*", "--json").codes == []


@pytest.mark.parametrize("game", ["sotsugyo", "rumble-seed"])
def test_low_ink_and_gray(pnp, game):
    def pages(ink):
        pnp("build", "--game", game, "--ink", ink, "--card", "*")
        return [pdfs.picture(page, 50) for page in pdfs.document(Path(f"pnp-out/{game}.pdf"))]

    def coverage(images):
        """Return the mean of cyan, magenta and yellow, as a share of solid black."""
        return sum(1 - sum(PIL.ImageStat.Stat(image).mean) / 765 for image in images) / len(images)

    assert coverage(pages("low")) <= max(coverage(pages("color")) / 3, 0.05)
    for image in pages("gray"):
        red, green, blue = image.split()
        assert red.tobytes() == green.tobytes() == blue.tobytes()


@pytest.mark.parametrize("ink", ["low", "gray"])
def test_suits_of_a_single_table_differ_in_shape(pnp, ink):
    colors = ["red", "green", "blue", "#123456", "#654321", "Elves"]
    Path("g.csv").write_text("title,color\n" + "".join(f"Card,{color}\n" for color in colors))
    pnp("build", "--game", "g.csv", "--ink", ink)
    image = (
        pdfs.picture(pdfs.document(PDF)[0], 127)
        .convert("L")
        .point(lambda level: 255 * (level < 200))
    )
    corners = [(10.5 + 63 * (n % 3) + 6.1, 16.5 + 88 * (n // 3) + 7.2) for n in range(len(colors))]
    shapes = [image.crop([round(5 * v) for v in (x, y, x + 5, y + 5)]) for x, y in corners]
    for index, shape in enumerate(shapes):
        for other in shapes[:index]:
            assert PIL.ImageStat.Stat(PIL.ImageChops.difference(shape, other)).mean[0] > 20

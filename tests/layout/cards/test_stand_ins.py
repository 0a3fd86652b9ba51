"""Test the stand-ins that are printed for missing pictures."""

from pathlib import Path

import PIL.Image
import pytest

from components.model.source import Source
from components.problems import InputError
from layout.sheets.paper import Paper
from output.export.formats import ExportOptions, export_game
from output.kit.build import build_kit
from output.kit.lint import lint_game
from output.kit.pdfs import BuildOptions
from pnp.worked_examples import worked_example
from tests import pdfs
from tests.games import write_game

GAME, OUT = Path("g"), Path("out")
SOURCE = Source(GAME, placeholders=True)
LEFT, TOP = 10.5, 16.5


def game(*names, box="[10, 10, 40, 30]", **parts):
    cards = ", ".join(f"{{id: card{n}, art: '{name}'}}" for n, name in enumerate(names))
    write_game(GAME, f"[{cards}]", f"elements: [{{image: '{{art}}', box: {box}}}]", **parts)


def build(source=SOURCE, **options):
    return build_kit(source, OUT, BuildOptions(**options), worked_example)


def errors(source=SOURCE):
    with pytest.raises(InputError) as raised:
        build(source)
    return [problem.code for problem in raised.value.problems]


@pytest.mark.parametrize("ink", ["color", "gray", "low"])
def test_a_light_frame_fills_the_box_and_names_the_file(ink):
    game("art/heron.png")
    assert errors(Source(GAME)) == ["missing-file"]
    page = pdfs.document(build(ink=ink).files[0].path)[0]
    (middle,) = pdfs.find(page, "heron.png")
    assert middle == pytest.approx((LEFT + 30, TOP + 25), abs=1)
    for x, y in ((10, 25), (50, 25), (30, 10), (30, 40)):
        assert 150 < pdfs.color_at(page, LEFT + x, TOP + y, dpi=400)[0] < 235
    assert pdfs.color_at(page, LEFT + 12, TOP + 12)[0] > 235


def test_one_warning_lists_the_fronts_backs_aids_and_rulebook():
    aids = "aids: [{id: aid, template: main, cards: [{id: help, art: aid.png}]}]"
    names = ("a.png", "a.png", "https://a.invalid/b.png?key=hush", "../c.png")
    game(*names, deck="back: rear, ", top=f"rulebook: rules.md\n{aids}")
    (GAME / "templates/rear.yaml").write_text("elements: [{image: rear.png}]")
    (GAME / "rules.md").write_text("![The table](setup.png)")
    kit = build(paper=Paper(backs="duplex"))
    (warning,) = (problem for problem in kit.warnings if problem.code == "placeholders")
    said = warning.describe("en")
    assert warning.severity == "warning" and "6 pictures" in said and "hush" not in said
    cards, rules = (pdfs.text(file.path) for file in kit.files)
    for name, count in {"a.png": 2, "b.png": 1, "c.png": 1, "rear.png": 4}.items():
        assert name in said and cards.count(name) == count
    assert all(name in said and name in rules for name in ("aid.png", "setup.png"))
    assert lint_game(SOURCE, worked_example)[1] == [warning]


def test_a_long_list_is_counted_whole():
    game(*(f"{n}.png" for n in range(100)))
    (warning,) = build().warnings
    assert "100 pictures" in warning.message.en and "39.png and 60 more" in warning.message.en


@pytest.mark.parametrize("box", ["[10, 10, 40, 30]", "[10, 10, 4, 4]", "[0, 0, 1, 1]"])
def test_any_name_gives_a_stand_in_in_any_box(box):
    game("w" * 300, "<b>*鷺*\ue000.png", "\ue000", box=box)
    assert [problem.code for problem in build().warnings] == ["placeholders"]


def test_a_damaged_or_doubtful_picture_is_still_an_error():
    game("bad.png", "two")
    for name in ("bad.png", "two.png", "two.gif"):
        (GAME / name).touch()
    assert errors() == ["bad-image", "ambiguous-file"]


def test_supplying_a_picture_reprints_its_card():
    game("heron", "otter")
    build()
    assert build(mode="changed").files == ()
    (GAME / "art").mkdir()
    PIL.Image.new("RGB", (600, 600)).save(GAME / "art/otter.png")
    words = pdfs.words(build(mode="changed").files[0].path)
    assert (words["card0"], words["card1"], words["otter"]) == (0, 1, 0)


@pytest.mark.parametrize("to", ["png", "tts", "udonarium"])
def test_exports(to):
    game("heron.png")
    done = export_game(SOURCE, OUT, ExportOptions(to, BuildOptions(), 72))
    assert done.files and [problem.code for problem in done.warnings] == ["placeholders"]

import shutil

import pypdfium2
import pytest
from PIL import ImageChops, ImageStat

from components.loading.themes import BUNDLED_THEMES, theme_ids
from layout.marks import Rect, Shape

RULES = """# Harbour Town

Build a town. 町を作ります。

## Set-up 準備

1. Shuffle.
2. Deal.

- One
- Two

> **Example.** Aki pays.

> [!NOTE]
> Mind the tide.

| Card | Cost |
| - | - |
| Mill | 2 |
| Inn | 1 |

---
"""
SCORING = {"steps": [{"sum": "cost"}]}


def test_the_themes_differ_in_type(book, town):
    rules = RULES.replace(" 準備", "")  # a Japanese line is all in one Japanese font
    fonts = {book(town(rules, theme=name)).run("Set-up").font.name for name in theme_ids()}
    assert len(fonts) == len(theme_ids()) >= 5


def test_the_games_styles_go_over_the_themes_key_by_key(book, town):
    themed = book(town(RULES, theme="storybook")).run("Set-up")
    own = book(town(RULES, "colors: {accent: '#005500'}\nheading: {size: 11}", theme="storybook"))
    heading = own.run("Set-up")
    assert (heading.color, heading.size, heading.font) == ("#005500", 11, themed.font)
    assert own.run("Shuffle").color == "#33220f"


def test_a_theme_without_styles_or_fonts_takes_the_defaults(book, town):
    folder = town(RULES, theme="mine")
    (folder / "mine").mkdir()
    (folder / "mine/theme.yaml").write_text("version: 1")
    made = book(folder)
    assert not [problem for problem in made.problems if "book.yaml" in problem.place.file]
    assert made.run("Shuffle").color == book(town(RULES, theme="modern")).run("Shuffle").color


def test_a_themes_styles_can_be_copied_to_a_game_with_its_own_templates(book, edited):
    folder = edited("rumble-seed")
    shutil.copy(BUNDLED_THEMES / "playful/book.yaml", folder)
    assert not book(folder).found


def test_a_table_of_books_is_not_taken_for_styles(book, town):
    made = book(
        town(RULES, "- {title: Atlas, text: Maps}", decks=[{"id": "b", "table": "book.yaml"}])
    )
    assert made.pages and not made.found


@pytest.mark.parametrize(
    ("styles", "code"),
    [
        ("colums: 2", "unknown-key"),
        ("columns: 3", "bad-value"),
        ("colors: {accent: bleu}", "unknown-color"),
        ("heading: {color: accent lots}", "unknown-color"),
        ("heading: {font: No Such Face}", "unknown-font"),
        ("heading: big", "bad-value"),
        ("text: {size: 900}", "bad-value"),
        ("emblem: nothing", "unknown-icon"),
        ("cover: {picture: none.png}", "missing-file"),
        ("cover: {picture: ../outside.png}", "outside-folder"),
        ("cover: {template: none}", "unknown-template"),
    ],
)
def test_a_mistake_is_reported_once_on_its_line(book, town, styles, code):
    made = book(town(RULES, f"version: 1\n{styles}"))
    assert made.found == [(code, "error", 2)]
    assert made.problems[0].place.file.endswith("book.yaml")


@pytest.mark.parametrize(
    "styles",
    [
        "title: {size: 120}\nheading: {size: 120, ornament: band}\ntext: {size: 24}\ncolumns: 2",
        "note: {color: none, fill: none}\nlists: {color: none}\nheading: {color: none, ornament: line}",
        "title: {color: none}\ntables: {head: accent, lines: none}\nheading:\ncover: {cards: []}",
    ],
)
def test_odd_styles_still_print_every_word(pnp, book, town, styles):
    folder = town(RULES, styles)
    assert "Mindthetide." in book(folder, paper="a5").flowing
    assert pnp("build", "--game", folder, "--booklet").code == 0


@pytest.mark.parametrize("theme", theme_ids())
def test_each_theme_is_light_in_ink_and_works_in_grey_and_japanese(pnp, town, tmp_path, theme):
    folder = town(RULES * 4, "cover: {kind: page, cards: []}", theme=theme, scoring=SCORING)
    used = {}
    for ink, paper, lang in (("color", "a4", "en"), ("gray", "letter", "ja"), ("low", "a4", "ja")):
        run = pnp("build", "--game", folder, "--ink", ink, "--paper", paper, "--lang", lang)
        assert run.code == 0
        used[ink] = 0
        for kind in ("rules", "scorepad"):
            for page in pypdfium2.PdfDocument(f"pnp-out/town-{kind}.pdf"):
                picture = page.render(scale=0.5).to_pil().convert("RGB")
                used[ink] = max(used[ink], 1 - ImageStat.Stat(picture.convert("L")).mean[0] / 255)
                red, _, blue = picture.split()
                assert ink != "gray" or not ImageChops.difference(red, blue).getbbox()
    assert max(used.values()) < 0.08


@pytest.mark.parametrize("theme", theme_ids())
def test_the_score_pad_follows_the_theme_and_is_white_where_players_write(book, town, theme):
    folder = town(RULES, "colors: {accent: '#005500'}", theme=theme, scoring=SCORING)
    pad = book(folder, kind="scorepad")
    title = pad.run("Harbour Town")
    assert (title.font, title.color) == (book(folder).run("Harbour Town").font, "#005500")
    cells = Rect(70, 45, 125, 180)
    covered = [shape.box.within(cells) for shape in pad.marks(Shape) if shape.fill]
    assert not any(box.width and box.height for box in covered)

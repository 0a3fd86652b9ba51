import random

import pytest
from PIL import Image

from layout.marks import Picture, Shape

MIDDLE = 105
TWO = "columns: 2\ncover: {kind: none}"
WIDE_TABLE = "| A | B | C |\n| - | - | - |\n" + f"| {'long words ' * 6} " * 2 + "| last |\n\n"
SMALL_TABLE = "| A | B |\n| - | - |\n| 1 | last |\n\n"


def lines(count, word="line"):
    return "".join(f"{word}{n}.\n\n" for n in range(count))


def test_two_columns_are_balanced_and_read_down_then_across(book, town):
    made = book(town(lines(20), TWO))
    left = [made.run(f"line{n}.").x < MIDDLE for n in range(20)]
    assert left == [True] * 10 + [False] * 10
    assert made.run("line0.").y == pytest.approx(made.run("line10.").y)


@pytest.mark.parametrize(
    ("columns", "paper", "two"),
    [
        ("auto", "a4", True),
        ("auto", "letter", True),
        ("auto", "a5", False),
        (2, "a5", True),
        (1, "a4", False),
    ],
)
def test_the_number_of_columns(book, town, columns, paper, two):
    made = book(town(lines(20), f"columns: {columns}"), paper=paper)
    assert (made.run("line19.").x > made.run("line0.").x) == two


@pytest.mark.parametrize(
    ("table", "spans"),
    [
        (WIDE_TABLE, True),
        (SMALL_TABLE, False),
        ("<!-- wide -->\n" + SMALL_TABLE, True),
        ("<!-- narrow -->\n" + WIDE_TABLE, False),
    ],
)
def test_a_wide_table_spans_the_columns(book, town, table, spans):
    made = book(town(lines(12) + table + lines(12, "after"), TWO))
    # Only a spanning block has the text before it balanced above it.
    assert (made.run("line11.").x > MIDDLE > made.run("after0.").x) == spans
    assert "<!--" not in made.text


def test_a_heading_goes_across_with_the_table_that_it_introduces(book, town):
    made = book(town(lines(12) + "## Prices\n\nSee here.\n\n" + WIDE_TABLE, TWO))
    heading = made.run("Prices")
    assert heading.x < MIDDLE and made.run("line5.").y < heading.y < made.run("last").y


def test_a_table_that_runs_on_repeats_its_heading_in_each_column(book, town):
    rows = "".join(f"| row{n} | x |\n" for n in range(40))
    made = book(town(f"| Head | B |\n| - | - |\n{rows}", TWO))
    assert [run.x > MIDDLE for run in made.runs(made.pages[0]) if run.text == "Head"] == [
        False,
        True,
    ]


def test_right_to_left_rules_start_in_the_right_column(book, town):
    made = book(town("\u200f" + lines(20), TWO))
    assert made.run("line0").x > MIDDLE > made.run("line19").x


@pytest.mark.parametrize("seed", range(12))
def test_no_mix_strands_a_heading_or_loses_a_word(book, town, seed):
    chance = random.Random(seed)
    typed = ""
    for n in range(45):
        words = f"body{n}x " + "words and more " * chance.randrange(40)
        table = f"| body{n}x | B |\n| - | - |\n" + "| a | b |\n" * chance.randrange(1, 14)
        body = chance.choice([words, f"> {words}", f"1. {words}\n2. b", table])
        before_heading, before_body = chance.choices(["", "", "", "<!-- wide -->\n"], k=2)
        typed += f"{before_heading}## Title{n}x\n\n{before_body}{body}\n\n"
    made = book(town(typed, TWO), paper=chance.choice(["a4", "letter", "a5"]))
    assert not made.found
    assert made.flowing.count("more") == typed.count("more")
    for n in range(45):
        heading, body = made.run(f"Title{n}x"), made.run(f"body{n}x")
        page = next(page for page in made.pages if heading in page.marks)
        assert body in page.marks and 0 < body.y - heading.y < 20
    for page in made.pages:
        footer = made.runs(page)[-1].y
        assert all(run.y < footer - 3 for run in made.runs(page) if run.y != footer)


@pytest.mark.parametrize(
    ("size", "columns", "width"),
    [
        ("#60mm", 2, 60),
        ("#4cm", 1, 40),
        ("#2in", 1, 50.8),
        ("#50%", 1, 85),
        ("#150mm", 2, 150),
        ("", 1, 50.8),
    ],
)
def test_a_picture_has_a_size_and_a_caption(book, town, size, columns, width):
    folder = town(f"![The harbour](map.png{size})", f"columns: {columns}")
    Image.new("RGB", (300, 150)).save(folder / "map.png")
    made = book(folder)
    (picture,) = made.marks(Picture)
    assert picture.box[2:] == pytest.approx((width, width / 2), abs=0.1)
    assert 0 < made.run("The harbour").y - picture.box.bottom < 7


@pytest.mark.parametrize("size", ["#60", "#0mm", "#width=3", "#60px"])
def test_a_wrong_size_says_how_to_write_one(book, town, size):
    made = book(town(f"![x](map.png{size})"))
    assert made.found == [("bad-value", "error", 1)]
    assert "map.png#60mm" in made.problems[0].message.en


def test_a_large_picture_shrinks_a_little_to_stay_on_its_page(book, town):
    folder = town(lines(20) + "![Map](map.png)", "columns: 1\ntext: {size: 10, leading: 1.4}")
    Image.new("RGB", (1000, 850)).save(folder / "map.png")
    made = book(folder)
    (picture,) = made.marks(Picture)
    assert len(made.pages) == 1 and 0.75 * 169 < picture.box.width < 169
    assert picture.box.center[0] == pytest.approx(MIDDLE)


BOXES = """columns: 2
cover: {kind: none}
note: {frame: line, fill: "#ffeeee"}
example: {frame: line, fill: "#eeeeff"}"""


@pytest.mark.parametrize(
    ("typed", "lang", "fill", "printed"),
    [
        ("> Mind this.", "en", "#ffeeee", "Mindthis."),
        ("> **Example:** Aki wins.", "en", "#eeeeff", "Example:Akiwins."),
        ("> ### Example\n> Aki wins.", "en", "#eeeeff", "ExampleAkiwins."),
        ("> [!TIP]\n> Save coins.", "en", "#ffeeee", "TipSavecoins."),
        ("> [!example]\n>\n> Aki wins.", "en", "#eeeeff", "ExampleAkiwins."),
        ("> [!TIP]\n> 貯めよう。", "ja", "#ffeeee", "ヒント貯めよう。"),
        ("> **例**　勝ち。", "ja", "#eeeeff", "例勝ち。"),
        ("> **例外**　負け。", "ja", "#ffeeee", "例外負け。"),
    ],
)
def test_notes_and_examples_are_boxed(book, town, typed, lang, fill, printed):
    made = book(town(typed, BOXES), lang)
    (box,) = (shape.box for shape in made.marks(Shape) if shape.fill == fill)
    assert made.flowing == printed
    inside = [run for run in made.runs(made.pages[0]) if run.y < 270]
    assert all(box.x < run.x < box.right and box.y < run.y < box.bottom for run in inside)


def test_a_long_box_is_closed_in_each_column(book, town):
    made = book(town("".join(f"> line{n}.\n>\n" for n in range(50)), BOXES))
    left, right = (shape.box for shape in made.marks(Shape) if shape.fill == "#ffeeee")
    assert left.right < MIDDLE < right.x
    assert right.y < made.run("line49.").y < right.bottom


def test_a_box_alone_between_wide_blocks_spans_too(book, town):
    made = book(town(f"{WIDE_TABLE}> Mind this.\n\n{WIDE_TABLE}", BOXES))
    (box,) = (shape.box for shape in made.marks(Shape) if shape.fill == "#ffeeee")
    assert box.x < MIDDLE < box.right


def test_a_rule_before_a_main_heading_is_not_drawn(book, town):
    def count(typed):
        return len(book(town(typed, TWO)).pages[0].marks)

    assert count("a\n\n---\n\n## B") == count("a\n\n## B")
    assert count("a\n\n---\n\nb") > count("a\n\nb")


def test_a_typed_drawing_spans_rather_than_wraps(book, town):
    row = "[deck]   " * 9 + "end"
    made = book(town(f"```\n{row}\n```", TWO))
    assert made.text == row

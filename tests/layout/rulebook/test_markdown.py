import pytest
from PIL import Image

from layout.marks import Picture, TextRun
from tests import printing
from tests.games import write_game


def test_a_game_without_a_rulebook_has_no_pages(book, tmp_path):
    assert book(write_game(tmp_path / "game")) == ([], [])


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("Use <Attack> in R&D <img src='x.png'>", "Use <Attack> in R&D <img src='x.png'>"),
        ("<!-- note -->", "<!-- note -->"),
        ("one\ntwo", "one two"),
        ("山札から\n**1枚**\n引く", "山札から1枚引く"),
        ("**「1」**を取る", "「1」を取る"),
        (r"\*\*a\*\* \{lang} `{icon:x}`", "**a** {lang} {icon:x}"),
        ("[site](https://example.org)", "site (https://example.org)"),
        ("{main.count} card, {one.text}", "1 card, Hello"),
        ("3. a\n   - b\n4. c", "3.a\nb\n4.c"),
        ("> quoted\n\n```\n{kept}\n```", "quoted\n{kept}"),
        ("```if variant: short\nA\n```\n```if variant: ['', long]\nB\n```", "B"),
        ("```unless variant\nA\n```", "A"),
        ("```table\ndeck: main\ncolumns: {Id: '{id}', Says: '{text}'}\n```", "IdSays\noneHello"),
        ("```cards\ncards: [{id: one, rotate: 90}]\ncaption: '{count} of it'\n```", "1 of it"),
    ],
)
def test_what_is_typed_is_printed(written, typed, printed):
    made = written(typed)
    assert (made.text, made.found) == (printed, [])


@pytest.mark.parametrize(
    ("typed", "code", "severity", "line"),
    [
        ("{cutof}", "unknown-field", "error", 3),
        ("{gone.count}", "unknown-field", "warning", 3),
        ("{icon:nothing}", "unknown-icon", "error", 3),
        ("a \ue000", "missing-glyph", "error", 3),
        ("![x](none.png)", "missing-file", "error", 3),
        ("![x](../outside.png)", "outside-folder", "error", 3),
        ("| a |\n| - |\n| b | c |", "extra-cells", "error", 5),
        ("# ![x](y.png)", "misplaced-image", "error", 3),
        ("```card\n```", "unknown-directive", "error", 3),
        ("```cards\ncards:\n  - two\n```", "unknown-card", "warning", 5),
        ("```cards\ncards: [one]\nscal: 1\n```", "unknown-key", "error", 5),
        ("```if lang: en\nfine\n\n{oops}\n```", "unknown-field", "error", 6),
        ("```if\nx\n```", "bad-value", "error", 3),
        ("```example none.yaml\n```", "missing-file", "error", 3),
        ("> " * 60 + "deep", "over-limit", "error", 0),
    ],
)
def test_a_mistake_is_reported_on_its_line(written, typed, code, severity, line):
    made = written(f"Intro\n\n{typed}\n")
    assert made.found == [(code, severity, line)]
    assert made.problems[0].place.file.endswith("rules.md")


def test_long_paragraphs_tables_and_words_run_on_and_lose_nothing(written):
    words = " ".join(f"w{n}" for n in range(900))
    rows = "".join(f"| row{n} | x |\n" for n in range(90))
    table = f"| Head | B |\n| - | - |\n{rows}| last | {words} |"
    made = written(f"{words}\n\n{'z' * 300}\n\n{table}", paper="a5")
    assert not made.found
    assert made.text.count("z") == 300
    assert (made.text.count("row"), made.text.count("w899")) == (90, 2)
    assert made.lines(made.pages[-1])[0] == "HeadB"
    for page in made.pages:
        assert all(0 < m.y < page.size.height - 5 for m in page.marks if isinstance(m, TextRun))


def test_no_heading_ends_a_page(written):
    made = written("".join(f"## Title {n}\n\n" + "text\n\n" * (n % 5 + 1) for n in range(80)))
    assert {made.lines(page)[-2] for page in made.pages[1:]} == {"text"}
    assert [b for page in made.pages[1:] for b in page.bookmarks] == [
        f"Title {n}" for n in range(80)
    ]
    assert made.lines(made.pages[1])[-1].endswith(f"2 / {len(made.pages)}")


def test_a_page_break_makes_no_empty_page(written):
    made = written("```page\n```\na\n```page\n```\n```page\n```\nb\n```page\n```")
    assert [made.lines(page)[0] for page in made.pages] == ["a", "b"]


def test_a_tall_picture_is_shrunk_to_the_page(written, tmp_path):
    (tmp_path / "game").mkdir()
    Image.new("RGB", (300, 4000)).save(tmp_path / "game/地図.png")
    made = written("before ![The map](地図.png) after")
    (picture,) = (mark for mark in made.pages[0].marks if isinstance(mark, Picture))
    assert picture.box.bottom < 280
    assert made.text == "before\nThe map\nafter"


def test_a_quoted_cell_and_the_footer_print_no_codes_or_markup(book):
    cards = [{"id": "c", "text": "Pay {{ cost }} and {{ore}}", "cost": 3}]
    manifest = {"title": "The **Big** One", "rulebook": "rules.md"}
    made = book(
        printing.write_game(cards=cards, files={"rules.md": "{c.text} :x:"}, manifest=manifest)
    )
    assert made.lines(made.pages[0]) == ["Pay 3 and [ore]\u200b :x:", "The Big One1 / 1"]

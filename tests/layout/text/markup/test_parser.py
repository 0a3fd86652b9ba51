"""What is markup and what is text, on cards and in rulebooks alike."""

from pathlib import Path

import pdfplumber
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from layout.text.markup.parser import Emphasis, Span, escape, parse
from tests.typesetting import Card, write_card

# In what is expected, the letters before a colon name the emphasis of the text after it.
_FLAGS = {
    "b": "bold",
    "i": "italic",
    "u": "underline",
    "s": "strike",
    "^": "raised",
    "v": "lowered",
}
EMPHASISED = {
    "a *fine* day": "a |i:fine| day",
    "a _fine_ day": "a |i:fine| day",
    "a **fine** day": "a |b:fine| day",
    "a ***fine*** day": "a |bi:fine| day",
    "**one *two* three**": "b:one |bi:two|b: three",
    "*one **two** three*": "i:one |bi:two|i: three",
    "card**s** left": "card|b:s| left",
    "(*once*), **+2**.": "(|i:once|), |b:+2|.",
    "<b>one</b> <i>two</i>": "b:one| |i:two",
    "<B>one</B> <em>two</em> <strong>three</strong>": "b:one| |i:two| |b:three",
    "<b>one <i>two</b> three</i>": "b:one |bi:two|i: three",
    "<u>one</u> <s>two</s>": "u:one| |s:two",
    "x<sup>2</sup> H<sub>2</sub>O": "x|^:2| H|v:2|O",
    "山札を**2枚**引く": "山札を|b:2枚|引く",
}
AS_TYPED = [
    "2*3*4",
    "2 * 3 * 4",
    "a*b*c",
    "(a+b)*2 or (c+d)*3",
    "X**2 then Y**2",
    "2**3**4",
    "snake_case_name",
    "file_1 and file_2",
    "<Attack>",
    "<Attack> 2 <Block>",
    "a <b and c> d",
    "a <b>never closed",
    "R&D",
    "*/*",
    "a */* or a */*+1",
    "Gain 2* or 3*",
    "Attack* and Block*",
    "Cost 3** or 4**",
    "Name: ____",
    "Name: ____ Score: ____",
    "Fill _ in _ here",
    "I <3 you > them",
]
ONLY_ON_CARDS = [
    "a __dunder__ name",
    "* Once a turn.",
    "*Once a turn.",
    "- 2",
    "- 2 gold\n- 1 life",
    "****",
    "a &amp; b",
]


def expected(spec):
    parts = (part.rpartition(":") for part in spec.split("|"))
    return [Span(text, Emphasis(**{_FLAGS[f]: True for f in flags})) for flags, _, text in parts]


@pytest.mark.parametrize("typed", EMPHASISED)
def test_emphasis(typed):
    assert parse(typed) == expected(EMPHASISED[typed])


def test_a_power_may_be_bold():
    assert parse("**Deal X**2 damage**") == [Span("Deal X**2 damage", Emphasis(bold=True))]


@pytest.mark.parametrize("typed", AS_TYPED + ONLY_ON_CARDS)
def test_what_stays_as_typed(typed):
    assert parse(typed) == [Span(typed)]


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        (r"\*a\*", "*a*"),
        (r"\_a\_", "_a_"),
        (r"\**a\**", "**a**"),
        (r"\<b>a</b>", "<b>a</b>"),
        (r"a\\nb", r"a\nb"),
    ],
)
def test_a_backslash_keeps_markup_as_text(typed, printed):
    assert parse(typed) == [Span(printed)]


@pytest.mark.parametrize("typed", ["a<br>b", "a<BR/>b", "a<br />b", r"a\nb", "a\r\nb", "a<br>\nb"])
def test_each_kind_of_line_break_ends_one_line(card, typed):
    first, second = card(typed, leading=1.5).glyphs
    assert (second.x - first.x, second.y - first.y) == pytest.approx((0, 1.5), abs=0.002)


@pytest.mark.parametrize("typed", ["｜呪文《じゅもん》を", "<ruby>呪文<rt>じゅもん</rt></ruby>を"])
def test_ruby(typed):
    assert parse(typed) == [Span("呪文", ruby="じゅもん"), Span("を")]


@pytest.mark.parametrize(
    "typed", ["｜**呪文**《<i>じゅもん</i>》", "<ruby><b>呪文</b><rt>じゅもん</rt></ruby>"]
)
def test_markup_inside_ruby(typed):
    assert parse(typed) == [Span("呪文", Emphasis(bold=True), ruby="じゅもん")]


def test_title_brackets_are_not_ruby():
    assert parse("呪文《火球》を") == [Span("呪文《火球》を")]


_SYNTAX = [
    "*",
    "**",
    "***",
    "_",
    "__",
    " ",
    "\n",
    "- ",
    "\\",
    "<",
    ">",
    "(",
    ")",
    "{",
    "}",
    "/",
    "+",
]
_SYNTAX += ["<b>", "</b>", "<i>", "</i>", "<br>", "\\n", "｜", "《", "》"]
_CONTENT = ["X", "YZ", "2", "34", "é", "札", "א"]
_MIXED = st.lists(st.sampled_from(_SYNTAX + _CONTENT), max_size=25).map("".join)


@settings(max_examples=400)
@given(_MIXED)
def test_no_letter_or_digit_is_ever_lost(typed):
    def content(text):
        return [char for char in text if char in "".join(_CONTENT)]

    assert content("".join(span.text + span.ruby for span in parse(typed))) == content(typed)


@settings(max_examples=200)
@given(_MIXED)
def test_escaped_text_is_exact_inside_other_markup(typed):
    assert parse(f"<u>[{escape(typed)}]</u>") == [Span(f"[{typed}]", Emphasis(underline=True))]


def _letters(chars):
    """Return each letter, and whether it is in a bold and in an italic font."""
    return [
        (char, "Bold" in font, "Italic" in font)
        for text, font in chars
        for char in text
        if char.strip()
    ]


@pytest.fixture
def in_rules(pnp):
    """Return a function that prints paragraphs in a rulebook, and gives each one's characters."""

    def build(paragraphs):
        game = write_card("x", top={"rulebook": "rules.md"})
        text = "".join(f"§ {paragraph} §\n\n" for paragraph in paragraphs)
        (game / "rules.md").write_text(text, encoding="utf-8")
        assert pnp("build", "--game", game, "--json").codes == []
        with pdfplumber.open("pnp-out/g-rules.pdf") as pdf:
            chars = [char for page in pdf.pages for char in page.chars]
        marks = [index for index, char in enumerate(chars) if char["text"] == "§"]
        return [chars[a + 1 : b] for a, b in zip(marks[::2], marks[1::2], strict=True)]

    return build


def test_a_rulebook_reads_markup_as_a_card_does(in_rules):
    cases = {typed: expected(spec) for typed, spec in EMPHASISED.items()}
    cases |= {typed: [Span(typed)] for typed in AS_TYPED}
    found = {
        typed: _letters((char["text"], char["fontname"]) for char in chars)
        for typed, chars in zip(cases, in_rules(cases), strict=True)
    }
    assert found == {
        typed: _letters(
            (s.text, "Bold" * s.emphasis.bold + "Italic" * s.emphasis.italic) for s in spans
        )
        for typed, spans in cases.items()
    }


def test_a_rulebook_has_breaks_superscripts_and_ruby(in_rules):
    tag, power, ruby = (
        {char["text"]: char for char in chars}
        for chars in in_rules(["a<br>b", "x<sup>2</sup>", "｜札《ふ》"])
    )
    assert tag["b"]["top"] >= tag["a"]["bottom"]
    for base, small in ((power["x"], power["2"]), (ruby["札"], ruby["ふ"])):
        assert small["size"] < base["size"] and small["bottom"] < base["bottom"] - 2


def test_cells_and_templates_print_emphasis_in_its_own_font(card, pnp):
    styles = ["Regular", "Italic", "Bold", "BoldItalic"]
    typed = "a *b* **c** ***d***"
    assert card(typed).fonts == [f"NotoSans-{style}" for style in styles]
    template = Path("g/templates/main.yaml")
    template.write_text(
        template.read_text().replace("{text}", "e <i>f</i> <b>g</b> <b><i>h</i></b>")
    )
    assert pnp("build", "--game", "g").code == 0
    assert Card(10).fonts == [f"NotoSans-{style}" for style in styles]

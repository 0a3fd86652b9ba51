"""A template with `tidy`, as the automatic cards have, reads other tools' notation."""

import csv
from itertools import groupby
from pathlib import Path

import pytest

from components.model.design.notation.deck import as_printed
from layout.cards.faces import FaceDrawer
from layout.marks import Icon, Shape, TextRun
from layout.text.shaping import writing_of_deck
from rules.loading import load_game
from tests.printing import write_game
from tests.typesetting import fit, lines

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9"/></svg>'


def drawn(source):
    drawer = FaceDrawer(load_game(source), "en")
    pieces = list(drawer.pieces())
    assert [p.describe("en") for p in drawer.problems if p.severity == "error"] == []
    return pieces, [problem.code for problem in drawer.problems]


def shown(marks):
    """Write the marks as text, with an icon as ◇, and ‹ at the start of a chip."""
    text, baseline = "", None
    for mark in marks:
        if isinstance(mark, TextRun):
            is_new_line = baseline is not None and mark.y > baseline + 2
            text, baseline = text + "\n" * is_new_line + mark.text, mark.y
        elif isinstance(mark, Icon):
            text += "◇"
        elif isinstance(mark, Shape) and mark.radius:
            text += "‹"
    return text.replace("\u200b", "").replace("\xa0", " ")


def game(cells, tidy=True, text="{text}", styles="{}", **manifest):
    front = f"tidy: {tidy}\nstyles: {styles}\n"
    front += f"elements: [{{text: '{text}', box: [4, 4, 55, 70], size: 7}}]"
    cards = [{"id": f"c{n}", "text": cell, "unused": "[x] [x]"} for n, cell in enumerate(cells)]
    files = {"templates/front.yaml": front, "icons/gem.svg": SVG}
    manifest = {"print_ids": False, **manifest}
    return write_game(cards=cards, files=files, template="front", manifest=manifest)


def printed(*cells, **options):
    return [shown(piece.front.marks) for piece in drawn(game(cells, **options))[0]]


def in_style(cell, style):
    marks = drawn(game([cell]))[0][0].front.marks
    return "".join(m.text for m in marks if isinstance(m, TextRun) and style in m.font.name)


def table(rows):
    with open("t.csv", "w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return "t.csv"


@pytest.mark.parametrize("form", ["{%s}", "[%s]", "<%s>", "%%%s%%", "[[%s]]", "&%s;", "[i:%s]"])
def test_a_form_that_recurs_is_a_code_whatever_its_name(form):
    cells = [f"Gain {form % name}." for name in ("gem", "gem", "coin", "wood")]
    assert printed(*cells) == ["Gain ◇.", "Gain ◇.", "Gain ◇.", "Gain ‹wood."]
    assert drawn("g")[1] == ["icon-chip"]


@pytest.mark.parametrize(
    ("cells", "wanted"),
    [
        (["{2}{G}{G}", "{W/U}"], ["‹2‹G‹G", "‹W/U"]),
        (["Reach $range[3]."], ["Reach ‹range 3."]),
        (["(T): go", "(T): stop", "(T), (Q)"], ["‹T: go", "‹T: stop", "‹T, ‹Q"]),
        (["[gem] on [1][2]", "[gem] [Pay 2 a turn.]"], ["◇ on [1][2]", "◇ [Pay 2 a turn.]"]),
        (["ON_PLAY", "ON_PLAY", "at_dawn"], ["ON PLAY", "ON PLAY", "at dawn"]),
        (["Go: {{gem|large}}|Then: a &#124; b"], ["Go: ◇\nThen: a | b"]),
        (["<U><B>", "<U>"], ["‹U‹B", "‹U"]),
        (["{{gem 3}} {{level 2}}"], ["◇◇◇ ‹level 2"]),
    ],
)
def test_codes(cells, wanted):
    assert printed(*cells) == wanted


@pytest.mark.parametrize(
    "cells",
    [
        ["He go [sic] home", "Draw [optional]"],
        ["Roll [1] or [2]", "Roll [1]", "Roll {1} or {2}"],
        ["(A) Rome (B) Oslo"] * 3,
        ["Draw card(s)"] * 3,
        ["10% or 20%", "50%-60%", "a%20b%20c"],
        ["If a <b and c> d", "x < 3 and y > 2", "R&D; then"],
        ["kind | A magic item\nuse | Draw a card. | Then rest a turn."] * 2,
        ["array_map", "str_len"],
        ["wood | stone", "2 gold | 3 wood", "2|3"],
        ["I like ______ and ______.", "grass__water", "# of players"],
        ["art\\13\\queen.png", "10\\50\\100"],
    ],
)
def test_what_only_looks_like_a_code_prints_as_typed(cells):
    assert printed(*cells) == cells


def test_a_pipe_between_clauses_ends_a_line_throughout_its_column():
    cells = ["Dawn: gain 1|Dusk: heal 1", "Run|Hide", "Roll 2|3"]
    assert printed(*cells) == ["Dawn: gain 1\nDusk: heal 1", "Run\nHide", "Roll 2|3"]


@pytest.mark.parametrize(
    ("cell", "wanted"),
    [
        ("<p>One</p>\n<p align='center'>Two</p>", "One\nTwo"),
        ("Pick:<ul><li>a</li><li>b</ul>", "Pick:\n• a\n• b"),
        ("<ol><li>a</li><li>b</li></ol>", "1. a\n2. b"),
        ('Pay <img src="../art/gem.png" width=9/> <img=art\\gem.png;0;0>', "Pay ◇ ◇"),
        ('<i class="icon icon-gem"></i> ![](gem.png) <img src="{{assets.gem}}">', "◇ ◇ ◇"),
        ("<ac><fs=9>Big</fs><spc=2>gap<!-- note -->", "Big gap"),
        ("a &amp; b &#8594; &lt;b&gt;c&lt;/b&gt; \\u00e9", "a & b → <b>c</b> é"),
        ("One\\13\\Two \\169\\", "One\nTwo ©"),
        ("Say \\qhi\\q\\c go", 'Say "hi", go'),
        ("Say <q>hi<q><c> go", 'Say "hi", go'),
        ("stray</b> [rules](https://example.org)", "stray rules"),
        ("&#0; \\ud800", "\ufffd \\ud800"),
    ],
)
def test_other_tools_markup(cell, wanted):
    assert printed(cell) == [wanted]


@pytest.mark.parametrize(
    "cell",
    [
        'a <span style="color: red">b</span>',
        "a <span weight='bold'>b</span>",
        "a <fc=0xff0000>b</fc>",
        "a <keyword>b</keyword>",
        "a <b class='x'>b",
        "a __b__",
        "a\n## b",
        "a [b]b[/b]",
    ],
)
def test_what_stands_out_is_bold(cell):
    assert (in_style(cell, "Bold"), in_style(cell, "Regular").strip()) == ("b", "a")


def test_a_template_without_the_key_prints_as_typed():
    cells = ["{G} a &amp; b <p>c</p>", "{G} one two three|four five six"]
    assert printed(*cells, tidy=False) == cells


def test_declared_codes_and_named_styles_are_left_alone():
    cells = ["[A] [B] [B] <small>x</small>"]
    options = {"codes": {"[A]": "ace"}, "styles": "{small: {background: red}}"}
    assert printed(*cells, **options) == ["ace ‹B ‹B ‹x"]


def test_a_misspelt_style_is_still_an_error(pnp):
    folder = game(["<flavr>x</flavr>"], styles="{flavor: {italic: true}}")
    assert "unknown-style" in pnp("lint", "--game", folder, "--json").codes


def test_codes_stand_inside_a_labelled_chip():
    styles = "{stat: {background: red}}"
    (piece,), _ = drawn(game(["{G}{W}"], text="<stat>Cost {text}</stat>", styles=styles))
    outer, *inner = [mark.box for mark in piece.front.marks if isinstance(mark, Shape)]
    assert len(inner) == 2
    assert all(outer.x < box.x and box.right < outer.right for box in inner)


CODED = [
    ["Name", "Cost", "Attack", "Text"],
    ["Sapling {G}", "{G}", "1{R}", "Gain [gem] at dawn.<p>Then rest.</p>"],
    ["Thicket", "{G}{G}{W}", "2", "Dawn: gain [gem]|Dusk: カードを2枚引く"],
]


def test_codes_fit_in_every_part_of_an_automatic_card():
    pieces, codes = drawn(table(CODED))
    assert codes == ["icon-chip"]
    assert not set("{}[]<>|") & set("".join(shown(piece.front.marks) for piece in pieces))


def test_a_new_folder_prints_as_its_table_did(pnp):
    Path("art").mkdir()
    Path("art/gem.svg").write_text(SVG)
    assert pnp("new", "made", "--from", table(CODED)).code == 0
    alone, made = ([shown(p.front.marks) for p in drawn(source)[0]] for source in ("t.csv", "made"))
    assert alone == made and "Gain ◇ at" in made[0]


THEMES_OWN = {"Outfit", "Barlow"}  # for titles, and for texts


@pytest.mark.parametrize(
    ("text", "family"),
    [("Gain 2 VP", {"BIZ UDPGothic"}), ("Pokémon 2", THEMES_OWN), ("Gain 2 VP. " * 9, THEMES_OWN)],
)
def test_latin_letters_and_digits_have_one_font_beside_japanese(text, family):
    rows = [["name", "text"], ["灯台", "カードを2枚引く。VPを得る"], ["Port", text]]
    runs = [m for p in drawn(table(rows))[0] for m in p.front.marks if isinstance(m, TextRun)]
    latin = {run.font.family for run in runs if any(c.isascii() and c.isalnum() for c in run.text)}
    assert latin == family


@pytest.mark.parametrize("unit", ["1 Wd", "3 Gold", "X Mana", "2x Ore", "Range: 2"])
def test_a_number_stays_with_its_unit_at_any_width(unit):
    text = f"Trade some of {unit} or {unit} and then {unit}"
    for tenths in range(50, 200, 3):
        assert "\n".join(lines(text, tenths / 10, tidy=True)).count(unit) == 3


def test_a_number_stays_with_the_label_before_it():
    assert lines("Attack 3 Defence 2", 8.2, tidy=True) == ["Attack 3", "Defence 2"]


def test_a_unit_parts_from_its_number_rather_than_overflow():
    assert lines("300 Doubloons", 5.5, tidy=True) == ["300", "Doubloons"]


def test_prose_breaks_as_it_does_without_the_key():
    text = "In 1066 William won. Draw two. Then: discard a card, or pay 3 coins to keep it."
    for ems in range(6, 30):
        assert fit(text, ems, tidy=True)[-1].y == fit(text, ems)[-1].y


def test_a_number_stays_with_its_chips():
    cells = ["i" * n + " " + "word " * 6 + "2 {G}{W} more" for n in range(1, 30)]
    for piece in drawn(game(cells))[0]:
        runs = [mark for mark in piece.front.marks if isinstance(mark, TextRun)]
        rows = ["".join(r.text for r in row) for _, row in groupby(runs, lambda r: round(r.y, 2))]
        assert any("2 G\u200bW" in row for row in rows)


@pytest.mark.parametrize(
    ("cell", "wanted", "codes"),
    [
        ("\uf0b7 Draw", "• Draw", []),
        ("don\x92t\x01", "don’t", []),
    ],
)
def test_a_symbol_that_no_font_has_does_not_stop_the_deck(cell, wanted, codes):
    (piece,), found = drawn(game([cell]))
    assert (shown(piece.front.marks), found) == (wanted, codes)


def test_a_letter_that_no_font_has_stops_the_deck(pnp, monkeypatch, tmp_path):
    monkeypatch.setenv("PNP_FONT_PATH", str(tmp_path))
    assert pnp("lint", "--game", game(["㎏ 한"]), "--json").codes == ["missing-glyph"]


def test_a_deck_is_chinese_if_its_longer_texts_are():
    assert writing_of_deck(["火球", "对一个敌人造成伤害", "3"], "en") == "zh-hans"
    assert writing_of_deck(["火球", "敵にダメージ"], "en") == "ja"
    assert writing_of_deck(["火球", "建物"], "en") == "ja"


def test_a_long_chip_leaves_its_label_where_it_is():
    wanted = "Some words to fill a line, and a label:"
    text = printed(f"{wanted} {{{{a chip with a very long name}}}}")[0]
    assert text.startswith(wanted)


def test_a_second_side_reads_codes_as_its_front_does():
    rows = [["Name", "Text", "Back"], ["Elf", "Pay {G}{G}", "Costs {W}"]]
    (piece,), _ = drawn(table(rows))
    assert shown(piece.back.marks).endswith("Costs ‹W")


def test_measuring_a_deck_leaves_the_underscores_that_may_part_items():
    deck = load_game(table([["Name", "Text"], ["Elf", "gem_ore"], ["Orc", "gem_ore"]])).decks[0]
    assert as_printed(deck).cards[0].text("text").en == "gem_ore"

"""A game's short codes and keywords."""

from pathlib import Path

import pdfplumber
import pytest

from tests import pdfs
from tests.printing import write_game
from tests.typesetting import Card, write_card

EXHAUST = {"keywords": {"Exhaust": {"forms": ["Exhausted"], "reminder": "Turn it."}}}


def in_font(printed, style):
    return "".join(glyph.text for glyph in printed.glyphs if glyph.font == f"NotoSans-{style}")


def test_a_code_prints_what_it_stands_for(card):
    codes = {"[W]": "{icon:leaf}", "[WW]": "two", "VP": "**points**"}
    typed = card("[W][W]: [WW] VP, MVP [X]", top={"codes": codes}).picture()
    assert typed == card("{icon:leaf}{icon:leaf}: two **points**, MVP [X]").picture()


def test_a_code_is_not_replaced_twice(card):
    assert card("A B", top={"codes": {"A": "B", "B": "A A"}}).lines == ["B A A"]


def test_a_keyword_is_bold_as_a_whole_word(card):
    printed = card(r"Exhaust, Exhaustion\nExhausted exhaust", top=EXHAUST)
    assert printed.lines == ["Exhaust, Exhaustion", "Exhausted exhaust"]
    assert in_font(printed, "Bold") == "ExhaustExhausted"


def test_a_keyword_leaves_icon_names_alone(card):
    assert in_font(card("{icon:heart} heart", top={"keywords": ["heart"]}), "Bold") == "heart"


def test_a_reminder_follows_the_first_use_if_the_style_asks(card):
    printed = card("Exhaust one.\nExhausted", top=EXHAUST, reminders=True)
    assert printed.lines == ["Exhaust one. (Turn it.)", "Exhausted"]
    assert in_font(printed, "Italic") == "(Turn it.)"


def test_a_japanese_keyword_needs_no_spaces(card):
    top = {"keywords": {"消耗": {"reminder": {"ja": "横にする", "en": "Turn it."}}}}
    printed = card("札を消耗する", "--lang", "ja", top=top, reminders=True)
    assert printed.lines == ["札を消耗する（横にする）"]
    assert [glyph.text for glyph in printed.glyphs if "Bold" in glyph.font] == ["消", "耗"]


def test_a_keyword_may_name_a_style(card, pnp):
    top = {"keywords": {"Fly": {"style": "magic"}}}
    run = pnp("build", "--game", write_card("Fly", top=top), "--json")
    assert (run.code, run.codes) == (1, ["unknown-style"])
    assert card("Fly", top=top, styles={"magic": {"color": "#ff0000"}})["F"].color == (1, 0, 0)


def test_a_rulebook_has_them_too(card):
    game = write_card("x")
    (game / "rules.md").write_text("Exhaust for [V], not `[V]`.")
    card("x", top=EXHAUST | {"codes": {"[V]": "victory"}, "rulebook": "rules.md"})
    path = Path("pnp-out/g-rules.pdf")
    assert "Exhaust for victory, not [V]." in pdfs.text(path)
    with pdfplumber.open(path) as pdf:
        bold = "".join(char["text"] for char in pdf.pages[0].chars if "Bold" in char["fontname"])
    assert "Exhaust" in bold and "victory" not in bold


def test_a_keyword_can_have_ruby(card):
    typed = card("｜消耗《しょうもう》する", top={"keywords": ["消耗"]}).picture()
    assert typed == card("<b>｜消耗《しょうもう》</b>する").picture()


def test_a_reminder_has_codes_but_no_fields(pnp):
    top = {"codes": {"{T}": "Turn"}, "keywords": {"Ward": "{T} {icon:sun} to save {title}."}}
    run = pnp("lint", "--game", write_game(manifest=top), "--json")
    assert run.codes == ["bad-value"] and "{title}" in run.json["problems"][0]["message"]


def test_a_reminder_needs_its_translation(pnp):
    top = {
        "languages": ["en", "de"],
        "keywords": {"Ward": {"reminder": {"en": "Safe.", "ja": "安全"}}},
    }
    game = write_game([{"text": "Ward", "reminders": True}], manifest=top)
    assert pnp("build", "--game", game, "--lang", "de", "--json").codes == ["missing-translation"]


def test_a_cards_codes_work_in_the_rulebooks_table(pnp):
    rules = '```table\ndeck: d\ncolumns: {Text: "{text}"}\n```\n'
    cards = [{"id": "c", "value": "3", "text": "<chip>Fast</chip> Gain {{ value }} :heart:"}]
    pnp(
        "build",
        "--game",
        write_game(cards=cards, files={"r.md": rules}, manifest={"rulebook": "r.md"}),
    )
    with pdfplumber.open("pnp-out/g-rules.pdf") as pdf:
        assert "[Fast] Gain 3" in pdf.pages[0].extract_text().splitlines()


def card_text(pnp, elements, fields, manifest=None):
    game = write_game(elements, cards=[{"id": "c", **fields}], manifest=manifest)
    run = pnp("build", "--game", game, "--no-ids", "--json")
    return run.codes, pdfs.text(Path("pnp-out/g.pdf")).splitlines() if run.code == 0 else None


def test_a_reminder_is_in_italics_before_a_further_part(pnp):
    element = {"box": [4, 10, 55, 66], "reminders": True, "parts": ["{text}", "{flavor}"]}
    codes, lines = card_text(pnp, [element], {"text": "Exhaust.", "flavor": "Hello."}, EXHAUST)
    assert (codes, lines[:2]) == ([], ["Exhaust. (Turn it.)", "Hello."])
    assert in_font(Card(9), "Italic") == "(Turn it.)"


def test_a_keyword_that_joins_parts_prints_no_tags(pnp):
    element = {"box": [5, 5, 53, 70], "parts": ["{a}", "{b}"], "join": " or "}
    assert card_text(pnp, [element], {"a": "x", "b": "y"}, {"keywords": ["or"]})[1][0] == "x or y"


def test_a_reminder_may_have_icon_codes(card):
    def printed(icon):
        top = {"keywords": {"Tax": {"reminder": f"Pay {icon}."}}}
        return card("Tax", top=top, reminders=True).picture()

    assert printed(":coin:") == printed("{icon:coin}")


@pytest.mark.parametrize(
    ("text", "codes", "shown"),
    [
        ("Pay {{cost}}.", ["code-from-column"], "Pay 3."),
        ("Pay {{card.cost}}.", [], "Pay 3."),
        ("Pay {cost}.", [], "Pay 3."),
        ("Gain {{coin}}.", ["ambiguous-code"], None),
        ("Turn 1 {{card.coin}}.", [], "Turn 1 5."),
    ],
)
def test_a_code_that_names_a_field(pnp, text, codes, shown):
    element = {"text": "{text}", "box": [5, 5, 53, 70]}
    found, lines = card_text(pnp, [element], {"text": text, "cost": 3, "coin": 5})
    assert (found, lines and lines[0]) == (codes, shown)

"""Characters that only an installed font has, or that none has."""

from pathlib import Path

import pytest

from tests import fonts, pdfs
from tests.typesetting import write_card


def test_chinese_and_korean_print_beside_romanian_and_vietnamese(pnp, noto):
    rows = {"ro": "Țară și oraș", "vi": "Rút một lá", "zh": "弃一张牌", "ko": "카드"}
    table = "title,text\n" + "".join(f"{title},{text}\n" for title, text in rows.items())
    Path("g.csv").write_text(table, encoding="utf-8")
    run = pnp("build", "--game", "g.csv", "--json")
    assert run.code == 0
    assert [(p["code"], p["value"]) for p in run.json["problems"]] == [
        ("installed-font", "Noto Sans CJK SC"),
        ("installed-font", "Noto Sans CJK KR"),
    ]
    assert all(text in pdfs.text(Path("pnp-out/g.pdf")) for text in rows.values())


def test_each_installed_font_is_reported_once(pnp, noto):
    game = write_card(["שלום **שלום**", "קלף", "การ์ด", "ไพ่ שלום"], top={"rulebook": "rules.md"})
    (game / "rules.md").write_text("שלום", encoding="utf-8")
    run = pnp("build", "--game", game, "--json")
    assert run.code == 0
    assert [(p["code"], p["severity"], p["value"]) for p in run.json["problems"]] == [
        ("installed-font", "warning", f"Noto Sans {script}") for script in ("Hebrew", "Thai")
    ]


@pytest.mark.parametrize(("lang", "region"), [("zh", "sc"), ("zh-TW", "tc"), ("ko", "kr")])
def test_han_characters_take_the_form_of_the_decks_language(card, noto, lang, region):
    printed = card("直**骨**", "--lang", lang, warnings=["installed-font"])
    assert printed.fonts == [f"NotoSansCJK{region}-{style}" for style in ("Regular", "Bold")]


def test_installed_fonts_change_nothing_that_the_bundled_ones_print(card, request):
    text = "Aa Жλ 🔥 ♠ ≤ 山札を"
    without = card(text).path.read_bytes()
    request.getfixturevalue("noto")
    assert card(text).path.read_bytes() == without


def test_a_faulty_installed_font_is_passed_over(card, installed):
    fonts.write_font(installed / "a.ttf", "A", fs_type=2)
    (installed / "b.ttf").write_text("<html>")
    (installed / "c.ttf").touch()
    fonts.write_font(installed / "d.ttf", "Sound")
    assert card("א", warnings=["installed-font"]).fonts == ["Sound-Regular"]


@pytest.mark.parametrize(
    ("char", "font"),
    [
        ("카", "Noto Sans CJK"),
        ("张", "Noto Sans CJK"),
        ("ب", "Noto Sans Arabic"),
        ("ক", "Noto Sans Bengali"),
        ("ก", "Noto Sans Thai"),
    ],
)
def test_the_error_names_the_character_the_card_and_a_font_to_install(pnp, char, font):
    run = pnp(
        "build", "--game", write_card(["fine", {"id": "faulty", "text": f"a {char}"}]), "--json"
    )
    assert (run.code, run.codes, run.json["problems"][0]["cards"]) == (
        1,
        ["missing-glyph"],
        ["faulty"],
    )
    assert all(
        part in run.err for part in (char, f"U+{ord(char):04X}", "faulty", f"Install {font}")
    )


def test_a_private_use_character_comes_only_from_a_font_that_was_named(pnp, card, installed):
    fonts.write_font(installed / "a.ttf", extra="\ue000")
    assert pnp("build", "--game", write_card("\ue000"), "--json").codes == ["missing-glyph"]
    assert card("\ue000", font="Boxes").fonts == ["Boxes-Regular"]

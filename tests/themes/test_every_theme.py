"""What every bundled theme promises, whatever it looks like."""

from pathlib import Path

import pdfplumber
import pytest
from PIL import Image, ImageChops, ImageOps, ImageStat

from components.loading.themes import DEFAULT_THEME, theme_ids
from tests import ROOT, pdfs
from tests.themes import gallery

THEMES = theme_ids()
LOOKS = ("art", "text", "number")
TABLES = {
    "en": """\
title,type,cost,points,attack,health,text,flavor
Moonlit Wolf,Beast,3,21,47,58,Each other creature gains one shield.,The pack is near.
Café Owner,Hero,6,19,32,74,"Look at the top four cards. Keep one, and put the rest back in any order.",Señor Łoś pays.
""",
    "ja": """\
名前,種類,コスト,勝利点,攻撃力,体力,効果,フレーバー
月夜のオオカミ,けもの,3,21,47,58,ほかの仲間は盾を得る。,群れはすぐそばにいる。
森の魔女,英雄,6,19,32,74,山札の上から四枚を見て、一枚を手札に加える。,薬草の匂いがする。
""",
}
AWKWARD = """\
title,color,cost,points,text
Snow,white,2 wood,100,Skip a turn.
Night,black,X,-1,Draw a card.
The Very Last Light of the Long Summer,yellow,10,0,
"""


@pytest.fixture
def build(pnp):
    """Build a table that has nothing to warn of, and return its PDF."""

    def run(table, *options):
        Path("cards.csv").write_text(table, encoding="utf-8")
        built = pnp("build", "--game", "cards.csv", "--json", *options)
        assert (built.code, built.codes) == (0, []), built.json["problems"][0]["message"]
        return Path("pnp-out/cards.pdf")

    return run


def unspaced(text):
    return "".join(text.split()).lower()


def ink_of(picture):
    """Return the share of full cyan, magenta and yellow that a picture takes."""
    return 1 - sum(ImageStat.Stat(picture).mean) / (3 * 255)


def ink_of_a_sheet(build, theme, *options):
    heading, *rows = TABLES["en"].splitlines()
    nine = f"{heading},count\n{rows[0]},5\n{rows[1]},4\n"
    return ink_of(pdfs.picture(pdfs.document(build(nine, "--theme", theme, *options))[0]))


def test_five_are_bundled():
    assert set(THEMES) >= {"modern", "storybook", "starship", "playful", "plain"}


@pytest.mark.parametrize("ink", ["color", "gray", "low"])
@pytest.mark.parametrize("lang", TABLES)
@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("theme", THEMES)
def test_every_cell_prints_and_passes_proofing(build, theme, look, lang, ink):
    options = ("--theme", theme, "--look", look, "--lang", lang, "--ink", ink)
    pdf = build(TABLES[lang], *options, "--backs", "duplex", "--no-ids")
    printed = unspaced(pdfs.text(pdf))
    for row in TABLES[lang].replace('"', "").splitlines()[1:]:
        words = row.replace(",", " ").split()
        assert [word for word in words if unspaced(word) not in printed] == []
    if ink == "gray":
        for page in pdfs.document(pdf):
            red, _, blue = pdfs.picture(page, 40).split()
            assert ImageChops.difference(red, blue).getextrema()[1] <= 2


@pytest.mark.parametrize("theme", THEMES)
def test_a_font_that_has_no_small_capitals_is_no_fault(build, theme):
    font = ROOT / "components/fonts/Outfit-Bold.ttf"
    assert "Beast" in pdfs.text(build(TABLES["en"], "--theme", theme, "--font", font))


@pytest.mark.parametrize("size", ["mini-american", "tarot", "88x63", "70x70"])
@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("theme", THEMES)
def test_other_sizes_pass_proofing(build, theme, look, size):
    options = ("--theme", theme, "--look", look, "--card-size", size, "--backs", "duplex")
    assert {"Moonlit", "Wolf", "47", "shield"} <= set(pdfs.words(build(TABLES["en"], *options)))


@pytest.mark.parametrize("marks", [(), ("--scan-marks",)], ids=["unmarked", "marked"])
@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("theme", THEMES)
def test_white_black_and_yellow_cards_pass_proofing(build, theme, look, marks):
    assert "Snow" in pdfs.text(build(AWKWARD, "--theme", theme, "--look", look, *marks))


@pytest.mark.parametrize("look", ["art", "text"])
@pytest.mark.parametrize("theme", THEMES)
def test_the_cost_and_the_points_keep_their_corners(build, theme, look):
    table = "title,cost,points,text\nFox,4,8,Hide.\nOwl,7,9," + "Look and listen. " * 14
    with pdfplumber.open(build(table, "--theme", theme, "--look", look, "--no-ids")) as pdf:
        letters = reversed(pdf.pages[0].chars)  # so that the first of each is kept
        at = {char["text"]: (char["x0"] * pdfs.MM, char["top"] * pdfs.MM) for char in letters}
    cost, points, next_cost, next_points = (at[digit] for digit in "4879")
    assert points[0] - cost[0] > 40 and points[1] == pytest.approx(cost[1], abs=0.5)
    assert next_cost == pytest.approx((cost[0] + 63, cost[1]), abs=1)
    assert next_points == pytest.approx((points[0] + 63, points[1]), abs=1)
    assert cost[1] < at["H"][1]


@pytest.mark.parametrize("shade", ["white", "black"])
@pytest.mark.parametrize("column", ["image", "icon"])
@pytest.mark.parametrize("theme", THEMES)
def test_line_art_on_a_clear_ground_shows(build, theme, column, shade):
    def card_with(picture):
        picture.save("bars.png")
        pdf = build(f"title,{column},text\nGate,bars.png,Shut it.\n", "--theme", theme)
        return pdfs.picture(pdfs.document(pdf)[0]).convert("L")

    left = Image.new("RGBA", (900, 900))
    left.paste(shade, (100, 100, 400, 800))
    moved = ImageChops.difference(card_with(left), card_with(ImageOps.mirror(left)))
    pixels_that_changed_much = sum(moved.histogram()[110:])
    assert pixels_that_changed_much > 1000


@pytest.mark.parametrize("lang", TABLES)
@pytest.mark.parametrize("theme", THEMES)
def test_tokens_and_the_box_pass_proofing(pnp, theme, lang):
    game = gallery.write_game(Path("coast"))
    (game / "goods.csv").write_text("title,value\nGold,5\n木材,\n", encoding="utf-8")
    with (game / "game.yaml").open("a", encoding="utf-8") as manifest:
        for shape, size in (("round", "25x25"), ("hex", "43.3x50"), ("rect", "20x20")):
            keys = f"id: {shape}, kind: token, shape: {shape}, size: {size}"
            manifest.write(f"  - {{{keys}, table: goods.csv}}\n")
    for command in (("build", "--backs", "duplex", "--gap", 4), ("box", "--count", 54)):
        run = pnp(*command, "--game", game, "--theme", theme, "--lang", lang, "--json")
        assert (run.code, run.codes) == (0, []), run.json["problems"][0]["message"]
    assert pdfs.words(Path("pnp-out/coast.pdf"))["Gold"] >= 3
    assert "lanterncoast" in unspaced(pdfs.text(Path("pnp-out/coast-box.pdf")))


@pytest.mark.parametrize("look", LOOKS)
def test_plain_uses_the_least_ink_and_the_default_a_modest_amount(build, look):
    used = {theme: ink_of_a_sheet(build, theme, "--look", look) for theme in THEMES}
    assert min(used, key=used.get) == "plain"
    assert used["plain"] < 0.07
    assert used[DEFAULT_THEME] < 0.3


@pytest.mark.parametrize("theme", THEMES)
def test_low_ink_is_low_in_every_theme(build, theme):
    assert ink_of_a_sheet(build, theme, "--ink", "low") < 0.08


@pytest.mark.parametrize("theme", THEMES)
def test_the_gallery_has_a_small_picture_of_each(theme):
    assert (gallery.IMAGES / f"theme-{theme}.jpg").stat().st_size < 150_000


@pytest.mark.parametrize("safe", [4, 5])
@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("theme", THEMES)
def test_a_wider_safe_zone_passes_proofing(pnp, theme, look, safe):
    Path("cards.csv").write_text(TABLES["en"], encoding="utf-8")
    deck = f"{{id: cards, table: cards.csv, look: {look}, safe: {safe}}}"
    Path("game.yaml").write_text(f"theme: {theme}\ndecks: [{deck}]\n")
    run = pnp("lint", "--game", ".", "--json")
    assert (run.code, run.codes) == (0, []), run.json["problems"][0]["message"]


@pytest.mark.parametrize("words", [60, 200, 900])
@pytest.mark.parametrize("theme", THEMES)
def test_a_long_title_prints_whole_or_stops_the_build(pnp, theme, words):
    Path("cards.csv").write_text("title\nAnt\n" + "word " * words)
    run = pnp("build", "--game", "cards.csv", "--theme", theme, "--column", "title=title", "--json")
    if run.code:
        assert "overflow" in run.codes
    else:
        assert pdfs.words(Path("pnp-out/cards.pdf"))["word"] == words

"""A table's cards look designed, and `pnp new` keeps that design."""

from pathlib import Path

import pytest
from PIL import Image

from components.model.design.themes import themes_for
from components.model.source import Source, TableOptions
from layout.cards.faces import FaceDrawer
from layout.cards.warnings import pictures
from layout.marks import Icon, Shape, TextRun
from rules.loading import load_game
from tests import pdfs

STATS = "Name,Typ,Cost,ATK/DEF,Health,no,Wirkung,Notes,Anzahl\n" + "".join(
    f"{name},{kind},{n},{n}/2,{health},1,{text},hm,2\n"
    for n, (name, kind, health, text) in enumerate(
        [
            ("Otter", "attack", 41, "Swap."),
            ("Heron", "item", 42, "Draw a card. " * 9),
            ("Mole", "item", "", ""),
        ]
    )
)


def faces(source):
    drawer = FaceDrawer(load_game(source), "en")
    fronts = [piece.front.marks for piece in drawer.pieces()]
    assert [
        problem.describe("en") for problem in drawer.problems if problem.severity == "error"
    ] == []
    return fronts


def table(content, look=None):
    Path("t.csv").write_text(content, encoding="utf-8")
    return faces(Source("t.csv", table=TableOptions(look=look)))


def of(kind, marks):
    return [mark for mark in marks if isinstance(mark, kind)]


@pytest.mark.parametrize(
    ("content", "look"),
    [
        ("Name,Attack,Health\nOtter,1,2\n", "art"),
        ("Name,Attack,Text\nOtter,1," + "Draw a card. " * 20, "art"),
        ("Text\nName a thing that you would take to the moon.\n", "text"),
        ("title,back\nchien,dog\nchat,cat\n", "text"),
        ("Suit,Rank\nhearts,7\nspades,K\n", "number"),
    ],
)
def test_the_default_look(built, content, look):
    assert built(content).run.json["read"][0]["look"] == look


def test_a_look_that_cannot_be_given_is_explained(pnp):
    Path("t.csv").write_text("Name,Text\nOtter,Swap.\n")
    said = pnp("build", "--game", "t.csv", "--look", "number").err
    assert "art look (no column has a number for the middle)" in said


@pytest.mark.parametrize("look", ["art", "text", "number"])
@pytest.mark.parametrize("size", ["standard", "mini-euro", "tarot", "88x63"])
def test_every_look_prints_every_column(built, look, size):
    Image.new("RGB", (1200, 1200)).save("a.png")
    content = "Name,Type,Cost,VP,Speed,Flies,Text,Flavor,Image\nOtter,Beast,71,72,73,x,Swap.,Splash,a.png\n"
    deck = built(content, "--look", look, "--card-size", size)
    assert deck.code == 0
    wanted = {"Otter", "Beast", "Cost", "71", "VP", "72", "Speed", "73", "Flies", "Swap", "Splash"}
    assert wanted <= set(pdfs.words(Path("pnp-out/cards.pdf")))


def test_each_type_has_its_own_colour_and_emblem():
    kinds = ["attack", "item", *(f"kind{n}" for n in range(12))]
    fronts = table("title,type,text\n" + "".join(f"C,{kind},x\n" for kind in kinds))
    assert len({of(Shape, marks)[0].fill for marks in fronts}) == len(kinds)
    assert len({of(Icon, marks)[-1].icon for marks in fronts}) == len(kinds)


def test_words_suggest_their_themes_and_a_new_kind_moves_no_other():
    themes = themes_for(["Rouge", "water", "Spades", "goblin"], {}, False)
    red, blue = "#c8401e", "#0072b2"
    assert (themes["rouge"].color, themes["water"].color, themes["spades"].emblem) == (
        red,
        blue,
        "spade",
    )
    assert themes.items() <= themes_for([*themes, "elf", "dwarf"], {}, False).items()


def test_a_stat_is_in_the_same_place_on_every_card():
    runs = [run for marks in table(STATS) for run in of(TextRun, marks)]
    assert len({(run.x, run.y) for run in runs if run.text == "Health"}) == 1
    assert len({run.y for run in runs if run.text in ("41", "42")}) == 1


@pytest.mark.parametrize("header", ["title,image", "id,image"])
def test_a_tall_figure_keeps_its_head(header):
    Image.new("RGB", (600, 1500)).save("tall.jpg")
    drawn = pictures(table(f"{header}\nOtter,tall.jpg\n")[0])
    (picture,) = (each for each in drawn if each.image.height == 1500)  # not the rays behind it
    assert picture.window == pytest.approx(picture.box)


def test_long_text_shrinks_with_a_warning_and_too_long_is_refused(built):
    sentence = "Draw a card and then discard one. "
    assert built(f"title,text\nOtter,{sentence * 36}\n").codes == ["small-text"]
    assert built(f"title,text\nOtter,{sentence * 90}\n").codes == ["overflow"]


def test_markup_never_reaches_from_one_column_into_the_next(built):
    deck = built("Name,First effect,Second effect\nOtter,Pay *once,then twice* more\n")
    assert "Pay *once" in deck.text and "twice* more" in deck.text


@pytest.mark.parametrize(
    "heading", ["{x}", "a*b*", "<b>", "1st", "💰", "a: b", "null", "x|y", "a.b", '"q"']
)
def test_any_heading_can_be_a_label(built, heading):
    quoted = heading.replace('"', '""')
    deck = built(f'Name,"{quoted}"\nOtter,77\nHeron,a rather longer sentence\n')
    assert (deck.code, deck.codes) == (0, []) and "77" in deck.text


@pytest.mark.parametrize(
    ("name", "content", "options"),
    [
        ("t.csv", STATS, []),
        ("t.csv", "Suit,Rank\nhearts,6\nspades,9\n", []),
        (
            "t.csv",
            "2,Otter,Swap two cards.\n1,Heron,Draw.\n",
            ["--no-header", "--column", "count=A"],
        ),
        ("t.yml", "river:\n- {nom: Otter, cost: {wood: 1}}\nfield:\n- {nom: Mole, qty: 2}\n", []),
    ],
)
def test_a_new_folder_prints_the_same_cards(pnp, name, content, options):
    Path(name).write_text(content, encoding="utf-8")
    assert pnp("build", "--game", name, *options).code == 0
    assert pnp("new", "g", "--from", name, *options).code == 0
    run = pnp("build", "--game", "g", "--json")
    assert (run.code, run.codes) == (0, [])
    pages = [pdfs.picture(pdfs.document(Path(f"pnp-out/{stem}.pdf"))[0], 50) for stem in "tg"]
    table_page, folder_page = (page.crop((0, 0, 400, 185)).tobytes() for page in pages)
    assert table_page == folder_page


@pytest.mark.parametrize(
    "code", ["{{ZORP}}", "{{ ZORP }}", "@[ZORP]", ":ZORP:", "{{icon_ZORP:large}}"]
)
def test_another_tools_code_is_a_chip_until_its_icon_is_supplied(built, code):
    content = f"title,value,text\nOtter,3{code},Gain {code} now.\n"
    deck = built(content)
    assert (deck.code, deck.codes) == (0, ["icon-chip"]) and "icons/ZORP" in deck.err
    assert deck.text.count("ZORP") == 2 and not set("{}@[]") & set(deck.text)
    Path("art").mkdir()
    Image.new("RGB", (300, 300)).save("art/zorp.png")
    deck = built(content)
    assert deck.codes == [] and "ZORP" not in deck.text


def test_a_code_may_name_a_field_or_a_built_in_icon(built):
    deck = built("Name,Wood,Text\nOtter,7,{{ name }} has {{wood}}; pay 2 {{wood}} or :coin:.\n")
    assert "Otter has 7; pay 2 wood" in deck.text and "coin" not in deck.text


@pytest.mark.parametrize(
    "text", ["At 10:30:45", "3:2 Metal:Fabric:Oil", "Note:draw:two", "{Y} and [W]"]
)
def test_what_is_no_code_prints_as_typed(built, text):
    deck = built(f"title,text\nOtter,{text}\n")
    assert deck.codes == [] and text in deck.text

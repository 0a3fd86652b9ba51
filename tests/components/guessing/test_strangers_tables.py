"""The kinds of thing that a table made for a computer game, or still being drafted, brings."""

from pathlib import Path

import pytest

from tests.components.tables.test_workbooks import xlsx

NAMES = ("Otter", "Grey Heron", "Mole", "Pike")
RULES = (
    "Deal 2 damage to a foe.",
    "Draw 3 cards at once.",
    "Heal 4 of your wounds.",
    "Dig 5 deep.",
)
FLAVOUR = ("It swims in the dark.", "It waits by the reeds.", "It never sees the sun.", "It bites.")
SCRIPTS = ("onPlay: dmg(foe,2)", "onPlay: draw(3); shuffle()", "heal(self,4)", "static: ward")


def table(**columns):
    rows = [columns, *zip(*columns.values(), strict=True)]
    return "".join("\t".join(map(str, row)) + "\n" for row in rows)


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("effect", SCRIPTS),
        ("does", ("op=hit;n=2", "op=draw;n=3", "op=heal;n=4", "op=dig;n=5")),
        ("does", ("damage:2", "draw:3|shuffle:1", "heal:4", "dig:5")),
        ("does", ('[["hit", 2]]', '[["draw", 3]]', "heal", '[["dig", 5], ["hit", 1]]')),
        ("does", ("foe.hp -= 2", "player.draw(3)", "self.hp += 4", "depth == 5")),
        ("effect", ("HIT_FOE 2", "DRAW 3", "HEAL_SELF 4", "DIG 5")),
        ("effect_type", ("deal_damage", "draw_cards", "heal", "dig_down")),
        ("unit_id", ("otter_unit", "heron_unit", "", "pike_unit")),
        ("handler", ("OtterCard", "HeronCard", "MoleCard", "PikeCard")),
        ("short", ("otter", "grey-heron", "mole", "pike")),
        ("icon_x", (120, 135, 120, 98)),
        ("art scale", (0.8, 1.25, 0.9, 1.1)),
        ("Text size", ("8.5", "10.5", "9.5", "8.5")),
        ("sprite", ("Cards/otter", "Cards/heron", "Cards/mole", "Cards/pike")),
        ("source", ("https://a.example/1", "https://a.example/2", "mine", "https://a.example/4")),
        ("saved", [f"2024-03-0{n}T10:00:0{n}Z" for n in range(1, 5)]),
        ("ref", [f"123e4567-e89b-12d3-a456-42661417400{n}" for n in range(4)]),
        ("enabled", ["TRUE"] * 4),
    ],
)  # fmt: skip
def test_a_programs_column_is_left_off_beside_the_rules(built, heading, cells):
    deck = built(table(name=NAMES, description=RULES, **{heading: cells}))
    assert deck.codes == []
    assert deck.roles[heading] in ("data", "formulas", "settings", "paths", "links")
    assert all(rule in deck.text for rule in RULES)


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("script", FLAVOUR),
        ("effect", ("Draw card(s)", "Lose point(s)", "Take coin(s)", "Move space(s)")),
        ("effect", ("Poison(2)", "Shield(3)", "Burn(4)", "Haste")),
        ("effect", ("wood -> stone", "2 wood => gold", "x = dice", "a:b")),
        ("rarity", ("very_rare", "common", "very_rare", "common")),
        ("skill", ("iron_wall", "eagle_eye", "iron_wall", "deep_dive")),
        ("ability", ("wood_wood", "wood_clay", "wood", "clay")),
        ("Effect X", (2, 3, 4, 5)),
        ("Left stability", (-25, 25, 30, -10)),
        ("size", (20, 150, 35, 400)),
        ("terrain", ("Lake/River", "Lake/Marsh", "Field/Hill", "Lake/River")),
    ],
)
def test_what_a_player_may_need_is_printed_whatever_it_looks_like(built, heading, cells):
    deck = built(table(name=NAMES, description=RULES, **{heading: cells}))
    assert deck.codes == []
    assert deck.roles[heading] in ("text", "tag", "type", "stat", "items")


def test_a_programs_key_before_the_name_is_left_off(built):
    keys = ("RiverOtter", "GreyHeron", "StarMole", "Pike")
    assert built(table(**{"---": keys}, CardName=NAMES)).roles["---"] == "data"


def test_code_is_printed_where_it_is_all_that_a_card_says(built):
    assert "dmg(foe,2)" in built(table(name=NAMES, effect=SCRIPTS)).text


def test_json_with_the_only_words_of_a_card_is_printed(built):
    cells = [f'{{"says": "{line}"}}' for line in FLAVOUR]
    assert "never sees the sun" in built(table(name=NAMES, more=cells)).text


def test_the_notes_beside_code_are_the_rules(built):
    deck = built(table(name=NAMES, effect=SCRIPTS, note=RULES))
    assert (deck.roles["effect"], deck.roles["note"]) == ("data", "text")


@pytest.mark.parametrize(("part", "prints"), [("left-off", False), ("text", True)])
def test_code_beside_what_may_be_flavour_is_asked_about_once(built, part, prints):
    cards = table(name=NAMES, effect=SCRIPTS, description=FLAVOUR)
    asked = built(cards)
    assert asked.codes == ["column-in-doubt"]
    assert asked.readings == {"--column left-off=effect": 4, "--column text=effect": 4}
    for options in (["--column", f"{part}=effect"], []):
        assert ("dmg(foe,2)" in built(cards, *options).text) == prints


def test_counts_of_goods_are_no_copies(built):
    goods = {f"{name}_count": (1, 2, 3, 1) for name in ("wood", "clay", "wool")}
    deck = built(table(name=NAMES, **goods))
    assert (deck.codes, deck.cards) == ([], 4)


def test_a_headless_list_with_a_row_for_each_copy_has_no_count(built):
    rows = [f"Beast {letter},{n},Swim up the stream." for letter in "abcdefgh" for n in (1, 2, 3)]
    deck = built("\n".join(rows))
    assert (deck.codes, deck.cards) == ([], 24)


LINES = "Name,Cost,Text\nOtter,2,Swim.\n,,Then dive.\nMole,1,Dig.\n,,Then hide.\n,,Then nap.\nPike,3,Bite.\n"


def test_a_card_may_run_over_several_rows(built):
    assert built(LINES).readings == {"--stubs join": 3, "--stubs skip": 3, "--stubs keep": 6}
    for options in (["--stubs", "join"], []):
        deck = built(LINES, *options)
        assert (deck.codes, deck.cards) == ([], 3)
        assert "Dig. Then hide. Then nap." in deck.text


def test_a_name_may_have_all_its_text_in_the_rows_below(built):
    deck = built("Name,Text\nOtter,\n,Swim.\nMole,\n,Dig.\n,Hide.\n", "--stubs", "join")
    assert deck.cards == 2
    assert all(word in deck.text for word in ("Otter", "Swim.", "Mole", "Dig. Hide."))


def test_an_answer_on_stubs_gives_the_promised_cards_over_all_sheets(built):
    plain, unclear = [["", "Beast", "", ""]], [["", "Gold", "", ""]]
    book = xlsx({"River": sheet(*NAMES) + plain, "Pond": sheet("Eel", "Newt", "Toad") + unclear})
    assert built(book, name="g.xlsx").readings == {"--stubs skip": 7, "--stubs keep": 9}


def test_a_new_game_keeps_the_rows_joined(built, pnp):
    built(LINES, "--stubs", "join")
    assert pnp("new", "river", "--from", "cards.csv").code == 0
    texts = [card["text"] for card in pnp("list", "--game", "river", "--json").json["components"]]
    assert texts == ["Swim.\nThen dive.", "Dig.\nThen hide.\nThen nap.", "Bite."]


@pytest.mark.parametrize(
    ("rows", "cards"),
    [
        ("Beasts,,,|Otter,B,2,Swim.|Mole,C,1,Dig.|,,,|Fish,,,|Pike,B,3,Bite.|Eel,C,1,Slip.", 4),
        ("Otter,B,2,Swim.|,B,,|,C,,|Mole,C,1,Dig.", 2),
    ],
)
def test_headings_of_sections_and_empty_slots_are_left_out_unasked(built, rows, cards):
    text = "Name,Rarity,Cost,Text\n" + rows.replace("|", "\n")
    deck = built(text)
    assert (deck.codes, deck.cards) == (["stub-row"], cards)
    assert built(text, "--stubs", "keep").cards == cards + 2


@pytest.mark.parametrize(
    ("last", "cards"),
    [("Beast Total,,5,", 5), ("Total cards,,5,", 5), ("Deck one total,,5,", 5), ("Total War,Event,5,Fight.", 10)],
)  # fmt: skip
def test_a_named_subtotal_is_no_card(built, last, cards):
    assert (
        built(f"Name,Type,Qty,Text\nOtter,Beast,2,Swim.\nMole,Beast,3,Dig.\n{last}").cards == cards
    )


@pytest.mark.parametrize("caption", ["FISH", "Fish:", "-- Fish --"])
def test_a_caption_in_a_narrow_table_never_prints_unasked(built, caption):
    rows = f"Name,Text\nOtter,Swim.\nMole,Dig.\n{caption},\nPike,Bite.\nEel,Slip.\n"
    assert built(rows).readings == {"--stubs skip": 4, "--stubs keep": 5}


def test_an_average_below_the_cards_never_prints_unasked(built):
    rows = table(name=(*NAMES, "Average"), hp=(1, 2, 3, 4, 2.5), text=(*RULES, ""))
    assert built(rows).readings == {"--stubs skip": 4, "--stubs keep": 5}


@pytest.mark.parametrize(
    "notes", ["int,string,int,string", "编号,名称,费用,描述", "---,---,---,---"]
)
def test_a_row_that_describes_the_columns_is_no_card(built, notes):
    cards = "".join(f"{n},Beast {n},2,Swim up the stream.\n" for n in range(1, 9))
    deck = built(f"id,name,cost,desc\n{notes}\n{cards}")
    assert (deck.code, deck.cards) == (0, 8)


def test_a_programs_lists_print_as_their_items(built):
    tags = ("['wet', 'sly']", "[]", "['blind']", "['wet']")
    costs = ('{"reed": 2, "mud": 1}', '{"reed": 3}', "{}", '{"mud": 4}')
    deck = built(table(name=NAMES, cost=costs, tags=tags, text=RULES))
    assert all(word in deck.text for word in ("sly", "blind", "reed", "mud"))
    assert not set("[]{}'\"") & set(deck.text.partition("Icons:")[0])


def test_a_count_that_is_mostly_nought_is_asked_about(built):
    rows = "".join(f"Beast {n},Swim.,{2 * (n > 7)}\n" for n in range(10))
    assert built("name,text,count\n" + rows).readings == {
        "--column count=count": 4,
        "--column stat=count": 10,
    }


def sheet(*names, text="Draw two cards from the pile."):
    return [["Name", "Type", "Cost", "Text"], *([name, "Beast", 2, text] for name in names)]


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("Draft cards", sheet("Eel", "Newt", "Toad", "Vole")),
        ("WIP", sheet("Eel", "Newt", "Toad", "Vole")),
        ("Sheet2", sheet("Eel", "Newt", "Toad", "Vole")),
        ("Spring", sheet("Otter", "Mole", "Pike", "Eel", "Newt", "Toad", "Vole", "Wren")),
    ],
)
def test_a_sheet_that_may_be_a_draft_never_prints_unasked(built, name, rows):
    deck = built(xlsx({"River": sheet(*NAMES), name: rows}), name="g.xlsx")
    assert deck.codes == ["sheets-in-doubt"]


def test_sheets_of_different_cards_all_print(built):
    book = xlsx({"Sheet1": sheet(*NAMES), "Sheet2": sheet("Eel", "Newt", "Toad", "Vole")})
    assert built(book, name="g.xlsx").cards == 8


def test_a_repeated_id_does_not_stop_a_first_build(built):
    cards = table(id=("a1", "a2", "a2", "a4"), name=NAMES, text=RULES)
    deck = built(cards)
    assert (deck.code, deck.codes, deck.cards) == (0, ["duplicate-id"], 4)
    assert built(cards.replace("a2", "a3", 1)).roles["id"] == "id"
    assert built(cards).code == 1


def pictured(path):
    return "name,text,image\n" + "".join(f"Beast {n},Swim away.,{path}{n}.png\n" for n in "abcdef")


def test_a_table_that_came_without_its_art_prints_and_says_so(built):
    deck = built(pictured("art/"))
    assert (deck.code, deck.codes) == (0, ["no-pictures"])
    assert ".png" not in deck.text


def test_a_picture_that_is_missing_among_others_stops_the_build(built):
    Path("a.png").touch()
    assert "missing-file" in built(pictured("")).codes


def test_pictures_above_the_table_still_need_their_folder_named(built):
    assert built(pictured("../art/")).code == 1


def test_tables_below_each_other_are_told_by_their_shape_under_any_headings(built):
    omens = "omenid,omentitle,omensign,omentext\nA,Comet,red,Everybody draws one more card.\n"
    beasts = "beastid,beasttitle,beastkind,beasthome,beasttext\n"
    beasts += "".join(f"B{n},{name},wild,river,{RULES[n]}\n" for n, name in enumerate(NAMES))
    deck = built(f"{omens}\n\n{beasts}")
    assert deck.cards == 1 + 4
    assert "Comet" in deck.text and "beasttitle" not in deck.text

"""Each column of a stranger's table gets its part, from its heading and its contents."""

from pathlib import Path

import pytest
from PIL import Image

from tests import pdfs

HEADERS = [
    "Titel,Anzahl,Wirkung",
    "Nom de la carte,Quantité,Effet",
    "Nombre,Cantidad,Descripción",
    "Nome,Copie,Effetto",
    "Título,Quantidade,Efeito",
    "Kaartnaam,Aantal,Omschrijving",
    "Nazwa,Ilość w talii,Opis",
    "Название карты,Кол-во,Эффект",
    "名称,张数,效果",
    "카드 이름,수량,효과",
    "カード名称,印刷枚数,お題",
    ":title:,@count,Main Text",
    "spell_name,spell_count,spell_effect",
    "cardName,Number of cards,rulesText",
    "[NAME],Copies in deck,{Effect}",
]


@pytest.mark.parametrize("header", HEADERS)
def test_headings_as_people_write_them(built, header):
    deck = built(f"{header}\nOtter,4,Swap two cards.\nHeron,2,Draw a card.\n")
    assert (deck.code, deck.codes, deck.cards) == (0, [], 6)
    assert list(deck.roles.values()) == ["title", "count", "text"]
    assert (deck.text.count("Otter"), deck.text.count("Draw a card.")) == (4, 2)


def test_with_no_known_heading_the_contents_decide(built):
    deck = built(
        "Elain,Maksu,Laji,Mita tapahtuu\n"
        "Otter,2,river,Swap two cards in the row.\n"
        "Heron,1,river,Draw a card and then discard one.\n"
        "Mole,3,field,Look at the top three cards.\n"
        "Hare,3,field,Take another turn after this one.\n"
    )
    assert list(deck.roles.values()) == ["title", "stat", "tag", "text"]
    assert "Laji: river" in deck.text and "Mita tapahtuu Swap two cards" in deck.text


def test_every_stat_prints_with_its_label(built):
    deck = built("Name,Cost,VP,Attack,Health,clay_needed\nOtter,12,11,13,14,15\n")
    assert deck.codes == []
    for shown in ("12 Cost", "11 VP", "13 Attack", "14 Health", "15 Clay needed"):
        assert shown in deck.text


def test_several_texts_are_labelled_but_for_an_opening_effect(built):
    deck = built("Name,Effect,When discarded,Flavor\nOtter,Swap two.,Draw a card now.,Splash!\n")
    assert "Otter Swap two. When discarded Draw a card now. Splash!" in deck.text


def test_blank_cells_of_many_columns_take_no_room(built):
    goods = [f"Good{chr(97 + n)}" for n in range(25)]
    rows = [f"Card{n}," + ",".join("7" * (n == m) for m in range(25)) for n in range(25)]
    deck = built("\n".join(["Name," + ",".join(goods), *rows]))
    assert deck.codes == [] and all(deck.text.count(f"{good} 7") == 1 for good in goods)
    assert deck.text.count("Good") == 25


def test_ticks_print_their_label_and_a_heading_above_labels_them(built):
    deck = built(
        ",,Gives,,Needs,\nName,Cost,Heat,Light,Heat,Light\n"
        "Lamp,1,,X,X,\nStove,2,TRUE,FALSE,FALSE,FALSE\n"
    )
    assert "Gives Light Needs Heat" in deck.text
    assert (deck.text.count("Needs"), deck.text.count("Heat"), deck.text.count("FALSE")) == (
        1,
        2,
        0,
    )


@pytest.mark.parametrize(
    ("table", "printed"),
    [
        ("name,cost,comments\nBell,2,Every boat moves left.\nFog,1,Nobody may dock.", ["Nobody may dock."]),
        ("Name,VP,Text,Notes\nBed,1,Gain a seed.,\nVault,*,Draw.,Scores 2 a plant.", ["Scores 2 a plant."]),
        ("Name,Speed,Phase,Background\nHare,1.33333,Draft,Noble\nToad,1,Final,Sailor", ["1.33333", "Draft", "Sailor"]),
        ("Title,Artist,Year\nTide,The Otters,1965\nFog,Heron,1967", ["The Otters"]),
        ("Name,Attack,Text\nFire,X,Deal damage.\nWall,,Block.", ["X Attack"]),
        ("Name,Burn,Text\nFire,X,Deal X damage.\nWall,,Block.", ["X Burn"]),
        ("Name,Modifier\nAa,-\nBb,++\nCc,--\nDd,0", ["Modifier -", "Modifier ++", "Modifier --"]),
        ("Question,Answer\nIs Mars red?,Yes\nIs Venus cold?,No", ["Answer Yes", "Answer No"]),
        ("Name,Type,Text template\nJab,Fist,Deal two damage.\nHook,Fist,Deal two damage.", ["Deal two damage."]),
        ("Name,Template\nSwap,action\nBoat,thing\nDock,thing", ["action", "thing"]),
        ("Name,Theme,Text\nAa,big_questions,Why?\nBb,small_talk,How so?", ["questions"]),
        ("Name,Link\nOtter,https://example.org/a\nHeron,Pairs with the Otter", ["Pairs with"]),
    ],
)  # fmt: skip
def test_a_heading_alone_never_leaves_a_column_off(built, table, printed):
    deck = built(table)
    assert deck.code == 0
    assert [words for words in printed if words not in deck.text.replace(":", "")] == []


@pytest.mark.parametrize(
    ("heading", "cells", "why"),
    [
        ("Wiki", ["https://example.org/a", "www.example.org/b"], "links"),
        ("Look", ["../looks/red.html", "../looks/blue.html"], "paths"),
        ("Key", ["pots/1.xcf", "pots/2.xcf"], "paths"),
        ("Face Template", ["plain-a", "plain-b"], "settings"),
        ("Front Template", ["Pot Front", "Help Front"], "settings"),
        ("Extra", ['"{""op"": 1}"', '"{""op"": 2}"'], "data"),
        ("Bonus", ["2 * count(hand)", '"5 if has(hand, ""Kiln"") else 0"'], "formulas"),
        ("Nr", ["3", "1", "2", "4"], "numbering"),
    ],
)
def test_what_is_not_for_players_is_left_off_and_named(built, heading, cells, why):
    rows = [f"Pot{'abcd'[n]},Fire one pot.,{cell}" for n, cell in enumerate(cells)]
    deck = built("\n".join([f"Name,Text,{heading}", *rows]))
    assert (deck.codes, deck.roles[heading]) == ([], why)
    assert heading in deck.err and heading not in deck.text


ENGINE = """{"cards": [
 {"name": "Fair", "effect": {"text": "Sell two wool.", "engine": {"op": "sell_goods", "payout": 77}}},
 {"name": "Frost", "effect": {"text": "Lose a lamb.", "engine": {"op": "lose_all"}}, "cost": {"wool": 88}}]}"""


def test_another_programs_nested_data_is_left_off_and_a_group_can_be_hidden(built):
    deck = built(ENGINE, name="cards.json")
    assert "Sell two wool." in deck.text and "Wool 88" in deck.text
    assert "sell" not in deck.text and "77" not in deck.text and "engine" in deck.err
    assert "88" not in built(ENGINE, "--hide", "cost", name="cards.json").text


def test_a_list_of_resources_is_told_from_a_programs_names(built):
    rows = ["Ewe,grass_grass,main_pile", "Ram,grass,main_pile", "Dog,bone_grass,side_pile"]
    deck = built("\n".join(["Name,Eats,Pile", *rows]))
    assert (deck.roles["Eats"], deck.roles["Pile"]) == ("items", "tag")
    assert "grass_grass" not in deck.text


@pytest.mark.parametrize("head", ["bonus1_num,bonus1_type", "Bonus amount,Bonus type"])
def test_the_numbers_of_a_phrase_are_never_taken_for_those_of_the_rows(built, head):
    rows = ["Wren,1,wood", "Vole,2,clay", "Hare,3,wood", "Mole,4,wood", "Pike,5,clay"]
    deck = built("\n".join([f"Name,{head}", *rows]))
    assert deck.cards == 5 and all(f"{n} wood" in deck.text for n in (1, 3, 4))


def test_two_sides_of_a_row_are_one_card(built):
    head = "Front name,Front text,Back name,Back text\n"
    deck = built(head + "Baker,Gain two loaves.,Sleeper,Move one house.\n")
    assert (deck.cards, list(deck.roles.values())) == (1, ["title", "text", "title", "text"])
    front, back = (
        page.get_textpage().get_text_range() for page in pdfs.document(Path("pnp-out/cards.pdf"))
    )
    assert ("Baker" in front, "Sleeper" in front, "Sleeper" in back) == (True, False, True)


def test_a_no_that_repeats_is_an_ordinary_column(built):
    deck = built("Title,no,Text\nOtter,1 to 2,Swap.\nHeron,1 to 2,Draw.\n")
    assert (deck.codes, deck.cards, deck.text.count("1 to 2")) == ([], 2, 2)


def test_an_id_that_repeats_is_still_a_mistake(built):
    assert built("id,title\na,Otter\na,Heron\n").codes == ["duplicate-id"]


def test_a_table_that_plainly_has_no_header_keeps_its_first_card(built):
    deck = built("Otter,14,Swap two cards.\nHeron,31,Draw a card.\n")
    assert (deck.codes, deck.cards, list(deck.roles.values())) == ([], 2, ["title", "stat", "text"])


def test_cards_with_much_in_common_start_no_second_table(built):
    rows = [
        "scout,15,attack,10,5,no",
        "sniper,14,attack,20,9,no",
        "tank,11,attack,10,7,no",
        "gun,13,attack,30,1,no",
    ]
    deck = built("\n".join(rows * 2))
    assert (deck.codes, deck.cards) == ([], 8)


def test_columns_can_be_named_by_their_letters(built):
    named = ("--column", "count=A", "--column", "title=b", "--column", "text=C")
    deck = built("2,Otter,Swap two cards.\n1,Heron,Draw a card.\n", "--no-header", *named)
    assert (deck.codes, deck.cards, deck.text.count("Swap two cards.")) == ([], 3, 2)


def test_options_correct_a_guess(built):
    table = "Name,Alias,Notes,Qty,Cost\nOtter,Swimmer,Swap two.,5,9\n"
    options = ["title=Alias", "text=Notes", "Speed=Qty"]
    deck = built(table, *(f"--column={o}" for o in options), "--hide", "name", "--hide", "E")
    assert (deck.code, deck.cards) == (0, 1)
    assert "Swimmer" in deck.text and "Swap two." in deck.text and "5 Speed" in deck.text
    assert "Otter" not in deck.text and "Cost" not in deck.text


@pytest.mark.parametrize("option", [("--hide", "Nmae"), ("--column", "title=Nmae")])
def test_a_misspelt_column_is_refused_with_the_likely_one(built, option):
    deck = built("Name,Text\nOtter,Swap.\n", *option)
    assert (deck.code, deck.codes) == (2, ["unknown-column"]) and "'Name'?" in deck.err


@pytest.mark.parametrize("command", ["list", "lint", "export --to png --dpi 30"])
def test_other_commands_take_the_options(pnp, command):
    Path("t.csv").write_text("2,Otter,x\n1,Heron,y\n")
    options = ["--no-header", "--column", "count=A", "--hide", "C", "--json"]
    run = pnp(*command.split(), "--game", "t.csv", *options)
    assert (run.code, run.json["read"][0]["cards"]) == (0, 3)


def test_a_game_folder_refuses_them(pnp):
    run = pnp("list", "--game", "sotsugyo", "--hide", "x", "--json")
    assert (run.code, run.codes) == (2, ["table-option"])


def test_pictures_are_told_by_their_names(built):
    Path("art").mkdir()
    for name in ("otter.webp", "fish.gif", "rear.png"):
        Image.new("RGB", (900, 1200), "teal").save(f"art/{name}")
    deck = built(
        "Name,Kuva,Food,Back picture,Art idea\nOtter,otter.webp,fish.gif,rear.png,a wet otter\n"
    )
    assert (deck.code, list(deck.roles.values())) == (
        0,
        ["title", "image", "icon", "back", "text"],
    )


def test_a_few_pictures_that_recur_are_icons_if_they_are_there_and_words_if_not(built):
    table = "Name,Icon\n" + "".join(f"Imp {n},{('near', 'far')[n % 2]}.png\n" for n in range(12))
    assert "far" in built(table, name="without.csv").text
    for name in ("near", "far"):
        Image.new("RGB", (300, 300), "teal").save(f"{name}.png")
    assert built(table).roles["Icon"] == "icon"


def test_a_guessed_picture_never_refuses_a_deck(built):
    Image.new("RGB", (900, 900)).save("otter.png")
    deck = built("Name,Bild\nOtter,otter.png\nHeron,heron.png\n")
    assert (deck.code, deck.codes) == (0, ["placeholders"])
    deck = built("Name,Bild\nMole,mole.png\nHeron,heron.png\n", name="other.csv")
    assert (deck.code, deck.codes, deck.roles["Bild"]) == (0, ["no-pictures"], "no-pictures")
    assert "--art" in deck.err


def test_a_warning_for_each_card_is_shown_for_a_few(built):
    for n in range(30):
        Image.new("RGB", (20, 20)).save(f"{n}.png")
    deck = built("title,image\n" + "".join(f"C{n},{n}.png\n" for n in range(30)))
    assert deck.codes == ["low-resolution"] * 30
    assert deck.err.count("[low-resolution]") == 5 and "26 more" in deck.err


def test_what_says_nothing_is_not_printed(built):
    rows = ["Otter,Swim.,FALSE,none,5,", "Heron,Fly.,TRUE,fire,5,Left", "Mole,Dig.,FALSE,none,4,Up"]
    deck = built("\n".join(["Name,Description,Effect,Fear,Title length,HowToMove", *rows]))
    assert deck.text.count("Effect") == deck.text.count("Fear") == 1
    assert "How to move" in deck.text
    assert not any(word in deck.text for word in ("FALSE", "none"))


def test_a_blank_type_line_has_no_label(built):
    rows = ["Swim away.,", *(f"Fly {n} spaces.,{'ab'[n % 2]}" for n in range(5))]
    assert built("\n".join(["Text,Lane", *rows])).text.count("Lane") == 5


def test_a_zero_among_blanks_is_printed_and_zeros_for_blanks_are_not(built):
    rows = ("Scout,1,2,1,,0,", "Archer,3,,,2,0,", "Brawler,4,,,0,5,", "Monk,2,1,,,0,1")
    deck = built("\n".join(("Name,Attack,Heal,Draw,Range,Armor,Upkeep", *rows)))
    assert ("0 Range" in deck.text, "5 Armor" in deck.text) == (True, True)
    assert "Armor 0" not in deck.text


def test_names_under_the_heading_action_are_titles(built):
    rows = "Angry Mob,2,Gain two weapons.\nBank Loan,1,Gain five gold.\nFarm,3,Gain food.\n"
    roles = built(f"Action,Cost,Reward\n{rows}").roles
    assert roles == {"Action": "title", "Cost": "cost", "Reward": "text"}


def test_a_known_word_above_several_columns_is_no_header(built):
    head = ",Cost,,Produces,\nName,Wood,Gold,Wood,Gold\n"
    deck = built(head + "Mill,2,1,3,\nFarm,1,,,4\nMine,,2,1,1\n")
    assert deck.cards == 3
    assert "Cost Wood 2 Gold 1 Produces Wood 3" in deck.text


def test_a_repeated_cost_is_named_after_the_column_before_it(built):
    deck = built("Name,Play Cost,Attack,Cost,Move,Cost\nSeeker,3,1,0,3,2\nBrute,8,3,0,2,~\n")
    assert deck.roles["Cost"] == "stat"
    assert "Attack cost" in deck.text and "Move cost" in deck.text and "~" not in deck.text


def test_spare_rows_with_only_an_id_change_no_guess(built):
    cards = "ID,Name,Type\n1,Imp,Lord\n2,Orc,Minion\n3,Elf,Minion\n"
    assert "coloured by Type" in built(cards + "".join(f"{n},,\n" for n in range(4, 12))).err


def test_subheadings_under_a_header_that_has_lost_its_merged_cells(built):
    head = "Name,Cost,,VP,Text\n,Wood,Stone,,\n"
    deck = built(head + "Mill,2,7,1,Gain wood.\nBank,3,4,5,Gain gold.\n")
    assert (deck.cards, deck.codes, deck.roles["VP"]) == (2, [], "value")
    assert "Cost Wood 2 Stone 7" in deck.text


def test_a_translation_may_come_before_the_english(built):
    deck = built("title,description_fr,description_en\nScout,Piochez une carte.,Draw a card.\n")
    assert deck.codes == [] and "Draw a card." in deck.text


@pytest.mark.parametrize(
    "header", ["title_de,title_en,text_de,text_en", "title_en,title_de,text_en,text_de"]
)
def test_a_language_that_is_still_blank_loses_no_text(built, header):
    row = (
        "Otter,,Ziehe eine Karte.,"
        if header.startswith("title_de")
        else ",Otter,,Ziehe eine Karte."
    )
    deck = built(f"{header}\n{row}\n")
    assert deck.code == 0 and "Otter" in deck.text and "Ziehe eine Karte." in deck.text


def test_rules_that_a_card_gives_again_for_a_program_are_left_off(built):
    cards = """[{"name": "Dash", "text": "Move to the next tile.", "rules": {"steps": 77}},
      {"name": "Pulse", "text": "Hit all your enemies.", "rules": {"target": "allEnemies"}}]"""
    assert "77" not in built(cards, name="worded.json").text
    assert "77" in built(cards.replace('"text"', '"flavor"'), name="unworded.json").text


def test_symbols_that_name_no_picture_are_printed(built):
    deck = built("Symbol,Name\n+2,Draw\n★,Reverse\n7,Seven\n")
    assert "+2" in deck.text and "★" in deck.text


def test_a_code_is_not_filled_from_a_column_of_ticks(built):
    deck = built("Name,Text,Forest\nOwl,Play in {{FOREST}}.,TRUE\nDuck,Leave {{FOREST}}.,FALSE\n")
    assert "Play in FOREST" in deck.text and "Leave FOREST" in deck.text

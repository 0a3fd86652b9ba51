"""The kinds of thing that a designer keeps among the cards while working on them."""

from tests.components.guessing.test_strangers_tables import NAMES, RULES, table
from tests.components.tables.test_workbooks import xlsx

CARDS = "Name,Type,Qty,Cost,Text\n" + "".join(
    f"{name},Beast,{qty},2,{rule}\n"
    for name, qty, rule in zip(NAMES, (1, 2, 1, 3), RULES, strict=True)
)
DRAFTS = "Newt,,,,Swim on.\nToad,Beast,,,Hop over a card.\nEel,Beast,,1,Slip away.\n"


def test_unfinished_rows_with_no_count_are_asked_about(built):
    assert built(CARDS + DRAFTS).readings == {"--stubs skip": 7, "--stubs keep": 10}
    deck = built(CARDS + DRAFTS, "--stubs", "skip")
    assert (deck.cards, deck.codes) == (7, ["stub-row"])
    assert "Eel" not in deck.text


def test_a_blank_count_is_one_copy_of_a_finished_card(built):
    finished = "".join(f"{name},Beast,,1,Swim on.\n" for name in ("Newt", "Toad", "Eel"))
    assert built(CARDS + finished).cards == 10


def test_a_blank_count_is_one_copy_where_no_row_says_1(built):
    assert built(CARDS.replace("Beast,1,", "Beast,2,") + DRAFTS).cards == 12


def test_a_row_of_statistics_among_the_cards_is_asked_about(built):
    more = "".join(f"Fish {n},Fish,1,1,Swim on.\n" for n in range(7))
    deck = built(f"{CARDS}Beast statistics,,7,2.5,\n{more}")
    assert deck.readings == {"--stubs skip": 14, "--stubs keep": 21}


def test_one_stray_number_is_no_card(built):
    deck = built(
        table(Name=NAMES, Attack=(1, 2, 2, 5), Health=(3, 1, 4, 4), Text=RULES) + "\t26\t\t\n"
    )
    assert (deck.cards, deck.codes) == (4, ["stub-row"])


def test_one_answer_settles_which_column_chooses_the_rows(built):
    cards = table(Name=NAMES, Text=RULES, Use=(1, 0, 0, 0), Export=(1, 1, 0, 0), Box=(1, 1, 1, 0))
    readings = built(cards).readings
    assert sorted(readings.values()) == [1, 2, 3, 4]
    for number, (options, count) in enumerate(readings.items()):
        assert built(cards, *options.split(), name=f"cards{number}.csv").cards == count


def test_an_x_in_the_middle_of_a_heading_places_nothing(built):
    deck = built(table(Name=NAMES, Text=RULES, **{"Scrap X Discard": (0, 2, 1, 0)}))
    assert deck.roles["Scrap X Discard"] == "stat"


CODED = {
    "When": ("on_play", "on_draw", "on_play", "end_of_turn"),
    "Whom": ("one_foe", "self", "self", "top_tile"),
    "Until": ("at_once", "at_once", "next_turn", "at_once"),
}


def test_several_coded_columns_after_the_rules_are_left_off(built):
    deck = built(table(Name=NAMES, Text=RULES, **CODED, Faction=("wet_folk", "dry_folk") * 2))
    assert [deck.roles[name] for name in (*CODED, "Faction")] == ["data"] * 3 + ["type"]


def test_one_coded_column_or_those_with_no_rules_beside_them_print(built):
    assert "end of turn" in built(table(Name=NAMES, Text=RULES, When=CODED["When"])).text
    assert "next turn" in built(table(Name=NAMES, **CODED), name="bare.csv").text


def test_a_run_of_numbers_after_the_names_may_be_a_rank(built):
    deck = built("Oslo,Norway,1,700\nLima,Peru,2,9000\nPune,India,3,7000\nCork,Eire,4,220\n")
    assert deck.roles["column C"] == "stat"


def test_numbered_codes_are_small_print(built):
    names = [f"{kind} {name}" for kind in ("Old", "Young") for name in NAMES]
    deck = built(table(cid=[f"c{n}" for n in range(8)], Name=names, Text=RULES * 2))
    assert deck.roles["cid"] == "note"


def test_two_lists_of_nameless_cards_side_by_side(built):
    rows = [f"{n},{n + 1},Bite {n} foes at once." for n in range(1, 6)]
    spells = [f",,{n},Heal {n} of your wounds." for n in range(1, 4)] + ["", ""]
    deck = built("Cost,Attack,Text,,Cost,Text\n" + "\n".join(map(str.__add__, rows, spells)))
    assert list(deck.decks.values()) == [5, 3]


def test_a_count_is_known_in_a_language_with_few_listed_words(built):
    deck = built(table(Namn=NAMES, Antal=(1, 2, 1, 3), Styrka=(2, 2, 1, 1), Beskrivning=RULES))
    assert deck.cards == 7


def test_a_brief_for_the_artist_is_small_print(built):
    briefs = [f"A {name} on a muddy bank at dawn, soft lighting, watercolour" for name in NAMES]
    deck = built(table(Name=NAMES, Text=RULES, Description=briefs))
    assert (deck.roles["Text"], deck.roles["Description"]) == ("text", "note")


def test_a_column_of_crosses_is_no_text_that_speaks_of_x(built):
    crosses = ("X", "", "X", "X")
    deck = built(table(Name=NAMES, Cost=(1, 2, 2, 3), Swims=crosses, Likeability=crosses))
    assert deck.roles["Swims"] == "flag"


def test_a_sheet_of_bare_cards_casts_no_doubt_on_the_others(built):
    deck = [["Name", "Luck"], *([name, 2] for name in NAMES)]
    heroes = [
        ["Name", "Cost", "Text"],
        *([f"Hero {n}", n % 2, rule] for n, rule in enumerate(RULES)),
    ]
    book = xlsx({"Deck": deck, "Heroes": heroes})
    assert built(book, name="g.xlsx").decks == {"Deck": 4, "Heroes": 4}


def test_traits_that_are_only_spelled_as_a_programs_print(built):
    traits = {
        "Home": ("river_bank", "reed_bed", "dark_hole", "river_bank"),
        "Diet": ("small_fish", "small_fish", "earth_worms", "young_ducks"),
        "Gait": ("fast_swim", "slow_wade", "slow_dig", "fast_swim"),
    }
    deck = built(table(Name=NAMES, Text=RULES, **traits))
    assert all(words in deck.text for words in ("reed bed", "earth worms", "slow dig"))


def test_a_faction_is_no_kind_of_action(built):
    deck = built(table(Name=NAMES, Text=RULES, Faction=("wet_folk", "dry_folk") * 2))
    assert deck.roles["Faction"] == "type"


def test_an_engines_remarks_are_small_print(built):
    remarks = ["Needs a new kind of hook."] * 4
    deck = built(table(Name=NAMES, Text=RULES, **CODED, **{"Engine view": remarks}))
    assert deck.roles["Engine view"] == "note"


def test_a_picture_that_is_named_after_its_brief_is_still_one(built):
    files = [f"a-muddy-bank-at-dawn-soft-lighting-cartoon-{n}.png" for n in range(4)]
    assert built(table(Name=NAMES, Text=RULES, Icon=files)).roles["Icon"] == "no-pictures"


def fish(heading, cells):
    rows = (
        f"Fish {letter},{cell},Swim on.\n" for letter, cell in zip("abcdefghij", cells, strict=True)
    )
    return f"Name,{heading},Text\n" + "".join(rows)


def test_copies_that_are_written_as_times(built):
    assert built(fish("Amounts", ["x2", "", "x4", "", "", "x2", "", "", "", ""])).cards == 15


def test_units_may_be_copies(built):
    deck = built(fish("Unit", [9, 6, 1, 2, 1, 3, 1, 2, 1, 1]) + ",27,\n")
    assert 27 in (deck.readings.values() if deck.code else [deck.cards])


def test_wide_ranging_numbers_with_no_heading_are_stats(built):
    rows = (f"Fish {letter},{n % 8},{n * 3 % 11}\n" for n, letter in enumerate("abcdefghijkl", 1))
    assert built("".join(rows)).cards == 12


def test_a_block_of_comment_is_no_cards(built):
    deck = built(CARDS + "/*\nWeaker owls,Beast,2,1,Try it\n*/\n")
    assert (deck.cards, deck.codes) == (7, ["comment-row"])

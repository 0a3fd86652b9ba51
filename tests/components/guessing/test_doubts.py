"""Where two readings are close and give different decks, pnp asks. Elsewhere it doesn't."""

import os
import sys
from pathlib import Path

import pexpect
import pytest
from PIL import Image, ImageDraw

from tests.components.tables.test_workbooks import xlsx

RACE = "Name,Copies,Copies in race deck,Text\nSprint,1,4,Move.\nTrip,1,2,Stop.\nCut,1,3,Skip.\n"
WORDS = "Apple\nBanana\nCherry\nDate\nElder\n"
STUBS = "Name,Rarity,Cost,Effect\nPunch,B,1,Deal 3.\n,A,,\n,C,,\nKick,C,2,Deal 4.\n"
SECTIONS = "name,text,count\nAttacks,,\n" + "".join(f"Card {n},Draw.,2\n" for n in range(6))
UNITS = "Name,Height,Weight\nIn,metres,kilos\n" + "".join(
    f"Beast {n},{n}.5,{n}00\n" for n in range(1, 9)
)


def counted(header, numbers):
    return "\n".join([header, *(f"Beast {chr(97 + n)},{x}" for n, x in enumerate(numbers))])


@pytest.mark.parametrize(
    ("table", "code", "readings"),
    [
        (
            RACE,
            "count-in-doubt",
            {
                "--column count=Copies": 3,
                "--column count=Copies in race deck": 9,
                "--column stat=Copies --column stat=Copies in race deck": 3,
            },
        ),
        (counted("Name,Amount", (3, 3, 2)), "count-in-doubt", {"--column count=Amount": 8, "--column stat=Amount": 3}),
        (counted("Name,Number", (3, 3, 2)), "count-in-doubt", {"--column count=Number": 8, "--column stat=Number": 3}),
        (counted("Nom,Nombre", (3, 3, 2)), "count-in-doubt", {"--column count=Nombre": 8, "--column stat=Nombre": 3}),
        (counted("Name,12", (2, 1, 4, 5)), "count-in-doubt", {"--column count=12": 12, "--column stat=12": 4}),
        (",Name\n3,Otter\n3,Heron\n2,Mole\n", "count-in-doubt", {"--column count=A": 8, "--column stat=A": 3}),
        (counted("Name,Yield", (2, 2, 1, 3, 2)), "count-in-doubt", {"--column count=Yield": 10, "--column stat=Yield": 5}),
        ("Name,Qty,Print\nOtter,2,x\nHeron,3,\nMole,4,x\n", "rows-in-doubt", {"--column include=Print": 6, "--column flag=Print": 9}),
        ("Name,Active\nOtter,\nHeron,no\nMole,\n", "rows-in-doubt", {"--column include=Active": 2, "--column flag=Active": 3}),
        (counted("Name,Starting quantity", (3, 3, 2)), "count-in-doubt", {"--column count=Starting quantity": 8, "--column stat=Starting quantity": 3}),
        (UNITS, "rows-in-doubt", {"--stubs skip": 8, "--stubs keep": 9}),
        (WORDS, "header-in-doubt", {"--no-header": 5, "--header": 4}),
        ("Age\nCloud\nDog\n", "header-in-doubt", {"--no-header": 3, "--header": 2}),
        (STUBS, "rows-in-doubt", {"--stubs skip": 2, "--stubs keep": 4}),
        (SECTIONS, "rows-in-doubt", {"--stubs skip": 12, "--stubs keep": 13}),
    ],
)  # fmt: skip
def test_a_doubt_stops_the_build_and_each_answer_gives_the_deck_it_promised(
    built, table, code, readings
):
    deck = built(table)
    assert (deck.code, deck.codes, deck.readings) == (1, [code], readings)
    assert not Path("pnp-out").exists()
    for number, reading in enumerate(deck.run.json["problems"][0]["readings"]):
        name = f"answer{number}.csv"
        assert built(table, *reading["options"], name=name).cards == reading["cards"]
        assert built(table, name=name).cards == reading["cards"]  # nobody answers twice


@pytest.mark.parametrize(
    ("table", "cards"),
    [
        (counted("Name,Qty", (30, 25, 40)), 95),
        (counted("Name,Amount", (100, 200, 500)), 3),
        (counted("Name,Amount", (2, 2, 1, 3, 2, 2, 1, 1, 2, 4)), 20),
        (counted("Name,Amount", (1, 1, 1)), 3),
        (counted("Name,Player count", (3, 3, 2)), 3),
        (counted("Name,Level", (3, 3, 2)), 3),
        (counted("Name,Number", range(1, 9)), 8),
        ("Name,Qty,Copies\nOtter,2,2\nHeron,3,3\n", 5),
        ("Color,Number\n" + "".join(f"{c},{n}\n" for c in ("red", "blue") for n in range(1, 7)), 12),
        ("move,move 1\ndelve,draw 2\nsow,spend 1 seed\n", 3),
        ("Word/phrase\nApple\nBanana\n", 2),
        ("Name,Type,Cost,Text\n#Some old ideas,,,\n#1 Fan,Ally,1,Cheer.\nImp,Foe,2,Bite.\n", 2),
        ("Number\n4\n7\n", 2),
        ("Palo,Numero\n" + "".join(f"{s},{n}\n" for s in ("oros", "copas") for n in (1, 2, 3, 4, 10)), 10),
        ("C1,Knockdown\nC2,Mean\nC3,Median\n", 3),
        ("Name,No print\nOtter,\nHeron,1\n", 2),
        ("Word\nApple\nBanana\n", 2),
        ("Name,Text\nCopper,\nSmithy,Draw three cards.\n", 2),
    ],
)  # fmt: skip
def test_what_the_evidence_settles_is_not_asked(built, table, cards):
    deck = built(table)
    assert (deck.code, deck.cards) == (0, cards)


def test_a_few_words_that_recur_under_art_are_kinds_and_no_missing_pictures(built):
    rows = "".join(f"Wort {n},{('Aktion', 'Nutzen')[n % 2]}\n" for n in range(20))
    deck = built(f"Name,Art\n{rows}")
    assert deck.code == 0 and "Aktion" in deck.text


def sheet(*names):
    return [["Name", "Text", "Count"], *([name, f"{name} moves one space.", 2] for name in names)]


def test_a_sheet_that_may_be_an_old_version_is_asked_about_once(built):
    book = xlsx({"Level 1.1": sheet("Rat", "Bat"), "Level 1.2": sheet("Rat", "Ogre", "Imp")})
    deck = built(book, name="g.xlsx")
    assert deck.codes == ["sheets-in-doubt"]
    assert deck.readings == {"--sheet Level 1.2": 6, "--sheet Level 1.1 --sheet Level 1.2": 10}
    assert built(book, "--sheet", "Level 1.1", "--sheet", "Level 1.2", name="g.xlsx").cards == 10
    assert built(book, name="g.xlsx").cards == 10


def test_a_later_version_reopens_the_question(built):
    first = {"0.3": sheet("Rat", "Bat", "Eel")}
    assert built(xlsx(first | {"Items": sheet("Axe")}), name="g.xlsx").cards == 8
    book = xlsx(first | {"Items": sheet("Axe"), "0.4": sheet("Rat", "Owl")})
    assert built(book, name="g.xlsx").codes == ["sheets-in-doubt"]


def test_an_answer_names_its_sheet_and_holds_for_those_like_it(built):
    loose = [["Name", "Amount", "Text"], ["Rat", 3, "Runs away fast."], ["Bat", 2, "Flies off."]]
    others = [loose[0], ["Eel", 4, "Swims away fast."], ["Cod", 2, "Swims off."]]
    sure = [["Name", "Amount", "Text", "Qty"], ["Loan", 3, "Take the coins.", 7]]
    deck = built(xlsx({"Land": loose, "Sea": others, "Bank": sure}), name="g.xlsx")
    assert deck.readings == {
        "--column count=Land!Amount --column count=Sea!Amount": 18,
        "--column stat=Land!Amount --column stat=Sea!Amount": 11,
    }


def pictures(framed):
    for name in ("a", "b"):
        picture = Image.linear_gradient("L").resize((630, 880)).convert("RGB")
        if framed:
            ImageDraw.Draw(picture).rectangle((0, 0, 629, 879), outline="navy", width=24)
        picture.save(f"{name}.png")


@pytest.mark.parametrize(
    ("framed", "table", "role"),
    [
        (False, "Name,Image\nOtter,a.png\nHeron,b.png\n", "face"),
        (True, "Name,Image,Text\nOtter,a.png,Swim.\nHeron,a.png,Fly.\nEel,a.png,Dive.\n", "image"),
    ],
)
def test_a_card_shaped_picture_of_its_own_is_a_finished_face(built, framed, table, role):
    pictures(framed)
    assert built(table).roles["Image"] == role


@pytest.mark.parametrize("framed", [False, True])
def test_a_card_shaped_picture_beside_rules_is_asked_about(built, framed):
    pictures(framed)
    deck = built("Name,Image,Text\nOtter,a.png,Swim.\nHeron,b.png,Fly.\n")
    assert deck.codes == ["face-in-doubt"]
    assert list(deck.readings) == ["--column image=Image", "--column face=Image"]


def on_a_terminal(*arguments):
    root = Path(__file__).parents[3]
    env = os.environ | {"PYTHONPATH": str(root), "NO_COLOR": "1"}
    return pexpect.spawn(sys.executable, ["-m", "pnp", *arguments], env=env, encoding="utf-8")


def test_a_terminal_is_asked_with_samples_and_only_a_number_answers(pnp):
    Path("race.csv").write_text(RACE)
    terminal = on_a_terminal("build", "--game", "race.csv")
    terminal.expect_exact("1 / 4 (Sprint)")
    for typed in ("", "yes", "9", "２"):
        terminal.expect_exact("Type a number from 1 to 3")
        terminal.sendline(typed)
    terminal.expect(pexpect.EOF)
    assert "9 cards" in terminal.before
    assert pnp("build", "--game", "race.csv", "--json").json["cards"] == 9


def test_a_terminal_can_choose_sheet_by_sheet(pnp):
    Path("g.xlsx").write_bytes(
        xlsx({"1.1": sheet("Rat", "Bat"), "1.2": sheet("Rat", "Imp", "Elf")})
    )
    terminal = on_a_terminal("list", "--game", "g.xlsx")
    for prompt, typed in (("from 1 to 3", "3"), ("'1.1'", "y"), ("'1.2'", "n")):
        terminal.expect_exact(prompt)
        terminal.sendline(typed)
    terminal.expect(pexpect.EOF)
    assert [deck["id"] for deck in pnp("list", "--game", "g.xlsx", "--json").json["read"]] == [
        "1.1"
    ]


def test_leaving_a_question_unanswered_builds_nothing():
    Path("words.csv").write_text(WORDS)
    terminal = on_a_terminal("build", "--game", "words.csv")
    terminal.expect_exact("Type a number")
    terminal.sendeof()
    terminal.expect(pexpect.EOF)
    terminal.close()
    assert (terminal.exitstatus, sorted(os.listdir())) == (1, ["words.csv"])
    assert "header-in-doubt" in terminal.before


@pytest.mark.parametrize("heading", ["Cost quantity", "Cantidad_Coste"])
def test_the_quantity_of_a_cost_is_not_the_copies(built, heading):
    assert built(counted(f"Name,{heading}", (3, 3, 2))).cards == 3


def test_a_column_that_only_spells_the_titles_for_a_program_is_left_off(built):
    rows = [f"{name} Imp,Draw a card.,{name.lower()}_imp_model_0" for name in ("Red", "Old", "Sly")]
    assert built("\n".join(["Name,Text,Model", *rows])).roles["Model"] == "data"


def test_a_series_of_headings_is_a_header_with_no_question(built):
    assert built("wort1,wort2,wort3\nLöwe,Hai,Panda\nAdler,Elch,Frosch\n").cards == 2


def test_the_cards_own_numbers_are_small_print_and_no_stat(built):
    rows = [f"{n},Imp {n},Draw a card.,{n % 3}" for n in range(1, 10)]
    assert built("\n".join(["Card,Name,Text,Attack", *rows])).roles["Card"] == "note"


def test_a_row_of_figures_with_no_name_is_asked_about(built):
    rows = [f"Imp {n},Draw {n}.,{n},2,foe" for n in range(9)]
    deck = built("\n".join(["Name,Text,Attack,Health,Type", *rows, ",,0,0,foe"]))
    assert deck.readings == {"--stubs skip": 9, "--stubs keep": 10}


def test_the_names_of_a_programs_methods_are_no_titles_unasked(built):
    rows = ["You find 20 coins in the road,_PayPlayer", "Go back to the old mill,MoveToPlace"]
    assert built("\n".join(["Text,Does", *rows])).codes == ["column-in-doubt"]


def test_a_few_rows_that_all_have_no_copies_are_asked_about(built):
    assert built(counted("Name,Qty", (0, 0, 0))).codes == ["count-in-doubt"]


def test_rows_that_have_only_a_background_are_not_lost_with_it(built):
    rows = ["1,blue.pdf,3", "2,blue.pdf,4", "3,red.pdf,4", "4,start.pdf,", "5,rules.pdf,"]
    deck = built("\n".join(["index,@background,size", *rows]))
    assert deck.cards == 5


def test_a_switch_that_only_repeats_the_counts_is_not_asked_about(built):
    assert built("Name,Enabled,Count\nOtter,1,2\nHeron,0,0\nMole,1,3\n").cards == 5


def test_a_sign_among_signs_is_no_comment(built):
    assert built("Operator,Value\n+,1\n-,2\n//,3\n*,4\n").cards == 4


def test_a_programs_names_are_left_off_beside_the_same_in_words(built):
    rows = [
        "Imp,attack_count,Flip it after one attack.",
        "Elf,damage_taken,Flip it once it is hurt.",
    ]
    assert built("\n".join(["name,flip_type,flip_text", *rows])).roles["flip_type"] == "data"


def test_hiding_a_column_loses_no_card(built):
    rows = [f"Axe {n},{n},Common,Cuts wood.,Single" for n in range(6)]
    table = "\n".join(["Name,Cost,Rarity,Text,Mode", *rows, "Amulet,,,,Single", "Shoes,,,,Double"])
    assert built(table, "--hide", "Mode", "--stubs", "skip").cards == 8


def test_titles_that_are_typed_without_spaces_are_no_methods(built):
    rows = ["RedFireDragon,Deal two damage to any foe.", "OldOakTree,Gain one wood on each turn."]
    assert built("\n".join(["Beast,Text", *rows])).roles["Beast"] == "title"


def test_a_later_column_of_such_names_is_not_dropped_unasked(built):
    rows = [f"Beast,RedFireDragon{n},Deal {n} damage to any foe." for n in range(9)]
    deck = built("\n".join(["Type,Who,Text", *rows]))
    assert deck.roles["Who"] == "title"

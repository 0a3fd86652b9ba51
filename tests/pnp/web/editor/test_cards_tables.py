"""The grid shows the cells that the reader read, and an edit changes only its own characters."""

import json
import random
from pathlib import Path

import pytest

from rules.loading import load_game


def folder(table, name="cards.csv", entry="", more="", **files):
    Path("game/templates").mkdir(parents=True)
    Path("game/game.yaml").write_text(f"decks:\n  - {{id: d, table: {name}{entry}}}\n{more}")
    Path("game", name).write_bytes(table if isinstance(table, bytes) else table.encode())
    for template, text in files.items():
        Path(f"game/templates/{template}.yaml").write_text(text)
    return "game"


def grid(opened, deck="d"):
    answer = opened.get("/table", deck=deck)
    assert answer.status_code == 200, answer.json
    return answer.json


def type_in(opened, *cells, **more):
    opened.edit("cards.change", deck="d", action="type", cells=cells, **more)


def arrange(opened, start, stop, *sources, cells=()):
    type_in(opened, *cells, rows={"start": start, "stop": stop, "sources": sources})


def saved(name="cards.csv"):
    return Path("game", name).read_bytes().decode()


def titles(opened):
    return [card["title"] for card in opened.get("/state").json["cards"]]


# In each, @ stands for Heron's text.
SHAPES = {
    "plain": "Name,Text\nOtter,Swim.\nHeron,@\n",
    "no last line end": "Name,Text\nOtter,Swim.\nHeron,@",
    "windows": "\ufeffName,Text\r\nOtter,Swim.\r\nHeron,@\r\n",
    "old mac": "Name,Text\rOtter,Swim.\rHeron,@\r",
    "line breaks in cells": 'Name,Text\r\nOtter,"Swim,\nthen ""dive""."\r\nHeron,@\r\n',
    "all quoted": '"Name";"Text"\n"Otter";"Swim."\n"Heron";"@"\n',
    "sep line": "sep=;\nName;Text\nOtter;Swim, dive.\nHeron;@\n",
    "title and gaps": "My game,\n\nName,Text\n# beasts\nOtter,Swim.\n,\n\nHeron,@\n,\n,\n",
    "spaces": "Name, Text\nOtter, Swim.\nHeron, @  \n",
    "ragged": "Name,Text,Cost\nOtter\nHeron,@\nPike,Bite.,3\n",
    "stray quotes": 'Name,Text\nOtter,"Run!" she said\nHeron,@\n',
    "two-row header": "Name,Cost,,Text\n,Wood,Stone,\nOtter,1,2,Swim.\nHeron,2,0,@\n",
    "fenced": "```csv\nName,Text\nOtter,Swim.\nHeron,@\n```\n",
    "tabs": "Name\tText\nOtter\tSwim.\nHeron\t@\n",
}


def herons_text(opened):
    table = grid(opened)
    number = next(row["line"] for row in table["rows"] if row["cells"].get("0") == "Heron")
    return number, next(c["key"] for c in table["columns"] if c["heading"] == "Text")


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_only_the_cell_changes_and_the_reverse_gives_the_same_bytes(tab, shape):
    opened = tab(folder(shape.replace("@", "Fish.")))
    cell = herons_text(opened)
    type_in(opened, (*cell, "Wade."))
    assert saved() == shape.replace("@", "Wade.")
    awkward = 'Say "go",\nthen;\twait'
    type_in(opened, (*cell, awkward))
    assert awkward in [card.fields.get("text") for card in load_game("game").cards()]
    type_in(opened, (*cell, "Fish."))
    assert saved() == shape.replace("@", "Fish.")


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_a_row_and_a_column_come_and_go_without_trace(tab, shape):
    opened = tab(folder(shape))
    before, below = titles(opened), herons_text(opened)[0] + 1
    arrange(opened, below, below, None, cells=[(below, "0", "Mole")])
    assert titles(opened)[:3] == ["Otter", "Heron", "Mole"]
    arrange(opened, below, below + 1)
    opened.edit("cards.addColumn", deck="d", heading="Speed")
    column = grid(opened)["columns"][-1]
    assert (column["heading"], titles(opened)) == ("Speed", before)
    opened.edit("cards.deleteColumn", deck="d", column=column["key"])
    assert saved() == shape


def test_the_encoding_stays_until_it_lacks_a_character(tab):
    opened = tab(folder("名前,効果\nたぬき,ばける\n".encode("cp932"), entry=", encoding: cp932"))
    type_in(opened, (2, "1", "ねむる"))
    assert Path("game/cards.csv").read_bytes() == "名前,効果\nたぬき,ねむる\n".encode("cp932")
    type_in(opened, (2, "0", "Crème"))
    assert titles(opened) == ["Crème"]


def test_a_table_of_one_column_gains_a_second(tab):
    opened = tab(folder("Name\nOtter\nHeron\nPike\n"))
    type_in(opened, (2, "0", "Otter, wet"), (3, "1", "Wade."), columns=["Text"])
    assert saved() == 'Name,Text\n"Otter, wet",\nHeron,Wade.\nPike,\n'


def test_a_repeated_header_follows_the_first(tab):
    opened = tab(folder("Name,Text\nOtter,Swim.\nName,Text\nHeron,Wade.\n"))
    opened.edit("cards.addColumn", deck="d", heading="Cost")
    opened.edit("cards.renameColumn", deck="d", column="1", heading="Effect")
    assert titles(opened) == ["Otter", "Heron"]


def test_a_table_beside_another_moves_alone(tab):
    table = "Foes,,,Spells,\nName,Text,,Name,Text\nImp,Nip.,,Bolt,Zap.\nOgre,Bash.,,Mend,Heal.\n"
    opened = tab(folder(table, entry=", sheet: Foes"))
    arrange(opened, 3, 3, None, cells=[(3, "0", "Bat")])
    assert saved().splitlines()[2:] == ["Bat,,,Bolt,Zap.", "Imp,Nip.,,Mend,Heal.", "Ogre,Bash."]


def test_a_table_above_another_grows_downwards(tab):
    below = "\nSpells\nName,Cost,Text\nBolt,1,Zap.\nMend,2,Heal.\n"
    foes = "Foes\nName,Attack,Health\nImp,1,2\nOgre,4,6\n"
    opened = tab(folder(foes + below, entry=", sheet: Foes"))
    arrange(opened, 5, 5, 3)
    opened.edit("cards.addColumn", deck="d", heading="Speed")
    assert saved() == f"Foes\nName,Attack,Health,Speed\nImp,1,2,\nOgre,4,6,\nImp,1,2,\n{below}"


def test_a_lone_table_is_edited_and_its_reading_follows(tab):
    Path("loot.csv").write_text("Name,Qty,Text\nGem,3,Shine.\nMap,2,Look.\n")
    opened = tab("loot.csv")
    opened.edit("cards.renameColumn", deck="loot", column="1", heading="Printed")
    assert opened.state["decks"][0]["count"] == 5
    opened.post("/undo")
    assert Path("loot.csv").read_text().startswith("Name,Qty,")


LIST = """\
# The beasts
- title: {en: Otter, ja: カワウソ}  # quick
  text: Swim, then dive.
  tags: [wet, small]

# Birds
- title: Heron
  text: 'Fish.'
- {each: {value: 1-3}, title: "Pike {value}", count: 2}
"""


def test_a_yaml_list_has_a_column_for_each_language(tab):
    table = grid(tab(folder(LIST, "cards.yaml")))
    headings = [column["heading"] for column in table["columns"]]
    assert headings == ["title (en)", "title (ja)", "text", "tags", "each: value", "count"]
    assert [len(row["cards"]) for row in table["rows"]] == [1, 1, 3]
    assert table["rows"][1]["cells"]["title\tja"] == "Heron"


@pytest.mark.parametrize(
    ("cell", "old", "new"),
    [
        ((1, "text", "Swim, then rest."), "dive.", "rest."),
        ((1, "text", "Cost: 2 # each"), "Swim, then dive.", '"Cost: 2 # each"'),
        ((2, "text", "It's wet."), "'Fish.'", "'It''s wet.'"),
        ((1, "title\tja", "ラッコ"), "カワウソ", "ラッコ"),
        ((2, "title\tja", "サギ"), "title: Heron", "title: {en: Heron, ja: サギ}"),
        ((1, "tags", "wet, big"), "small", "big"),
        ((3, "each\tvalue", "2, 4"), "1-3", "[2, 4]"),
        ((2, "count", "4"), "'Fish.'\n", "'Fish.'\n  count: 4\n"),
    ],
)
def test_a_yaml_cell_changes_alone(tab, cell, old, new):
    type_in(tab(folder(LIST, "cards.yaml")), cell)
    assert saved("cards.yaml") == LIST.replace(old, new)


def test_yaml_rows_move_with_their_comments(tab):
    opened = tab(folder(LIST, "cards.yaml"))
    arrange(opened, 1, 4, 3, 2, 1)
    assert titles(opened) == ["Pike 1", "Pike 2", "Pike 3", "Heron", "Otter"]
    arrange(opened, 1, 4, 3, 2, 1)
    assert saved("cards.yaml") == LIST
    arrange(opened, 1, 4)
    arrange(opened, 1, 1, None, cells=[(1, "title", "Mole")])
    assert saved("cards.yaml") == "# The beasts\n- {title: Mole}\n"


def test_cards_in_the_manifest_are_edited_in_the_open_variant(tab):
    Path("game").mkdir()
    manifest = "decks: [{id: d, cards: [{title: A}, {title: B}]}]\nvariants: {v: {decks: [{id: d, cards: [{title: C}]}]}}\n"
    Path("game/game.yaml").write_text(manifest)
    assert [len(row["cards"]) for row in grid(tab("game"))["rows"]] == [1, 1]
    arrange(tab("game", variant="v"), 2, 2, 1, cells=[(2, "title", "D")])
    assert saved("game.yaml") == manifest.replace("{title: C}", "{title: C}, {title: D}")


def test_json_stays_json(tab):
    opened = tab(folder('[\n  {"title": "Otter", "value": 1}\n]\n', "cards.json"))
    arrange(opened, 2, 2, None, cells=[(2, "title", "Mole"), (2, "value", "2"), (1, "value", "X")])
    cards = [{"title": "Otter", "value": "X"}, {"title": "Mole", "value": 2}]
    assert json.loads(saved("cards.json")) == cards


@pytest.mark.parametrize("name", ["cards.csv", "cards.yaml"])
def test_random_edits_match_a_plain_list_and_undo_restores_the_file(tab, name):
    model = [["Otter", "Swim."], ["Heron", "Wade."]]
    text, keys, first = "title,text\r\nOtter,Swim.\r\nHeron,Wade.", ["0", "1"], 2
    if name == "cards.yaml":
        text = "- title: Otter\n  text: |\n    Swim.\n- {title: Heron, text: Wade.}"
        keys, first = ["title", "text"], 1
    opened, chance = tab(folder(text, name)), random.Random(27)
    words = ["a, b", 'say "hi"', "x\ny", "null", "- 1", "é: #1", "'tis", "[a", "*b", "007", "~"]
    for _ in range(40):
        at, other = chance.randrange(len(model)), chance.randrange(len(model))
        if chance.random() < 0.6:
            column = chance.randrange(2)
            model[at][column] = chance.choice(words)
            type_in(opened, (first + at, keys[column], model[at][column]))
        elif len(model) > 3:
            del model[at]
            arrange(opened, first + at, first + at + 1)
        else:
            model.insert(at, [*model[other]])
            arrange(opened, first + at, first + at, first + other)
        assert [[row["cells"][key] for key in keys] for row in grid(opened)["rows"]] == model
    while opened.state["undo"]:
        opened.post("/undo")
    assert saved(name) == text


DESIGN = 'elements:\n  - {text: "{Name} {title} {Attack}", box: [5, 5, 50, 20]}\n'
SCORING = "scoring:\n  holds: {hand: {decks: d}}\n  steps: [{sum: attack}]\n"


def test_renamed_columns_still_serve_the_design_and_the_scoring(tab):
    table = "Name,Attack,Qty\nImp,1,3\nOgre,4,2\n"
    opened = tab(folder(table, entry=", labels: {Attack: Hits}", more=SCORING, default=DESIGN))
    before = [card["front"] for card in opened.state["cards"]]
    for key, heading in enumerate(["Monster", "Power", "In the box"]):
        opened.edit("cards.renameColumn", deck="d", column=str(key), heading=heading)
    opened.edit("cards.renameColumn", deck="d", column="1", heading="Might")
    assert saved().startswith("Monster,Might,In the box\n")
    game = load_game("game")
    assert [(card.count, card.fields["attack"]) for card in game.cards()] == [(3, "1"), (2, "4")]
    assert [card["front"] for card in opened.get("/state").json["cards"]] == before


@pytest.mark.parametrize("scored", ["value", "cost"])
@pytest.mark.parametrize(
    ("edit", "asked"), [("cards.renameColumn", {"column": "2"}), ("cards.addColumn", {})]
)
def test_a_new_heading_takes_no_field_that_the_scoring_uses(tab, scored, edit, asked):
    table = "Name,Cost,Attack\nImp,1,7\nOgre,4,9\n"
    opened = tab(folder(table, more=SCORING.replace("attack", scored)))
    opened.edit(edit, deck="d", heading="Value", **asked)
    assert [card.fields[scored] for card in load_game("game").cards()] == ["1", "4"]


def test_a_renamed_yaml_key_is_followed_by_its_template(tab):
    design = 'elements:\n  - {text: "{title} {might}", box: [5, 5, 50, 20]}\n'
    opened = tab(folder("- {title: Imp, might: 1}\n", "cards.yaml", default=design))
    opened.edit("cards.renameColumn", deck="d", column="might", heading="power")
    assert saved("cards.yaml") == "- {title: Imp, power: 1}\n"
    assert saved("templates/default.yaml") == design.replace("might", "power")


def test_a_yaml_key_that_the_scoring_names_keeps_its_name(tab):
    opened = tab(folder("- {title: Imp, attack: 1}\n", "cards.yaml", more=SCORING))
    answer = opened.send("cards.renameColumn", {"deck": "d", "column": "attack", "heading": "hit"})
    assert "must keep it" in answer.json["problems"][0]["message"]
    assert opened.get("/table/uses", deck="d", column="attack").json["rules"]


@pytest.mark.parametrize("heading", ["name", " ", "Text (de)"])
def test_a_name_that_would_confuse_the_reader_is_refused(tab, heading):
    opened = tab(folder("Name,Text\nImp,Nip.\n"))
    asked = {"deck": "d", "column": "1", "heading": heading}
    assert opened.send("cards.renameColumn", asked).status_code == 422
    assert saved() == "Name,Text\nImp,Nip.\n"


def test_a_deleted_column_leaves_the_manifest_too(tab):
    entry = ", parts: {Notes: note, Name: title}, hide: [Notes]"
    opened = tab(folder("Name,Notes,Text\nImp,Weak?,Nip.\n", entry=entry))
    opened.edit("cards.deleteColumn", deck="d", column="1")
    assert (saved(), opened.state["problems"]) == ("Name,Text\nImp,Nip.\n", [])


def test_a_column_that_is_known_by_its_letter_keeps_its_place(tab):
    entry = ", header: false, columns: {title: A, count: C}"
    opened = tab(folder("Imp,Nip.,3\nOgre,Bash.,2\n", entry=entry))
    opened.edit("cards.deleteColumn", deck="d", column="1")
    assert (saved(), opened.state["decks"][0]["count"]) == ("Imp,,3\nOgre,,2\n", 5)


def test_the_cost_curve_counts_copies(tab):
    opened = tab(folder("Name,Cost,Qty\nImp,1,3\nBat,1,2\nOgre,4,1\n"))
    assert grid(opened)["tallies"] == [{"name": "Cost", "copies": [["1", 5], ["4", 1]]}]


def test_a_card_is_drawn_with_text_that_is_not_saved_yet(tab):
    opened = tab(folder("Name,Text\nImp,Nip.\n"))

    def drawn(text):
        typed = {"card": opened.state["cards"][0]["id"], "cells": {"text": text}}
        return opened.client.post(opened.url + "/table/unsaved.png", json=typed)

    assert drawn("Bite.").data != drawn("Nip.").data == drawn("Nip.").data
    assert drawn("Far too long. " * 300).status_code == 204
    assert (saved(), opened.get("/state").json["problems"]) == ("Name,Text\nImp,Nip.\n", [])


def test_typing_into_a_lone_table_is_never_stopped_by_a_question(tab):
    rows = "".join(f"Loan {n},1,Debt,Repay it in {n} turns.\n" for n in range(5))
    Path("d.csv").write_text(f"Name,Cost,Type,Text\n{rows}")
    opened = tab("d.csv")
    arrange(opened, 7, 7, None, cells=[(7, "0", "Gift")])
    assert (titles(opened)[-1], opened.state["problems"]) == ("Gift", [])
    type_in(opened, *((row, "4", "23423"[row % 5]) for row in range(2, 8)), columns=["Amount"])
    assert [problem["code"] for problem in opened.state["problems"]] == ["count-in-doubt"]
    type_in(opened, (7, "3", "Keep it."))
    assert grid(opened)["rows"][-1]["cells"]["3"] == "Keep it."


def test_a_rulebook_still_finds_a_renamed_column(tab):
    game = folder("Name,Reach\nImp,2\n", more="rulebook: rules.md\n")
    Path("game/rules.md").write_text("# Rules\n\nAn imp reaches {Imp.reach} spaces.\n")
    opened = tab(game)
    opened.edit("cards.renameColumn", deck="d", column="1", heading="Span")
    assert opened.state["problems"] == []


def test_a_code_in_a_text_still_finds_its_renamed_column(tab):
    opened = tab(folder("Name,Reach,Text\nImp,2,Hit {{Reach}} foes.\n"))
    opened.edit("cards.renameColumn", deck="d", column="1", heading="Span")
    assert next(load_game("game").cards()).fields["Reach"] == "2"


@pytest.mark.parametrize("text", ["", "Name,Text\nImp,Nip.\n"], ids=["empty file", "all deleted"])
def test_a_deck_with_no_rows_takes_new_ones(tab, text):
    opened = tab(folder(text))
    if text:
        arrange(opened, 2, 3)
    else:
        opened.edit("cards.addColumn", deck="d", heading="Name")
    assert (grid(opened)["first"], grid(opened)["rows"]) == (2, [])
    arrange(opened, 2, 2, None, cells=[(2, "0", "Bat")])
    assert titles(opened) == ["Bat"]


def test_a_text_with_a_bare_comma_is_one_cell_and_gets_quotes_with_the_first_edit(tab):
    opened = tab(folder("Name,Text,Cost\nOtter,Swim, then dive.,1\nHeron,Fly.,2\n"))
    assert grid(opened)["rows"][0]["cells"] == {"0": "Otter", "1": "Swim, then dive.", "2": "1"}
    type_in(opened, [2, "2", "5"])
    assert saved() == 'Name,Text,Cost\nOtter,"Swim, then dive.",5\nHeron,Fly.,2\n'

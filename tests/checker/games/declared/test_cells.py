"""How a table's cells reach a declared game's score."""

from pathlib import Path

import pytest

from tests.components.tables.workbook_samples import xlsx

UNCLEAR = 'name,points,count\nA,"1,250",20\nB,2,20\n'


def game(cards, steps, deck="", more=""):
    Path("cards.csv").write_bytes(cards.encode() if isinstance(cards, str) else cards)
    Path("game.yaml").write_text(
        f"decks: [{{id: d, table: cards.csv, {deck}}}]\n"
        f"scoring: {{holds: {{hand: {{decks: d}}}}, steps: [{steps}], {more}}}\n",
        encoding="utf-8",
    )
    Path("t.yaml").write_text("players: [{name: Aki, hand: [A]}]")


def score(pnp):
    run = pnp("check", "t.yaml", "--game", ".", "--json")
    assert run.codes == []
    return run.json["players"][0]["score"]


@pytest.mark.parametrize(
    ("cell", "items"),
    [
        *(
            (cell, 1)
            for cell in ["Rock & Roll", "Sci/Fi", "ジャンヌ・ダルク", "a + b", "a;b", "a|b"]
        ),
        *((cell, 2) for cell in ["a,b", "a，b", "a、b", "a\nb", "a<br>b", "wood, wood"]),
    ],
)
def test_only_commas_and_line_breaks_part_items(pnp, cell, items):
    game(f'name,type\nA,"{cell}"\n', "{each: hand, points: count(card.type)}")
    assert score(pnp) == items


@pytest.mark.parametrize(
    ("heading", "name"),
    [("color", "color"), ("Colour", "color"), ("Colour", "colour"), ("種類", "type")],
)
def test_a_hidden_column_still_scores(pnp, heading, name):
    game(f"name,{heading}\nA,red\n", f'{{count: hand, where: {name}="red"}}', f"hide: [{heading}]")
    assert score(pnp) == 1
    assert (
        name not in pnp("list", "--game", ".", "--json").json["components"][0] or name == "colour"
    )


def test_hidden_titles_and_points_still_score(pnp):
    game("name,text,points\nA,Hello,3\n", "{sum: points}", "hide: [name, points]")
    assert score(pnp) == 3


def test_a_number_is_known_by_the_word_that_its_format_adds(pnp):
    def fill(sheet, style):
        sheet.write_row(0, 0, ["name", "level"])
        sheet.write(1, 0, "A")
        sheet.write(1, 1, 2, style(num_format='"Lv"0'))

    game(xlsx(fill), '{sum: level, where: level = "Lv2"}')
    assert score(pnp) == 2


@pytest.mark.parametrize(
    "step",
    [
        "{sum: points}",
        "{each: hand, points: points}",
        "{count: hand, where: points = 1250}",
        "{sets: points, points: [1, 3]}",
    ],
)
@pytest.mark.parametrize("command", ["check t.yaml", "simulate --games 5"])
def test_no_rule_reads_an_unclear_number(pnp, step, command):
    game(UNCLEAR, step)
    run = pnp(*command.split(), "--game", ".")
    assert run.code == 1 and "could be 1250 or 1.25" in " ".join((run.out + run.err).split())


def test_an_unclear_number_that_nothing_reads_does_no_harm(pnp):
    game(UNCLEAR, "{count: hand}")
    assert score(pnp) == 1

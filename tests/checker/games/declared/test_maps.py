"""Declaring a map, typing one, and each slip that must not go unnoticed."""

import json
from pathlib import Path
from random import Random

import pytest

from checker.check import check
from checker.entry.answers import Answers, Step
from checker.entry.samples import fair_deal, faults_of, tableau_of
from checker.photos.sighting import SeenCard
from components.files.pasted_yaml import parse_typed
from components.problems import InputError
from rules.loading import load_game
from rules.rulesets import holds_of
from tests.declared import checked, codes, formula, scores, write

TILES = """title,count,points,sides,halves,left,right,c1,c2,form
Old Mill,9,1,"road, road, -, -","wood, river",wheat,lake,1,0,xx / x-
Ford,9,10,"road, -, road, -",wood,lake,lake,0,0,xx
Castle,9,100,"road#1, road#2, road#3, -",river,castle,,0,0,
"""
FREE = "map: square, decks: d"
HEXES = "map: hex, decks: d"
BOARD = f"{HEXES}, board: [1, 2, 1]"
ROADS = f"{FREE}, edges: sides"
MATCHING = f"{ROADS}, must_match: true"
HALVES = f"{HEXES}, edges: halves"
DOMINOES = f"{FREE}, within: 4x4, cells: {{land: [left, right], crowns: [c1, c2]}}"
SHAPES = f"{FREE}, shape: form, board: 4x4"
WORDS = "map: flat-hex, terrain: [wood, lake], carries: {crowns: {number: [0, 3]}}"
PIECES = "pieces_on: borders, map: hex, board: 3x3"
EVERY_KIND = [FREE, BOARD, ROADS, MATCHING, HALVES, DOMINOES, SHAPES, WORDS, PIECES]


def game(hold, points="count(m)", cards=TILES, more=""):
    return write([f"{{{formula(points)}}}"], more, cards, f"{{m: {{{hold}}}}}")


def typed(folder, text):
    return check(parse_typed(f"players:\n- name: Aki\n  m: {text}\n", "t.yaml"), load_game(folder))


def score(hold, points, text):
    report = typed(game(hold, points), text)
    assert [problem.describe("en") for problem in report.problems] == []
    return report.players[0].score


@pytest.mark.parametrize(
    "text",
    [
        "Old Mill, Ford / -, Castle",
        "Old Mill Ford / . Castle",
        "[[Old Mill, Ford], ['-', Castle]]",
        "\n    - Old Mill, Ford\n    - [~, Castle]",
        "|\n    Old Mill   Ford\n\n    -          Castle",
        "\n    Old Mill, Ford /\n    -, Castle",
        "'- - - / - Old Mill Ford / - - Castle'",
        "old mill、ford／－、castle",
    ],
)
def test_a_map_is_read_as_people_type_it(text):
    assert score(FREE, "sum(m, points * (10 * row + column))", text) == 11 + 120 + 2200


@pytest.mark.parametrize(
    ("hold", "text", "code", "words"),
    [
        (FREE, "Ford Ford / Ford / Ford Ford", "map-rows", "1 place in row 2"),
        (FREE, "\n    Ford Ford\n    Ford Ford", "bad-value", "Put a | after 'm:'"),
        (FREE, "[Ford, Ford, Ford, Ford]", "bad-value", "rows of one length"),
        (FREE, "{Ford: 2}", "bad-value", "rows of one length"),
        (FREE, "Ford - / - Ford", "map-apart", "cut off"),
        (FREE, "Ford / > Ford", "map-rows", "Take out each >"),
        (FREE, "Ford Frod", "unknown-card", "Ford"),
        (FREE, "Ford " * 10, "over-supply", "10 on the table"),
        (FREE, "Ford " * 31, "over-limit", "30"),
        (f"{FREE}, size: 3", "Ford Ford", "wrong-size", "must have 3"),
        (HEXES, "Ford Ford / Ford Ford", "map-rows", "every second row"),
        (HEXES, "Ford / > Ford / > Ford", "map-rows", "every second row"),
        (HEXES, "Ford - / > - Ford", "map-apart", "Ford (row 1, place 1)"),
        (BOARD, "Ford / Ford Ford", "map-rows", "3 rows, not 2"),
        (BOARD, "Ford / Ford / Ford", "map-rows", "there must be 2"),
        (ROADS, "Ford", "which-turn", "Ford (road n s)"),
        (ROADS, "Ford (turned ?)", "which-turn", "How is Ford turned?"),
        (ROADS, "Ford (turned 60)", "bad-value", "90"),
        (ROADS, "Ford (road n e)", "which-turn", "can't lie"),
        (ROADS, "Ford (road n, turned 90)", "which-turn", "can't lie"),
        (ROADS, "Old Mill (road n)", "which-turn", "several ways"),
        (HALVES, "Old Mill (wood n)", "which-turn", "ne, e, se"),
        (MATCHING, "Ford (90), Ford", "edges-differ", "Ford (row 1, place 2)"),
        (DOMINOES, "Old Mill, Old Mill:2", "which-cell", "Old Mill:1 to Old Mill:2"),
        (DOMINOES, "Old Mill:3, Old Mill:1", "which-cell", "wheat"),
        (DOMINOES, "Old Mill:1, Old Mill:1", "broken-tile", "row 1, place 1"),
        (DOMINOES, "Ford Ford Ford", "broken-tile", "row 1, place 3"),
        (DOMINOES, "Ford Castle Ford", "broken-tile", "Ford"),
        (DOMINOES, "Ford Ford Castle Ford Ford", "wrong-size", "5 × 1"),
        (f"{DOMINOES}, turned: false", "Ford / Ford", "broken-tile", "is turned"),
        (WORDS, "wood lake / wood lake", "map-rows", "a column on each line"),
        (WORDS, "wood (4 crowns)", "cant-carry", "crowns"),
        (f"{WORDS}, supply: 1", "wood wood", "over-supply", "wood"),
        (PIECES, "A1 e, A2 w", "duplicate-key", "A1 e, A2 w"),
        (PIECES, "A1 n", "unknown-value", "border"),
    ],
)
def test_a_slip_is_named(hold, text, code, words):
    report = typed(game(hold), text)
    assert codes(report) == [code] and not report.ok
    assert words in report.problems[0].describe("en")


def test_two_players_cannot_share_a_border():
    assert codes(checked(game(PIECES), "m: A1 e", "m: A2 w")) == ["over-supply"]
    assert scores(game(f"{PIECES}, supply: unlimited"), "m: A1 e", "m: A2 w") == [1, 1]


@pytest.mark.parametrize(
    ("hold", "text", "degrees"),
    [
        (ROADS, "Old Mill (road s w)", 180),
        (ROADS, "Old Mill (road left and up)", 270),
        (ROADS, "Old Mill (road e, road s)", 90),
        (ROADS, "Ford (road e)", 90),
        (HALVES, "Old Mill (wood e)", 0),
        (HALVES, "Old Mill (river ne)", 120),
        (HALVES, "Old Mill (turned ?, river ne)", 120),
        (HALVES, "Old Mill (wood sw w nw)", 180),
        (DOMINOES, "Old Mill:lake / Old Mill:wheat", 270),
    ],
)
def test_a_turn_follows_from_what_faces_where(hold, text, degrees):
    assert score(hold, "sum(m, turned)", text) == degrees


def test_numbered_edges_do_not_meet_on_their_tile():
    text = "Castle (turned 180), Castle (road n e s)"
    assert score(ROADS, 'count(regions(m, "road"))', text) == 6
    loop = "Old Mill (road e s), Old Mill (road w s) / Old Mill (road n e), Castle (road n w s)"
    assert score(MATCHING, 'largest(closed_regions(m, "road"))', loop) == 4
    assert score(MATCHING, 'count(regions(m, "road") - closed_regions(m, "road"))', loop) == 1


def test_tiles_of_several_cells():
    text = "Ford, Ford, Old Mill:2, Old Mill:1 / Ford, Ford, Castle, -"
    assert score(DOMINOES, "sum(m, points)", text) == 121
    assert score(DOMINOES, 'largest(regions(cells(m), land = "lake"))', text) == 5
    assert score(DOMINOES, "sum(cells(m), crowns * column)", text) == 4
    assert score(DOMINOES, 'count(neighbours(m, first(only(m, "Castle"))))', text) == 2
    corner = "Old Mill, Old Mill, -, - / -, Old Mill, Ford, Ford / - - - - / - - - -"
    assert score(SHAPES, "10 * count(m) + count(cells(m))", corner) == 25


@pytest.mark.parametrize("points", ["count(regions(m, land))", "count(rows(m))", "sum(m, crowns)"])
def test_a_whole_tile_is_not_taken_for_a_cell(points):
    [problem] = typed(game(DOMINOES, points), "Ford Ford").problems
    assert "Write cells(m)" in problem.describe("en")


def test_words_carry_counters_and_count_as_kinds():
    text = "wood (2 crowns), wood / > lake (1 crown), wood (1 crown)"
    assert score(WORDS, "sum([count(g) * sum(g, crowns) for g in regions(m, terrain)])", text) == 10
    assert score(WORDS, "min(counts(m, terrain))", "wood wood") == 0


@pytest.mark.parametrize(
    ("hold", "points", "words"),
    [
        ("decks: d, board: 3x3", "1", "'board' needs 'map"),
        ("terrain: [a]", "1", "'terrain' needs 'map"),
        (f"{FREE}, grid: 3x3", "1", "'map' doesn't go with 'grid'"),
        (f"{FREE}, board: 31x2", "1", "up to 30"),
        (f"{FREE}, must_match: true", "1", "needs 'edges'"),
        (f"{HEXES}, board: [3, 3]", "1", "can't be centred"),
        (f"{HEXES}, edges: sides", "1", "4 edges, for 6 sides"),
        (f"{FREE}, edges: sids", "1", "sides"),
        (f"{FREE}, shape: left", "1", "is not a shape"),
        (f"{FREE}, shape: form, cells: {{land: [left, right, c1, points]}}", "1", "cells number 3"),
        ("pieces_on: corners, map: hex", "1", "needs a 'board'"),
        (ROADS, 'longest_path(m, "raod")', "road"),
        (FREE, 'longest_path(m, "road")', "No map of this game has 'edges'"),
        (FREE, 'count(lines(m, "up"))', "Unknown direction 'up'"),
        (FREE, "largest(m)", "largest(GROUPS)"),
        (WORDS, 'count(m, terrain = "wod")', "wood"),
        (DOMINOES, 'count(cells(m), land = "lak")', "lake"),
    ],
)
def test_a_wrong_declaration_is_refused(hold, points, words):
    with pytest.raises(InputError) as raised:
        holds_of(load_game(game(hold, points)))
    assert words in raised.value.problems[0].describe("en")


@pytest.mark.parametrize("hold", EVERY_KIND)
def test_a_sample_is_legal_and_survives_taps_and_storing(hold):
    loaded, rng = load_game(game(hold)), Random(28)
    [shape] = holds_of(loaded).every
    for _ in range(5):
        table, [hand] = fair_deal(loaded, {}, [{}], rng)
        report = check(tableau_of(holds_of(loaded), table, {"Aki": hand}), loaded)
        assert faults_of(report, loaded) == [] and report.players[0].score > 1
        value = report.tableau["players"][0]["m"]
        assert shape.value_of(shape.keys_of(value)) == value
        assert typed("game", json.dumps(value)).tableau == report.tableau
        assert shape.drawing(value, "en")


def test_tiles_that_are_tapped_over_each_other_are_reported():
    loaded = load_game(game(DOMINOES))
    [shape] = holds_of(loaded).every
    keys = ["-"] * shape.geometry["start"] + [item.key for item in shape.items[1:]]
    assert codes(typed("game", json.dumps(shape.value_of(keys)))) == ["broken-tile"]


def test_a_tile_that_the_game_no_longer_has_is_reported():
    [shape] = holds_of(load_game(game(HALVES))).every
    value = shape.value_of(["gone (turned 60)"])
    assert codes(typed("game", json.dumps(value))) == ["unknown-card"]
    assert list(shape.copies(value)) == []


@pytest.mark.parametrize("hold", EVERY_KIND)
def test_bots_fill_it_legally(pnp, hold):
    folder = game(hold, "longest_path(m)")
    run = pnp("simulate", "--game", folder, "--players", 2, "--games", 3, "--tableaux", "out")
    assert run.code == 0
    files = list(Path("out").iterdir())
    for file in files:
        found = pnp("check", file, "--game", folder, "--json")
        assert found.codes == [] and all(player["score"] for player in found.json["players"])
    assert files


def test_a_prompt_draws_the_map_or_asks_again():
    answers = Answers(load_game(game(HALVES)), "final")
    answers.typed["players"] = "1"
    step = Step(answers.holds.player[0], 0)
    assert [problem.code for problem in answers.problems(step, "for - cas")] == ["map-apart"]
    answers.typed[step.id] = "old (wood w), cas"
    assert [line.split() for line in answers.drawing(step, "en")] == [
        ["w", "r", "r", "r"],
        ["w", "Old", "Mill", "r", "r", "Castle", "r"],
        ["w", "r", "r", "r"],
        ["(r", "=", "river,", "w", "=", "wood)"],
    ]


def photographed(hold, *centres):
    [shape] = holds_of(load_game(game(hold))).every
    tiles = [SeenCard("ford", 0, at, (43, 50), (), at) for at in centres]
    return shape, shape.places_of(tiles)


def test_a_photograph_places_hexes_unless_they_could_lie_otherwise():
    diamond = [(1, 0), (-23, 39), (22, 40), (0, 79)]
    assert photographed(BOARD, *diamond)[1] == [0, 1, 2, 3]
    assert photographed(BOARD, diamond[0], diamond[1])[1] == [-1, -1]
    assert photographed(HEXES, (0, 0), (90, 0))[1] == [-1, -1]
    shape, places = photographed(HEXES, *diamond[:3])
    keys = ["ford" if at in places else "-" for at in range(shape.places)]
    assert shape.value_of(keys) == [[">", "ford", "-"], ["ford", "ford"]]
    shape, places = photographed(HALVES, *diamond)
    assert places == [-1] * 4 and "turned" in shape.misplaced(None).message.en


@pytest.mark.parametrize("hold", [SHAPES, f"{FREE}, board: 4x4"])
def test_a_wild_tile_takes_its_best_option_among_cells(hold):
    steps = [
        """{wild: 'title = "Ford"', becomes: halves, among: [wood, river], optional: true}""",
        """{points: 'largest(regions(cells(m), halves = "river"))'}""",
    ]
    folder = write(steps, cards=TILES, holds=f"{{m: {{{hold}}}}}")
    assert scores(folder, "m: Castle Ford Ford Castle" + " / - - - -" * 3) == [4]

"""Cards that carry counters and other cards, and cards that are turned or face down."""

import json
from pathlib import Path
from random import Random

import pytest

from checker.check import check
from checker.entry.card_titles import titles_in, with_titles
from checker.entry.tableau_writer import as_yaml
from checker.tableau.reader import parse_tableau
from components.problems import InputError
from rules.loading import load_game
from rules.rulesets import holds_of
from tests.declared import codes, formula, write

CARDS = """id,title,type,points,count,nest,takes
robin,Robin,song,2,3,3,"bear, elk"
wren,Wren,song,1,3,5,elk
owl,Owl,hunter,5,3,1,
old,Oak (old),tree,4,2,2,bear
sir,"Yes, Sir",song,3,2,2,fox
7,Seven,hunter,7,1,2,fox
"""
CARRIES = (
    "carries: {eggs: {most: nest, supply: 12}, food: {number: [0, 9]}, tucked: {decks: d},"
    " animal: {one_of: [bear, elk, fox], among: takes}, ringed: {yes_no: true}}"
)
EXTRAS = f"{CARRIES}, turned: true, face_down: true"


def game(*steps, hold="decks: d", more="", others="", extras=EXTRAS):
    holds = f"{{birds: {{{hold}, {extras}}}, {others}}}"
    return load_game(write(steps or ["{sum: eggs}"], more, CARDS, holds))


def report(rules, *players, table=""):
    rows = [f"  - name: P{n}\n    birds: {typed}\n" for n, typed in enumerate(players)]
    text = f"{table}\nplayers:\n{''.join(rows)}"
    return check(parse_tableau(text.encode(), "t.yaml"), rules)


def clean(rules, *players, table=""):
    found = report(rules, *players, table=table)
    assert [problem.describe("en") for problem in found.problems] == []
    return found


def stored(rules, typed):
    return clean(rules, typed).tableau["players"][0]["birds"]


@pytest.mark.parametrize(
    "typed",
    [
        "[Robin (2 eggs, 1 food), Wren]",
        "Robin (2 eggs, 1 food), Wren",
        "robin(2 eggs,1 food) wren",
        '["Robin (2 eggs, 1 food)", Wren]',
        "[Robin (eggs: 2, food: 1), Wren]",
        "Robin (eggs: 2, food: 1), Wren",
        "[Robin (eggs 2; food=1), Wren ()]",
        "[Robin (2 eggs 1 food), Wren (0 eggs)]",
        "[Robin (2 Eggs and 1 food), Wren (no eggs)]",
        "[Robin (2e1f), Wren (none)]",
        "[Robin (eggs x2, food), Wren]",
        "[Robin (2x egg) (food ×1), Wren]",
        "［Robin（２ eggs、１ food）、Wren］",
        "[{card: Robin, eggs: 2, food: 1}, Wren]",
        "{Robin: {eggs: 2, food: 1}, Wren: }",
        "\n      - Robin (eggs: 2, food: 1)\n      - Wren",
        "\n      - Robin: 2 eggs, 1 food\n      - Wren",
        "\n      - Robin: [2 eggs, 1 food]\n      - Wren",
    ],
)
def test_counters_as_people_type_them(typed):
    assert stored(game(), typed) == ["robin (2 eggs, 1 food)", "wren"]


@pytest.mark.parametrize(
    ("typed", "entries"),
    [
        ("2x Robin (1 egg)", ["robin (1 egg)"] * 2),
        ("Robin (1 egg) x2", ["robin (1 egg)"] * 2),
        ("Robin Robin (1 egg)", ["robin", "robin (1 egg)"]),
        ("Robin (3 tucked)", ["robin (3 tucked)"]),
        ("Robin (tucked: 3)", ["robin (3 tucked)"]),
        ("Robin (2 tucked cards)", ["robin (2 tucked)"]),
        ("Robin (tucked Wren + Owl)", ["robin (tucked wren + owl)"]),
        ("[Robin (tucked Wren, Owl, 1 egg)]", ["robin (1 egg, tucked wren + owl)"]),
        ("[{card: Robin, tucked: [Wren, Owl]}]", ["robin (tucked wren + owl)"]),
        ("Robin (tucked 2x Wren + 2)", ["robin (tucked wren + wren + 2 more)"]),
        ("Robin (tucked 2 + Wren)", ["robin (tucked wren + 2 more)"]),
        ("Robin (Wren)", ["robin (tucked wren)"]),
        ("Robin (tucked Seven)", ["robin (tucked card 7)"]),
        ("Robin (7 tucked)", ["robin (7 tucked)"]),
        ("[Robin (tucked Yes, Sir + Oak (old))]", ["robin (tucked sir + old)"]),
        ("[Oak (old), Oak (old) (1 egg)]", ["old", "old (1 egg)"]),
        ("[Yes, Sir (1 egg, fox)]", ["sir (1 egg, animal fox)"]),
        ("Robin (animal: Bear, ringed)", ["robin (animal bear, ringed)"]),
        ("Robin (no animal, not ringed, face up, upright)", ["robin"]),
        ("Robin (turned)", ["robin (turned 90)"]),
        ("Robin (turned left)", ["robin (turned 270)"]),
        ("Robin (upside down)", ["robin (turned 180)"]),
        ("Robin (270°)", ["robin (turned 270)"]),
        ("Robin (Face-down, 1 egg)", ["robin (1 egg, face down)"]),
        ("[2x face down, facedown (1 food)]", ["face down", "face down", "face down (1 food)"]),
        ("[Robin (? food)]", ["robin (? food)"]),
    ],
)
def test_each_kind_of_extra(typed, entries):
    assert stored(game(), typed) == entries


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("Robin (2)", "Write it like this: Robin (2 eggs"),
        ("{Robin: 2}", "For copies, write 2x Robin"),
        ("{Robin: 0}", "two ways"),
        ("Robin, ?", "Unknown card"),
        ("Robin [2 eggs]", "Write Robin (2 eggs)"),
        ("Robin (eggs)", "nothing that this card can have"),
        ("Robin (2 worms)", "nothing that this card can have"),
        ("Robin (-1 eggs)", "nothing that this card can have"),
        ("Robin (1.5 eggs)", "nothing that this card can have"),
        ("Robin (1 egg, 2 eggs)", "given twice"),
        ("Robin (food 2 egg)", "two ways"),
        ("Robin (2 tucked, Wren)", "given twice"),
        ("Robin (2 tucked Wren)", "nothing that this card can have"),
        ("Robin (bear, elk)", "given twice"),
        ("Robin (tucked 7)", "Write 'card 7', or '7 cards'"),
        ("Robin (tucked Wran)", "Did you mean 'wren'"),
        ("Robin (turned 1)", "90, 180, 270"),
        ("Robin 2 eggs", "Write Robin (2 eggs)"),
        ("Robin (2 eggs", "not closed"),
        ("(2 eggs)", "follow no card"),
        ("Robbin (2 eggs)", "Did you mean 'robin'"),
        ("999999x Robin (1 egg)", "1,000"),
    ],
)
def test_what_is_unclear_is_refused(typed, said):
    found = report(game(), typed)
    assert not found.players
    assert said in found.problems[0].describe("en")
    assert found.problems[0].place.line == 4


HAND = (
    "[Robin (2 eggs, 1 food, bear, tucked Owl + Wren), Wren (3 eggs, elk, turned, ringed),"
    " Owl (face down, 1 egg), face down, Seven]"
)


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("sum(birds, eggs)", 6),
        ("sum(birds.eggs)", 6),
        ("sum(birds, points + eggs + food)", 17),
        ("count(birds, eggs >= 2)", 2),
        ("count(birds, eggs)", 3),
        ("count(birds, eggs = nest)", 0),
        ("count(birds.tucked)", 2),
        ("sum(birds, count(tucked))", 2),
        ("sum(birds.tucked, points)", 6),
        ("count(birds.tucked, type = it.carrier.type)", 1),
        ('count(birds + birds.tucked, type = "song")', 3),
        ('count(birds, animal = "bear")', 1),
        ("count(birds, animal)", 2),
        ("different(birds, animal)", 2),
        ("min(counts(birds, animal))", 0),
        ("max(counts(birds, animal))", 1),
        ("sum(counts(only(birds, eggs > 0), type))", 2),
        ("count(birds, ringed)", 1),
        ("count(birds, turned)", 1),
        ("sum(birds, turned)", 90),
        ("count(birds)", 5),
        ("count(birds, face_down)", 2),
        ("sum(birds, points)", 10),
        ('count(birds, type = "hunter")', 1),
        ('count(birds, "Owl")', 0),
        ("count(birds, points = 0)", 0),
        ("count(birds, points < 3)", 2),
        ("count(birds, 3 > points + 1)", 1),
        ("min(birds, points)", 1),
        ("3 * average(birds, points)", 10),
        ("sum(lowest(birds, points, 2), points)", 3),
        ("count(adding_to(birds, points, 3))", 1),
        ("count(pairs(birds, type))", 1),
        ("count(birds, points % 2 = 0)", 1),
        ("count(birds, floor(points / 2) = 0)", 1),
        ("count(birds, -points > -2)", 1),
        ("sum(birds, round(points, 1))", 10),
        ("count(birds, points % 2 != 0)", 2),
        ("count(birds, not points % 2 = 0)", 4),
        ('count(birds, type != "song")', 3),
    ],
)
def test_formulas(text, points):
    assert clean(game(formula(text)), HAND).players[0].score == points


@pytest.mark.parametrize(
    ("step", "points"),
    [
        ("{sum: eggs}", 6),
        ("{sum: points}", 10),
        ("{count: birds.tucked}", 2),
        ("{each: birds, points: card.eggs * 2}", 12),
        ("{each: birds, points: card.points}", 10),
        ("{each: birds.tucked, points: card.carrier.eggs}", 4),
        ("{count: birds, by: type, points: squares}", 5),
        ("{count: birds, by: animal, points: [3]}", 6),
        ("{sets: animal, points: [1, 5, 9]}", 5),
        ("{sum: points, where: not turned}", 9),
    ],
)
def test_named_rules(step, points):
    assert clean(game(step), HAND).players[0].score == points


def test_a_face_down_card_joins_no_meld():
    step = "{melds: birds, rank: points, suit: type, melded: 1}"
    assert clean(game(step), "3x Wren, 3x face down, 3x Owl (face down)").players[0].score == 3


def test_a_wild_card_keeps_what_it_carries():
    rules = game('{wild: title="Wren", among: box}', formula("sum(birds, points + eggs)"))
    assert clean(rules, HAND).players[0].score == 22


def test_a_card_that_is_only_counted_has_no_points_to_take_as_0():
    found = report(game(formula("sum(birds.tucked, points)")), "Robin (2 tucked)")
    assert (codes(found), found.players) == (["unnamed-card"], ())


@pytest.mark.parametrize(("step", "standing"), [("eggs", "incomplete"), ("food", "settled")])
def test_a_question_mark_is_not_0(step, standing):
    assert report(game(f"{{sum: {step}}}"), "Robin (? eggs)").standing == standing


@pytest.mark.parametrize(
    "typed",
    [
        "[[Robin (2 eggs, elk), Wren], ['-', face down (1 egg)]]",
        "Robin (2 eggs, elk) Wren / -, face down (1 egg)",
    ],
)
def test_on_a_grid(typed):
    step = "{each: birds, points: 'card.row * sum(neighbours(birds, card), eggs)'}"
    found = clean(game(step, hold="decks: d, grid: 2x2, size: 3"), typed)
    assert found.players[0].score == 3
    rows = [["robin (2 eggs, animal elk)", "wren"], ["-", "face down (1 egg)"]]
    assert found.tableau["players"][0]["birds"] == rows


def test_in_a_row():
    rules = game("{each: birds, points: card.position * card.eggs}", hold="decks: d, ordered: true")
    assert clean(rules, "Owl, face down (1 egg), Wren (2 eggs)").players[0].score == 8


def test_on_one_card():
    rules = game("{points: birds.eggs + birds.points}", hold="one_of: d")
    assert clean(rules, "Wren (4 eggs, 1 food)").players[0].score == 5


def test_on_a_map():
    step = formula('largest(regions(birds, animal = "elk")) + sum(birds, eggs)')
    typed = "Robin (elk, 3 eggs) Wren (elk) / > Robin (bear) Wren (elk)"
    assert clean(game(step, hold="decks: d, map: hex", extras=CARRIES), typed).players[0].score == 6


def test_each_round_has_the_whole_supply_only_if_it_is_reshuffled():
    holds = "holds: {pond: {decks: d, carries: {seeds: {supply: 3}}}}, steps: [{sum: seeds}]"
    typed = "[]\n    pond-1: Wren (3 seeds)\n    pond-2: Owl (1 seed)"
    assert clean(game(more=f"rounds: {{count: 2, {holds}}}"), typed).players[0].score == 4
    shared = game(more=f"rounds: {{count: 2, reshuffled: false, {holds}}}")
    assert codes(report(shared, typed)) == ["over-supply"]


def test_on_the_table():
    more = "table: {feeder: {decks: d, carries: [food]}}"
    rules = game(formula("sum(feeder, food) + sum(birds, food)"), more=more)
    assert clean(rules, "Owl (1 food)", table="feeder: Wren (20 food)").players[0].score == 21


def test_one_card_in_a_named_place():
    extras = "carries: {top: {one_of: d}, bottom: {one_of: d}}"
    rules = game("{each: birds.top, points: card.points * card.carrier.points}", extras=extras)
    assert clean(rules, "Robin (top Owl, bottom Wren), Wren").players[0].score == 10
    assert codes(report(rules, "Robin (Owl)")) == ["ambiguous"]


@pytest.mark.parametrize(
    ("players", "code", "said"),
    [
        (["Owl (2 eggs)"], "cant-carry", "Owl has 2 eggs, with room for 1."),
        (["Owl (10 food)"], "cant-carry", "room for 9"),
        (["Wren (bear)"], "cant-carry", "Wren can't carry bear. It takes: elk."),
        (["2x Wren (5 eggs)", "Robin (3 eggs)"], "over-supply", "Eggs: 13 on the table"),
        (["Seven", "Robin (tucked Seven)"], "over-supply", "Seven: 2 on the table"),
        (["Seven", "Seven (face down)"], "over-supply", "Seven: 2 on the table"),
        (["Robin (10 tucked)", "4x face down"], "over-supply", "15 cards of d"),
    ],
)
def test_limits_and_supplies(players, code, said):
    found = report(game(), *players)
    assert (codes(found), found.standing) == ([code], "impossible")
    assert said in found.problems[0].message.en


def test_the_whole_box_may_be_on_the_table():
    assert clean(game(), "Robin (10 tucked, 3 eggs)", "3x face down").players[0].score == 3


def test_counters_on_cards_share_the_supply_of_a_hold_of_their_name():
    rules = game(others="food: {number: [0, 9], supply: 5}")
    assert codes(report(rules, "Owl (3 food)\n    food: 3")) == ["over-supply"]


def test_a_tie_between_copies_with_different_counters_can_be_settled():
    rules = game(formula("sum(highest(birds, points, 1), eggs)"))
    found = report(rules, "[Wren (1 egg), Wren (2 eggs, 1 food)]")
    assert found.standing == "incomplete"
    for option, eggs in zip(found.result.open_choices[0].options, (1, 2), strict=True):
        typed = (
            f"[Wren (1 egg), Wren (2 eggs, 1 food)]\n    choices: {{birds: [{option.value[0]}]}}"
        )
        assert clean(rules, typed).players[0].score == eggs


@pytest.mark.parametrize(
    ("hold", "said"),
    [
        ("{decks: d, carries: [nest]}", "is a column of the cards already"),
        ("{decks: d, carries: {eggs: nests}}", "Did you mean 'nest'"),
        ("{decks: d, carries: {eggs: type}}", "where a number is needed"),
        ("{decks: d, carries: {eggs: {number: 6}}}", "the least and the most"),
        ("{decks: d, carries: {pet: {one_of: [bear, fox], among: takes}}}", "'elk'"),
        ("{decks: d, carries: {pet: {one_of: [a], decks: d}}}", "only one of"),
        ("{decks: d, carries: [turned]}", "can't be called"),
        ("{number: [0, 9], carries: [eggs]}", "go with a hold of cards"),
        ("{one_of: [a, b], face_down: true}", "go with a hold of cards"),
    ],
)
def test_a_wrong_declaration(hold, said):
    with pytest.raises(InputError) as error:
        holds_of(load_game(write(["{points: 1}"], "", CARDS, f"{{birds: {hold}}}")))
    assert said in error.value.problems[0].describe("en")


def test_what_pnp_writes_reads_back():
    cards = "".join(line.partition(",")[2] for line in CARDS.splitlines(keepends=True))
    holds = f"{{birds: {{decks: d, supply: unlimited, {EXTRAS}}}}}"
    rules, rng = load_game(write(["{sum: eggs}"], "", cards, holds)), Random(28)
    titles = ["Robin", "Wren", "Oak (old)", "Yes, Sir"]
    for _ in range(30):
        tucked = " + ".join([*rng.sample(titles, rng.randint(0, 2)), "2 more"][: rng.randint(1, 3)])
        parts = [f"{rng.randint(0, 2)} eggs", f"tucked {tucked}", "ringed", "turned", "? food"]
        typed = f"{rng.choice(titles)} ({', '.join(rng.sample(parts, rng.randint(0, 5)))})"
        data = clean(rules, typed).tableau
        titled = with_titles(data, titles_in(data, rules, "en"))
        assert titled["players"][0]["birds"][0].startswith(tuple(titles))
        for text in (json.dumps(data), as_yaml(titled)):
            assert check(parse_tableau(text.encode(), "t"), rules).tableau == data


def test_a_record_keeps_extras_through_a_renamed_card(pnp):
    cards = "title,points,count\nRobn,2,3\nWren,1,3\n"
    holds = "{birds: {decks: d, carries: {eggs: 3, tucked: {decks: d}}}}"
    folder = write(["{sum: eggs}", "{sum: points, of: birds.tucked}"], "", cards, holds)
    typed = "players: [{name: Aki, birds: [Robn (2 eggs), Wren (tucked Robn)]}]"
    assert pnp("build", "--game", folder).code == 0
    assert pnp("check", "-", "--game", folder, "--save", stdin=typed).code == 0
    Path(folder, "cards.csv").write_text(cards.replace("Robn", "Robin"), encoding="utf-8")
    assert pnp("build", "--game", folder).code == 0

    run = pnp("check", "-", "--game", folder, "--json", stdin=typed)
    assert (set(run.codes), run.json["players"][0]["score"]) == ({"former-title"}, 4)
    shown = pnp("records", "show", "1").out
    assert "Robn (2 eggs)" in shown and "Wren (tucked Robn)" in shown
    again = pnp("check", "-", "--game", folder, "--json", stdin=shown)
    assert (again.codes, again.json["players"][0]["score"]) == ([], 4)

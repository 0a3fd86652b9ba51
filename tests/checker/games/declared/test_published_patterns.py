"""Ways of scoring that published games have, on boards of words, with counters and in teams."""

import pytest

from rules.loading import load_game
from tests.winning import declare, played, refusal, result

WORDS = "map: square, board: 3x3, terrain: [wood, lake, hut], carries: [crowns]"
STACKS = "map: square, board: 3x1, terrain: [tree], carries: {height: {number: %s}}"
BIRDS = "birds: {decks: d, carries: {eggs: 4, ringed: {yes_no: true}}}, spare: {decks: d}"
TABLE = (
    "title: W\nscoring: {table: {sea: {map: hex, terrain: [reef]}}, holds: {m: {%s}}, steps: [%s]}"
)


@pytest.fixture
def on_a_map(tmp_path):
    """The game has no deck, and another map has other words."""

    def load(step, hold=WORDS):
        (tmp_path / "game.yaml").write_text(TABLE % (hold, step), encoding="utf-8")
        return load_game(tmp_path)

    return load


def only_score(game, holds):
    (score,), _ = result(game, holds)
    return score


def fault(game, *players, table=""):
    (problem,) = played(game, *players, table=table).problems
    return problem.describe("en")


@pytest.mark.parametrize(
    ("step", "points"),
    [
        ("{sets: terrain, points: 5}", 5),
        ("{sets: terrain, points: [1, 3, 6]}", 6 + 3 + 1),
        ('{sets: terrain, where: terrain != "hut", points: 5}', 10),
        ("{points: 'min(counts(m, terrain))'}", 1),
        ("{points: 'max(counts(m, terrain))'}", 3),
        ("{points: 'min(counts(only(m, terrain != \"hut\"), terrain))'}", 2),
        ('{wild: terrain = "hut", becomes: terrain}, {count: m, where: terrain = "wood"}', 4),
        ("{count: empty_places(m)}", 3),
        ("{count: 'regions(empty_places(only(m, terrain = \"lake\")))'}", 1),
        ("{each: m, points: 'count(neighbours(empty_places(m), card))'}", 3),
    ],
)
def test_a_maps_own_words_and_places_are_known(on_a_map, step, points):
    assert only_score(on_a_map(step), "m: wood wood wood / lake lake hut / - - -") == points


@pytest.mark.parametrize(
    ("typed", "span"),
    [
        ("- - - / - - - / - - -", 0),
        ("lake - - / - - - / - - lake", 1),
        ("lake lake - / lake lake - / - - -", 3),
        ("lake lake lake / lake - lake / lake lake lake", 5),
        ("lake lake lake / lake - lake / lake - lake", 7),
    ],
)
def test_a_span_goes_by_the_shortest_way(on_a_map, typed, span):
    assert only_score(on_a_map("{points: span(m)}"), f"m: '{typed}'") == span


def test_a_board_with_nothing_on_it_is_all_empty_in_each_round():
    step = "{points: largest(regions(empty_places(m) + m))}"
    game = declare(f"rounds: {{count: 2, holds: {{m: {{{WORDS}}}}}, steps: [{step}]}}")
    assert only_score(game, "m-1: [], m-2: '- hut - / - hut - / - hut -'") == 18


def test_a_free_map_has_no_empty_places():
    scoring = "holds: {m: {map: hex, terrain: [hut]}}\nsteps: [{count: empty_places(m)}]"
    assert "has a 'board'" in refusal(scoring)


def test_reasons_call_no_word_or_road_a_card(on_a_map):
    steps = "{sum: crowns}, {points: 'max(m, crowns)'}, {points: count(empty_places(m))}"
    roads = on_a_map("{points: count(m) + 1}", "pieces_on: borders, map: hex, board: 2x2")
    reports = [
        played(roads, "m: A1 e"),
        played(on_a_map(steps), "m: hut lake - / - - - / - - -", ""),
    ]
    reasons = [line.reason.en for r in reports for p in r.players for line in p.lines]
    assert "1 piece" in reasons[0] and reasons[1] == "no space has any"
    assert "card" not in " ".join(reasons)


@pytest.mark.parametrize(
    ("typed", "height"),
    [("tree", 1), ("tree (0 height)", 0), ("tree (1 height)", 1), ("tree (3 height)", 3)],
)
def test_a_counter_that_is_left_out_has_its_default(on_a_map, typed, height):
    game = on_a_map("{sum: height}", STACKS % "[0, 3], default: 1")
    assert only_score(game, f"m: '{typed}, tree, -'") == height + 1
    stored = played(game, f"m: '{typed}, -, -'").tableau["players"][0]["m"]
    assert stored == [["tree" if height == 1 else typed, "-", "-"]]


def test_a_counter_with_a_least_and_no_default_says_what_to_do(on_a_map):
    game = on_a_map("{sum: height}", STACKS % "[1, 3]")
    assert "give it 'default: 1'" in fault(game, "m: tree - -")


@pytest.mark.parametrize("entry", ["number: [1, 3], default: 4", "yes_no: true, default: 1"])
def test_a_default_must_fit(entry):
    holds = f"holds: {{birds: {{decks: d, carries: {{eggs: {{{entry}}}}}}}}}"
    assert "default goes with counters" in refusal(f"{holds}\nsteps: [{{sum: eggs}}]")


def test_a_mistyped_extra_is_shown_on_its_own_card(on_a_map):
    assert "hut (2 crowns)" in fault(on_a_map("{sum: crowns}"), "m: hut (2) - - / - - - / - - -")


@pytest.mark.parametrize(
    ("step", "points"),
    [
        ("{sum: eggs}", [5, 0]),
        ("{count: birds.eggs, per: 2}", [2, 0]),
        ("{points: count(birds.eggs)}", [5, 0]),
        ("{count: birds.ringed}", [1, 0]),
        ("{points: 1, if: has(birds.eggs)}", [1, 0]),
        ("{points: 1, if: has(birds.ringed)}", [1, 0]),
    ],
)
def test_counting_eggs_counts_no_birds(step, points):
    game = declare(f"holds: {{{BIRDS}}}\nsteps: [{step}]")
    assert (
        result(game, "birds: [Otter (4 eggs, ringed), Otter (1 egg), Pine]", "birds: [Pine]")[0]
        == points
    )


def test_a_step_with_no_cards_lists_those_that_it_could_mean():
    assert "Choose from: birds, spare." in refusal(f"holds: {{{BIRDS}}}\nsteps: [{{sum: points}}]")
    assert "sum(birds, eggs)" in refusal(f"holds: {{{BIRDS}}}\nsteps: [{{count: eggs}}]")


@pytest.mark.parametrize(
    ("eggs", "codes"), [("?", ["missing-number"]), ("0", ["failed-check"]), ("1", [])]
)
def test_a_check_waits_for_a_counter_that_is_not_known(eggs, codes):
    check = "{unless: 'sum(birds, eggs) > 0', say: Lay one.}"
    game = declare(f"holds: {{{BIRDS}}}\nsteps: [{{sum: eggs}}]\nchecks: [{check}]")
    report = played(game, f"birds: 'Otter ({eggs} eggs)'")
    assert [problem.code for problem in report.problems] == codes


def test_each_team_is_asked_about_its_own_members():
    step = "{points: 'count(teams, fish > 0 and all(members, fish > 1))'}"
    game = declare(f"holds: {{fish: {{number: [0, 9]}}}}\nteams: {{count: 2, steps: [{step}]}}")
    assert result(game, "fish: 2", "fish: 5", "fish: 2", "fish: 0")[0] == [1] * 4


TOGETHER = """
wins: together
table: {duds: {number: [0, 9]}}
steps: [{points: 7}]
out_if: duds = 3
grades: {0: Damp}
checks: [{if: duds > 3, say: Too many.}]
"""


def test_a_game_that_all_lose_has_no_grade():
    lost, won = (played(declare(TOGETHER), "", "", "", table=f"duds: {n}").result for n in (3, 2))
    assert (lost.grade, won.grade.en) == (None, "Damp")
    assert lost.reasons[0].en.startswith("The game is lost.")


@pytest.mark.parametrize(
    ("player", "table", "said"),
    [
        ("duds: 1", "", "belongs to the table"),
        ("", "duds: 1\nclaimed: 7", "belongs to a player"),
        ("", "duds: 4", "duds: Too many."),
    ],
)
def test_a_fault_of_the_table_says_where_it_belongs(player, table, said):
    assert said in fault(declare(TOGETHER), player, table=table)


def test_a_goal_takes_a_formula_alone():
    assert "formula alone" in refusal("steps: [{points: 1}]\ngoal: {if: score > 0, label: Any}")


def test_a_check_that_names_a_let_is_told_why_it_cannot():
    steps = "steps: [{let: many, is: fish > 3}, {points: 1, if: many}]"
    scoring = f"holds: {{fish: {{number: [0, 9]}}}}\n{steps}\nchecks: [{{if: many, say: Never.}}]"
    assert "Checks come before the steps" in refusal(scoring)

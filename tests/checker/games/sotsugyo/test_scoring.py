"""Test Sotsugyo's final tally. Expected numbers are worked out from the rules."""

import pytest


def scores(run):
    return [player["score"] for player in run.json["players"]]


@pytest.mark.parametrize(("value", "hearts"), [(1, 3), (2, 2), (3, 2), (4, 1), (5, 1)])
def test_a_card_is_worth_its_hearts(sotsugyo, value, hearts):
    assert scores(sotsugyo(f"scored: {{green: [{value}]}}")) == [hearts, 0, 0]


def test_a_skill_is_worth_three_whatever_it_does(sotsugyo):
    assert scores(sotsugyo("skills: [red-3, yellow-2], scored: {red: [2]}")) == [8, 0, 0]


def test_upright_cards_and_markers_are_worth_nothing(sotsugyo):
    run = sotsugyo("scored: {red: [4]}, upright: {blue: [1]}, markers: [blue], claimed: 1")
    assert (run.code, scores(run)) == (0, [1, 0, 0])


def test_a_tie_goes_to_the_highest_subject_among_the_leaders(sotsugyo):
    run = sotsugyo("scored: {red: [1]}", "scored: {red: [2]}", "skills: [blue-1]", "")
    assert (scores(run), run.json["winner"]) == ([3, 2, 3, 0], "Chie")
    assert "Math, 3" in run.json["tie_break"]


@pytest.mark.parametrize(
    ("cards", "with_three", "with_four"),
    [
        ("1, 1, 1", [], []),
        ("1, 1, 1, 1", ["over-supply"], ["over-supply"]),
        ("3, 3, 3, 3", ["over-supply"], []),
        ("2, 2, 2, 2, 2", ["over-supply"], ["over-supply"]),
    ],
)
def test_supply_depends_on_the_player_count(sotsugyo, cards, with_three, with_four):
    hand = f"scored: {{blue: [{cards}]}}"
    assert sotsugyo(hand).codes == with_three
    assert sotsugyo(hand, "", "", "").codes == with_four


def test_upright_cards_use_up_the_supply(sotsugyo):
    run = sotsugyo("scored: {red: [5, 5]}", "upright: {red: [5, 5]}")
    assert run.codes == ["over-supply"]
    assert run.json["problems"][0]["players"] == ["Aki", "Ben"]


def test_things_held_twice(sotsugyo):
    assert sotsugyo("skills: [blue-1]", "skills: [流星群]").codes == ["duplicate-skill"]
    assert sotsugyo("skills: [blue-1, break-skill-blue-1]").codes == ["duplicate-skill"]
    assert sotsugyo("markers: [red, 赤]", "markers: [red]").codes == ["duplicate-marker"]


def test_two_players_with_one_subject_cannot_be_parted(check):
    run = check("game: sotsugyo\nplayers: [{name: A, subject: math}, {name: a, subject: 数学}]")
    assert run.codes == ["player-count", "duplicate-name", "duplicate-subject"]
    assert run.json["winner"] is None


@pytest.mark.parametrize(
    ("claimed", "hint"),
    [
        (12, "numbers instead of their hearts."),  # 4 + 5 + 3
        (2, "you forget the skills"),  # 1 + 1
        (9, "hearts, and forget the skills"),  # 4 + 5
        (8, "upright"),  # 1 + 1 + 3 + 3
        (0, "Compare the lines"),
    ],
)
def test_a_false_claim_names_the_likely_mistake(sotsugyo, claimed, hint):
    run = sotsugyo(
        f"scored: {{red: [4, 5]}}, upright: {{red: 1}}, skills: red-1, claimed: {claimed}"
    )
    assert (run.code, run.codes, scores(run)[0]) == (1, ["false-claim"], 5)
    assert hint in run.json["problems"][0]["message"]


def test_an_edited_copy_scores_as_edited(sotsugyo, edited):
    game = edited(
        "sotsugyo",
        ("game.yaml", "1: {skp: 3}", "1: {skp: 7}"),
        ("game.yaml", "skp: 3, supplied", "skp: 4, supplied"),
        ("game.yaml", "{subject: japanese, number: 1}", "{subject: japanese, number: 9}"),
    )
    hand = "scored: {red: [1]}, skills: "
    run = sotsugyo(hand + "red-1", hand + "red-2", hand + "red-3", game=game)
    assert (scores(run), run.json["winner"]) == ([11, 11, 11], "Aki")


def test_a_free_text_skill_keeps_its_skp_and_warns(sotsugyo, edited):
    game = edited(
        "sotsugyo", ("breaks.yaml", "skill: {kind: private-extra, cards: 2}", "skill: Sing.")
    )
    run = sotsugyo("skills: [red-1]", game=game)
    assert (run.code, run.codes, scores(run)) == (0, ["free-text-effect"], [3, 0, 0])
    assert sotsugyo("skills: [red-2]", game=game).codes == []


def test_a_times_sign_is_never_read_as_another_card(sotsugyo):
    for typed in ("blue 5×2", "青5×2", "b5*2"):
        assert sotsugyo(f"scored: '{typed}'").codes == ["bad-value"]


@pytest.mark.parametrize(
    ("subjects", "starter"),
    [
        (("english", "social", "math"), None),
        (("math", "science", "english"), "Chie"),
        (("english", "japanese", "math"), "Ben"),
    ],
)
def test_the_earliest_subject_is_expected_in_the_first_seat(check, subjects, starter):
    seats = zip(("Aki", "Ben", "Chie"), subjects, strict=True)
    players = ", ".join(f"{{name: {name}, subject: {subject}}}" for name, subject in seats)
    run = check(f"{{game: sotsugyo, players: [{players}]}}")
    assert (run.code, run.json["standing"]) == (0, "settled")
    assert run.codes == (["start-player"] if starter else [])
    if starter:
        assert f"{starter} has the earliest subject" in run.json["problems"][0]["message"]

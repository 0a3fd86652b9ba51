"""Test Rumble Seed's scoring. Expected numbers are worked out from the rules."""

import pytest

FIRST, SECOND = "mana: {water: 5}", "mana: {wind: 4}"
"""Ben's and Chie's mana, to put a weak Aki in second or third place."""


def scores(run):
    return [player["score"] for player in run.json["players"]]


def said(run, seat=0):
    return [f"{x['label']}: {x['reason']}" for x in run.json["players"][seat]["lines"]]


@pytest.mark.parametrize(
    ("hand", "strength"),
    [
        ("mana: {fire: 3}", 3),
        ("mana: {water: 1}", 0),
        ("mana: {water: 1, earth: 1}", 1),
        ("mana: {fire: 1, water: 3, earth: 2}", 3),
        ("ki: [1-fire, 1-fire, 1-wind], mana: {earth: 1}", 3),
        ("mana: {fire: 1}, treasures: [dragon-pearl]", 2),
        ("treasures: [twin-rings]", 0),
        # Fire 1, water 3 with the 1, and half of earth 2 + wind 1.
        ("ki: [1-water], mana: {fire: 1, water: 2, earth: 2, wind: 1}, treasures: twin-rings", 5),
        # The second element is never the favoured one again, and a tie favours only one.
        ("mana: {fire: 4, water: 2, earth: 2}, treasures: [twin-rings]", 7),
    ],
)
def test_strength(rumble, hand, strength):
    assert any(line.startswith(f"Strength {strength},") for line in said(rumble(hand)))


@pytest.mark.parametrize(
    ("strengths", "expected", "winner"),
    [
        ((4, 3, 2, 1), [13, 7, 2, 2], "Aki"),
        ((4, 4, 2, 1), [13, 13, 2, 2], "Ben"),
        ((1, 3, 3, 4), [2, 7, 7, 13], "Dai"),
        ((2, 2, 2, 1), [13, 13, 13, 2], "Chie"),
        ((0, 0, 0, 0), [13, 13, 13, 13], "Dai"),
    ],
)
def test_places_decide_the_discards(rumble, strengths, expected, winner):
    elements = zip(("fire", "water", "wind", "earth"), strengths, strict=True)
    run = rumble(*(f"ki: [2, 5, 6], mana: {{{e}: {n}}}" for e, n in elements))
    assert (run.code, scores(run), run.json["winner"]) == (0, expected, winner)


def test_a_discard_is_a_negative_line_that_says_why(rumble):
    run = rumble("ki: [5, 5, 6], mana: {fire: 1, earth: 3}", FIRST, SECOND)
    lost = [x for x in run.json["players"][0]["lines"] if x["points"] < 0]
    assert [line["points"] for line in lost] == [-6, -10]
    assert all("strength 2 is 3rd" in line["reason"] for line in lost)
    assert "Strength 2, 3rd: 1 fire + 1 (3 other mana, 1 per 2)" in said(run)


@pytest.mark.parametrize(
    ("treasures", "ki", "rivals", "expected"),
    [
        ("plantain-fan", "", (), 6),
        ("cloud-shoes", "", (), 6),
        ("spirit-bell", "", (), 5),
        ("earth-compass", "", (), 4),
        ("lotus-lantern", "", (), 6),
        ("jade-gourd", "1-fire, 1-fire, 1-wind", (), 3 + 4),
        ("bronze-mirror", "2, 3, 3", (), 8 + 4),  # its 2s match 3s only when taking
        ("elixir-furnace", "", (), 1),
        ("elixir-furnace, plantain-fan", "", (), 2 + 6),
        ("dragon-pearl", "6", ("mana: {water: 1}",), 6 + 3),  # joint first
        ("dragon-pearl", "6", ("mana: {water: 2}",), 0 + 1),
        ("twin-rings", "2, 2, 5, 6", (), 15 + 3),
        ("twin-rings", "2, 2, 5, 6", (FIRST, SECOND), 4 + 1),
        ("golden-pagoda", "6, 6, 6", (), 18 + 4),
        ("golden-pagoda", "5, 6, 6, 6", (FIRST, SECOND), 6 + 4),
        ("golden-pagoda", "5", (FIRST, SECOND), 0 + 4),
        ("sky-parasol", "2, 2, 5, 5, 6", (FIRST,), 14 + 2),
        ("sky-parasol", "2, 2, 5, 5, 6", (FIRST, SECOND), 9 + 2),
        ("golden-pagoda, twin-rings", "3, 5, 6, 6", (FIRST, SECOND), 9 + 4 + 2),
    ],
)
def test_treasures(rumble, treasures, ki, rivals, expected):
    run = rumble(f"ki: [{ki}], treasures: [{treasures}]", *rivals)
    assert (run.code, scores(run)[0]) == (0, expected)
    for treasure in treasures.split(", "):
        assert any(line.startswith(treasure.replace("-", " ").title()) for line in said(run))


def test_elements_held_count_mana_and_ones_but_not_a_zero(rumble):
    run = rumble("ki: [1-fire, 1-wind], mana: {fire: 2, earth: 1, water: 0}, treasures: jade-gourd")
    assert scores(run)[0] == 2 + 6


def test_skills_are_named_where_they_apply(rumble):
    hand = "ki: [6], mana: {earth: 2}, treasures: [twin-rings, dragon-pearl, golden-pagoda]"
    lines = said(rumble(hand, FIRST))
    assert "Strength 3, 2nd: 0 fire + 2 earth (Twin Rings) + 1 (Dragon Pearl)" in lines
    assert "Kept 6 ×1: Golden Pagoda saves 1 from the discard" in lines


@pytest.mark.parametrize(
    ("aki", "ben", "codes"),
    [
        ("ki: [6, 6, 6]", "ki: [6, 6, 6]", []),
        ("ki: [6, 6, 6]", "ki: [6, 6, 6, 6]", ["over-supply"]),
        ("ki: [1-fire, 1-fire]", "ki: [1-water], mana: {fire: 5}", []),
        ("ki: [1-fire, 1-fire]", "ki: [1-fire]", ["over-supply"]),
        ("mana: {earth: 3}", "mana: {earth: 3}", ["over-supply"]),
        ("treasures: [竜珠]", "treasures: [dragon-pearl]", ["duplicate-treasure"]),
    ],
)
def test_supply(rumble, aki, ben, codes):
    assert rumble(aki, ben).codes == codes


def test_a_disciple_twice(check):
    seats = "{name: A, disciple: fire}, {name: B, disciple: 烈火のレツ}, {name: C, disciple: wind}"
    assert check(f"game: roppou\nplayers: [{seats}]").codes == ["duplicate-disciple"]


@pytest.mark.parametrize(
    ("claimed", "hint"),
    [(18, "forget the discards"), (2, "forget the treasure"), (13, "both"), (12, "discard the 5s")],
)
def test_a_false_claim_names_the_likely_mistake(rumble, claimed, hint):
    run = rumble(f"ki: [2, 5, 6], treasures: spirit-bell, claimed: {claimed}", FIRST, SECOND)
    assert (run.code, run.codes, scores(run)[0]) == (1, ["false-claim"], 2 + 5)
    assert hint in run.json["problems"][0]["message"]


def test_an_edited_copy_scores_as_edited(rumble, edited):
    game = edited(
        "rumble-seed",
        ("game.yaml", "discards: [6, 5]", "discards: [3]"),
        ("game.yaml", "off_mana_per_strength: 2", "off_mana_per_strength: 3"),
        ("treasures.yaml", "{kind: flat, points: 5}", "{kind: flat, points: 11}"),
        ("treasures.yaml", "{kind: match-mana}", "{kind: protect, value: 3, cards: 2}"),
    )
    aki = "ki: [3, 3, 3, 5, 6], mana: {earth: 2}, treasures: [spirit-bell]"
    assert scores(rumble(aki, "mana: {water: 1}", game=game))[0] == 3 + 3 + 5 + 6 + 11


def test_a_free_text_bonus_is_left_out_with_a_warning(rumble, edited):
    game = edited("rumble-seed", ("treasures.yaml", "{kind: flat, points: 5}", "Roll a die."))
    run = rumble("ki: [2], treasures: [spirit-bell]", game=game)
    assert (run.code, run.codes, scores(run)) == (0, ["free-text-effect"], [2, 0, 0])
    assert run.json["standing"] == "incomplete"

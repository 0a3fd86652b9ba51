import pytest

from tests import ROOT

CASE = ROOT / "tests/checker/cases/rumble-seed-shared-first.yaml"


def scores(run):
    return [player["score"] for player in run.json["players"]]


def test_every_other_reading_that_changes_the_winner_is_reported(pnp):
    found = {
        (s["ruling"], s["reading"]): s["winner"]
        for s in pnp("check", CASE, "--json").json["sensitive"]
    }
    assert found == {
        ("mana-ties", "dense"): "Chie",
        ("off-mana", "half"): "Aki",
        ("off-mana", "same"): "Aki",
    }
    assert "Under mana-ties: dense, Chie would win." in pnp("check", CASE).out


@pytest.mark.parametrize(
    ("option", "wanted", "winner"),
    [
        ("mana-ties=dense", [14, 14, 18], "Chie"),
        ("off-mana=half", [14, 8, 8], "Aki"),  # 4½, 4 and 2
        ("Off-Mana: SAME", [14, 8, 8], "Aki"),  # 4, 3 and 2
    ],
)
def test_each_reading(pnp, option, wanted, winner):
    run = pnp("check", CASE, "--json", "--ruling", option)
    assert (scores(run), run.json["winner"]) == (wanted, winner)


def test_an_option_outranks_the_tableau_which_outranks_the_manifest(check, edited):
    game = (
        "--game",
        edited(
            "rumble-seed", ("game.yaml", "\nreferee:", "\nrulings: {mana-ties: dense}\nreferee:")
        ),
    )
    plain = CASE.read_text(encoding="utf-8")
    ruled = plain + "rulings: {mana-ties: skip}\n"
    assert check(plain, *game).json["winner"] == "Chie"
    assert check(ruled, *game).json["winner"] == "Ben"
    assert check(ruled, *game, "--ruling", "mana-ties=dense").json["winner"] == "Chie"


def test_unknown_rulings_get_the_nearest_name(pnp, check, edited):
    run = check(CASE.read_text(encoding="utf-8") + "rulings: {mana-tie: dense, off-mana: halve}\n")
    assert (run.code, run.codes) == (1, ["unknown-ruling", "unknown-reading"])
    assert "Did you mean 'half'?" in run.json["problems"][1]["message"]
    assert pnp("check", CASE, "--ruling", "merit=void").code == 2
    assert pnp("check", CASE, "--ruling", "dense").code == 2
    game = edited("sotsugyo", ("game.yaml", "referee:", "rulings: {merit: voit}\nreferee:"))
    assert "Did you mean 'void'?" in pnp("rulings", "--game", game).err


def test_rulings_are_listed(pnp):
    listed = pnp("rulings", "--game", "sotsugyo", "--json").json["rulings"]
    assert {r["id"]: list(r["readings"]) for r in listed} == {
        "leftovers": ["discard", "keep"],
        "merit": ["void", "passed-only"],
    }
    assert "1, 1, 3" in pnp("rulings", "--game", "roppou").out


def test_an_adjustment_is_a_line_of_its_own(rumble, sotsugyo):
    for run in (
        rumble("ki: [5], adjustments: [{points: -2, note: house rule}], claimed: 3", "ki: [2]"),
        sotsugyo("scored: {red: [1, 2]}, adjustments: {points: -2, note: house rule}, claimed: 3"),
    ):
        assert run.codes == []
        assert run.json["players"][0]["lines"][-1] == {
            "label": "Adjustment",
            "points": -2,
            "reason": "house rule",
        }
    assert sotsugyo("adjustments: [{points: 2}]").codes == ["missing-key"]


def test_treasures_must_have_been_paid_for(rumble, edited):
    # Every mana card and every 1 is held, except the mana that each case leaves out.
    def position(treasures, fire, wind=5):
        ones = "1-fire, 1-fire, 1-wind, 1-wind, 1-water, 1-water, 1-earth, 1-earth"
        return rumble(
            f"treasures: {treasures}",
            f"ki: [{ones}]",
            f"mana: {{fire: {fire}, wind: {wind}, water: 5, earth: 5}}",
        )

    assert position("[spirit-bell]", 3).codes == []  # two fire
    run = position("[spirit-bell]", 4)
    assert (run.code, run.codes) == (0, ["treasures-unpaid"])
    assert (run.json["problems"][0]["cards"], run.json["problems"][0]["players"]) == (
        ["spirit-bell"],
        ["Aki"],
    )
    both = "[elixir-furnace, spirit-bell]"
    assert position(both, 3, wind=4).codes == []  # the furnace saved one of the bell's fire
    assert position(both, 4, wind=4).codes == ["treasures-unpaid"]
    assert position("[plantain-fan]", 0).codes == ["treasures-unpaid"]  # it costs wind


def test_two_readings_that_change_the_winner_only_together(check, pnp):
    text = """game: rumble-seed
players:
  - {name: A, disciple: fire, ki: [2, 2, 5, 5, 5, 6], mana: {fire: 4, wind: 3}}
  - {name: B, disciple: earth, ki: [1-earth, 1-earth, 1-wind, 3, 3, 3, 5, 6, 6], mana: {earth: 3, fire: 1}}
  - {name: C, disciple: water, ki: [1-fire, 1-water, 1-wind, 2, 2, 2, 3, 3, 3, 5, 5, 5]}"""
    said, both = check(text).json, {"off-mana": "same", "mana-ties": "dense"}
    assert (said["winner"], said["winners"], said["sensitive"]) == ("B", ["B"], [])
    assert said["sensitive_together"] == [{"rulings": both, "winner": "C", "winners": ["C"]}]
    assert (
        "off-mana: same and mana-ties: dense together, C would win"
        in pnp("check", "tableau.yaml").out
    )


@pytest.mark.parametrize(
    "effect", ["{kind: extra-reschedule, times: 4}", "{kind: longer-schedule, cards: 1}"]
)
def test_a_free_text_skill_or_rule_leaves_a_final_tally_incomplete(sotsugyo, edited, effect):
    game = edited("sotsugyo", ("breaks.yaml", effect, "Double your red hearts."))
    run = sotsugyo("skills: [blue-1], scored: {red: [1]}", game=game)
    assert (run.json["standing"], run.codes) == ("incomplete", ["free-text-effect"])
    run = sotsugyo(
        "skills: [blue-1], scored: {red: [1]}, adjustments: {points: 3, note: x}", game=game
    )
    assert (run.json["standing"], run.json["players"][0]["score"]) == ("settled", 9)
    assert sotsugyo("scored: {red: [1]}", game=game).json["standing"] == "settled"

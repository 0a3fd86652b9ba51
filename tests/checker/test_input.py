"""Test reading tableaux as people type them, mistakes included."""

from pathlib import Path

import pytest

KEYS = {"game", "ok", "winner", "players", "problems", "sensitive"}
PLAYERS = (
    "players: [{name: A, subject: math}, {name: B, subject: 理科}, {name: C, subject: Social}]"
)


def test_names_in_any_case_width_and_language(sotsugyo, rumble):
    run = sotsugyo("Scored: {ＢＬＵＥ: [１], 赤: 2}, skills: [Blue 1, plot twist], claimed: １１")
    assert (run.code, run.json["players"][0]["score"]) == (0, 3 + 2 + 3 + 3)
    run = rumble("ki: [1-火, 1 Water, ki-5], mana: {地: ２}, treasures: Cloud Shoes")
    assert (run.code, run.json["players"][0]["score"]) == (0, 1 + 1 + 5 + 6)


def test_empty_values_are_left_out(sotsugyo):
    assert sotsugyo("scored: {blue: }, skills: , claimed: ").code == 0


def test_all_problems_come_at_once_with_no_scores(sotsugyo):
    run = sotsugyo(
        "scored: {bleu: [1], red: [6]}, claimd: 3",
        "skills: [Meteor Showr], claimed: ten",
        "scored: {green: [1, 1, 1, 1]}",
    )
    found = [(p["code"], p["line"]) for p in run.json["problems"]]
    assert found == [
        ("unknown-key", 3),
        ("unknown-color", 3),
        ("unknown-card", 3),
        ("unknown-card", 4),
        ("bad-value", 4),
        ("over-supply", 5),
    ]
    for nearest in ("claimed", "blue", "Meteor Shower"):
        assert f"Did you mean '{nearest}'?" in run.out
    assert (run.code, run.json["players"], run.json["winner"]) == (1, [], None)


@pytest.mark.parametrize(
    ("hand", "code"),
    [
        ("ki: [4]", "unknown-card"),
        ("ki: [-2]", "unknown-card"),
        ("ki: [2-fire]", "unknown-card"),
        ("ki: [1]", "missing-element"),
        ("ki: 2, 3", "unknown-key"),  # without brackets, the 3 is a key with no value
        ("ki: [[2]]", "bad-value"),
        ("ki: {2: 3}", "bad-value"),
        ("mana: [fire]", "bad-value"),
        ("mana: {fire: -1}", "bad-value"),
        ("mana: {fire: 1.5}", "bad-value"),
        ("mana: {fier: 1}", "unknown-element"),
        ("mana: {fire: 1, 火: 1}", "duplicate-key"),
        ("mana: {fire: 1, fire: 1}", "duplicate-key"),
        ("treasures: [dragon-perl]", "unknown-card"),
        ("claimed: true", "bad-value"),
    ],
)
def test_a_wrong_value_is_never_scored_around(rumble, hand, code):
    run = rumble(hand)
    assert (run.code, run.codes, run.json["players"]) == (1, [code], [])


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("", ["missing-key"]),
        ("[1, 2]", ["bad-value"]),
        (PLAYERS, ["missing-key"]),
        (f"game: sotsugio\n{PLAYERS}", ["unknown-game"]),
        (f"game: .\n{PLAYERS}", ["unknown-game"]),
        (f"game: [sotsugyo]\n{PLAYERS}", ["bad-value"]),
        (f"game: sotsugyo\nversion: 2\n{PLAYERS}", ["version"]),
        (f"game: sotsugyo\nvariant: other\n{PLAYERS}", ["unknown-variant"]),
        (f"game: sotsugyo\nyear: 2\n{PLAYERS}", ["not-final"]),
        ("game: sotsugyo", ["missing-key"]),
        ("game: sotsugyo\nplayers: Aki", ["bad-value"]),
        ("game: sotsugyo\nplayers: []", ["player-count"]),
        (
            "game: sotsugyo\nplayers: [A, {name: B}, {subject: math}]",
            ["bad-value"] + 2 * ["missing-key"],
        ),
    ],
)
def test_a_wrong_document_exits_1_with_every_key(check, text, codes):
    run = check(text)
    assert (run.code, run.codes, run.json["ok"]) == (1, codes, False)
    assert set(run.json) >= KEYS


def test_what_cannot_be_read_exits_2(pnp, check):
    Path("binary").write_bytes(b"\0\0\0\0\x81")
    runs = {
        "unreadable": pnp("check", "nowhere.yaml", "--json"),
        "encoding": pnp("check", "binary", "--json"),
        "syntax": check("players: [{"),
        "unknown-game": check(PLAYERS, "--game", "sotsugio"),
    }
    for code, run in runs.items():
        assert (run.code, run.codes) == (2, [code])
        assert set(run.json) >= KEYS


@pytest.mark.parametrize(
    ("line", "codes"),
    [
        ("", []),
        ("game: mine", []),
        ("game: 卒業\nversion: 1", []),
        ("game: roppou", ["wrong-game"]),
    ],
)
def test_the_tableau_must_agree_with_the_game_given(check, edited, line, codes):
    game = edited("sotsugyo", ("game.yaml", "id: sotsugyo", "id: mine"))
    run = check(f"{line}\n{PLAYERS}", "--game", game)
    assert run.codes == codes


def test_a_game_that_only_prints_cannot_be_checked(check, tmp_path):
    (tmp_path / "game.yaml").write_text("decks: [{id: d, cards: [{id: c, title: C}]}]")
    run = check(PLAYERS, "--game", tmp_path)
    assert (run.code, run.codes) == (1, ["no-rules"])

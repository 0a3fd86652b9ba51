from tests.games import write_game


def test_list_shows_the_bundled_games(pnp):
    games = {
        game["id"]: (game["cards"], game["tokens"]) for game in pnp("list", "--json").json["games"]
    }
    assert games == {"sotsugyo": (140, 20), "rumble-seed": (76, 0)}
    assert "break-skill-green-3" in pnp("list", "--game", "Sotsugyo").out


def test_an_unknown_game_gets_the_nearest_name(pnp):
    run = pnp("list", "--game", "sotsugio")
    assert run.code == 2 and "Did you mean 'sotsugyo'?" in run.err


def test_each_writes_out_every_combination(pnp, tmp_path):
    cards = "[{each: {suit: [a, b], n: 1-2}, id: '{suit}{n}', count: 3}, {id: z, count: 0}]"
    found = pnp("list", "--game", write_game(tmp_path / "g", cards), "--json").json["components"]
    assert {card["id"]: card["count"] for card in found} == {
        "a1": 3,
        "a2": 3,
        "b1": 3,
        "b2": 3,
        "z": 0,
    }


def test_a_declared_count_is_held_to(pnp, edited):
    run = pnp("list", "--game", edited("sotsugyo", ("game.yaml", "count: 2\n", "count: 3\n")))
    assert run.code == 1
    assert "school: 50 declared, but the rows add up to 75" in run.err
    assert "cards: 140 declared, but the rows add up to 165" in run.err


def test_mistakes_in_cards_come_at_once_with_place_and_fix(pnp, edited):
    game = edited(
        "sotsugyo",
        ("students.csv", "red,Akane", "rde,Akane"),
        ("breaks.yaml", "kind: keep-hand", "kind: keep-hnad"),
        ("breaks.yaml", "variety, colors:", "variety, colours:"),
        ("breaks.yaml", "color: yellow, change", "color: yelow, change"),
    )
    run = pnp("list", "--game", game)
    assert run.code == 1
    assert "students.csv:3" in run.err and "breaks.yaml:" in run.err
    for nearest in ("red", "keep-hand", "colors", "yellow"):
        assert f"Did you mean '{nearest}'?" in run.err


def test_a_mistyped_manifest_key(pnp, edited):
    run = pnp(
        "list",
        "--game",
        edited(
            "sotsugyo",
            ("game.yaml", "total: 50", "totl: 50"),
            ("game.yaml", "card_size: standard", "card_size: pocker"),
        ),
    )
    assert "Did you mean 'total'?" in run.err and "Did you mean 'poker'?" in run.err


def test_a_later_format_version_is_refused(pnp, tmp_path):
    assert pnp("list", "--game", write_game(tmp_path / "g", top="version: 2"), "--json").codes == [
        "version"
    ]


def test_wording_follows_an_effects_numbers(pnp, edited):
    game = edited("sotsugyo", ("breaks.yaml", "{kind: keep-hand}", "{kind: hand-limit, change: 4}"))
    for lang, words in (("en", "hand limit is **4 higher**"), ("ja", "手札の上限が**4上がる**")):
        cards = pnp("list", "--game", game, "--json", "--lang", lang).json["components"]
        assert words in next(card["rule"] for card in cards if card["id"] == "break-rule-blue-2")

"""In a copy of a bundled game, the pencil stays only on what the project wrote."""

import shutil
from pathlib import Path

import pytest

import pnp as api
from components.model.source import Source
from rules.loading import load_game, read_aids
from tests import ROOT
from tests.games import write_game

NEW_TREASURE = """\
- {id: my-sword, emblem: fan, title: Sword, cost: {fire: 1}, skill: Cut., bonus: {kind: flat, points: 1}}
- id: jade-gourd"""


def supplied(name, variant=None):
    game = load_game(Source(name, variant=variant))
    return {c.id for deck in (*game.decks, *read_aids(game, [])) for c in deck.cards if c.supplied}


@pytest.mark.parametrize(
    ("game", "variant"), [("sotsugyo", None), ("rumble-seed", None), ("rumble-seed", "grotto")]
)
def test_every_kind_of_unedited_copy_keeps_every_pencil(pnp, edited, game, variant):
    assert pnp("new", "fresh", "--from", game).code == 0
    shutil.unpack_archive(ROOT / f"tests/formats/v1/new/from-{game}.zip")
    for copy in (Path("fresh"), Path(f"from-{game}"), edited(game)):
        assert supplied(copy, variant) == supplied(game, variant) != set()


@pytest.mark.parametrize(
    ("game", "edit", "lost"),
    [
        ("sotsugyo", ("students.csv", "Bakes in class", "Bakes"), {"student-yellow"}),
        ("sotsugyo", ("students.csv", "5,3,1,4,2", "3,5,1,4,2"), {"student-blue"}),
        ("sotsugyo", ("promotion.yaml", "送別会", "お別れ会"), {"promotion-farewell"}),
        ("sotsugyo", ("breaks.yaml", "reschedule, times: 4", "reschedule, times: 3"), {"break-skill-blue-1"}),
        ("sotsugyo", ("breaks.yaml", "rule: {kind: keep-hand}", "rule: Sing."), {"break-rule-blue-2"}),
        ("sotsugyo", ("breaks.yaml", "Meteor Shower", "Comet"), {"break-rule-blue-1", "break-skill-blue-1"}),
        ("sotsugyo", ("game.yaml", "{en: Used,", "{en: Spent,"), {"aid-reschedule"}),
        ("sotsugyo", ("game.yaml", "  cutoff: 7", "  cutoff: 8"), set()),
        ("sotsugyo", ("game.yaml", "aid-turn, count: 4", "aid-turn, count: 5"), set()),
        ("rumble-seed", ("treasures.yaml", "cost: {wind: 2}", "cost: {fire: 2}"), {"plantain-fan"}),
        ("rumble-seed", ("treasures.yaml", "{water: 1, earth: 1}", "{earth: 1, water: 1}"), set()),
        ("rumble-seed", ("treasures.yaml", "  emblem: fan", "  emblem: fan\n  note: Too strong?"), set()),
        ("rumble-seed", ("treasures.yaml", "ja: 芭蕉扇", "ja: 芭蕉扇, de: Fächer"), set()),
        ("rumble-seed", ("treasures.yaml", "{en: Plantain Fan, ja: 芭蕉扇}", "芭蕉扇"), set()),
        ("rumble-seed", ("game.yaml", "{en: Mana, ja: マナ}", "{en: Power, ja: 力}"), set()),
    ],
)  # fmt: skip
def test_only_a_rewritten_card_loses_it(edited, game, edit, lost):
    assert supplied(edited(game, edit)) == supplied(game) - lost


def test_a_variants_cards_are_compared_whatever_the_copy_calls_it(edited):
    edits = ("game.yaml", "  grotto:", "  cave:"), ("masters.yaml", "fee: 1", "fee: 2")
    kept = supplied(edited("rumble-seed", *edits), "cave")
    assert kept == supplied("rumble-seed", "grotto") - {"master-tiger"}


def test_a_card_added_to_a_supplied_deck_has_none(pnp, edited):
    copy = edited(
        "rumble-seed",
        ("treasures.yaml", "- id: jade-gourd", NEW_TREASURE),
        ("game.yaml", "total: 12", "total: 13"),
        ("game.yaml", "{cards: 76}", "{cards: 77}"),
    )
    listed = pnp("list", "--game", copy, "--json").json
    flags = {card["id"]: card["supplied"] for card in listed["components"]}
    assert (flags["my-sword"], flags["jade-gourd"]) == (False, True)


def test_rewriting_a_skill_reprints_it_and_not_its_rule(edited):
    api.build(edited("sotsugyo"), "out")
    copy = edited("sotsugyo", ("breaks.yaml", "reschedule, times: 4", "reschedule, times: 3"))
    assert api.build(copy, "out", changed=True).take_out == {"break-skill-blue-1": 1}


def test_any_other_game_marks_what_it_likes(tmp_path):
    assert supplied(write_game(tmp_path / "own", "[{id: one, supplied: true}]")) == {"one"}


def test_a_bundled_game_is_not_read_again_to_compare_it(monkeypatch):
    monkeypatch.setattr("rules.loading.load_game", None)
    assert "jade-gourd" in supplied("rumble-seed")

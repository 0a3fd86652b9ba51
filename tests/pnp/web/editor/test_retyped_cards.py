"""A card that is retyped in the grid is still the card that the last draft has."""

from pathlib import Path

import pytest

from rules.loading import load_game
from tests.pnp.web.editor.test_cards_tables import arrange, folder, type_in


@pytest.fixture
def opened(tab, pnp):
    assert pnp("build", "--game", folder("title,value\nImp,1\nOgre,2\nElf,3\n")).code == 0
    return tab("game")


def ids():
    game = load_game("game")
    assert game.warnings == ()
    return [card.id for card in game.cards()]


def test_it_keeps_its_id_through_edits_undo_and_the_next_draft(opened, pnp):
    before = ids()
    for cell in [(3, "0", "Troll"), (3, "1", "9"), (3, "0", "Giant")]:
        type_in(opened, cell)
        assert ids() == before and opened.state["problems"] == []
    for step in ["/undo"] * 3 + ["/redo"] * 3:
        opened.post(step)
        assert ids() == before
    assert pnp("build", "--game", "game").code == 0
    assert "Giant,9" in Path("game/cards.csv").read_text() and ids() == before


def test_a_copy_that_is_renamed_is_a_new_card(opened):
    before = ids()
    arrange(opened, 4, 5, 4, 4)
    type_in(opened, (5, "0", "Sprite"))
    assert ids()[:3] == before and ids()[3] not in before


def test_a_guess_about_a_change_from_elsewhere_stays_a_guess(opened):
    Path("game/cards.csv").write_text("title,value\nImp,1\nTroll,2\nElf,3\n")
    opened.state = opened.get("/state").json
    type_in(opened, (3, "0", "Giant"))
    assert [problem.code for problem in load_game("game").warnings] == ["unsure-identity"]

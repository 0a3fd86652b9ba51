"""A renamed column scores as it did, and goes by its new name alone."""

from pathlib import Path

import pytest
import yaml

from rules.formulas.spelling import name_key
from tests.pnp.web.editor.test_cards_tables import folder, saved
from tests.pnp.web.editor.test_design import flat
from tests.pnp.web.editor.test_scoring import about, add, declared, errors, scores

TABLE = "id,Name,Type,{},Cost\nimp,Imp,Foe,3,1\nogre,Ogre,Foe,5,2\nelf,Elf,Pal,,4\n"
HAND = {"cards": ["imp", "ogre", "elf"]}


def rename(page, heading):
    page.edit("cards.renameColumn", deck="d", column="3", heading=heading)


def scoring():
    return yaml.safe_load(saved("game.yaml"))["scoring"]


def test_the_badge_the_rule_and_the_menus_follow(tab):
    page = tab(folder(TABLE.format("Points (Optional)")))
    columns = page.get("/design", card="imp", side="front").json["columns"]
    page.edit("design.add", card="imp", field=columns[-2]["field"])
    add(page, "steps", 0, sum="cost")
    add(page, "steps", 0, sum="points_optional")
    before = scores(page, HAND)
    rename(page, "Points")
    assert (scores(page, HAND), errors(page)) == (before, [])
    written = "".join(path.read_text() for path in Path("game").rglob("*.yaml"))
    assert "text: Points," in written and "text: Points (Optional)" not in written
    design = page.get("/design", card="imp", side="front").json
    shown = [each["name"] for each in flat(design["elements"])]
    assert "Optional" not in str([shown, [each["heading"] for each in design["columns"]]])
    assert "Optional" not in str(declared(page))
    assert scoring()["blanks"] == {"points": 0}


@pytest.mark.parametrize(
    ("old", "new", "formula", "after", "score"),
    [
        ("Hit (max)", "Might", "2 * sum(cards, hit_max)", "2 * sum(cards, might)", "16"),
        # These names also mean a function, a hold, or a value of Type.
        ("Max", "Top", "max(sum(cards, max), 1)", "max(sum(cards, max), 1)", "8"),
        ("Hit (max)", "Cards", "sum(cards, hit_max)", "sum(cards, hit_max)", "8"),
        ("Foe", "Might", "sum(cards, foe)", "sum(cards, foe)", "8"),
    ],
)
def test_a_formula_follows_unless_a_name_has_two_meanings(tab, old, new, formula, after, score):
    more = f"scoring:\n  blanks: {{{name_key(old)}: 0}}\n  steps:\n    - points: {formula}\n"
    page = tab(folder(TABLE.format(old), more=more))
    assert scores(page, HAND) == [score]
    rename(page, new)
    assert (scoring()["steps"], scores(page, HAND)) == ([{"points": after}], [score])


def test_a_blank_goes_with_the_last_rule_that_reads_its_column(tab):
    page = tab(folder(TABLE.format("Might")))
    add(page, "steps", 0, sum="might")
    add(page, "steps", 0, sum="might")
    page.edit("scoring.change", **about(page, "steps", 0, action="set", value={"sum": "cost"}))
    assert scoring()["blanks"] == {"might": 0}
    page.edit("scoring.change", **about(page, "steps", 1, action="remove"))
    assert "blanks" not in scoring()

"""A design edit reaches the layer that the user meant, and never leaves a template unreadable."""

import pytest
import yaml

from layout.fonts.files import BUNDLED_FONTS
from tests.pnp.web.editor.test_design import designer

__all__ = ["designer"]

ONE, TWO = "{text: One, box: [5, 5, 50, 9]}", "{text: Two, box: [5, 20, 50, 9]}"
STAR = "{icon: star, box: [5, 40, 9, 9]}"


def template(*elements):
    return "elements:\n" + "".join(f"  - {each}\n" for each in elements)


def rewrite(port, text, name="default"):
    (port.folder / f"templates/{name}.yaml").write_text(text, encoding="utf-8")


def written(port, name="default"):
    return yaml.safe_load(port.text(name))["elements"]


def refusal(port, edit, **arguments):
    files = port.files()
    answer = port.tab.send(f"design.{edit}", {"card": port.card, **arguments})
    assert (answer.status_code, port.files()) == (422, files)
    return answer.json["problems"][0]["message"]


@pytest.mark.parametrize(
    ("theirs", "left"),
    [
        ([TWO, ONE], [TWO]),
        ([STAR, ONE, TWO], [STAR, TWO]),
        ([TWO, ONE.replace("50", "40")], [TWO]),
        ([TWO, ONE.replace("One", "Uno")], [TWO]),
        ([f"{{group: [{TWO}, {ONE}]}}"], [f"{{group: [{TWO}]}}"]),
    ],
)
def test_an_edit_follows_its_layer_through_another_programs_change(designer, theirs, left):
    port = designer(default=template(ONE, TWO))
    rewrite(port, template(*theirs))
    port.do("delete", ids=["0"])
    assert port.text() == template(*left)


def test_it_is_followed_in_an_included_file(designer):
    port = designer(default=template("{include: part}"), part=template(ONE, TWO))
    rewrite(port, template(TWO, ONE), "part")
    port.do("set", changes=[{"id": "0.include.0", "keys": {"bold": True}}])
    assert [each.get("bold") for each in written(port, "part")] == [None, True]


@pytest.mark.parametrize(
    ("seen", "theirs"), [([ONE, TWO], [TWO]), ([ONE, ONE], [ONE]), ([ONE, TWO], [STAR, TWO])]
)
def test_a_layer_that_is_gone_or_in_doubt_is_not_replaced_by_another(designer, seen, theirs):
    port = designer(default=template(*seen))
    rewrite(port, template(*theirs))
    assert "no longer there" in refusal(port, "delete", ids=["0"])


def test_an_edit_does_not_reach_a_template_that_the_deck_was_given_meanwhile(designer):
    port = designer(default=template(ONE), other=template(TWO))
    manifest = "decks: [{id: port, table: cards.csv, template: other}]"
    (port.folder / "game.yaml").write_text(manifest, encoding="utf-8")
    assert "no longer there" in refusal(port, "delete", ids=["0"])


def test_two_changes_of_one_key_are_still_asked_about(designer):
    port = designer(default=template(ONE, TWO))
    rewrite(port, template(ONE.replace("One", "Uno"), TWO))
    changes = [{"id": "0", "keys": {"text": "Eins"}}]
    assert port.tab.send("design.set", {"card": port.card, "changes": changes}).status_code == 409


def test_a_font_finds_its_layer_after_the_edits_that_overtook_its_upload(designer):
    port = designer(default=template(ONE, TWO, ONE.replace("One", "Three")))
    base = port.tab.state["files"]
    font = (BUNDLED_FONTS / "Grenze-Bold.ttf").read_bytes()
    asked = {"card": port.card, "upload": port.tab.upload("Mine.ttf", font).json["token"]}
    port.do("delete", ids=["0"])
    port.place(port.every()[0], y=60)
    assert port.tab.send("panel.font", asked | {"ids": ["0"]}, base=base).status_code == 422
    assert port.tab.send("panel.font", asked | {"ids": ["1"]}, base=base).status_code == 200
    assert [(e["text"], e.get("font")) for e in written(port)] == [("Two", "Mine"), ("Three", None)]


def group_of(count):
    return f"{{group: [{', '.join(['{shape: line}'] * (count - 1))}]}}"


def test_a_card_may_reach_the_limit_of_layers_but_not_pass_it(designer):
    port = designer(default=template(group_of(500)))
    port.do("duplicate", ids=["0"])
    assert len(port.every()) == 1000
    assert "1,000 layers" in refusal(port, "duplicate", ids=["0"])
    assert "1,000 layers" in refusal(port, "add", tool="text")


def test_the_limit_counts_another_deck_that_shares_the_part(designer):
    decks = "decks:\n  - {id: port, table: cards.csv}\n  - {id: sea, template: sea, cards: [{id: S1}]}\n"
    sea = template(*["{include: part}"] * 4)
    port = designer(
        decks, default=template("{include: part}"), part=template(group_of(200)), sea=sea
    )
    assert "1,000 layers" in refusal(port, "duplicate", ids=["0.include.0"])


def test_a_part_is_never_put_inside_itself(designer):
    port = designer(default=template(*["{include: part}"] * 2), part=template(STAR))
    assert "inside itself" in refusal(port, "reorder", id="0", parent="1", index=0)
    changes = [{"id": "0", "keys": {"include": "default"}}]
    assert "inside itself" in refusal(port, "set", changes=changes)

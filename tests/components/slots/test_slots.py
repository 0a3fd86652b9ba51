"""Any template can print the slots, and the body takes whatever it gives no place."""

from pathlib import Path

import pytest

from components.slots.names import SLOTS
from layout.cards.faces import FaceDrawer
from layout.marks import Shape
from rules.loading import load_game
from tests import ROOT
from tests.components.slots.hand_made import runs, words

TABLE = "Name,Type,Cost,VP,Attack,Text\nOtter,Beast,0,2,3,Swap.\n"


def fronts_of(manifest, files):
    for name, text in {"game.yaml": manifest, **files}.items():
        Path("g", name).parent.mkdir(parents=True, exist_ok=True)
        Path("g", name).write_text(text, encoding="utf-8")
    drawer = FaceDrawer(load_game("g"), "en")
    fronts = [piece.front for piece in drawer.pieces()]
    assert [p.describe("en") for p in drawer.problems if p.code != "unused-column"] == []
    return fronts


def printed(*elements):
    template = "elements:\n- column:\n" + "".join(f"  - {element}\n" for element in elements)
    manifest = "print_ids: false\ndecks: [{id: cards, table: t.csv}]"
    (front,) = fronts_of(manifest, {"t.csv": TABLE, "templates/default.yaml": template})
    return words(front)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("{slot.title}", "Otter"),
        ("{slot.type}", "Beast"),
        ("{slot.cost_label} {slot.cost}", "Cost 0"),
        ("{slot.value} {slot.value_label}", "2 VP"),
        ("{slot.title} {Attack}", "Otter 3"),
    ],
)
def test_a_template_of_ones_own_has_the_slots(text, wanted):
    assert printed(f'text: "{text}"') == wanted


def test_the_body_takes_what_has_no_place():
    assert printed('text: "{slot.body}"') == "Beast Cost 0 VP 2 Attack 3 Swap."


def test_what_has_a_place_is_not_in_the_body_too():
    each = '{{each: slot.{}, text: "{{item.role}}/{{item.label}}/{{item.value}}"}}'
    lists = map(each.format, ("left", "right", "stats"))
    said = printed('text: "{slot.type}"', *lists, 'text: "{slot.body}"')
    assert said == "Beast cost/Cost/0 value/VP/2 stat/Attack/3 Swap."


def test_a_set_called_slot_keeps_its_attributes():
    manifest = (
        "sets: {slot: {head: {title: Helmet}}}\ndecks: [{id: d, cards: [{id: a, slot: head}]}]"
    )
    template = 'elements: [{text: "{slot.title} {id}", box: [5, 5, 50, 9]}]'
    (front,) = fronts_of(manifest, {"templates/default.yaml": template})
    assert words(front) == "Helmet a"


def test_a_deck_in_the_manifest_has_slots():
    manifest = "print_ids: false\ndecks: [{id: d, cards: [{title: Otter, value: 4, text: Swap.}]}]"
    assert words(fronts_of(manifest, {})[0]) == "4 Otter Swap."


def test_points_are_at_the_top_left_unless_the_game_has_costs():
    files = {"a.csv": "Name,VP,Text\nOtter,7,Swap.\n", "b.csv": "Name,Cost,Text\nMole,4,Dig.\n"}

    def x_of_numbers(decks):
        fronts = fronts_of(f"decks: [{decks}]", files)
        return [run.x for front in fronts for run in runs(front) if run.text in ("7", "4")]

    assert x_of_numbers("{id: a, table: a.csv}")[0] < 12
    points, cost = x_of_numbers("{id: a, table: a.csv}, {id: b, table: b.csv}")
    assert cost < 12 and points > 48


def test_no_two_decks_or_kinds_have_one_colour():
    kinds = [f"{{id: k{n}, cards: [{{title: K{n}, type: kind{n}}}]}}" for n in range(5)]
    plain = [f"{{id: p{n}, cards: [{{title: P{n}}}]}}" for n in range(5)]
    again = "{id: again, cards: [{title: A, type: kind0}]}"
    fronts = fronts_of(f"decks: [{', '.join([*kinds, *plain, again])}]", {})
    fills = [next(m.fill for m in front.marks if isinstance(m, Shape)) for front in fronts]
    assert len(set(fills)) == 10 and fills[-1] == fills[0]


@pytest.mark.parametrize("shape", ["shape: round, size: 50x50", "shape: hex, size: 52x60"])
def test_a_token_places_its_stats(shape):
    manifest = f"decks: [{{id: d, kind: token, {shape}, table: t.csv}}]"
    (front,) = fronts_of(manifest, {"t.csv": "Name,Attack,Health\nOtter,3,5\n"})
    assert words(front) == "Otter Attack 3 Health 5"
    assert len({run.y for run in runs(front) if run.text in ("3", "5")}) == 1


def test_the_docs_list_every_slot():
    page = (ROOT / "docs/themes-reference.md").read_text(encoding="utf-8")
    assert [slot for slot in sorted(SLOTS) if f"`slot.{slot}`" not in page] == []

"""Icons that run down a column, and a template that decks with different columns share."""

from pathlib import Path

import pytest
import yaml
from pytest import approx

from tests import pdfs
from tests.printing import RED, write_game

BLOCK = {
    "icons/block.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9H0Z" fill="#f00"/></svg>'
}


@pytest.mark.parametrize(
    ("width", "keys", "size"),
    [
        (8, {"repeat": 2}, (5, 11)),
        (8, {"repeat": 3}, (5, 17)),
        (4, {"repeat": 3}, (4, 14)),
        (12, {"repeat": 6}, (5, 35)),
        (40, {"repeat": 3}, (17, 5)),
        (40, {"repeat": 3, "direction": "down"}, (5, 17)),
        (10, {"repeat": 2, "direction": "across"}, (9.8, 4.4)),
    ],
)
def test_repeated_icons_run_down_a_narrow_column(face, width, keys, size):
    column = {"box": [4, 15, width, 35], "column": [{"icon": "block", "gap": 1, **keys}]}
    left, top, right, bottom = face(column, files=BLOCK).box(RED)
    assert (right - left, bottom - top) == approx(size, abs=0.25)


def shared(elements, second="front"):
    write_game(elements, files={"templates/outer.yaml": "elements: [{include: front}]"})
    decks = [
        {"id": "huts", "template": "front", "cards": [{"id": "a", "stone": 1}]},
        {"id": "crew", "template": second, "cards": [{"id": "b", "cost": 2}]},
    ]
    Path("g/game.yaml").write_text(yaml.safe_dump({"decks": decks}))
    return "g"


@pytest.mark.parametrize("second", ["front", "outer"])
def test_a_column_of_another_deck_with_the_template_is_blank_in_a_condition(pnp, second):
    texts = [
        {"text": "Cost{cost}", "if": "cost"},
        {"text": "Free{id}", "unless": "cost"},
        {"text": "Each{stone}", "each": "stone"},
    ]
    assert pnp("build", "--game", shared([{"column": texts}], second)).code == 0
    words = pdfs.words(Path("pnp-out/g.pdf"))
    printed = {word: count for word, count in words.items() if word[:4] in ("Cost", "Free", "Each")}
    assert printed == {"Cost2": 1, "Freea": 1, "Each1": 1}


@pytest.mark.parametrize(
    ("keys", "second"),
    [({"if": "cots"}, "front"), ({"if": "cost"}, "default"), ({"text": "{cost}"}, "front")],
)
def test_any_other_missing_column_is_an_error(pnp, keys, second):
    game = shared([{"text": "x", "box": [5, 5, 50, 9], **keys}], second)
    assert set(pnp("lint", "--game", game, "--json").codes) == {"unknown-field"}

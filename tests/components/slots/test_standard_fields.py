import json
from itertools import combinations
from pathlib import Path

import pytest

from layout.cards.faces import FaceDrawer
from layout.marks import TextRun
from rules.loading import load_game

SAMPLE = {"title": "Owl", "text": "Fly", "value": "0", "type": "Bird", "flavor": "Hoo"}
SAMPLE |= {"image": "a.svg", "color": "Forest folk"}
DECKS = [{"size": size} for size in ("standard", "mini-american", "tarot", "business", "35x35")]
DECKS += [{"landscape": True}, {"size": "70x70", "shape": "round"}]


def pieces(cards, **deck):
    Path("a.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><path d="M0 0H4V3Z"/></svg>'
    )
    cards = [{"id": f"c{n}"} | card for n, card in enumerate(cards)]
    manifest = {"decks": [{"id": "main", "cards": cards} | deck]}
    Path("game.yaml").write_text(json.dumps(manifest))
    drawer = FaceDrawer(load_game(Path()), "en")
    found = list(drawer.pieces(every_back=True))
    assert [problem.describe("en") for problem in drawer.problems] == []
    return found


def words(face):
    return {mark.text: mark.size for mark in face.marks if isinstance(mark, TextRun)}


def subsets(names):
    sizes = range(1, len(names) + 1)
    return [{k: SAMPLE[k] for k in keys} for n in sizes for keys in combinations(names, n)]


def assert_complete(piece):
    shown = words(piece.front)
    for name, value in piece.card.fields.items():
        assert name in ("image", "color") or shown[value] >= (6 if name == "flavor" else 7)


@pytest.mark.parametrize("deck", DECKS, ids=str)
def test_every_mix_of_fields_is_printed_whole(deck):
    for piece in pieces(subsets(SAMPLE), **deck):
        assert_complete(piece)


def test_a_deck_may_lack_any_columns():
    for card in subsets([name for name in SAMPLE if name != "color"]):
        assert_complete(*pieces([card]))


@pytest.mark.parametrize("shape", ["rect", "round"])
@pytest.mark.parametrize("size", ["15x15", "25x25"])
def test_tokens_hold_a_value_a_title_and_art(shape, size):
    cards = subsets(["value", "title", "image"])
    for piece in pieces(cards, kind="token", shape=shape, size=size):
        assert {v for k, v in piece.card.fields.items() if k != "image"} <= set(words(piece.front))


def test_long_fields_fit():
    text = "Draw two cards, then discard one of them. "
    pieces(
        [
            {"title": "The Keeper of the Very Old Northern Lighthouse", "text": text * 12},
            {"title": "Vault", "value": "1,000,000", "text": text * 7, "image": "a.svg"},
            {"title": "北の果ての古い灯台を守る人", "text": "カードを2枚引き、1枚捨てる。" * 20},
        ]
    )


def test_a_title_alone_is_large_and_art_alone_fills_the_card():
    title, art = pieces([{"title": "Owl"}, {"image": "a.svg"}])
    assert words(title.front)["Owl"] >= 24
    assert words(art.front).keys() == {"c1"}


def test_a_back_is_a_picture_or_text_or_the_name_of_the_deck():
    backs = [piece.back for piece in pieces([{"back": "a.svg"}, {"back": "Hi"}, {"title": "A"}])]
    assert [list(words(back)) for back in backs] == [[], ["Hi"], ["main"]]

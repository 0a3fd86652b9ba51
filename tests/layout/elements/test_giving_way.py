"""A row or a column lays out each card for its own content."""

from pathlib import Path

import pytest

from layout.cards.faces import FaceDrawer
from layout.marks import Shape, TextRun
from rules.loading import load_game

CARD = """
flexible: true
size: standard
elements:
  - gap: 0
    column:
      - {shape: rect, fill: red, grow: true, height: 40, min_height: 20, optional: true}
      - {text: "{text}", size: 9, max_size: 14, min_size: 7}
"""
WORDS = "Draw a card. "


def drawn(template, texts, size="standard", **others):
    Path("g/templates").mkdir(parents=True, exist_ok=True)
    for name, text in {"default": template, **others}.items():
        Path(f"g/templates/{name}.yaml").write_text(text)
    cards = ", ".join(f'{{id: c{n}, text: "{text}"}}' for n, text in enumerate(texts))
    manifest = f"print_ids: false\ncard_size: {size}\ndecks: [{{id: d, cards: [{cards}]}}]"
    Path("g/game.yaml").write_text(manifest)
    drawer = FaceDrawer(load_game("g"), "en")
    fronts = [piece.front for piece in drawer.pieces()]
    assert [problem.describe("en") for problem in drawer.problems] == []
    return fronts


def boxes(face):
    return [mark.box for mark in face.marks if isinstance(mark, Shape)]


def size_of(face):
    return next(mark.size for mark in face.marks if isinstance(mark, TextRun))


def test_things_give_way_in_order():
    fronts = drawn(CARD, [WORDS * count for count in range(1, 80, 3)])
    states = [(size_of(face), boxes(face)[0].height if boxes(face) else 0) for face in fronts]
    assert states[0][0] == 14 and states[0][1] > 70
    assert all(height >= 40 for size, height in states if size > 9 and height)
    assert any(size == 9 and 20 <= height < 40 for size, height in states)
    assert all(height == 0 for size, height in states if size < 9)
    assert states[-1][0] < 9


def test_a_card_is_the_same_whatever_its_neighbours_are():
    texts = [WORDS * count for count in (1, 60, 9, 30, 2, 9, 1)]
    alone = [repr(drawn(CARD, [text])[0]) for text in texts]
    assert list(map(repr, drawn(CARD, texts))) == alone


@pytest.mark.parametrize(("size", "points"), [("88x63", 14), ("126x176", 28), ("63x63", 14)])
def test_a_flexible_template_scales_with_the_shorter_side(size, points):
    assert size_of(drawn(CARD, ["Hi"], size)[0]) == points


def test_the_keys_of_a_childs_room():
    template = """
elements:
  - box: [5, 5, 50, 70]
    gap: 0
    padding: [1, 2, 3, 4]
    column:
      - {shape: ellipse, height: 10, stretch: true}
      - {shape: ellipse, height: 10, min_width: 20, overlap: 4}
      - {shape: rect, height: 10, grow: true, max_height: 30}
      - {column: [{text: "{text}"}], min_height: 10, under: [{shape: rect}]}
"""
    wanted = [(9, 6, 44, 10), (9, 12, 20, 10), (9, 27, 44, 30), (9, 62, 44, 10)]
    assert boxes(drawn(template, ["Hi"])[0]) == wanted


def test_a_flexible_include_adds_children_and_gives_them_its_room():
    part = "flexible: true\nelements: [{shape: rect}, {shape: rect, if: {text: two}}]"
    template = 'elements: [{gap: 0, column: [{include: part, height: 7}, {text: "{text}"}]}]'
    one, two = drawn(template, ["one", "two"], part=part)
    assert boxes(one) == [(3, 3, 57, 7)] and boxes(two) == [(3, 3, 57, 7), (3, 10, 57, 7)]


def test_a_flexible_row_shares_its_width_and_breaks_evenly():
    tiles = ", ".join(["{shape: rect, width: 10, height: 5}"] * 6)
    shared = '{row: [{text: "{text}", grow: true}, {shape: rect, grow: true}], gap: 0}'
    template = f"flexible: true\nelements: [column: [{shared}, {{wrap: true, row: [{tiles}]}}]]"
    half, *six = boxes(drawn(template, ["Hi"])[0])
    assert half.width == 28.5
    assert [box.x for box in six] == [3, 14, 25] * 2

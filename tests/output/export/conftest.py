import pytest

MANIFEST = """
id: mix
decks:
  - id: main
    template: plain
    back: back
    cards:
      - {id: red, title: "**R&D** <Attack>", paint: "#FF0000", rear: "#000000", count: 3}
      - {id: green, paint: "#00FF00", rear: "#000000"}
      - {id: none, paint: "#00FF00", rear: "#000000", count: 0}
  - id: wide
    landscape: true
    template: banded
    back: banded
    cards: [{id: wide-1}]
  - id: coin
    kind: token
    shape: round
    size: 20x20
    template: plain
    back: back
    cards:
      - {id: gold, paint: "#FFFF00", rear: "#FF00FF"}
      - {id: silver, paint: "#00FFFF", rear: "#0000FF", count: 2}
"""
TEMPLATES = {
    "plain": 'elements: [{shape: rect, fill: "{paint}"}]',
    "back": 'elements: [{shape: rect, fill: "{rear}"}]',
    "banded": 'elements: [{shape: rect, box: [0, 0, 88, 10], fill: "#0000FF"}]',
}


@pytest.fixture
def mix(tmp_path):
    """Write a game of mixed decks.

    It has upright cards with one back, one landscape card, and round tokens with a back each.
    """
    folder = tmp_path / "mix"
    (folder / "templates").mkdir(parents=True)
    (folder / "game.yaml").write_text(MANIFEST, encoding="utf-8")
    for name, text in TEMPLATES.items():
        (folder / f"templates/{name}.yaml").write_text(text, encoding="utf-8")
    return folder

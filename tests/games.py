"""Small game folders for tests."""

from textwrap import dedent

TEXT_TEMPLATE = """
elements:
  - {text: "{text}", box: [5, 5, 53, 30], size: 10}
"""


def write_game(folder, cards="[{id: one, text: Hello}]", template=TEXT_TEMPLATE, deck="", top=""):
    (folder / "templates").mkdir(parents=True, exist_ok=True)
    manifest = f"{dedent(top)}\ndecks:\n  - {{id: main, template: main, {deck}cards: {cards}}}\n"
    (folder / "game.yaml").write_text(manifest, encoding="utf-8")
    (folder / "templates/main.yaml").write_text(dedent(template), encoding="utf-8")
    return folder

"""A small game that declares its scoring, for tests to give their own steps."""

from pathlib import Path

from checker.check import check
from components.files.pasted_yaml import parse_typed
from rules.loading import load_game

CARDS = """title,type,color,value,points,count,text,scoring,Victory Points,勝利点,tags,needs
Otter,beast,blue,1,2,9,,,1,4,"wet, furry",Pine
Heron,beast,red,2,3,9,,,0,0,wet,
Pine,tree,green,3,1,9,,,2,0,,"Otter, Heron"
Maple,tree,red,4,4,9,,,0,0,,
Keeper,person,,X,,9,2 for each beast.,"2 * count(hand, type=""beast"")",0,0,,
Fox,spirit,wild,0,0,9,Wild.,,0,0,furry,
"Dragon’s Café, East",place,blue,5,7,1,,,0,0,,
"""
HOLDS = (
    "{hand: {decks: d}, coins: {number: [-9, 99], default: 0}, crown: {yes_no: true, supply: 1}}"
)
PRINTED = ("id", "title", "type", "color", "value", "count", "text")
NAMES = ("Aki", "Ben", "Chie", "Dai", "Emi")


def write(steps, more="", cards=CARDS, holds=HOLDS, top="", folder="game"):
    """`steps` is a list of YAML mappings, and `more` further lines of the scoring."""
    lines = [
        f"holds: {holds}",
        "steps:",
        *(f"  - {step}".replace("\n", "\n  ") for step in steps),
        *more.splitlines(),
    ]
    scoring = "".join(f"  {line}\n" for line in lines)
    Path(folder).mkdir(exist_ok=True)
    Path(folder, "cards.csv").write_text(cards, encoding="utf-8")
    headings = cards.partition("\n")[0]
    hidden = [name for name in headings.split(",") if name not in PRINTED]
    manifest = f"decks: [{{id: d, table: cards.csv, hide: {hidden}}}]\nscoring:\n{scoring}{top}\n"
    Path(folder, "game.yaml").write_text(manifest, encoding="utf-8")
    return folder


def formula(text, key="points"):
    """Return a step with a formula in it, quoted for YAML."""
    return f"{key}: '" + text.replace("'", "''") + "'"


def tableau(*players, table=""):
    rows = (f"  - {{name: {name}, {rest}}}" for name, rest in zip(NAMES, players, strict=False))
    return "\n".join([table, "players:", *rows])


def checked(game, *players, table=""):
    return check(parse_typed(tableau(*players, table=table), "t.yaml"), load_game(game))


def scores(game, *players, table=""):
    report = checked(game, *players, table=table)
    assert [problem.describe("en") for problem in report.problems] == []
    return [player.score for player in report.players]


def codes(report):
    return [problem.code for problem in report.problems]

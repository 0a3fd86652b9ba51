"""Small games with declared scoring, written for a test."""

from pathlib import Path

import yaml


def write_game(cards, steps=({"sum": "points"},), name="game", players=(2, 3, 4), **scoring):
    """`cards` are rows. The hand has five cards unless `holds` is given."""
    scoring = {"holds": {"hand": {"decks": "cards", "size": 5}}, "steps": list(steps)} | scoring
    manifest = {"players": list(players), "decks": [{"id": "cards", "cards": cards}]}
    (folder := Path(name)).mkdir(exist_ok=True)
    text = yaml.safe_dump(manifest | {"scoring": scoring}, sort_keys=False)
    (folder / "game.yaml").write_text(text, encoding="utf-8")
    return folder


def numbered(*points, count=1):
    return [{"id": f"c{n}", "points": p, "count": count} for n, p in enumerate(points)]


COLORS = ("red", "blue", "green", "yellow")
MIXED = [
    {"id": f"{color}-{n}", "color": color, "points": n, "count": 2, "scoring": formula}
    for color in COLORS
    for n, formula in enumerate(
        ("", "count(hand, color = card.color)", '3 if has(hand, "red-1") else 0', "", "1 / 2"), 1
    )
]
MIXED_STEPS = [
    {"sum": "points", "where": 'color = "red"'},
    {"each": "hand", "points": "card.scoring"},
    {"let": "cold", "is": 'only(hand, color in ["blue", "green"])'},
    {"points": "max(cold, points)"},
    {"majority": 'count(hand, color = "yellow")', "points": [5, 2]},
    {"points": 'count(left.hand, color = "green")'},
    {"points": "2 if so_far > 9 else 0"},
]

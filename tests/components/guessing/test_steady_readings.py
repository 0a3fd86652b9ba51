"""Reordering rows or columns, or editing one cell, doesn't change how a table is read."""

import csv
import random
from pathlib import Path

import pytest

from components.model.source import Source
from rules.loading import load_game

BEASTS = [
    "Otter",
    "Heron",
    "Mole",
    "Hare",
    "Stoat",
    "Wren",
    "Pike",
    "Newt",
    "Vole",
    "Crow",
    "Toad",
    "Lynx",
    "Boar",
    "Swan",
]
VERBS = ("Draw", "Discard", "Reveal", "Swap", "Bury")
COLUMNS = {
    "title": (("Name", "Titel", "カード名", "Nom"), lambda n, _: BEASTS[n]),
    "count": (("Qty", "Anzahl", "Copies in deck", "枚数"), lambda _, rng: rng.randint(1, 4)),
    "cost": (("Cost", "Preis"), lambda _, rng: rng.randint(0, 9)),
    "value": (("VP", "Points"), lambda _, rng: rng.randint(-2, 12)),
    "stat": (("Attack", "Speed", "Level"), lambda _, rng: rng.randint(0, 30)),
    "type": (("Type", "Kategorie"), lambda _, rng: rng.choice(("Beast", "Bird", "Fish"))),
    "text": (
        ("Effect", "Rules"),
        lambda n, rng: f"{rng.choice(VERBS)} {n + 2} cards from the row.",
    ),
    "flag": (("Flies", "Unique"), lambda n, _: ("TRUE", "FALSE")[n % 2]),
    "links": (("Wiki", "Source"), lambda n, _: f"https://example.org/{n}"),
    "paths": (("Look", "Sound"), lambda n, _: f"files/{n % 3}.html"),
}
EDITS = ("", "0", "21", "500", "x", "-", "TRUE", "Name", "a.png", "A whole new sentence about it.")


def random_table(rng):
    """Return its rows, the header first, and the part that each heading was written for."""
    parts = ["title", "text", *rng.sample(sorted(set(COLUMNS) - {"title", "text"}), 5)]
    header = [rng.choice(COLUMNS[part][0]) for part in parts]
    rows = [[COLUMNS[part][1](n, rng) for part in parts] for n in range(rng.randint(8, 14))]
    return [header, *rows], dict(zip(header, parts, strict=True))


def reading(rows, name, settles=False):
    with open(name, "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    (deck,) = load_game(Source(Path(name), settles=settles)).decks
    return {part.heading: part.role for part in deck.parts}


@pytest.mark.parametrize("seed", range(25))
def test_the_order_of_rows_and_columns_doesnt_matter(seed):
    rng = random.Random(seed)
    (header, *rows), parts = random_table(rng)
    assert reading([header, *rows], "as-written.csv") == parts
    rng.shuffle(rows)
    order = rng.sample(range(len(header)), len(header))
    assert reading([[row[n] for n in order] for row in (header, *rows)], "shuffled.csv") == parts


@pytest.mark.parametrize("seed", range(25))
def test_editing_one_cell_changes_no_part(seed):
    rng = random.Random(seed)
    table, parts = random_table(rng)
    assert reading(table, "cards.csv", settles=True) == parts
    for _ in range(6):
        edited = [row.copy() for row in table]
        column = rng.randrange(len(parts))
        is_count = parts[table[0][column]] == "count"  # where a word is an error
        edited[rng.randrange(1, len(table))][column] = rng.choice(EDITS[:4] if is_count else EDITS)
        assert reading(edited, "cards.csv", settles=True) == parts

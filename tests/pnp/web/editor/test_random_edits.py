"""Random edits of every page, with undos, redos and restarts among them, end with the files as they began."""

import io
import random
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image

from tests.drafting import ANIMALS, TEMPLATE, write_folder

WORDS = ["Fox", "", "7", 'a, "b"', "two\nlines", "狐", "# no", "{title}", "null", " x: y "]
NAMES = ["Speed", "Élan", "速さ", "a, b", "On"]


def card(page, rng):
    return rng.choice(page.state["cards"] or [{"id": ""}])["id"]


def deck(page, rng):
    return {"deck": rng.choice(page.state["decks"] or [{"id": ""}])["id"]}


def column(page, rng):
    return deck(page, rng) | {"column": str(rng.randrange(4))}


def element(page, rng):
    """Return a card, and one of its elements."""
    key = card(page, rng)
    found = page.get("/design", card=key).json.get("elements") or [{"id": "0"}]
    return key, rng.choice(found)["id"]


def on_element(page, rng, **change):
    key, chosen = element(page, rng)
    if not change:
        return {"card": key, "ids": [chosen]}
    return {"card": key, "changes": [{"id": chosen, **change}]}


def picture(page, rng):
    Image.new("RGB", (9, 9), rng.choice(["red", "blue"])).save(data := io.BytesIO(), "PNG")
    return page.upload("owl.png", data.getvalue()).json["token"]


def text_file(page, rng):
    name = rng.choice(list(page.state["files"]))
    text = page.get(f"/files/{name}").json["text"]
    cut = rng.choice([len(text), len(text), rng.randrange(len(text) + 1)])
    return {"name": name, "text": text[:cut] + "\n"}


def cells(page, rng):
    if rng.random() < 0.5:
        typed = [rng.randrange(3), str(rng.randrange(3)), rng.choice(WORDS)]
        return deck(page, rng) | {"action": "type", "cells": [typed]}
    rows = {"start": 0, "stop": 1, "sources": rng.choice([[], [0, 0], [None, 0]])}
    return deck(page, rng) | {"action": "order", "rows": rows}


ARGUMENTS = {
    "files.write": text_file,
    "start.name": lambda p, r: {"title": r.choice(NAMES), "language": "en"},
    "start.theme": lambda p, r: {"theme": r.choice(["plain", "playful"])},
    "start.part": lambda p, r: deck(p, r) | {"heading": "points", "part": "stat"},
    "cards.change": cells,
    "cards.addColumn": lambda p, r: deck(p, r) | {"heading": r.choice(NAMES)},
    "cards.renameColumn": lambda p, r: column(p, r) | {"heading": r.choice(NAMES)},
    "cards.deleteColumn": column,
    "cards.addDeck": lambda p, r: {"name": r.choice(NAMES), "kind": "card", "size": [63, 88]},
    "cards.changeDeck": lambda p, r: deck(p, r) | {"name": r.choice(NAMES)},
    "cards.deleteDeck": deck,
    "cards.addPicture": lambda p, r: {"upload": picture(p, r)},
    "cards.setArt": lambda p, r: (
        deck(p, r) | {"part": "image", "choices": [{"row": 0, "upload": picture(p, r)}]}
    ),
    "design.add": lambda p, r: {"card": card(p, r), "tool": r.choice(["text", "rect", "row"])},
    "design.set": lambda p, r: on_element(p, r, keys={"opacity": r.choice([0.5, None])}),
    "design.place": lambda p, r: on_element(p, r, x=r.randrange(9), y=9, width=40, height=40),
    "design.duplicate": on_element,
    "design.delete": on_element,
    "design.own": lambda p, r: {"card": card(p, r)},
    "rulebook.start": lambda p, r: {},
    "rulebook.write": lambda p, r: {"file": "rules.md", "text": f"# {r.choice(NAMES)}\n"},
    "rulebook.picture": lambda p, r: {"file": "rules.md", "token": picture(p, r), "line": 0},
    "scoring.change": lambda p, r: {
        "change": {"action": "add", "path": ["steps", 0], "value": {"points": str(r.randrange(9))}}
    },
}


def files():
    """pnp's own notes of how it reads a table come and go as it reads."""
    own = (path for path in Path("g").rglob("*") if "pnp-out" not in path.parts)
    return {p: p.read_bytes() for p in own if p.is_file() and not p.name.endswith(".pnp.yaml")}


def awkward_game(rng):
    write_folder(top="# The animals\ntitle: 'Wood'   # for now")
    Path("g/templates/main.yaml").write_text(f"# The front\n{TEMPLATE}\n# The end")
    table = ANIMALS.replace("\n", rng.choice(["\n", "\r\n"])).replace(",", rng.choice(",;"))
    Path("g/cards.csv").write_bytes(table.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"])))
    return "g"


@pytest.mark.parametrize("seed", range(6))
def test_random_edits_and_undos_end_with_the_files_as_they_began(tab, seed):
    rng, made = random.Random(seed), Counter()
    page = tab(awkward_game(rng))
    past, future = [files()], []
    for _ in range(40):
        is_broken = any(problem["severity"] == "error" for problem in page.state["problems"])
        weights = [12, 12 if is_broken else 4, 2, 1]
        move = rng.choices(["edit", "undo", "redo", "restart"], weights)[0]
        if move == "edit":
            name = rng.choice(list(ARGUMENTS))
            answer = page.send(name, ARGUMENTS[name](page, rng))
            assert answer.status_code in (200, 400, 404, 422, 503), name
            if answer.json.get("wrote"):
                made[name] += 1
                past, future = [*past, files()], []
        elif move == "undo":
            assert page.post("/undo").status_code == 200
            future += [past.pop()] if len(past) > 1 else []
        elif move == "redo":
            assert page.post("/redo").status_code == 200
            past += [future.pop()] if future else []
        else:
            page = tab("g")
        assert files() == past[-1]

    while page.state["undo"]:
        assert page.post("/undo").status_code == 200
    assert files() == past[0]
    assert len(made) >= 4

"""Test that valid files with a few words changed are printed or refused, never with a traceback."""

import random
from pathlib import Path

import pytest

from tests.fuzz.targets import TARGETS, game_with, tokens

BUILT = {
    "template": "templates/main.yaml",
    "manifest": "game.yaml",
    "svg": "art.svg",
    "rulebook": "rules.md",
}


def mutants(name, count):
    chance, target = random.Random(f"{name}-{count}"), TARGETS[name]
    words = target.words
    for _ in range(count):
        parts = tokens(chance.choice(target.seeds))
        values = [index for index, part in enumerate(parts) if part[0].isalnum()]
        for _ in range(chance.randint(1, 3)):
            at = chance.choice(values) if chance.random() < 0.7 else chance.randrange(len(parts))
            parts[at] = chance.choice(["", parts[at]]) + chance.choice(words)
        yield "".join(parts).encode()


@pytest.mark.parametrize("name", TARGETS)
def test_any_input_is_read_or_refused(name, tmp_path):
    for data in mutants(name, 40 if name in (*BUILT, "markup") else 100):
        try:
            TARGETS[name].run(data, tmp_path)
        except BaseException as error:
            error.add_note(f"input: {data!r}")
            raise


@pytest.mark.parametrize("name", BUILT)
def test_a_build_writes_a_pdf_or_says_why_not(pnp, name):
    for number, data in enumerate(mutants(name, 10)):
        game = game_with(BUILT[name], data, Path(f"game-{number}"))
        run = pnp("build", "--game", game, "--out", game / "out", "--backs", "duplex", "--json")
        errors = [problem for problem in run.json["problems"] if problem["severity"] == "error"]
        assert (run.code == 0) == (not errors) == any(game.glob("out/*.pdf")), data

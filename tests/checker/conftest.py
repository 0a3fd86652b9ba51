from pathlib import Path

import pytest


@pytest.fixture
def check(pnp):
    """Run `pnp check --json` on a tableau given as text."""

    def run(text, *options):
        Path("tableau.yaml").write_text(text, encoding="utf-8")
        return pnp("check", "tableau.yaml", "--json", *options)

    return run


def _seated(game, key, roles, players):
    seats = zip(("Aki", "Ben", "Chie", "Dai"), roles, players, strict=False)
    rows = [f"  - {{name: {name}, {key}: {role}, {rest}}}" for name, role, rest in seats]
    return "\n".join([f"game: {game}", "players:", *rows])


@pytest.fixture
def sotsugyo(check):
    """Check a game of Aki (japanese), Ben (science), Chie (math) and Dai (social).

    Each argument gives that player's other keys.
    """

    def run(aki="", ben="", chie="", *dai, game=None):
        subjects = ("japanese", "science", "math", "social")
        text = _seated("sotsugyo", "subject", subjects, (aki, ben, chie, *dai))
        return check(text, *(["--game", game] if game else []))

    return run


@pytest.fixture
def rumble(check):
    """Check a game of Aki (fire), Ben (water), Chie (wind) and Dai (earth).

    Each argument gives that player's other keys.
    """

    def run(aki="", ben="", chie="", *dai, game=None):
        disciples = ("fire", "water", "wind", "earth")
        text = _seated("rumble-seed", "disciple", disciples, (aki, ben, chie, *dai))
        return check(text, *(["--game", game] if game else []))

    return run

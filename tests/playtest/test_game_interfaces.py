"""Every game has a ruleset, a referee and an engine, and only the game in use is imported."""

import subprocess
import sys
from pathlib import Path

import pytest

from checker.referees import referee_of
from components.loading.games import bundled_ids
from playtest.engine import play
from playtest.engines import engine_of
from rules.loading import load_game
from rules.rulesets import BUNDLED_RULESETS, holds_of

ROOT = Path(__file__).parents[2]
BUNDLED_CODE = ("sotsugyo", "rumble_seed")


def imported_by(call):
    """Return the modules that a fresh interpreter has loaded after a call of the API."""
    script = f"import sys, pnp; {call}; print(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True
    )
    return set(done.stdout.split())


def parts_of(modules):
    return {part for module in modules for part in module.split(".")}


@pytest.fixture
def table(tmp_path):
    path = tmp_path / "cards.csv"
    path.write_text("Name,Points\nOak,2\nElm,3\n", encoding="utf-8")
    return str(path)


def test_every_bundled_game_has_a_ruleset():
    assert set(BUNDLED_RULESETS) == set(bundled_ids())


@pytest.mark.parametrize("name", BUNDLED_RULESETS)
def test_the_layers_list_the_same_game(name):
    game = load_game(name)
    engine = engine_of(game)
    played = play(engine, [engine.bots["random"]()] * 3, "1")
    assert type(played.referee) is referee_of(game)
    assert tuple(player.score for player in played.referee.explain().players) == played.scores


@pytest.mark.parametrize("name", BUNDLED_RULESETS)
def test_a_game_with_year_ends_can_settle_and_enter_them(name):
    game = load_game(name)
    has_years = bool(holds_of(game).years)
    assert ("settle" in vars(referee_of(game))) == has_years
    assert ("tap_form" in vars(type(engine_of(game)))) == has_years


def test_a_tables_build_imports_no_games_code(table, tmp_path):
    modules = imported_by(f"pnp.build({table!r}, {str(tmp_path / 'out')!r})")
    assert not parts_of(modules) & {*BUNDLED_CODE, "declared", "checker", "playtest"}


def test_a_tables_check_imports_nothing_that_a_browser_lacks(table):
    tableau = {"players": [{"name": "A", "cards": ["Oak", "Elm"]}]}
    call = f"assert pnp.check({tableau!r}, game={table!r}).players[0].score == 5"
    modules = imported_by(call)
    assert not modules & {"PIL", "reportlab", "click", "flask", "layout", "output", "playtest"}
    assert not parts_of(modules) & set(BUNDLED_CODE)

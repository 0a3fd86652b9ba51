"""Test the public API, which later releases must keep as it is."""

import dataclasses
import doctest
import inspect
import json
import pickle
import re
import shutil
import subprocess
import sys
from pathlib import Path
from types import MappingProxyType

import pytest
import yaml

import pnp as api
from tests import ROOT
from tests.formats.samples import V1

PAGE = (ROOT / "docs/api.md").read_text(encoding="utf-8")
FINAL, YEAR = ROOT / "examples/sotsugyo-final.yaml", ROOT / "examples/sotsugyo-year-1.yaml"

# Add to these; never remove or rename. Before `*`, the order is promised too.
FUNCTIONS = {
    "load": "game * variant encoding delimiter columns header stubs hide sheets draft lang",
    "build": "game out * variant encoding delimiter columns header stubs hide sheets look theme long_text booklet art placeholders font paper backs ink decks cards draft note changed since play_only checklist scan_marks dpi max_bytes lang",
    "drafts": "game * lang",
    "diff": "game before after * variant encoding delimiter columns header stubs hide sheets look theme long_text art placeholders font html pdf paper out lang",
    "publish": "game out * variant encoding delimiter columns header stubs hide sheets look theme long_text art placeholders font draft note since one_language lang",
    "check": "tableau * game draft variant rulings lang",
    "settle": "tableau * game draft rulings lang",
    "simulate": "game * variant draft players games seed bots rulings tableaux jobs lang",
}
RESULTS = {
    "Game": "id title players variant variants components problems",
    "Component": "id deck count supplied fields",
    "Kit": "files cards tokens take_out problems draft reprinted",
    "Reprinted": "id title copies reason revision fields",
    "Draft": "number date label note printed_last",
    "Site": "folder zip files languages draft since has_scorer problems",
    "KitFile": "kind path pages",
    "Diff": "before after kind cards others files problems",
    "CardChange": "id title deck change kind fields",
    "FieldChange": "field before after kind",
    "GameChange": "area subject before after kind",
    "Report": "ok standing winner players problems winners draft printed outcome",
    "Score": "name score claimed lines team grade is_out running",
    "ScoreLine": "label points reason",
    "Settlement": "ok standing players next_tableau problems draft printed",
    "PlayerYear": "name colors",
    "Verdict": "total cutoff may_score may_keep",
    "Simulation": "games seats roles problems teams success grades rounds unfinished",
    "WinRate": "win_rate low high",
    "Problem": "code severity message file line",
}


@pytest.fixture(autouse=True)
def _silent(capfd):
    yield
    assert capfd.readouterr() == ("", "")


def documented(name):
    row = re.search(rf"^\| `{name}` \|(.*)", PAGE, re.MULTILINE)
    return set(re.findall(r"`(\w+)", row[1]))


def test_the_examples_on_the_page_run():
    shutil.copytree(ROOT / "examples", "examples")
    source = "\n".join(re.findall(r"```pycon\n(.*?)```", PAGE, re.DOTALL))
    test, said = doctest.DocTestParser().get_doctest(source, {}, "api.md", None, 0), []
    failed, attempted = doctest.DocTestRunner(verbose=False).run(test, out=said.append)
    assert attempted and not failed, "".join(said)


def test_all_is_what_is_promised():
    errors = ["PnpError", "InputError", "FileError"]
    assert sorted(api.__all__) == sorted([*FUNCTIONS, *RESULTS, *errors, "__version__"])
    assert all(getattr(api, name) for name in api.__all__) and not hasattr(api, "Source")


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_function_keeps_its_documented_arguments(name):
    placed, named = (part.split() for part in FUNCTIONS[name].split("*"))
    given = inspect.signature(getattr(api, name)).parameters
    assert [key for key, p in given.items() if p.kind != p.KEYWORD_ONLY] == placed
    assert set(given) == {*placed, *named} <= documented(name)


@pytest.mark.parametrize("name", RESULTS)
def test_a_result_keeps_its_documented_attributes(name):
    fields = {field.name for field in dataclasses.fields(getattr(api, name))}
    assert fields == set(RESULTS[name].split()) <= documented(name)


def assert_plain(value):
    if dataclasses.is_dataclass(value):
        assert type(value) is getattr(api, type(value).__name__)
        value = vars(value)
    if type(value) in (dict, list, tuple):
        for item in value.values() if type(value) is dict else value:
            assert_plain(item)
    else:
        assert type(value) in (str, int, float, bool, type(None), type(Path())), value


def test_no_inner_type_leaks():
    assert_plain(api.load("rumble-seed", variant="grotto"))
    assert_plain(api.build(ROOT / "examples/cards.csv", changed=True))
    assert_plain(api.check(FINAL))
    assert_plain(api.settle(YEAR))
    assert_plain(api.simulate("rumble-seed", games=2))


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_check_agrees_with_the_command_from_a_file_and_from_data(pnp, lang):
    report = api.check(FINAL, lang=lang)
    data = yaml.safe_load(FINAL.read_text(encoding="utf-8"))
    assert api.check(MappingProxyType(data), lang=lang) == report
    said = pnp("check", FINAL, "--json", "--lang", lang).json
    assert report.winner == said["winner"]
    for player, shown in zip(report.players, said["players"], strict=True):
        alone = {"team": None, "grade": None, "is_out": False, "running": []}
        assert json.loads(json.dumps(dataclasses.asdict(player))).items() <= (alone | shown).items()


def test_settle_agrees_with_the_command(pnp):
    year, said = api.settle(YEAR), pnp("settle", YEAR, "--json", "--next", "next.yaml").json
    assert year.next_tableau == yaml.safe_load(Path("next.yaml").read_text(encoding="utf-8"))
    for player, shown in zip(year.players, said["players"], strict=True):
        for color, verdict in shown["colors"].items():
            assert vars(player.colors[color]).items() <= verdict.items()


def test_build_agrees_with_the_command(pnp):
    options = {"paper": "letter", "backs": "duplex-short", "ink": "low", "lang": "ja"}
    (file,) = api.build("sotsugyo", "api", decks="teacher", **options).files
    pnp("build", "--game=sotsugyo", "--deck=teacher", *(f"--{k}={v}" for k, v in options.items()))
    assert file.path.read_bytes() == Path("pnp-out/sotsugyo.pdf").read_bytes()


def test_max_bytes_splits_the_cards():
    Path("cards.csv").write_text("title\n" + "".join(f"Card {n}\n" for n in range(90)))
    most = api.build("cards.csv").files[0].path.stat().st_size - 1
    parts = api.build("cards.csv", max_bytes=most).files
    assert sum(part.pages for part in parts) == 10
    assert all(part.kind == "cards" and part.path.stat().st_size <= most for part in parts)


def test_simulate_agrees_with_the_command(pnp):
    run = api.simulate("rumble-seed", players=3, games=12, seed=5, bots="random", tableaux="t")
    options = "--game rumble-seed --players 3 --games 12 --seed 5 --bot random --jobs 1 --json"
    for seat, shown in zip(run.seats, pnp("simulate", *options.split()).json["seats"], strict=True):
        assert vars(seat) == pytest.approx({key: shown[key] for key in vars(seat)}, abs=1e-6)
    assert [api.check(path).ok for path in Path("t").iterdir()] == 12 * [True]


@pytest.mark.parametrize("function", [api.check, api.settle])
@pytest.mark.parametrize("tableau", [{}, {"game": "sotsugyo", "players": 3}, "twice.yaml"])
def test_a_wrong_tableau_is_a_result(function, tableau):
    Path("twice.yaml").write_text("game: a\ngame: b\n")
    result = function(tableau)
    assert (result.ok, result.standing, result.players) == (False, "unread", ())
    assert result.problems[0].severity == "error"


@pytest.mark.parametrize(
    "call",
    [
        lambda: api.load("no-such-game"),
        lambda: api.load(Path("sotsugyo")),
        lambda: api.load("sotsugyo", variant="no-such-variant"),
        lambda: api.build("sotsugyo", paper="napkin"),
        lambda: api.build("sotsugyo", cards="no-such-card"),
        lambda: api.check("-"),
        lambda: api.check(FINAL, rulings={"no-such": "ruling"}),
        lambda: api.settle("missing.yaml"),
        lambda: api.simulate("sotsugyo", games=0),
    ],
)
def test_what_cannot_be_found_is_a_file_error(call):
    with pytest.raises(api.FileError) as raised:
        call()
    assert_plain(raised.value.problems)
    assert pickle.loads(pickle.dumps(raised.value)).problems == raised.value.problems != ()


def test_a_card_that_cannot_be_printed_is_an_input_error():
    Path("cards.csv").write_text("title,count\nSpark,many\n")
    with pytest.raises(api.InputError, match=r"cards\.csv:2") as raised:
        api.build("cards.csv", lang="ja")
    assert not str(raised.value).isascii() and not Path("pnp-out").exists()


@pytest.mark.parametrize(
    "options",
    [
        {"lang": "xx"},
        {"ink": "red"},
        {"dpi": 0},
        {"backs": "both"},
        {"paper": "business-cards", "backs": "fold"},
    ],
)
def test_a_value_outside_its_type_is_a_value_error(options):
    with pytest.raises(ValueError):
        api.build("sotsugyo", **options)


def test_a_build_leaves_reportlab_and_pillow_as_they_were():
    script = """
import sys
import PIL.Image
from reportlab import rl_config
from reportlab.pdfbase import pdfdoc, pdfmetrics, ttfonts

def state():
    modules = (PIL.Image, rl_config, pdfdoc, ttfonts)
    settings = {(m.__name__, k): v for m in modules for k, v in vars(m).items()}
    settings.pop(("PIL.Image", "_initialized"))
    return settings, pdfmetrics.getRegisteredFontNames()

before = state()
import pnp
pnp.build(sys.argv[1])
assert state() == before
"""
    subprocess.run(
        [sys.executable, "-c", script, shutil.copytree(ROOT / "examples/lantern-market", "g")],
        env={"PYTHONPATH": str(ROOT)},
        check=True,
    )


def test_the_next_year_keeps_its_variant():
    shutil.copytree(V1 / "school", "school")
    with Path("school/game.yaml").open("a", encoding="utf-8") as manifest:
        manifest.write("variants: {short: {draft: short}}\n")
    year = yaml.safe_load((V1 / "tableaux/sotsugyo-year.yaml").read_bytes())
    following = api.settle(year | {"variant": "short"}, game="school").next_tableau
    assert (following["variant"], "short" in following) == ("short", False)


def test_totals_are_reported_as_unverified():
    players = [{"name": "Aki", "claimed": 51}, {"name": "Ben", "claimed": 44}]
    report = api.check({"players": players}, game=V1.with_name("v2") / "race")
    assert (report.standing, report.winner) == ("unverified", "Aki")
    assert [player.score for player in report.players] == [51, 44]

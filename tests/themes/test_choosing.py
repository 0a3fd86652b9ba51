"""Choosing a theme, copying one, and leaving alone a game that has its own templates."""

import re
from pathlib import Path

import pytest

import pnp as api
from components.files.watch import FileWatcher
from components.loading.themes import theme_ids
from components.model.source import Source
from layout.cards.faces import FaceDrawer
from layout.marks import Shape, TextRun
from rules.loading import load_game
from tests import ROOT, pdfs

TABLE = "Name,Type,Cost,Attack,Text\nOtter,Beast,1,2,Swap two cards.\nHeron,Bird,3,4,Draw.\n"


@pytest.fixture(autouse=True)
def table():
    Path("t.csv").write_text(TABLE)


def pieces(game, theme=None, backs=False):
    drawer = FaceDrawer(load_game(Source(game, theme=theme)), "en")
    drawn = list(drawer.pieces(backs))
    assert [problem.describe("en") for problem in drawer.problems] == []
    return drawn


def faces(game, theme=None):
    return [repr((piece.front, piece.back)) for piece in pieces(game, theme, backs=True)]


def folder(manifest="", deck=""):
    Path("g/templates").mkdir(parents=True, exist_ok=True)
    Path("g/t.csv").write_text(TABLE)
    Path("g/game.yaml").write_text(f"{manifest}\ndecks: [{{id: t, table: t.csv, {deck}}}]")
    return "g"


def test_the_list_starts_with_the_default(pnp):
    themes = pnp("list", "--themes", "--json").json["themes"]
    assert (themes[0]["id"], themes[0]["name"]) == ("modern", "Modern")
    assert [theme["id"] for theme in themes] == theme_ids()
    assert "モダン" in pnp("list", "--themes", "--lang", "ja").out


def test_the_option_goes_before_the_manifest():
    assert faces(folder("theme: plain")) == faces("t.csv", "plain") != faces("t.csv")
    assert faces("g", "modern") == faces("t.csv")


def test_a_deck_has_a_key_for_its_look(pnp):
    assert (
        pnp("list", "--game", folder(deck="look: text"), "--json").json["read"][0]["look"] == "text"
    )
    assert faces("g") != faces("t.csv")


@pytest.mark.parametrize("command", [("build",), ("lint",), ("box",), ("export", "--to", "png")])
def test_a_misspelt_theme_is_named_once(pnp, command):
    run = pnp(*command, "--game", "t.csv", "--theme", "modren", "--json")
    assert (
        run.code
        and run.codes == ["unknown-theme"]
        and "modern" in run.json["problems"][0]["message"]
    )


def test_a_manifest_cannot_name_a_theme_outside_its_folder(pnp):
    pnp("new", "mine", "--from-theme", "plain")
    assert pnp("build", "--game", folder("theme: ../mine"), "--json").codes == ["outside-folder"]


@pytest.mark.parametrize("theme", theme_ids())
def test_a_copy_prints_as_its_theme_does(pnp, theme):
    assert pnp("new", "mine", "--from-theme", theme).code == 0
    assert faces("t.csv", "mine") == faces("t.csv", theme)
    assert pnp("new", "mine", "--from-theme", theme).code != 0


@pytest.mark.parametrize("theme", [*theme_ids(), "mine"])
def test_a_new_folder_prints_as_the_table_did(pnp, theme):
    pnp("new", "mine", "--from-theme", "storybook")
    assert pnp("new", "g", "--from", "t.csv", "--theme", theme).code == 0
    assert faces("g") == faces("t.csv", theme)
    assert len(Path("g/templates/default.yaml").read_text().splitlines()) < 60


def test_a_theme_may_be_only_a_palette():
    Path("mine").mkdir()
    Path("mine/theme.yaml").write_text('palette: ["#102030", "#502010"]')
    fills = {piece.front.marks[0].fill for piece in pieces("t.csv", "mine")}
    assert fills == {"#102030", "#502010"}
    assert api.build("t.csv", theme=Path("mine")).cards == 2


def test_a_fault_is_reported_in_the_themes_file(pnp):
    pnp("new", "mine", "--from-theme", "modern")
    Path("mine/templates/badges.yaml").write_text("elements:\n  - {shape: blob}\n")
    (problem,) = pnp("build", "--game", "t.csv", "--theme", "mine", "--json").json["problems"]
    assert (Path(problem["file"]).name, problem["line"]) == ("badges.yaml", 2)


@pytest.mark.parametrize("file", ["theme.yaml", "templates/banner.yaml"])
def test_the_preview_sees_an_edit_of_a_theme(pnp, file):
    pnp("new", "mine", "--from-theme", "modern")
    watcher = FileWatcher()
    with watcher.tracking():
        pieces("t.csv", "mine")
    assert not watcher.changed()
    with Path("mine", file).open("a") as stream:
        stream.write("# edited\n")
    assert watcher.changed()


def test_a_games_files_never_replace_a_themes_includes():
    before = faces(folder())
    Path("g/templates/header.yaml").write_text("elements: [{shape: rect, fill: red}]")
    Path("g/templates/styles.yaml").write_text("styles: {title: {size: 40}}")
    assert faces("g") == before


def test_a_game_with_its_own_templates_keeps_its_plain_back():
    Path(folder(), "templates/default.yaml").write_text(
        'elements: [{text: "{title} {type} {cost} {attack} {text}", box: [5, 5, 50, 50]}]'
    )
    ground, name = pieces("g", backs=True)[0].back.marks
    assert isinstance(ground, Shape) and ground.fill == "#eef1f6"
    assert isinstance(name, TextRun) and (name.font.name, name.size) == ("NotoSans-Bold", 22)
    assert len(pieces("g", "modern", backs=True)[0].back.marks) > 2


def test_every_step_of_the_guide_runs(pnp):
    page = (ROOT / "docs/themes.md").read_text(encoding="utf-8")
    files = {"csv": "cards.csv", "yaml": "my-look/templates/art.yaml"}
    for kind, block in re.findall(r"```(\w+)\n(.*?)```", page, re.DOTALL):
        if kind in files:
            Path(files[kind]).write_text(block, encoding="utf-8")
        for command in block.splitlines() if kind == "sh" else ():
            run = pnp(*command.split()[1:], "--json")
            assert (run.code, run.json.get("problems", [])) == (0, []), command
    assert {"Cost", "Beast", "Attack", "Wolf"} <= set(pdfs.words(Path("pnp-out/cards.pdf")))

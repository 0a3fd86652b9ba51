"""A table in one folder of a project, with its pictures in another."""

import shutil
from pathlib import Path

import PIL.Image
import pytest

BIRDS = ("wren", "owl", "jay", "tit", "rook", "kite")


def project(root, *folders, spelled="{}.png", drawn=BIRDS):
    (root / "data").mkdir(parents=True)
    rows = "".join(f"{bird.title()},{spelled.format(bird)},Sing a song.\n" for bird in BIRDS)
    (root / "data/cards.csv").write_text(f"Name,Image,Text\n{rows}")
    for folder in folders:
        (root / folder).mkdir(parents=True, exist_ok=True)
        for bird in drawn:
            PIL.Image.new("RGB", (900, 600), "red").save(root / folder / f"{bird}.png")


def taken(pnp, *options, table="data/cards.csv"):
    problems = pnp("list", "--game", table, "--json", *options).json["problems"]
    return [problem["value"] for problem in problems if problem["code"] == "project-art"]


@pytest.mark.parametrize(
    "spelled", ["{}.png", "{}", "img/birds/{}.png", "../img/birds/{}.png", "res\\birds\\{}.png"]
)
def test_pictures_beside_the_tables_folder_print(pnp, spelled):
    project(Path(), "img/birds", spelled=spelled)
    assert taken(pnp) == ["img/birds"]
    run = pnp("build", "--game", "data/cards.csv", "--json")
    assert (run.code, run.codes) == (0, ["project-art"])
    assert "image" in [column["role"] for column in run.json["read"][0]["columns"]]


@pytest.mark.parametrize(
    ("folders", "drawn"),
    [
        (["img"], BIRDS[:3]),  # not most of them
        (["img", "scans"], BIRDS),  # two folders have as many
        (["img", "data/own"], BIRDS),  # the table has its own
        (["."], BIRDS),  # that would be the whole project
        ([".private"], BIRDS),
    ],
)
def test_no_folder_is_taken_unless_it_is_plainly_the_one(pnp, folders, drawn):
    project(Path(), *folders, drawn=drawn)
    assert taken(pnp) == []


@pytest.mark.parametrize("name", ["Downloads", "Desktop", "Téléchargements", "OneDrive - Work"])
def test_a_personal_folder_is_no_project(pnp, monkeypatch, name):
    project(Path(name), "holiday")
    assert taken(pnp, table=f"{name}/data/cards.csv") == []
    monkeypatch.chdir(name)
    assert taken(pnp) == []


def test_a_home_is_no_project(pnp, monkeypatch):
    project(Path(), "holiday")
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(Path.cwd()))
    assert taken(pnp) == []


def test_nothing_is_taken_from_above_the_current_folder(pnp, monkeypatch):
    project(Path(), "img", spelled="../img/{}.png")
    monkeypatch.chdir("data")
    assert taken(pnp, table="cards.csv") == []


def test_a_repository_takes_nothing_from_the_one_beside_it(pnp):
    project(Path("theirs"), "../mine")
    Path("theirs/.git").mkdir()
    assert taken(pnp, table="theirs/data/cards.csv") == []


def test_a_link_does_not_lead_out_of_the_project(pnp, monkeypatch):
    project(Path("game"), "../holiday")
    Path("game/img").symlink_to("../holiday")
    monkeypatch.chdir("game")
    assert taken(pnp) == []


def test_the_folder_that_the_user_names_is_the_only_one(pnp):
    project(Path(), "img")
    Path("other").mkdir()
    assert taken(pnp, "--art", "other") == []


def test_a_new_game_and_a_draft_keep_the_pictures(pnp):
    project(Path(), "img")
    assert pnp("build", "--game", "data/cards.csv").code == 0
    assert pnp("new", "made", "--from", "data/cards.csv").code == 0
    shutil.rmtree("img")
    assert len(list(Path("made/img").glob("*.png"))) == len(BIRDS)
    for game in (["made"], ["data/cards.csv", "--draft", "1"]):
        run = pnp("build", "--game", *game, "--json")
        assert (run.code, run.codes) == (0, [])


def test_another_games_pictures_are_not_taken(pnp):
    project(Path("mine"))
    project(Path("theirs"), "img")
    assert taken(pnp, table="mine/data/cards.csv") == []

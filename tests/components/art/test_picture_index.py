"""Test how a picture or an icon is found by its name."""

import os
from pathlib import Path
from unicodedata import normalize

import PIL.Image
import pytest

from components import limits
from components.art.picture_index import PictureIndex
from components.files.watch import FileWatcher
from components.loading.assets import Assets
from components.loading.themes import BUNDLED_THEMES
from components.problems import NOWHERE, InputError
from rules.loading import load_game
from tests.games import write_game

GAME = Path("g")


def put(*names):
    for name in names:
        (GAME / name).parent.mkdir(parents=True, exist_ok=True)
        PIL.Image.new("RGB", (4, 4)).save(GAME / name, "PNG")


def assets(*names):
    put(*names)
    return Assets(load_game(write_game(GAME)))


def refusal(find, name):
    with pytest.raises(InputError) as raised:
        find(name, NOWHERE)
    (problem,) = raised.value.problems
    return problem.code, problem.describe("en")


@pytest.mark.parametrize(
    ("name", "files", "found"),
    [
        ("otter.png", ["a/b/otter.png", "a/sea-otter.png"], ["a/b/otter.png"]),
        ("otter", ["art/otter.webp", "art/otter.txt"], ["art/otter.webp"]),
        ("Dr. No", ["art/Dr. No.gif"], ["art/Dr. No.gif"]),
        ("OTTER.png", ["art/Otter.PNG"], ["art/Otter.PNG"]),
        ("otter", ["a/Otter.png", "b/otter.jpg"], ["b/otter.jpg"]),
        ("OTTER", ["a/Otter.png", "b/otter.jpg"], ["a/Otter.png", "b/otter.jpg"]),
        ("otter", ["otter.jpg", "otter.png"], ["otter.jpg", "otter.png"]),
        ("otter.png", ["otter.png", "old/otter.png"], ["otter.png"]),
        ("otter.png", ["art/otter.jpg"], []),
        ("B\\otter", ["a/otter.png", "b/otter.png", "ab/otter.png"], ["b/otter.png"]),
        ("ガ", [normalize("NFD", "art/ガ.png")], [normalize("NFD", "art/ガ.png")]),
        ("https://a.invalid/x/sea%20otter.png?raw=1", ["a/sea otter.png"], ["a/sea otter.png"]),
        *((odd, ["otter.png"], []) for odd in ("", ".", "/", "*", "\0", "../otter", "http://[")),
    ],
)
def test_which_files_a_name_means(name, files, found):
    put(*files)
    assert PictureIndex(GAME).find(name) == found


def test_what_is_not_the_games_own_is_not_searched(tmp_path):
    put(".git/a.png", "pnp-out/x/a.png", "sent/cards/a.png", "copy/art/a.png", "../outside/a.png")
    (GAME / "sent/.pnp-export").touch()
    (GAME / "copy/game.yaml").touch()
    (GAME / "linked").symlink_to(tmp_path / "outside")
    (GAME / "a.png").symlink_to(tmp_path / "outside/a.png")
    (GAME / "loop").symlink_to(".")
    (GAME / "a.gif").symlink_to("a.gif")
    assert PictureIndex(GAME).find("a") == []


def test_the_folder_is_walked_once_and_only_when_needed(monkeypatch):
    found, listed, scandir = assets("art/a.png", "art/b.png"), [], os.scandir
    monkeypatch.setattr(os, "scandir", lambda path: listed.append(Path(path)) or scandir(path))
    found.image("art/a.png", NOWHERE)
    found.icon("heart", NOWHERE)
    assert all(path.is_relative_to(BUNDLED_THEMES) for path in listed)
    listed.clear()
    found.image("a", NOWHERE)
    found.icon("b", NOWHERE)
    assert listed == [GAME, GAME / "art", GAME / "templates"]


@pytest.mark.parametrize(("limit", "most"), [("SEARCHED_FOLDERS", 2), ("SEARCHED_FILES", 5)])
def test_the_walk_is_bounded_and_an_exact_path_is_not(monkeypatch, limit, most):
    monkeypatch.setattr(limits, limit, most)
    found = assets("a/near.png", "a/b/c/far.png")
    assert found.image_file("near", NOWHERE) == GAME / "a/near.png"
    assert "too large to search" in refusal(found.image, "far")[1]
    assert found.image_file("a/b/c/far.png", NOWHERE) == GAME / "a/b/c/far.png"


@pytest.mark.parametrize("added", ["art/deep/heron.png", "new/otter.png"])
def test_the_watcher_sees_a_picture_arrive(added):
    put("art/deep/otter.png")
    for folder in (GAME, GAME / "art/deep"):
        os.utime(folder, (0, 0))
    with (watcher := FileWatcher()).tracking():
        PictureIndex(GAME).find("heron")
    assert not watcher.changed()
    put(added)
    assert watcher.changed()


def test_two_matches_are_an_error_that_names_both():
    found = assets("a/otter.png", "b/otter.png")
    for find in (found.image, found.icon):
        code, said = refusal(find, "otter")
        assert code == "ambiguous-file" and "a/otter.png, b/otter.png" in said


def test_a_missing_picture_suggests_a_name_and_stand_ins():
    code, said = refusal(assets("art/otter.jpg").image, "otter.png")
    assert code == "missing-file" and "'art/otter.jpg'" in said and "--placeholders" in said


def test_an_address_is_a_missing_picture():
    code, said = refusal(assets().image, "https://me:hush@a.invalid/otter.png?key=hush")
    assert code == "missing-file" and "Download" in said and "--placeholders" in said
    assert "https://a.invalid/otter.png" in said and "hush" not in said


def test_only_pictures_are_searched_for():
    code, said = refusal(assets("art/a.png").file, "a.png")
    assert code == "missing-file" and "--placeholders" not in said


def test_an_icon_is_sought_in_icons_then_built_in_then_anywhere():
    found = assets("icons/orb.png", "icons/orb.webp", "art/orb.png", "art/heart.png", "x/Fish.gif")
    assert found.icon_file("orb", NOWHERE) == GAME / "icons/orb.png"
    assert found.icon_file("heart", NOWHERE).suffix == ".svg"
    assert found.icon_file("FISH", NOWHERE) == GAME / "x/Fish.gif"
    assert [found.supplies_icon(name) for name in ("heart", "fish", "eel")] == [False, True, False]
    assert refusal(found.icon, "eel")[0] == "unknown-icon"

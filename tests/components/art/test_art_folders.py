"""Test pictures that are named from a project's root, or that lie in the folders of --art."""

import json
import os
import shutil
from pathlib import Path

import PIL.Image
import pytest

import pnp as api
from components.art.picture_index import PictureIndex
from components.files.watch import FileWatcher
from components.loading.assets import Assets
from components.model.source import Source
from components.problems import NOWHERE
from rules.loading import load_game
from tests.games import write_game

BIRDS = Path("decks/birds")
TABLE = BIRDS / "cards.csv"
PICTURE = "elements: [{image: '{image}', box: [5, 5, 30, 30]}]"


def put(*names, color="red"):
    for name in names:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        PIL.Image.new("RGB", (900, 600), color).save(name)


def table(*pictures):
    BIRDS.mkdir(parents=True, exist_ok=True)
    rows = "".join(f"Bird {n},{name},Sing {n} times.\n" for n, name in enumerate(pictures))
    TABLE.write_text(f"Name,Image,Text\n{rows}")


def files_used(game, *art):
    loaded = load_game(Source(game, art=tuple(map(Path, art))))
    assets = Assets(loaded)
    return [assets.image_file(card.text("image").en, NOWHERE) for card in loaded.cards()]


@pytest.mark.parametrize(
    ("name", "art", "expected"),
    [
        ("/pics/wren.png", [], "decks/birds/pics/wren.png"),
        ("\\pics\\wren.png", [], "decks/birds/pics/wren.png"),
        ("/wren", [], "decks/birds/pics/wren.png"),
        ("/decks/birds/pics/wren.png", [], "decks/birds/pics/wren.png"),
        ("C:\\Users\\ann\\birds\\pics\\wren.png", [], "decks/birds/pics/wren.png"),
        ("/fish/pics/wren.png", [], None),
        ("../wren.png", [], None),
        ("../../art/owl.png", [], None),
        ("../../art/owl.png", ["art"], "art/owl.png"),
        ("../../art/owl.png", ["."], "art/owl.png"),
        ("../../art/owl.png", ["more"], None),
        ("../../art/../more/owl.png", ["art"], None),
        ("/art/owl.png", ["more", "art"], "art/owl.png"),
        ("owl", ["art", "more"], "art/owl.png"),
        ("owl", ["more", "art"], "more/owl.png"),
        ("wren.png", ["art"], "decks/birds/pics/wren.png"),
        ("../../art/wren.png", ["art"], "art/wren.png"),
        ("link.png", ["art"], None),
        ("../../art/link.png", ["art"], None),
    ],
)
def test_which_file_a_name_leads_to(name, art, expected):
    put(BIRDS / "pics/wren.png", "art/owl.png", "art/wren.png", "more/owl.png")
    Path("art/link.png").symlink_to("../more/owl.png")
    index = PictureIndex(BIRDS, [Path(folder) for folder in art])
    found = [index.file(each).resolve() for each in index.find(name)]
    assert found == ([Path(expected).resolve()] if expected else [])


def test_a_game_folder_finds_a_path_that_starts_with_a_slash(pnp):
    write_game(BIRDS, "[{id: a, image: /pics/wren.png}, {id: b, image: /pics/wern.png}]", PICTURE)
    put(BIRDS / "pics/wren.png")
    (problem,) = pnp("build", "--game", BIRDS, "--json").json["problems"]
    assert (problem["code"], problem["cards"]) == ("missing-file", ["b"])
    assert "Did you mean 'pics/wren.png'" in problem["message"]


@pytest.mark.parametrize(
    ("name", "code"), [("owl.png", "missing-file"), ("../../art/owl.png", "outside-folder")]
)
@pytest.mark.parametrize("command", ["build", "lint"])
def test_a_missing_picture_is_reported_once_with_its_cards(pnp, command, name, code):
    cards = (
        f"[{{id: a, image: {name}}}, {{id: b, image: x.png}}, {{id: c, title: Owl, image: {name}}}]"
    )
    write_game(BIRDS, cards, PICTURE)
    put("art/owl.png", "art/x.png")
    owl, other = pnp(command, "--game", BIRDS, "--json").json["problems"]
    assert (owl["code"], owl["cards"], other["cards"]) == (code, ["a", "c"], ["b"])
    assert all(said in owl["message"] for said in ("2 cards: a, Owl", "--art", "--placeholders"))
    assert pnp(command, "--game", BIRDS, "--art", "art").code == 0


def test_many_missing_pictures_do_not_flood_the_terminal(pnp):
    names = [f"{'long/' * 15}{n}.png" for n in range(300)]
    write_game(BIRDS, json.dumps([{"image": name} for name in names]), PICTURE)
    run = pnp("build", "--game", BIRDS, "--json")
    assert run.codes == ["missing-file"] * 300
    assert len(run.err.splitlines()) < 15 and "more [missing-file]" in run.err


@pytest.mark.parametrize(("art", "said"), [("none", "no such folder"), (TABLE, "not a folder")])
@pytest.mark.parametrize("game", [TABLE, "sotsugyo"])
def test_art_must_be_a_folder(pnp, game, art, said):
    table("owl.png")
    run = pnp("list", "--game", game, "--art", art, "--json")
    assert (run.code, run.codes) == (2, ["missing-folder"])
    assert said in run.err and "--art" in run.err


def test_a_manifest_cannot_name_an_art_folder(pnp):
    write_game(BIRDS, "[{image: owl.png}]", PICTURE, top="art: ../../art")
    put("art/owl.png")
    assert pnp("build", "--game", BIRDS).code == 1


def test_the_api_and_exports_take_art(pnp):
    table("owl", "../../art/wren.png")
    put("art/owl.png", "art/wren.png")
    for art in ("art", [Path("art")]):
        kit = api.build(TABLE, art=art)
        assert (kit.cards, list(kit.problems)) == (2, [])
    run = pnp("export", "--game", TABLE, "--art", "art", "--to", "png", "--json")
    assert (run.code, run.codes) == (0, [])


def test_changed_prints_the_card_whose_art_was_redrawn():
    table("owl.png", "wren.png")
    put("art/owl.png", "art/wren.png")
    api.build(TABLE, art="art")
    put("art/owl.png", color="blue")
    assert api.build(TABLE, art="art", changed=True).cards == 1


@pytest.mark.parametrize("changed", ["art/deep/owl.png", "art/deep/new.png"])
def test_the_watcher_sees_the_art_folder(changed):
    table("owl.png")
    put("art/deep/owl.png")
    os.utime("art/deep", (0, 0))
    with (watcher := FileWatcher()).tracking():
        Assets(load_game(Source(TABLE, art=(Path("art"),)))).image("owl.png", NOWHERE)
    assert not watcher.changed()
    put(changed, color="blue")
    assert watcher.changed()


def test_icons_are_found_in_art_folders_after_the_games_own():
    write_game(BIRDS)
    put("art/icons/heart.png", "art/icons/orb.png", "art/x/fish.png", BIRDS / "icons/orb.png")
    icons = {"prefix": "sea", "icons": {"eel": {"body": "<path d='M0 0h9v9z'/>"}}}
    Path("art/sea.json").write_text(json.dumps(icons))
    assets = Assets(load_game(Source(BIRDS, art=(Path("art"),))))
    found = [assets.icon_file(name, NOWHERE) for name in ("heart", "orb", "fish", "eel")]
    assert [Path(os.path.relpath(path)).as_posix() for path in found] == [
        *("art/icons/heart.png", "decks/birds/icons/orb.png", "art/x/fish.png", "art/sea.json")
    ]


@pytest.mark.parametrize("game", [TABLE, BIRDS])
def test_a_new_folder_has_the_art_and_builds_alone(pnp, game):
    pictures = {
        "owl": "assets/art/owl.png",
        "../../assets/art/wren.png": "assets/art/wren.png",
        "wren.png": "decks/birds/pics/wren.png",
        "/art/red/1.png": "assets/art/red/1.png",
        "1.png": "assets/art/1.png",
        "../back.png": "decks/back.png",
        "/home/ann/birds/pics/tit.png": "decks/birds/pics/tit.png",
    }
    for shade, path in enumerate(pictures.values()):
        put(path, color=(30 * shade, 0, 0))
    expected = [Path(path).read_bytes() for path in pictures.values()]
    table(*pictures)
    if game == BIRDS:
        (BIRDS / "game.yaml").write_text("decks: [{id: birds, table: cards.csv}]")
    run = pnp("new", "made", "--from", game, "--art", "assets/art", "--art", "decks", "--json")
    assert (run.code, run.codes) == (0, [])
    shutil.rmtree("assets")
    shutil.rmtree("decks")
    assert [path.read_bytes() for path in files_used(Path("made"))] == expected
    assert pnp("build", "--game", "made").code == 0


def test_a_new_folder_has_the_art_that_only_a_template_names(pnp):
    template = "elements: [{image: ../../art/frame.png}, {icon: heart, box: [5, 5, 9, 9]}]"
    write_game(BIRDS, "[{id: a}]", template)
    put("art/frame.png", "art/icons/heart.png")
    made = pnp("new", "deep/er/still/made", "--from", BIRDS, "--art", "art", "--json").json
    assert {"art/frame.png", "icons/heart.png"} <= set(made["files"])
    assert pnp("build", "--game", made["folder"]).code == 0

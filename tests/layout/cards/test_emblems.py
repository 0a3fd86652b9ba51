"""Test the emblems and backdrops that templates draw, and the bundled icons."""

from itertools import product
from pathlib import Path
from typing import get_args

import pytest
from PIL import ImageChops, ImageStat

from components.emblems import game_icons
from components.emblems.backdrops import FAMILIES, backdrop
from components.emblems.game_icons import game_icon
from components.emblems.glows import glow
from components.emblems.medals import medal
from components.emblems.paints import inked
from components.emblems.scenes import SETTINGS, scene
from components.emblems.sigils import sigil
from components.model.design.elements.figures import BackdropPattern
from components.model.source import Source
from layout.cards.faces import FaceDrawer
from layout.marks import Icon, Picture, Rect, leaves
from rules.loading import read_game
from tests import pdfs
from tests.printing import WHITE, Face, write_game

BOX = [10, 10, 40, 30]
EMBLEM = {"emblem": ["{title}", "{type|}"], "chosen": "{icon|}", "box": BOX}
BACKDROP = {"backdrop": "{id}", "color": "blue", "box": BOX}
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z"/></svg>'


def art(game, lang="en"):
    """Return the icons and patterns of each card, by its id."""
    drawer = FaceDrawer(read_game(Source(game))[0], lang)
    found = {}
    for piece in drawer.pieces():
        marks = [mark for mark in leaves(piece.front.marks) if isinstance(mark, Icon | Picture)]
        found[piece.card.id] = [m.icon if isinstance(m, Icon) else m.image for m in marks]
    assert [problem for problem in drawer.problems if problem.severity == "error"] == []
    return found


def emblem_of(files=None, **fields):
    card = {"id": "c", "title": "", "type": "", "icon": ""} | fields
    return art(write_game([EMBLEM], cards=[card], files=files))["c"]


@pytest.mark.parametrize(
    ("fields", "name"),
    [
        ({"title": "Grey Wolf", "type": "Weapon"}, "wolf-head"),
        ({"title": "Zorblax", "type": "Fire"}, "flame"),
        ({"title": "Grey Wolf", "icon": "spell-book"}, "spell-book"),
        ({"title": "Grey Wolf", "icon": "Spell Book"}, "spell-book"),
        ({"title": "Grey Wolf", "icon": "lorc/anvil"}, "anvil"),
        ({"title": "Grey Wolf", "icon": "game-icons:anvil"}, "anvil"),
        ({"title": "Grey Wolf", "icon": "dragon"}, "dragon-head"),
    ],
)
def test_an_emblem_comes_from_the_cell_the_title_or_the_type(fields, name):
    assert emblem_of(**fields) == [game_icon(name)]


def test_a_card_that_names_nothing_gets_its_initial_and_none_gets_nothing():
    zorblax, zed, quux = (emblem_of(title=title) for title in ("Zorblax", "The zed", "Quux"))
    assert zorblax == zed != quux
    assert emblem_of(title="7") == emblem_of(title="") == [sigil("c")]
    assert emblem_of(title="Wolf", icon="None") == []
    assert len({sigil(f"card-{number}") for number in range(50)}) >= 47


def test_a_games_own_icon_beats_a_bundled_one():
    [icon] = emblem_of({"icons/anvil.svg": SQUARE}, icon="anvil")
    assert (icon.width, icon.credit) == (9, "")


def test_a_slip_in_an_emblems_name_is_a_warning(pnp):
    cards = [{"id": "c", "title": "Wolf", "type": "", "icon": "wolf-haed"}]
    run = pnp("build", "--game", write_game([EMBLEM], cards=cards), "--json")
    assert (run.code, run.codes) == (0, ["unknown-icon"])
    assert "wolf-haed" in run.out
    assert art("g")["c"] == [game_icon("wolf-head")]


def test_a_picture_depends_on_no_other_card_nor_on_the_language():
    titles = [{"en": "Mouse King", "ja": "王様ネズミ"}, "Zorblax", "Quux", "Owl"]
    cards = [{"id": f"c{n}", "title": t, "type": "", "icon": ""} for n, t in enumerate(titles)]
    whole = art(write_game([BACKDROP, EMBLEM], cards=cards))
    assert art("g", "ja") == whole
    fewer = art(write_game([BACKDROP, EMBLEM], cards=cards[:0:-2]))
    assert fewer == {name: whole[name] for name in ("c3", "c1")}


def test_any_template_or_text_can_name_a_bundled_icon():
    front = [
        {"icon": "game-icons:anvil", "box": BOX},
        {"text": "1 {icon:game-icons:owl}", "box": [10, 50, 40, 10]},
        {"icon": "{pet}", "box": [10, 60, 9, 9]},
        {"icon": "{gain.symbol}", "box": [30, 60, 9, 9]},
    ]
    game = write_game(front, cards=[{"id": "c", "pet": "fox-head", "gain": "Holz"}])
    assert art(game)["c"] == [game_icon(n) for n in ("anvil", "owl", "fox-head", "wood-pile")]


@pytest.mark.parametrize("name", ["anvil", "game-icons:anvill"])
def test_a_template_is_told_the_whole_name(pnp, name):
    run = pnp("lint", "--game", write_game([{"icon": name, "box": BOX}]))
    assert (run.code, "Did you mean 'game-icons:anvil'?" in run.out) == (1, True)


def test_a_table_can_name_emblems(pnp):
    Path("t.csv").write_text("Name,Icon\nAlpha,wolf-head\nBeta,anvil\nGamma,none\n")
    found = list(art("t.csv").values())
    assert inked(game_icon("wolf-head")) in found[0]
    assert inked(game_icon("anvil")) in found[1]
    assert not any(icon.credit for icon in found[2])
    assert pnp("new", "mine", "--from", "t.csv", "--json").codes == []


def test_a_resource_in_a_text_has_its_icon_and_its_word(pnp):
    Path("t.csv").write_text("Name,Text\nAlpha,Pay [wood] for [quux].\nBeta,Gain 2 [wood].\n")
    run = pnp("build", "--game", "t.csv", "--json")
    assert [problem["value"] for problem in run.json["problems"]] == ["quux"]
    assert pdfs.words(Path("pnp-out/t.pdf"))["wood"] == 2
    assert all(game_icon("wood-pile") in icons for icons in art("t.csv").values())


def test_a_game_with_its_own_templates_keeps_plain_chips():
    game = write_game([{"text": "{text}", "box": BOX}], cards=[{"id": "c", "text": "{{wood}}"}])
    assert art(game) == {"c": []}


def test_missing_icons_say_to_install_again(pnp, monkeypatch):
    monkeypatch.setattr(game_icons, "FILE", Path("gone.bin"))
    game_icons._index.cache_clear()
    run = pnp("build", "--game", write_game([{"icon": "game-icons:owl", "box": BOX}]))
    assert run.code != 0
    assert "install pnp again" in run.err


def test_templates_know_every_pattern():
    assert list(get_args(BackdropPattern)) == list(FAMILIES)


@pytest.mark.parametrize("pattern", FAMILIES)
@pytest.mark.parametrize("height", [8, 60])
def test_a_backdrop_is_light_stays_in_its_box_and_shows_in_grey(pnp, pattern, height):
    element = BACKDROP | {"patterns": [pattern], "box": [10, 10, 40, height]}
    assert pnp("build", "--game", write_game([element]), "--ink", "gray").code == 0
    face = Face(scale=4)

    def ink(x, y, right, bottom):
        sides = (x + face.LEFT, y + face.TOP, right + face.LEFT, bottom + face.TOP)
        return ImageChops.invert(face.image.crop([round(4 * n) for n in sides]).convert("L"))

    inside = ink(9.5, 9.5, 50.5, 10.5 + height)
    assert 1 < ImageStat.Stat(inside).mean[0] < 0.12 * 255
    assert inside.getextrema()[1] > 20
    assert sum(ink(2, 2, 61, 78).histogram()[1:]) == sum(inside.histogram()[1:])


def test_a_backdrop_is_clipped_to_its_shape(pnp):
    element = BACKDROP | {"patterns": ["hills"], "clip": "ellipse", "strength": "300%"}
    assert pnp("build", "--game", write_game([element])).code == 0
    face = Face()
    assert face.at(11, 39) == WHITE != face.at(30, 39)


def test_generated_points_are_whole_as_the_painter_is_told():
    drawings = [sigil(str(seed)) for seed in range(200)]
    for family, seed in product(FAMILIES, range(20)):
        drawings.append(backdrop(str(seed), [family], "#000000", 0.3 + seed / 5))
    for setting, seed in product(SETTINGS, range(20)):
        drawings.append(scene(setting, str(seed), "#000000", 0.3 + seed / 3, False).scenery)
    for seed in range(300):
        drawings.append(glow(str(seed), "#0072b2", False).pattern)
        drawings += medal(str(seed))[:3]
    for outline in (outline for drawing in drawings for outline in drawing.outlines):
        assert {type(n) for contour in outline.contours for step in contour for n in step} <= {int}


def test_backdrops_differ_and_are_small(pnp):
    cards = [{"id": f"c{number}"} for number in range(60)]
    sizes = []
    for front in ([{"shape": "rect", "box": BOX}], [BACKDROP]):
        pnp("build", "--game", write_game(front, cards=cards))
        sizes.append(Path("pnp-out/g.pdf").stat().st_size)
    assert sizes[1] - sizes[0] < 60 * 1200
    assert len({pattern for [pattern] in art("g").values()}) > 40


def test_cards_that_name_nothing_get_different_medals_and_no_icon():
    cards = [{"id": f"c{n}", "title": f"Zorblax {n}", "type": "", "icon": ""} for n in range(30)]
    found = art(write_game([EMBLEM | {"scene": "day", "color": "blue"}], cards=cards)).values()
    assert {len(layers) for layers in found} == {4}  # the glow, the mount, the rim and the jewel
    assert not any(layer.credit for layers in found for layer in layers)
    assert len(set(map(tuple, found))) >= 29


def test_a_medal_shows_what_its_card_does_and_none_gets_no_medal():
    Path("t.csv").write_text(
        "Name,Icon,Text\nZorblax,,Roll a die.\nWolf,anvil,Roll a die.\nQuux,none,Roll a die.\n"
    )
    zorblax, wolf, quux = art("t.csv").values()
    dice = inked(game_icon("rolling-dices"))
    assert (dice in zorblax, dice in wolf) == (True, False)
    assert not any(layer.is_inked for layer in quux)


@pytest.mark.parametrize("box", [[10, 10, 12, 30], [10, 10, 40, 6]])
def test_a_medal_stays_in_a_box_of_any_shape(box):
    cards = [{"id": f"c{n}", "title": f"Zorblax {n}", "type": "", "icon": ""} for n in range(12)]
    game = write_game([EMBLEM | {"scene": "day", "box": box}], cards=cards)
    for piece in FaceDrawer(read_game(Source(game))[0], "en").pieces():
        layers = [mark for mark in leaves(piece.front.marks) if isinstance(mark, Icon)]
        assert [Rect(*box).contains(layer.box) for layer in layers] == [True] * 3


def test_the_ground_does_not_show_through_an_icons_holes(pnp):
    inside, _ = scene_ink(pnp, "Ring", chosen="game-icons:circle", scene="night")
    assert inside.getpixel((inside.width // 2, inside.height // 2)) < 12


def scene_ink(pnp, title, *options, **keys):
    """Return the ink inside a scene's box, and that of the whole card."""
    element = EMBLEM | {"scene": "day", "color": "blue", "radius": 2} | keys
    game = write_game([element], cards=[{"id": "c", "title": title, "type": "", "icon": ""}])
    assert pnp("build", "--game", game, *options).code == 0
    face = Face(scale=8)

    def ink(x, y, right, bottom):
        sides = (x + face.LEFT, y + face.TOP, right + face.LEFT, bottom + face.TOP)
        return ImageChops.invert(face.image.crop([round(8 * n) for n in sides]).convert("L"))

    return ink(9.5, 9.5, 50.5, 40.5), ink(2, 2, 61, 78)


@pytest.mark.parametrize("title", ["Wolf", "Spaceship", "Dagger", "Key"])
def test_a_scene_stays_in_its_box_and_is_a_line_drawing_in_low_ink(pnp, title):
    inside, card = scene_ink(pnp, title, "--ink", "gray")
    assert sum(card.histogram()[1:]) == sum(inside.histogram()[1:])
    assert ImageStat.Stat(inside).mean[0] < 0.5 * 255
    assert inside.getextrema()[1] > 200
    low, _ = scene_ink(pnp, title, "--ink", "low")
    assert ImageStat.Stat(low).mean[0] < 0.1 * 255
    assert low.crop((80, 40, 240, 200)).getextrema()[1] > 90


def test_a_medal_stays_in_its_box_and_is_faint_in_low_ink(pnp):
    inside, card = scene_ink(pnp, "Zorblax", "--ink", "gray")
    assert sum(card.histogram()[1:]) == sum(inside.histogram()[1:])
    assert ImageStat.Stat(inside).stddev[0] > 25
    assert ImageStat.Stat(scene_ink(pnp, "Zorblax", "--ink", "low")[0]).mean[0] < 0.1 * 255


def test_an_emblem_keeps_out_of_a_scenes_headroom(pnp):
    inside, _ = scene_ink(pnp, "Coins", headroom=12)
    assert inside.crop((0, 0, inside.width, 8 * 12)).getextrema()[1] < 200
    assert inside.getextrema()[1] > 200

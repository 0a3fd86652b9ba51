"""Icons and pictures are found by word, and shown as PNGs."""

import io
from pathlib import Path

import pytest
from PIL import Image

from tests.components.emblems.test_titles import UNSUITABLE

SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0H1V1H0z" fill="red"/></svg>'


@pytest.fixture
def opened(tab):
    Path("game/icons").mkdir(parents=True)
    Path("game/game.yaml").write_text("decks: [{id: a, cards: [{title: Owl}]}]\n")
    Path("game/icons/crème.svg").write_text(SQUARE)
    Image.new("RGB", (30, 30), "blue").save("game/owl.png")
    return tab("game")


@pytest.mark.parametrize(
    ("search", "first"),
    [
        ("creme", "crème"),
        ("Coin", "coin"),
        ("grizzly", "game-icons:bear-head"),
        ("らいおん", "game-icons:lion"),
        ("lions", "game-icons:lion"),
        ("dice six faces two", "game-icons:dice-six-faces-two"),
    ],
)
def test_an_icon_is_found_by_its_name_or_a_synonym(opened, search, first):
    assert opened.get("/icons", search=search).json["icons"][0] == first


def test_a_kind_of_thing_brings_all_of_its_icons(opened):
    assert "game-icons:owl" in opened.get("/icons", search="bird").json["icons"]


def test_the_icons_on_offer_suit_all_ages(opened):
    names = opened.get("/icons", most=9999).json["icons"]
    assert len(names) > 900
    assert [name for name in names if UNSUITABLE & set(name.split(":")[-1].split("-"))] == []


@pytest.mark.parametrize(
    ("route", "name", "color"),
    [("/icon.png", "crème", (255, 0, 0)), ("/art.png", "owl.png", (0, 0, 255))],
)
def test_each_is_drawn(opened, route, name, color):
    image = Image.open(io.BytesIO(opened.get(route, name=name).data)).convert("RGB")
    assert image.getpixel((40, 40)) == pytest.approx(color, abs=3)


def test_only_the_games_own_pictures_are_shown(opened):
    Image.new("RGB", (3, 3)).save("beside.png")
    assert opened.get("/art").json["pictures"] == ["owl.png", "icons/crème.svg"]
    assert opened.get("/art.png", name="../beside.png").status_code == 404

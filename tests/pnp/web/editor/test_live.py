"""The editor follows a game's files: it draws what is asked for, and checks the rest afterwards."""

import io
import os
import random
from pathlib import Path

import pytest
from PIL import Image

from components.model.source import Source
from layout.cards.deck_drawer import DeckDrawer
from pnp.web.editor.live.priority import Priority
from pnp.web.editor.workspace import Workspace
from tests.drafting import ANIMALS, edit, write_folder

TABLE, TEMPLATE = Path("g/cards.csv"), Path("g/templates/main.yaml")
TOO_LONG = "word " * 900


def cards(page):
    page.state = page.get("/state").json
    return {card["title"]: card for card in page.state["cards"]}


def picture(page, card):
    answer = page.get(f"/pictures/{card['front']}-small.png")
    assert answer.status_code == 200
    return answer.data


@pytest.fixture
def hasty(tab, monkeypatch):
    """A tab whose game has been checked once, and is then never given the time for it."""
    page = tab(write_folder())
    monkeypatch.setattr(Priority, "is_quiet", False)
    del page.client.environ_base["HTTP_PREFER"]
    yield page
    checked(page)


def checked(page):
    return page.client.get(page.url + "/state", headers={"Prefer": "wait"}).json


def test_only_the_card_that_is_asked_for_is_drawn(hasty, monkeypatch):
    before, drawn, draw = cards(hasty), [], DeckDrawer.draw
    monkeypatch.setattr(DeckDrawer, "draw", lambda self, c: drawn.append(c) or draw(self, c))
    edit(TABLE, "Bear,7", "Bear,4")
    now = cards(hasty)
    assert hasty.state["checking"]
    assert [name for name in now if now[name]["front"] != before[name]["front"]] == ["Bear"]
    assert picture(hasty, now["Bear"]) != picture(hasty, before["Bear"])
    assert [card.fields["title"] for card in drawn] == ["Bear"]


@pytest.mark.parametrize("change", [(TABLE, "Wolf,3", "Wolf,44"), (TEMPLATE, "size: 8", "size: 9")])
def test_an_early_picture_is_the_one_that_the_check_draws(hasty, change):
    before = picture(hasty, cards(hasty)["Wolf"])
    edit(*change)
    early = picture(hasty, cards(hasty)["Wolf"])
    assert before != early == picture(hasty, checked(hasty)["cards"][0])


@pytest.mark.parametrize("change", [(TABLE, "Draw", TOO_LONG), (TEMPLATE, "{title}", "{nothing}")])
def test_a_spoilt_card_never_shows_not_even_before_the_check(hasty, change):
    good = cards(hasty)["Wolf"]
    edit(*change)
    assert picture(hasty, cards(hasty)["Wolf"]) == picture(hasty, good)
    assert checked(hasty)["cards"][0] == good | {"stale": True}


def test_a_card_stays_marked_while_another_is_edited(hasty):
    edit(TABLE, "Draw", TOO_LONG)
    checked(hasty)
    edit(TABLE, "Bear,7", "Bear,4")
    assert [card["stale"] for card in cards(hasty).values()] == [True, False, False, False]
    assert hasty.state["problems"]
    edit(TABLE, TOO_LONG, "Take")
    assert not cards(hasty)["Wolf"]["stale"]
    assert not hasty.state["problems"]


@pytest.mark.parametrize("name", ["game.yaml", "cards.csv", "templates/main.yaml"])
@pytest.mark.parametrize("broken", [None, 'title,text\n{c,"Half'])
def test_a_broken_file_keeps_the_pictures_until_it_is_mended(tab, name, broken):
    page, path = tab(write_folder()), Path("g", name)
    good, text = cards(page), path.read_text()
    path.unlink() if broken is None else path.write_text(broken)
    assert cards(page) == {title: card | {"stale": True} for title, card in good.items()}
    assert page.state["problems"][0]["severity"] == "error"
    assert picture(page, good["Owl"])
    path.write_text(text)
    assert (cards(page), page.state["problems"]) == (good, [])


def test_a_half_saved_picture_spoils_only_its_card(tab):
    write_folder("title,art\nWolf,wolf.png\nBear,\n")
    TEMPLATE.write_text(
        'elements: [{image: "{art}", box: [5, 5, 20, 20]}, {text: "{title}", box: [5, 30, 40, 9]}]'
    )
    Image.frombytes("RGB", (300, 300), os.urandom(270_000)).save(art := Path("g/wolf.png"))
    page = tab("g")
    good = cards(page)
    shown = picture(page, good["Wolf"])
    art.write_bytes(art.read_bytes()[:100_000])
    assert cards(page) == good | {"Wolf": good["Wolf"] | {"stale": True}}
    assert [problem["cards"] for problem in page.state["problems"]] == [[good["Wolf"]["id"]]]
    assert picture(page, good["Wolf"]) == shown
    assert Image.open(io.BytesIO(picture(page, good["Bear"]))).width > 300


def test_a_card_on_screen_outlasts_its_table_even_before_the_first_check(monkeypatch):
    monkeypatch.setattr(Priority, "is_quiet", False)
    (table := Path("cards.csv")).write_text(ANIMALS)
    live = Workspace(Source(table), None).live(None, "en")
    live.refresh()
    first, second, *_ = live.cards.values()
    assert live.faces_named(second.front) and live.faces_named(first.front)
    table.unlink()
    live.refresh()
    assert [(c.card, c.stale) for c in live.cards.values()] == [
        (first.card, True),
        (second.card, True),
    ]
    assert [problem.code for problem in live.problems] == ["game-gone"]


def test_a_newer_reading_stops_the_check_of_the_last(monkeypatch):
    monkeypatch.setattr(Priority, "is_quiet", False)
    live = Workspace(Source(write_folder()), None).live(None, "en")
    for points in range(3):
        TABLE.write_text(ANIMALS.replace("Wolf,3", f"Wolf,{points}"))
        live.refresh()
    live.finish_check()
    assert not live.is_checking
    assert next(iter(live.cards.values())).card.fields["points"] == "2"


@pytest.mark.parametrize("seed", range(4))
def test_after_any_edits_it_has_the_cards_and_problems_of_a_fresh_start(seed, tab, pnp):
    rng, rows = random.Random(seed), dict.fromkeys("abcd", "Fine")
    write_folder(top="rulebook: rules.md")
    page, names = tab("g"), iter("efghijklmnopqrstuvwxyz")
    del page.client.environ_base["HTTP_PREFER"]
    for _ in range(10):
        key = rng.choice(list(rows))
        rows[rng.choice([key, key, next(names)])] = rng.choice(["Fine", "Good", TOO_LONG])
        if rng.random() < 0.3 and len(rows) > 1:
            del rows[key]
        lines = (f"{name},{name},1,{text}\n" for name, text in rows.items())
        TABLE.write_text("id,title,points,text\n" + "".join(lines))
        Path("g/rules.md").write_text(rng.choice(("Play.", "Play {nothing}.")))
        assert list(cards(page)) == list(rows)
        if rng.random() < 0.5:
            found, linted = checked(page), pnp("lint", "--game", "g", "--json").json["problems"]
            assert [card["id"] for card in found["cards"]] == list(rows)
            assert sorted(p["code"] for p in found["problems"]) == sorted(p["code"] for p in linted)
    checked(page)


def test_a_template_that_changes_how_the_table_is_read_is_followed(tab):
    """A column that a template prints is a number of the game's own, and not the copies."""
    write_folder("Name,Card qty\nOtter,3\nHeron,2\n")
    TEMPLATE.write_text('elements: [{text: "{title}", box: [5, 5, 50, 9]}]\n')
    page = tab("g")
    assert cards(page)["Otter"]["count"] == 3
    edit(TEMPLATE, "{title}", "{title} {Card qty}")
    assert cards(page)["Otter"]["count"] == 1

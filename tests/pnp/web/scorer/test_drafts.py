"""A game on the phones stays with its draft."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from components.model.source import Source
from playtest.drafts_in_use import drafts_in_use
from rules.loading import load_game
from tests.pnp.web.scorer import steps
from tests.pnp.web.scorer.calling import TWO, Entered, call
from tests.pnp.web.scorer.steps import try_to_save
from tests.three_drafts import declared, scores


class Table:
    """Aki holds the card that is worth 7 at first, and Ben the one that is worth 5."""

    def __init__(self, client, pnp):
        self.client, self.pnp, self.design = client, pnp, declared()
        self.ids = [card.id for card in load_game("game").cards()]
        self.restart()

    def restart(self):
        self.web = self.client(source=Source("game"))

    def build(self):
        assert self.pnp("build", "--game", "game").code == 0

    def start(self, **more):
        self.key = Entered.start(self.web, 0, TWO, **more).key
        for seat in (0, 1):
            self.add(seat, self.ids[seat])

    @property
    def game(self):
        return Entered(self.web, self.key)

    def add(self, seat, card):
        self.game.tap("add", "cards", card, seat=seat)

    def state(self):
        return self.game.state()

    def scores(self):
        return list(map(int, self.game.scores()))

    def choose(self, draft):
        self.game.call("change-draft", draft=draft)

    def save(self):
        return self.game.save()

    def reopen(self, **more):
        answer = call(self.web, "reopen", number=1, **more)
        self.key = answer.get("key")
        return answer

    def saved(self):
        records = self.pnp("records", "list", "--json").json["records"]
        return [(record["draft_number"], scores(record)) for record in records]


@pytest.fixture
def table(client, pnp):
    return Table(client, pnp)


@pytest.mark.parametrize("is_built", [True, False])
def test_neither_an_edit_nor_a_build_nor_a_restart_changes_a_game(table, is_built):
    if is_built:
        table.build()
    table.start()
    before = table.state()
    table.design.edit("Wolff,7", "Wolf,4")
    table.build()
    assert table.state() == before
    table.restart()
    assert (table.state(), table.scores()) == (before, [7, 5])
    assert drafts_in_use(Path("home/playtests.db"), Source("game"))[1].unfinished == 1

    assert (table.save().status_code, table.saved()) == (422, [])
    table.choose("today")
    assert table.scores() == [4, 5] and table.game.form()["palettes"][0][0]["name"] == "Wolf"
    table.save()
    assert table.saved() == [(2, [4, 5])]


def test_an_edit_that_changes_no_score_asks_nothing(table):
    table.build()
    table.design.edit("Wolff", "Wolf")
    table.start()
    table.save()
    assert table.saved() == [(1, [7, 5])]


def test_a_named_draft_asks_nothing_and_a_rematch_keeps_its_cards(table):
    table.build()
    table.design.weaken()
    table.build()
    table.start(draft=1)
    table.save()
    assert table.saved() == [(1, [7, 5])]
    assert Entered(table.web, call(table.web, "rematch", number=1)["key"]).state()["draft"] == 1


def test_a_game_can_be_started_and_saved_while_the_files_are_broken(table):
    table.build()
    Path("game/game.yaml").write_text("decks: [")
    assert call(table.web, "games")["games"][0]["game"] == 0
    table.start()
    assert "be scored" in table.game.questions()
    table.choose(1)
    table.save()
    assert table.saved() == [(1, [7, 5])]


@pytest.mark.parametrize("on_the_phone", [True, False])
def test_a_correction_is_scored_by_the_records_own_draft(table, pnp, on_the_phone):
    if on_the_phone:
        table.start()
        table.save()
    else:
        pnp("check", "-", "--game", "game", "--save", stdin=table.design.tableau)
    table.design.edit("Wolff,7", "Wolf,4")
    table.design.edit("Owl,2", "Owl,30")
    table.build()
    table.reopen()
    table.add(0, table.ids[2])
    assert "other cards" not in table.game.questions()
    table.save()
    assert table.saved() == [(1, [9, 5])]


def test_a_record_whose_draft_is_gone_is_not_rescored_unasked(table):
    table.start()
    table.save()
    shutil.rmtree("game/pnp-drafts")
    table.design.weaken()
    table.build()
    assert "not among this game's drafts" in table.reopen()["warning"]
    table.reopen(draft=1)
    assert "saved with other cards" in table.game.questions()


def test_a_game_whose_draft_is_gone_keeps_its_taps(table):
    table.start()
    shutil.rmtree("game/pnp-drafts")
    table.design.weaken()
    table.build()
    assert table.game.post("state").json["code"] == "draft-lost"
    assert "Its taps are safe" in table.game.call("drafts")["warning"]
    table.choose(1)
    assert table.scores() == [4, 5]


def test_the_choice_on_a_phone(table, serve, phone, usable):
    table.build()
    table.design.weaken()
    page = phone(serve("--game", "game").url)
    page.get_by_role("link", name="your copy").click()
    page.get_by_text("Played with draft 1").click()
    usable(page)
    page.locator("[name=name0]").fill("Aki")
    page.locator("[name=name1]").fill("Ben")
    steps.press(page, "Start the game")
    steps.enter(page, cards=table.ids[0])
    steps.enter(page, 1, cards=table.ids[1])
    steps.scores(page, "7", "5")
    try_to_save(page)
    steps.arrives(page, "/save")
    expect(page.locator(".rival .points")).to_have_text(["7", "5", "4", "5"])
    usable(page)
    page.get_by_role("link", name="Another draft").click()
    expect(page.get_by_role("button", name="Draft 1")).to_be_visible()
    usable(page)
    page.go_back()
    steps.press(page, "We played with draft 1")
    steps.press(page, "Save the game")
    steps.saved_scores(page, 1, "7", "5")

"""Three phones do things in a seeded random order, and a model says what each player entered."""

import itertools
import json
import random

import pytest
from playwright.sync_api import expect

from tests.pnp.web.scorer import steps
from tests.pnp.web.scorer.calling import Entered
from tests.pnp.web.scorer.steps import SOTSUGYO, begin, enter, field, held, join, press, stored

HEARTS = {1: 3, 2: 2, 3: 2, 4: 1, 5: 1}
COLORS = ("blue", "red", "green")


class Player:
    """One person's phone, with what they have meant to enter after each of their steps."""

    def __init__(self, page, seat, rng):
        self.page, self.seat, self.rng, self.color = page, seat, rng, COLORS[seat]
        self.meant, self.online = [(frozenset(), "")], True

    def card(self):
        (cards, tally), value = self.meant[-1], self.rng.randint(1, 5)
        name = f"{self.color.title()} {value}"
        if value not in cards and len(cards) < 4:
            steps.tile(self.page, "scored", f"{self.color}-{value}").tap()
        elif value in cards and name in held(self.page, "scored"):
            steps.take_away(self.page, name)
        else:
            return
        self.meant.append((cards ^ {value}, tally))

    def type_tally(self):
        cards, old = self.meant[-1]
        tally = str(int(old or 9) + 1)
        field(self.page, "own tally").fill(tally)
        self.meant.append((cards, tally))
        if self.online and self.rng.random() < 0.5:
            self.reload()
        else:
            self.page.keyboard.press("Enter")

    def undo(self):
        if self.meant[1:]:
            press(self.page, "Undo")
            self.meant.pop()

    def wander(self):
        enter(self.page, self.rng.randrange(3))
        enter(self.page, self.seat)

    def reload(self):
        if self.online:
            self.page.reload()
            expect(self.page.locator(".game")).to_be_visible()  # loading needs the connection

    def connect(self, online=None):
        self.online = not self.online if online is None else online
        self.page.context.set_offline(not self.online)

    def lose_an_answer(self):
        def lose(route):
            route.fetch()
            route.abort()

        if self.online:
            self.page.route("**/scorer/tap?*", lose, times=1)
            self.card()
            stored(self.page)
            self.page.unroute("**/scorer/tap?*")

    def act(self):
        rare = (self.type_tally, self.undo, self.wander, self.reload, self.connect)
        self.rng.choice((*rare, self.lose_an_answer, *[self.card] * 5))()


def shown(page):
    """Return the numbers of each player's cards on this phone."""
    found = []
    for seat in range(3):
        enter(page, seat)
        found.append([int(name[-1]) for name in held(page, "scored")])
    return found


def save_and_compare(page, pnp):
    page.reload()
    cards = shown(page)
    steps.save(page)
    players = [
        {"name": name, "subject": subject, "scored": {color: values}}
        for (name, subject), color, values in zip(SOTSUGYO.items(), COLORS, cards, strict=True)
    ]
    tableau = json.dumps({"game": "sotsugyo", "players": players})
    checked = [
        player["score"] for player in pnp("check", "-", "--json", stdin=tableau).json["players"]
    ]
    assert checked == [sum(HEARTS[value] for value in values) for values in cards]
    expect(page.locator("article .points")).to_have_text([str(score) for score in checked])
    return cards


def test_no_input_is_lost_and_every_saved_score_is_that_of_the_cards_shown(serve, phone, pnp):
    rng = random.Random(1)
    server, first = begin(serve, phone, "Final tally only")
    pages = [first, join(server, phone, "Aki"), join(server, phone, "Ben")]
    players, game = (
        [Player(page, seat, rng) for seat, page in enumerate(pages)],
        first.url.split("?")[0],
    )
    for _ in range(2):
        for _ in range(16):
            rng.choice(players).act()
        saver, absent, other = rng.sample(players, 3)
        for player in (saver, other):
            player.connect(True)
            stored(player.page)
        absent.connect(False)
        absent.type_tally()
        save_and_compare(saver.page, pnp)
        absent.card()
        absent.connect(True)
        for player in (absent, other):
            steps.arrives(player.page, "/history")
        press(absent.page, "Correct it with them")
        stored(absent.page)
        for player in players:
            player.page.goto(f"{game}?stage=0&seat={player.seat}")
            expect(field(player.page, "own tally")).to_have_value(player.meant[-1][1])
    assert save_and_compare(first, pnp) == [sorted(player.meant[-1][0]) for player in players]


@pytest.mark.parametrize("seed", range(8))
def test_no_change_to_a_year_moves_what_was_said_of_the_final_table(seed, client):
    rng, web, ids = random.Random(seed), client(), map(str, itertools.count())
    game = Entered.start(web)
    views, said = game.state()["views"], {}

    def tap(stage, seat, op, zone, value):
        """The phone shows `views`, which may be out of date."""
        sent = {"id": next(ids), "stage": stage, "seat": seat}
        sent["base"] = views[str(stage)][str(seat)]["base"]
        return [game.tap(op, zone, value, str(seat), **sent) for _ in range(rng.choice((1, 1, 2)))][
            -1
        ]

    for _ in range(40):
        seat, stage = rng.randrange(3), rng.choice((0, 1, 1, 2))
        card = f"{rng.choice(COLORS)}-{rng.randint(2, 5)}"
        if stage:
            op = rng.choice(("add", "add", "remove"))
            state = tap(stage, seat, op, "upright", card)
            if op == "add" and rng.random() < 0.3:
                state = tap(stage, seat, "undo", "", None)
        else:
            if seat not in said:
                said[seat] = list(views["0"][str(seat)]["cards"].get("scored", []))
                tap(0, seat, "set", "claimed", 5)
            state = tap(0, seat, "remove" if card in said[seat] else "add", "scored", card)
            (said[seat].remove if card in said[seat] else said[seat].append)(card)
        views = state["views"] if rng.random() < 0.6 else views
        for seat, cards in said.items():
            assert sorted(state["views"]["0"][str(seat)]["cards"].get("scored", [])) == sorted(
                cards
            )

"""Sotsugyo's turn, and each effect on it, from positions set up by hand."""

from dataclasses import replace
from random import Random

import pytest

from playtest.engine import IllegalActionError
from playtest.games.sotsugyo.actions import (
    AddCard,
    Discard,
    GroupLesson,
    Guidance,
    PrivateLesson,
    Reschedule,
    Settle,
)
from playtest.games.sotsugyo.engine import SotsugyoEngine
from playtest.games.sotsugyo.state import GameState
from rules.loading import load_game
from rules.sotsugyo import effects
from rules.sotsugyo.box import Study, read_box

BOX = read_box(load_game("sotsugyo"))
COLORS = {"b": "blue", "r": "red", "w": "white", "y": "yellow", "g": "green", "e": "purple"}
NOTHING = effects.CutoffChange(change=0)


def cards(text):
    return [Study(COLORS[word[0]], int(word[1:] or 0)) for word in text.split()]


def card(text):
    return cards(text)[0]


def position(
    schedule="b1 b4 r2 e",
    hand="b5 r3 e",
    rule=None,
    skill=None,
    then="",
    broken=NOTHING,
    won=NOTHING,
):
    """Set up a game of four players, with P1 to act.

    `rule` is in force and P1 has `skill`. The next break gives the rule `broken` and the skill
    `won`.
    """
    rules = {key: item._replace(effect=NOTHING) for key, item in BOX.rules.items()}
    skills = {key: item._replace(effect=NOTHING) for key, item in BOX.skills.items()}
    for breaks, key, effect in (
        (rules, "red-1", rule),
        (skills, "red-1", skill),
        (rules, "green-1", broken),
        (skills, "green-1", won),
    ):
        breaks[key] = breaks[key]._replace(effect=effect or NOTHING)
    state = GameState(replace(BOX, rules=rules, skills=skills), 4, Random(1))
    state.rules, state.break_pile = ("red-1",), ["green-2", "green-1"]
    state.seats[0] = state.seats[0]._replace(skills=("red-1",))
    others = "w1 w2 w3 " * 3
    state.deck = (cards(f"{hand} {others} {schedule} {then}") + cards("y1 y2 g1 g2 " * 20))[::-1]
    return state


def act(state, *actions):
    for action in actions:
        state.apply(action)
    return state


def refused(state, action):
    before = state.view()
    with pytest.raises(IllegalActionError) as error:
        state.apply(action)
    assert state.view() == before
    return error.value.rule.en


def test_set_up():
    for players, deck, rules in ((3, 60, 1), (4, 70, 0)):
        state = GameState(BOX, players, Random(5))
        view = state.view()
        assert len(state.deck) + sum(map(len, state.hands)) + len(view.schedule) == deck
        assert (len(state.promotion), len(state.rules), len(state.skills_aside)) == (30, rules, 15)
        numbers = [BOX.subjects[seat.subject] for seat in view.seats]
        assert numbers[0] == min(numbers)


def test_a_private_lesson_takes_a_colour_and_may_place_one_marker():
    state = act(position(), PrivateLesson("blue", True))
    assert (state.seats[0].upright, state.seats[0].markers) == ({"blue": (1, 4)}, ("blue",))
    assert state.view().schedule == tuple(cards("r2 e y1 y2"))
    assert "on the schedule" in refused(position(), PrivateLesson("green"))
    assert "only on a student" in refused(position(), PrivateLesson("purple", True))


def test_a_group_lesson_takes_the_lowest_of_each_colour_or_by_a_rule_the_highest():
    assert act(position(), GroupLesson()).seats[0].upright == {"blue": (1,), "red": (2,)}
    assert act(position(rule=effects.GroupHighest()), GroupLesson()).seats[0].upright == {
        "blue": (4,),
        "red": (2,),
    }


def test_guidance_is_once_a_turn_and_ends_rescheduling():
    first, second = Guidance(card("b5"), card("r2")), Guidance(card("r3"), card("b1"))
    state = act(position(), first)
    assert (state.view().hand, state.view().schedule) == (
        tuple(cards("r2 r3 e")),
        tuple(cards("b1 b4 b5 e")),
    )
    assert "once a turn" in refused(state, second)
    assert "before guidance" in refused(state, Reschedule())
    assert act(position(skill=effects.ExtraGuidance(times=1)), first, second).view().hand == tuple(
        cards("r2 b1 e")
    )


def test_rescheduling():
    state = act(position(), Reschedule())
    assert state.view().schedule == tuple(cards("y1 y2 g1 g2"))
    assert "as often as the year allows" in refused(state, Reschedule())
    assert act(position("e e e b1"), Reschedule()).seats[0].rescheduled == 0
    assert (
        act(position(rule=effects.FreeReschedule(events=1)), Reschedule()).seats[0].rescheduled == 0
    )
    refused(
        act(position(skill=effects.ExtraReschedule(times=2)), *[Reschedule()] * 3), Reschedule()
    )


def test_a_longer_schedule_is_for_its_owner_or_for_all():
    longer = effects.LongerSchedule(cards=1)
    for state, sizes in ((position(skill=longer), [5, 4]), (position(rule=longer), [5, 5])):
        assert [
            len(state.view().schedule),
            len(act(state, PrivateLesson("blue")).view().schedule),
        ] == sizes


def test_two_events_make_a_break_whose_rule_replaces_its_students():
    state = act(position("e e b1 b2", then="e e"), PrivateLesson("purple"))
    assert (state.seats[0].events, state.seats[0].skills, state.rules) == (
        (),
        ("red-1", "green-1"),
        ("red-1", "green-1"),
    )
    act(state, PrivateLesson("purple"))
    assert (state.rules, state.seats[0].skills[-1], state.seats[1].skills) == (
        ("red-1", "green-2"),
        "green-1",
        ("green-2",),
    )


def test_with_no_break_rule_left_the_events_are_only_discarded():
    state = position("e e b1 b2")
    state.break_pile = []
    assert act(state, PrivateLesson("purple")).seats[0][3:6] == ((), (), ("red-1",))


def test_a_hand_limit_applies_at_once():
    state = act(position("e e b1 b2", won=effects.HandLimit(change=2)), PrivateLesson("purple"))
    assert list(map(len, state.hands)) == [5, 3, 3, 3]
    state = act(position("e e b1 b2", broken=effects.HandLimit(change=-1)), PrivateLesson("purple"))
    assert "down to your hand limit" in refused(state, GroupLesson())
    act(state, Discard(card("b5")), *[Discard(card("w1"))] * 3)
    assert (list(map(len, state.hands)), state.current) == ([2, 2, 2, 2], 1)


@pytest.mark.parametrize(
    ("skill", "lesson", "offered"),
    [
        (effects.PrivateExtra(cards=1), PrivateLesson("blue"), "b5 r3"),
        (effects.PrivateExtra(cards=1), GroupLesson(), ""),
        (effects.ShortLesson(cards=2), PrivateLesson("blue"), "b5 r3 e"),
        (effects.ShortLesson(cards=2), GroupLesson(), ""),
        (effects.EventStudy(up_to=3), GroupLesson(), "r3"),
        (effects.EventStudy(up_to=3), PrivateLesson("blue"), ""),
    ],
)
def test_effects_that_add_a_hand_card(skill, lesson, offered):
    state = act(position(skill=skill), lesson)
    assert [a.card for a in state.legal_actions() if isinstance(a, AddCard) and a.card] == cards(
        offered
    )
    if offered:
        added = card(offered)
        assert added.value in act(state, AddCard(added)).seats[0].upright[added.color]
        assert added not in state.hands[0]


def test_two_cards_may_follow_a_private_lesson():
    state = act(
        position(skill=effects.PrivateExtra(cards=2)),
        PrivateLesson("blue"),
        AddCard(card("b5")),
        AddCard(card("r3")),
    )
    assert (state.seats[0].upright, state.current) == ({"blue": (1, 4, 5), "red": (3,)}, 1)


def test_an_added_event_can_make_a_break():
    state = act(position(skill=effects.ShortLesson(cards=3)), GroupLesson(), AddCard(card("e")))
    assert state.seats[0].skills == ("red-1", "green-1")


def test_events_draw_cards():
    assert act(position(rule=effects.EventDraw(cards=1)), GroupLesson()).hands[0] == cards(
        "b5 r3 e y1"
    )
    assert len(act(position(rule=effects.EventDraw(cards=1)), PrivateLesson("red")).hands[0]) == 3


def to_next_year(state):
    while state.view().year == 1:
        state.apply(state.legal_actions()[0])
    return state


def test_a_year_end_discards_hands_unless_they_are_kept_and_adds_promotion_cards():
    kept, plain = to_next_year(position(rule=effects.KeepHand())), to_next_year(position())
    assert kept.hands[0] == cards("b5 r3 e") != plain.hands[0]
    assert (len(plain.promotion), plain.discards, len(plain.year_ends)) == (15, [], 1)


def test_the_settlement_is_the_checkers():
    """Check that P1's blue 1 and 4 miss the cutoff of 7, but reach one that a skill lowers to 5."""
    for skill, wanted in (
        (None, Settle("blue", (), (1,))),
        (effects.CutoffChange(change=-2), Settle("blue", (1, 4), ())),
    ):
        state = act(position(skill=skill), PrivateLesson("blue"))
        while not isinstance(state.legal_actions()[0], Settle):
            state.apply(GroupLesson())
        assert state.legal_actions()[0] == wanted
        assert "no more of this colour" in refused(state, Settle("blue", (5,), ()))


def test_a_bot_cannot_see_other_hands_or_the_deck():
    first, second = position(), position()
    second.legal_actions()
    second.hands[1] = cards("r5 r5 r4")
    second.deck.reverse()
    second.break_pile.reverse()
    assert first.view() == second.view()


def test_bots_held_to_one_kind_of_lesson_keep_to_it():
    for kind, other in (("private", "group"), ("group", "private")):
        state, bot = GameState(BOX, 3, Random(2)), SotsugyoEngine(BOX.game).bots[f"{kind}-only"]()
        while not state.over:
            state.apply(bot(state.view(), state.legal_actions(), Random(0)))
        assert (state.counts[f"lesson-{kind}"], state.counts[f"lesson-{other}"]) == (27, 0)


def test_a_subjects_seat_is_taken_out_of_its_win_rate(pnp):
    """Compare Japanese with the first seat alone, since that subject always starts."""
    run = pnp(
        "simulate",
        "--game",
        "sotsugyo",
        "--players",
        3,
        "--games",
        20,
        "--bot",
        "random",
        "--trial-games",
        0,
        "--jobs",
        1,
        "--json",
    ).json
    plain, aside = (run[key][0] for key in ("roles", "roles_seat_aside"))
    assert plain["id"] == "japanese"
    assert aside["win_rate"] == pytest.approx(
        plain["win_rate"] - run["seats"][0]["win_rate"] + 1 / 3, abs=1e-5
    )

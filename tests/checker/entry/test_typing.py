"""Test that all ways of typing a tableau mean the same, and that ambiguous ones are refused."""

from contextlib import suppress
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from checker.entry.answers import Answers
from checker.entry.questions import Step, asked
from checker.entry.tableau_writer import as_json, as_yaml
from checker.tableau.form_fields import ADJUSTMENTS
from components.files.pasted_yaml import parse_typed
from components.files.yaml_reader import parse_document
from components.problems import PnpError
from rules.loading import load_game
from rules.tableau.keys import PROSE
from rules.tableau.typed_lists import phrases

COLORS = {"blue": "青", "red": "赤", "white": "白", "yellow": "黄", "green": "緑"}
WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}
KEYBOARD = "bwfa123 　-ー,、:：[]［］{}｛｝#＃\"'\n青火色|&*"
JAPANESE = """ゲーム：卒業
プレイヤー：
－　名前：［Ａ］、あき：２　＃１
　　教科：数学　＃ 教師カード
　　横倒し：｛青色：［１、３］、赤：２｝
　　申告：７点
－　｛名前：No、教科：理科、横倒し：｛白：１、５、緑：４｝｝
－　名前：007
　　教科：国語
"""


@cache
def answers_for(game):
    return Answers(load_game(game), "final")


@pytest.fixture
def score(pnp):
    """Check a game given one line about its first player; return their score, or problem codes."""

    def run(line):
        rumble = line.startswith(("ki", "mana", "treasures"))
        game, key, roles = ("sotsugyo", "subject", ("math", "science", "social"))
        if rumble:
            game, key, roles = ("rumble-seed", "disciple", ("fire", "water", "wind"))
        seats = [f"- name: {role}\n  {key}: {role}" for role in roles]
        text = "\n".join([f"game: {game}", "players:", seats[0], f"  {line}", *seats[1:]])
        result = pnp("check", "-", "--json", stdin=text.encode())
        return result.codes if result.code else result.json["players"][0]["score"]

    return run


@pytest.mark.parametrize(
    "cards",
    [
        "{blue: [1, 3], red: [2]}",
        "{Blue: 1 3, RED: 2}",
        "{青: １、３, 赤色: ２}",
        "{blue:[１、３],red:2}",
        "｛青：「１、３」、赤：２｝",
        "\n    blue: 1, 3\n    red: 2",
        "b13 r2",
        "{b: 1 3, r: 2}",
        "b1r2b3",
        "青１３　赤２",
        "青：１、３、赤：２",
        "[blue-1, blue 3, r2]",
    ],
)
def test_blue_1_blue_3_and_red_2_have_seven_hearts(score, cards):
    assert score(f"scored: {cards}") == 3 + 2 + 2


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("skills: b1 Plot Twist encore", "skills: [blue-1, white-2, red-3]"),
        ("skills: 青１、どんでん返し", "skills: [blue-1, white-2]"),
        ("skills: Plot Twist.", "skills: [white-2]"),
        ("skills: なし", "skills: []"),
        ("ki: 2256 1f", "ki: [2, 2, 5, 6, 1-fire]"),
        ("ki: 1火、火1、１ー水", "ki: [1-fire, 1-fire, 1-water]"),
        ("ki: 1 fire 2 1wa5", "ki: [1-fire, 2, 1-water, 5]"),
        ("treasures: Cloud Shoes jade gourd", "treasures: [cloud-shoes, jade-gourd]"),
    ],
)
def test_a_list_on_one_line(score, typed, plain):
    assert isinstance(score(plain), int)
    assert score(typed) == score(plain)


@pytest.mark.parametrize("typed", ["f3 wa1", "火３、水１", "3 fire, 1 water", "fire: 3; water: 1"])
def test_mana_shorthand(typed):
    form = answers_for("rumble-seed")
    assert form.read(Step(form.holds.by_key["mana"], 0), typed) == ({"fire": 3, "water": 1}, [])


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("mana: w1", "unknown-element"),
        ("mana: f1 火2", "duplicate-key"),
        ("mana: f-1", "bad-value"),
        ("mana: f1 2", "bad-value"),
        ("ki: 22", "unknown-card"),
        ("ki: 2 1 5", "missing-element"),
        ("ki: 1w", "unknown-card"),
        ("scored: {blue: 13}", "unknown-card"),
        ("scored: {blu: 1}", "unknown-color"),
        ("scored: 13", "bad-value"),
        ("scored: b1 r", "bad-value"),
        ("skills: b1 Plot Twst", "unknown-card"),
        ("教科: english", "duplicate-key"),
    ],
)
def test_nothing_is_guessed(score, line, code):
    assert score(line) == [code]


def test_words_that_group_in_two_ways_are_not_read():
    assert phrases("a b c", {"a", "c", "a b", "b c"}.__contains__) is None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp932"])
def test_a_tableau_from_a_japanese_keyboard(pnp, encoding):
    Path("t.yaml").write_bytes(JAPANESE.replace("\n", "\r\n").encode(encoding))
    players = pnp("check", "t.yaml", "--json").json["players"]
    assert [(p["name"], p["score"], p["claimed"]) for p in players] == [
        ("［Ａ］、あき：２　＃１", 7, 7),
        ("No", 3 + 1 + 1, None),
        ("007", 0, None),
    ]


def test_a_code_fence_is_ignored_and_lines_keep_their_numbers():
    document = parse_typed("```yaml\ngame: sotsugyo\n```\n", "t")
    assert (document.data, document.place("game").line) == ({"game": "sotsugyo"}, 2)


def test_wide_spaces_may_stand_in_for_single_ones():
    text = "players:\n  - name: A\n    claimed: 1\n".translate(WIDE)
    assert len(parse_typed(text, "t").data["ｐｌａｙｅｒｓ"][0]) == 2


def test_quotes_comments_and_block_text_are_left_alone():
    text = 'a: "x：［1、2］" # ｛\nnote: |\n  x：［1、\n  ー y\nb: &k [it\'s, 1:30]\nc: *k\n'
    assert parse_typed(text, "t", PROSE) == parse_document(text, "t")


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize(
    ("command", "options", "key", "roles"),
    [
        ("check", ("sotsugyo", "--players", 4), "subject", "math science social english"),
        ("check", ("rumble-seed",), "disciple", "fire water wind"),
        ("settle", ("sotsugyo", "--year", 2), "subject", "math science social"),
    ],
)
def test_a_blank_is_valid_once_filled_in(pnp, lang, command, options, key, roles):
    text = pnp("blank", "--lang", lang, "--game", *options).out
    assert set(pnp(command, "-", "--json", stdin=text).codes) == {"missing-key"}
    for role in roles.split():
        text = text.replace("- name:", f"- Name: {role}", 1)
        text = text.replace(f"  {key}:", f"  {key.title()}: {role}", 1)
    run = pnp(command, "-", "--json", stdin=text)
    assert (run.code, len(run.json["players"])) == (0, len(roles.split()))


@pytest.mark.parametrize("option", [("--players", 5), ("--year", 4), ("--year", 0)])
def test_a_blank_fits_the_game(pnp, option):
    run = pnp("blank", "--game", "sotsugyo", *option)
    assert (run.code, run.out) == (2, "")


@given(
    st.dictionaries(st.sampled_from(list(COLORS)), st.lists(st.integers(1, 5), min_size=1)),
    st.sampled_from([lambda c: c[0], str.upper, COLORS.get, lambda c: COLORS[c] + "色"]),
    st.sampled_from(["", " ", ",", "、"]),
    st.booleans(),
)
def test_shorthand_round_trip(rows, name, gap, wide):
    text = gap.join(name(color) + gap.join(map(str, row)) for color, row in rows.items())
    form = answers_for("sotsugyo")
    step = Step(form.holds.by_key["scored"], 0)
    expected = {color: sorted(row) for color, row in rows.items()}
    assert form.read(step, text.translate(WIDE) if wide else text) == (expected or None, [])
    for echo in form.field(step).show(expected):
        assert form.read(step, echo) == (expected or None, [])


@given(st.text(KEYBOARD) | st.text(), st.sampled_from(["sotsugyo", "rumble-seed"]))
def test_any_answer_is_read_or_refused(text, game):
    form = answers_for(game)
    for question in (*asked(form.holds, "final"), ADJUSTMENTS):
        value, problems = form.read(Step(question, 0), text)
        if value is not None:
            assert not problems and any(form.field(Step(question, 0)).show(value))


@given(st.text(KEYBOARD))
def test_any_punctuation_is_parsed_or_refused(text):
    with suppress(PnpError):
        parse_typed(text, "t", PROSE)


@given(st.text(KEYBOARD, min_size=1), st.sampled_from([as_yaml, as_json]))
def test_a_saved_name_is_read_back_unchanged(name, write):
    data = {"players": [{"name": name, "adjustments": [{"note": name}]}]}
    assert parse_typed(write(data), "t", PROSE).data == data

from itertools import accumulate

import budoux
import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.problems import InputError
from layout.text.line_break import may_break
from layout.text.markup.parser import Emphasis, Span, escape, parse
from layout.text.phrases import starts_phrase
from tests.fonts import BUNDLED, advance
from tests.typesetting import EM, fit, lines

PARSER = budoux.load_default_japanese_parser()
JAPANESE = BUNDLED / "BIZUDPGothic-Regular.ttf"
NEVER_FIRST = "’”)）〕]］}｝〉》」』】、。,.，．!?！？・:;：；‐–〜～ー々ゝゞヽヾぁっゃゅょァッャ"
NEVER_LAST = "‘“(（〔[［{｛〈《「『【"


@pytest.mark.parametrize("char", NEVER_FIRST)
def test_closing_marks_never_start_a_line(char):
    assert not may_break(f"漢{char}漢", 1)
    assert not may_break(f"a {char}漢", 2)


@pytest.mark.parametrize("char", NEVER_LAST)
def test_opening_marks_never_end_a_line(char):
    assert not may_break(f"漢{char}漢", 2)


@pytest.mark.parametrize(
    "whole",
    [
        "Sotsugyo",
        "+12",
        "−3",
        "¥1,200",
        "$3.50",
        "15%",
        "3枚",
        "１０点",
        "……",
        "——",
        "5 VP",
        "don't",
    ],
)
def test_what_is_never_split(whole):
    assert not any(may_break(f"漢{whole}漢", index) for index in range(2, len(whole) + 1))


def test_japanese_breaks_between_phrases():
    assert lines("手札の上限が増える効果を使います。", 9) == [
        "手札の上限が増える",
        "効果を使います。",
    ]
    assert lines("手札の上限が増える効果を使います。", 8)[0] == "手札の上限が"


@given(
    st.lists(
        st.sampled_from(["今日", "は", "天気", "です", "。", "カードを", "2枚", "引く", "の", "A"]),
        max_size=12,
    )
)
def test_phrases_are_those_of_budoux(parts):
    text = "".join(parts)
    starts = set(accumulate(map(len, PARSER.parse(text))))
    assert [n for n in range(1, len(text)) if starts_phrase(text, n)] == sorted(
        starts - {len(text)}
    )


def test_a_phrase_wider_than_the_line_is_still_set():
    assert lines("国際連合安全保障理事会", 4) == ["国際連合", "安全保障", "理事会"]


def test_each_script_breaks_by_its_own_rules():
    assert lines("山札 から Dragon を引く", 30) == ["山札 から Dragon を引く"]
    assert "Dragon" in lines("山札からDragonを引く", 4.5)


def test_text_shrinks_before_it_fails():
    (mark,) = fit("一二三四五六七八九十", 8, height=EM, min_size=7)
    assert mark.size == 8  # ten full-width characters in eight ems of 10 pt
    with pytest.raises(InputError, match="does not fit"):
        fit("一二三四五六七八九十一二", 8, height=EM, min_size=7)


def test_markup():
    assert parse("a **b{icon:heart}** c") == [
        Span("a "),
        Span("b", Emphasis(bold=True)),
        Span("heart", Emphasis(bold=True), icon=True),
        Span(" c"),
    ]
    for typed in ("2 ** 3 ** 4", "****", "**open", "{heart}", "<q>x</q>", "a\\b"):
        assert "".join(span.text for span in parse(typed)) == typed


@given(st.text("ab *{}\\:icon", max_size=30))
def test_escaped_text_is_never_markup(text):
    spans = parse(escape(text))
    assert "".join(span.text for span in spans) == text.strip()
    assert not any(span.emphasis.bold or span.icon for span in spans)


@given(
    st.lists(
        st.sampled_from(["手札", "を", "「", "」", "。", "カード", "っ", " ", "card", "+2", "\n"]),
        max_size=40,
    ),
    st.integers(4, 15),
)
def test_wrapping_loses_nothing_and_stays_in_the_box(parts, ems):
    text = "".join(parts)
    try:
        found = lines(text, ems, lang="ja")
    except InputError as error:
        assert "one word is wider" in str(error)
        return
    assert "".join("".join(found).split()) == "".join(text.split())
    assert all(advance(JAPANESE, line) <= ems + 1e-6 for line in found)

"""Where each script ends a line."""

from contextlib import suppress
from itertools import accumulate

import pytest
from pytest import approx

from components.problems import InputError
from tests import fonts
from tests.typesetting import lines, measure


def breaks(text, lang="en"):
    """Return every first line of `text`, as its box grows by half an em at a time."""
    found = set()
    for halves in range(2, int(2 * measure(text, lang).offsets[-1]) + 1):
        with suppress(InputError):
            found.add(lines(text, halves / 2, lang=lang)[0])
    return found - {text}


def test_thai_breaks_between_words(noto):
    words = ["ฉัน", "รัก", "ภาษา", "ไทย", "และ", "แมว"]
    text = "".join(words)
    for ems in (4, 5, 6, 7, 8):
        found = lines(text, ems, lang="th")
        assert len(found) > 1 and set(accumulate(found)) <= set(accumulate(words))


def test_thai_never_strands_a_vowel_or_a_tone_mark(noto):
    text = "ผู้เล่นที่มีน้ำมากที่สุดเป็นผู้ชนะ"
    for line in breaks(text, "th"):
        assert (
            line[-1] not in "เแโใไ"
            and text[len(line)] not in "ะาำ\u0e31\u0e35\u0e38\u0e39\u0e47\u0e48\u0e49"
        )


def test_korean_breaks_at_spaces_and_in_a_word_only_if_it_must(noto):
    assert lines("카드를 두 장 버립니다", 7.5, lang="ko") == ["카드를 두 장", "버립니다"]
    assert lines("상대방에게서", 4, lang="ko") == ["상대방에", "게서"]


def test_chinese_fills_its_lines_and_keeps_punctuation_with_its_word(noto):
    assert lines("然后从牌库顶抽两张牌", 4.1, lang="zh") == ["然后从牌", "库顶抽两", "张牌"]
    assert lines("弃一张牌，然后", 4.1, lang="zh") == ["弃一张", "牌，然后"]
    assert lines("你获得「护盾」", 4.1, lang="zh") == ["你获得", "「护盾」"]


def test_french_punctuation_stays_with_its_word():
    assert breaks("Il dit « oui » à tous !", "fr") == {
        "Il dit",
        "Il dit « oui »",
        "Il dit « oui » à",
    }


def test_german_quotes_point_the_other_way():
    assert "Sagen" in breaks("Sagen »ja« dazu", "de")


@pytest.mark.parametrize("glue", "\xa0\u202f\u2011\u2060")
def test_what_never_breaks(glue):
    assert breaks(f"some re{glue}roll") == {"some"}


@pytest.mark.parametrize("mark", "- \u200b\xad")
def test_what_allows_a_break(mark):
    assert f"some re{mark}".strip(" ") in breaks(f"some re{mark}rolling")


@pytest.mark.parametrize("unseen", "\xad\u200b\u2060\ufe0e\ufe0f")
def test_an_invisible_character_takes_no_room(unseen):
    assert measure(f"n{unseen}n").offsets[-1] == approx(measure("nn").offsets[-1])


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("Donau\xaddampf\xadschiff", ["Donaudampf-", "schiff"]),
        ("Donau\xaddampf", ["Donaudampf"]),
        (
            "Donau\xaddampfer\xads\xadx",
            ["Donau-", "dampfersx"],
        ),  # 12 letters fit, but no hyphen too
    ],
)
def test_a_soft_hyphen_shows_only_at_the_end_of_a_line(card, typed, seen):
    # At 20 pt the box holds 12 of these letters.
    assert card(typed, "--font", fonts.write_font("boxes.ttf"), size=20).lines == seen

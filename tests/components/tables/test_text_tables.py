import csv
import io
import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from components import limits
from components.files.encodings import decode
from components.language import Text
from components.problems import PnpError
from components.tables.vocabulary import field_headings, meanings_of
from rules.loading import load_game

shared_folder = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def load(content):
    Path("cards.csv").write_bytes(content.encode() if isinstance(content, str) else content)
    return load_game("cards.csv")


@pytest.mark.parametrize(
    "content",
    [
        "Name,QTY\nA,2\nB,\n",
        "```csv\ncount,name\n2E+00,A\n1.0,B\n```\n",
        "枚数;カード名\r\n２枚;A\r\n;B\r\n",
        "sep=;\ntitle;copies\nA;2\nB\n",
        "My cards, draft 2\n\n\tname\t\tcount\n\tA\t\t2\n\t\t\t\n\tB\t\t1\n",
        "Card,\nname,count\nA,2\nname,count\nB,1\nTotal,3\n",
        'name, count\n"A", 2\nB, 1,,\n',
    ],
)
def test_forms_of_one_table(content):
    assert [(c.fields["title"], c.count) for c in load(content).cards()] == [("A", 2), ("B", 1)]


def test_a_single_column_is_never_split():
    cards = load('text\nRun, hide; wait\n"Go!" she said\n"a, b"\nEffect\n').cards()
    assert [c.fields["text"] for c in cards] == [
        "Run, hide; wait",
        '"Go!" she said',
        "a, b",
        "Effect",
    ]


@pytest.mark.parametrize("header", ["title_en,title_ja", "Name,title (ja)", "名前（英語）,名前"])
def test_translations(header):
    assert next(load(f"{header}\nFire,火\n").cards()).fields == {"title": Text("Fire", "火")}


@pytest.mark.parametrize(("second", "kept"), [("name", "name"), ("title", "title B")])
def test_columns_that_mean_the_same_are_both_kept(second, kept):
    game = load(f"title,{second},cost,value\nA,B,1,2\n")
    assert next(game.cards()).fields == {"title": "A", kept: "B", "cost": "1", "value": "2"}
    assert [warning.code for warning in game.warnings] == ["duplicate-column"]


@pytest.mark.parametrize(
    ("content", "code", "problems"),
    [
        ("", 1, ["no-cards"]),
        ("title\n", 1, ["no-cards"]),
        ("title,count\nA,0\n", 1, ["no-cards"]),
        ("foo,bar\n1,2\n", 1, ["no-card-columns"]),
        (
            'title,count\n"A,1\nB,x\nC,1,2\n"D",#REF!\n',
            1,
            ["unclosed-quote", "extra-cells", "formula-error", "bad-count"],
        ),
        (b"\x01\x02\x03\xff" * 30, 2, ["encoding"]),
        (b"title\n\xe9\0\n", 2, ["encoding"]),
        ("title\n" + "a\n" * (limits.CARDS + 1), 2, ["over-limit"]),
        ("title" + ",a" * 300, 2, ["over-limit"]),
    ],
    ids=range(9),
)
def test_refusals(listed, content, code, problems):
    run = listed(content)
    assert (run.code, run.codes) == (code, problems)


def test_options_settle_what_is_ambiguous(listed):
    run = listed("title\n輸\n".encode("cp932"), "--encoding", "shift_jis", name="[案] 1.txt")
    assert (run.json["game"], run.json["components"][0]["title"]) == ("[案] 1", "輸")
    assert listed("title\nA\n", "--encoding", "zlib").code == 2


@pytest.mark.parametrize(
    "text",
    ["it’s", "Pokémon", "Über", "wait—go", "a–b", "“Go” now", "été", "×2", "Größe", "œuf", "l’été"],
)
def test_western_text(text):
    assert decode(f"title\n{text}\n".encode("cp1252"), "f").text == f"title\n{text}\n"


@pytest.mark.parametrize(
    "text",
    ["火球", "HP回復", "剣", "ドラゴン", "魔法", "勇者A", "攻撃+1"],
)
def test_japanese_text(text):
    assert decode(f"title\n{text}\n".encode("cp932"), "f").text == f"title\n{text}\n"


def test_a_heading_that_is_repeated_beside_a_better_one_keeps_both_columns():
    (card,) = load("title,text,effect,Effect\nOtter,Swim.,Draw one.,Discard two.\n").cards()
    assert set(card.fields.values()) == {"Otter", "Swim.", "Draw one.", "Discard two."}


def test_made_up_ids_outlast_reordering_and_editing():
    def ids(*rows):
        return {c.id: c.fields["title"] for c in load("\n".join(["title,text", *rows])).cards()}

    before = ids("火,a", "B,b", "B,b", "B,c")
    assert len(before) == 4
    assert before == ids("B,c", "B,b", "火,edited", "B,b")
    assert all(re.fullmatch(r"[a-z]\w{5}(-2)?", made) for made in before)


def test_a_folder_keeps_its_own_column_names():
    Path("game.yaml").write_text("decks: [{id: d, table: t.csv, cards: [{title: B}]}]")
    Path("t.csv").write_text("name;qty\nA;2\n")
    deck = load_game(".").decks[0]
    assert deck.columns == {"name": ("title", "name"), "qty": ("count", "qty")}
    assert deck.cards[0].fields == {"title": "A", "name": "A", "qty": "2"}
    assert all(card.id for card in deck.cards)


@pytest.mark.parametrize("field", field_headings())
def test_a_fields_usual_headings_mean_a_part_that_can_fill_it(field):
    parts = {"value": {"value", "cost", "stat"}, "count": {"count", "likely_count"}}
    wanted = parts.get(field, {field})
    assert [word for word in field_headings()[field] if wanted.isdisjoint(meanings_of(word))] == []


cell = st.text('ab火é7,;\t"\n {}<&', min_size=1).map(str.strip).filter(bool)


@shared_folder
@given(
    st.lists(st.tuples(cell, cell), min_size=1),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_round_trip(rows, delimiter, encoding):
    csv.writer(out := io.StringIO(), delimiter=delimiter).writerows([("title", "text"), *rows])
    cards = load(out.getvalue().encode(encoding)).cards()
    assert [(card.fields["title"], card.fields["text"]) for card in cards] == rows


@shared_folder
@given(
    st.binary()
    | st.lists(st.sampled_from(["title", "name", "qty", "_ja", "_en", "x", "2", *',,;"\n\n'])).map(
        "".join
    )
)
def test_no_traceback(content):
    with suppress(PnpError):
        load(content)

"""Test how text that is not Unicode is read."""

from pathlib import Path

import pytest

from components.files.encodings import decode
from components.problems import FileError
from components.tables.sheets import read_sheets

ROWS = {
    "cp1250": ["Łąka", "Weź kartę i połóż ją na stole"],
    "cp1251": ["Лес", "Возьмите карту из колоды"],
    "cp1252": ["Cœur", "Piochez une carte, c’est déjà gagné"],
    "cp1253": ["Δάσος", "Τραβήξτε μια κάρτα από την τράπουλα"],
    "cp932": ["髙い塔", "山札からカードを①枚引く。"],
    "cp949": ["숲", "덱에서 카드를 한 장 뽑습니다"],
    "gb18030": ["森林", "从牌堆里抽一张牌，然后弃掉一张手牌"],
}


def read(row, written, stated=None):
    Path("t.csv").write_bytes(f"title;text\r\n{';'.join(row)}\r\n".encode(written))
    (sheet,) = read_sheets(Path("t.csv"), stated, None, [])
    return sheet.grid.lines[-1][1], sheet.encoding


@pytest.mark.parametrize("encoding", ROWS)
def test_a_table_is_read_and_its_encoding_named(encoding):
    assert read(ROWS[encoding], encoding) == (ROWS[encoding], encoding)


@pytest.mark.parametrize(
    ("written", "stated"),
    [("utf-8", None), ("utf-8-sig", None), ("utf-16", None), ("koi8-r", "koi8-r")],
)
def test_no_encoding_is_named_unless_it_was_detected(written, stated):
    assert read(ROWS["cp1251"], written, stated) == (ROWS["cp1251"], "")


@pytest.mark.parametrize("encoding", ROWS)
def test_a_guess_is_a_warning_that_quotes_a_word(pnp, encoding):
    title, text = ROWS[encoding]
    Path("t.csv").write_bytes(f"title;text\r\n{title};{text}\r\n".encode(encoding))
    run = pnp("list", "--game", "t.csv", "--json")
    (problem,) = run.json["problems"]
    assert (run.code, problem["code"], problem["line"]) == (0, "guessed-encoding", 2)
    assert f"guessed {encoding} and read '{title}'" in problem["message"]


@pytest.mark.parametrize("variant", [[], ["--variant", "short"]])
def test_a_manifest_and_its_list_of_cards_each_have_their_warning(pnp, variant):
    manifest = "title: Лес и река\ndecks: [{id: d, table: d.yaml}]\nvariants: {short: {}}\n"
    Path("game.yaml").write_bytes(manifest.encode("cp1251"))
    Path("d.yaml").write_bytes("- title: Crème brûlée\n".encode("cp1252"))
    problems = pnp("list", "--game", ".", *variant, "--json").json["problems"]
    assert [(p["file"], p["value"]) for p in problems] == [
        ("game.yaml", "Лес"),
        ("d.yaml", "Crème"),
    ]


def test_a_wrong_guess_is_quoted_as_it_was_read():
    decoded = decode("title\n竜\n".encode("cp932"), "t.csv")
    assert decoded.warnings[0].value == decoded.text.split()[1]


def test_the_quoted_word_may_lie_far_into_a_file():
    text = "title\n" + "Plain card\n" * 30_000 + "Pokémon\n"
    (warning,) = decode(text.encode("cp1252"), "t.csv").warnings
    assert (warning.value, warning.place.line) == ("Pokémon", 30_002)


def test_a_damaged_file_with_a_byte_order_mark_is_refused():
    with pytest.raises(FileError) as raised:
        decode("title\n青井しずく\n".encode("utf-8-sig") + b"\xff\n", "t.csv")
    assert raised.value.problems[0].place.line == 3


@pytest.mark.parametrize("written", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_byte_order_mark_overrides_a_stated_encoding(written):
    decoded = decode("Łąka".encode(written), "t.csv", "cp932")
    assert (decoded.text, decoded.guessed, decoded.warnings) == ("Łąka", "", ())


def test_a_stray_nul_is_refused_with_its_line():
    with pytest.raises(FileError) as raised:
        decode(b"title\nSword\nSh\0ield\n", "t.csv")
    assert raised.value.problems[0].place.line == 3


def test_a_template_and_a_rulebook_each_have_their_warning(pnp):
    Path("templates").mkdir()
    Path("game.yaml").write_text("rulebook: rules.md\ndecks: [{id: d, cards: [{title: A}]}]\n")
    template = "elements: [{text: Crème brûlée, box: [5, 5, 50, 10]}]\n"
    Path("templates/default.yaml").write_bytes(template.encode("cp1252"))
    Path("rules.md").write_bytes("# Règles\n\nC’est déjà gagné.\n".encode("cp1252"))
    problems = pnp("build", "--game", ".", "--json").json["problems"]
    guesses = [p["value"] for p in problems if p["code"] == "guessed-encoding"]
    assert sorted(guesses) == ["Crème", "Règles"]

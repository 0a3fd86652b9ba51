import json
import re
import shutil
import zipfile
from html import escape
from pathlib import Path

import pytest

from components.model.source import Source
from layout.cards.faces import FaceDrawer
from rules.loading import load_game
from tests import ROOT, pdfs
from tests.games import write_game
from tests.printing import Sheet

EXAMPLES = ROOT / "examples"
ODS_CELL = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'


def edit(path, old, new):
    text = Path(path).read_text(encoding="utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new), encoding="utf-8")


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_a_new_game_builds_and_so_do_the_tokens_that_it_offers(pnp, lang):
    assert pnp("new", "My Game", "--lang", lang).code == 0
    manifest = Path("My Game/game.yaml")
    text = manifest.read_text(encoding="utf-8")
    manifest.write_text(re.sub(r"(?m)^  # (?=[- ] )", "  ", text), encoding="utf-8")
    run = pnp("build", "--game", "My Game", "--lang", lang, "--json")
    assert (run.codes, run.json["cards"], run.json["tokens"]) == ([], 9, 10)
    assert Path("pnp-out/My-Game.pdf").exists()


def test_each_file_points_at_a_schema_that_exists(pnp):
    pnp("new", "a")
    pnp("new", "b", "--from", "a")
    for path in Path("b").rglob("*.yaml"):
        [schema] = re.findall(r"\$schema=(.*)", path.read_text(encoding="utf-8"))
        assert json.loads((path.parent / schema).read_text(encoding="utf-8"))


def test_the_checker_follows_a_copy(pnp):
    pnp("new", "draft", "--from", "sotsugyo")
    final, year = EXAMPLES / "sotsugyo-final.yaml", EXAMPLES / "sotsugyo-year-1.yaml"

    def results(game):
        score = pnp("check", final, "--game", game, "--json").json["players"][0]["score"]
        settled = pnp("settle", year, "--game", game, "--json").json
        return score, settled["players"][1]["colors"]["yellow"]["cutoff"]

    score, cutoff = results("sotsugyo")
    assert results("draft") == (score, cutoff)
    edit("draft/game.yaml", "4: {skp: 1}", "4: {skp: 2}")
    edit("draft/game.yaml", " cutoff: 7", " cutoff: 8")
    assert results("draft") == (score + 1, cutoff + 1)
    assert pnp("rulings", "--game", "draft").code == 0
    assert load_game("draft").id == "draft"


def test_a_copy_never_shares_an_id_with_its_original(pnp):
    run = pnp("new", "sotsugyo", "--from", "sotsugyo")
    assert "--game ./sotsugyo" in run.out
    assert load_game("./sotsugyo").id == "my-sotsugyo"
    Path("a").mkdir()
    Path("a/game.yaml").write_text('{"id": "a", "decks": [{"id": "x", "cards": [{"id": "y"}]}]}')
    assert pnp("new", "other/a", "--from", "a").code == 0
    assert load_game("other/a").id == "a-copy"


def test_a_table_prints_the_same_from_its_folder(pnp):
    Path("art").mkdir()
    shutil.copy(EXAMPLES / "lantern-market/art/lantern.png", "art")
    shutil.copy(EXAMPLES / "lantern-market/art/night.jpg", ".")
    Path("private.png").touch()
    table = "name;text;image;back\nCafé;R&D;art/lantern.png;night.jpg\nTwo;;;Hi\nThree;;;\n"
    Path("my cards.csv").write_bytes(table.encode("cp1252"))
    options = ("--encoding", "cp1252", "--delimiter", "semicolon")
    assert pnp("new", "g", "--from", "my cards.csv", *options).code == 0
    assert "encoding: cp1252" in Path("g/game.yaml").read_text(encoding="utf-8")
    assert not Path("g/private.png").exists()

    def faces(source):
        drawer = FaceDrawer(load_game(source), "en")
        found = [
            (piece.card.id, [getattr(mark, "text", type(mark)) for mark in face.marks])
            for piece in drawer.pieces(every_back=True)
            for face in (piece.front, piece.back)
        ]
        assert not drawer.problems
        return found

    assert faces("g") == faces(Source("my cards.csv", "cp1252", "semicolon"))
    paths = [
        Path(pnp("build", "--game", *game, "--json").json["files"][0]["path"])
        for game in (["g"], ["my cards.csv", *options])
    ]
    first, second = (pdfs.picture(pdfs.document(p)[0]).crop((0, 40, 595, 600)) for p in paths)
    assert first == second


def test_nothing_is_overwritten(pnp):
    Path("g").mkdir()
    run = pnp("new", "g", "--json")
    assert (run.code, run.codes, list(Path("g").iterdir())) == (2, ["exists"], [])


def test_a_failure_leaves_nothing(pnp, monkeypatch):
    assert pnp("new", "g", "--from", "nowhere.csv").code == 2
    assert pnp("new", "g", "--encoding", "cp932").code == 2

    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(shutil, "copyfileobj", full)
    assert pnp("new", "deep/er/g", "--json").codes == ["unwritable"]
    assert not list(Path().iterdir())


def test_no_link_is_followed_out_of_a_folder(pnp, tmp_path):
    game = write_game(tmp_path / "theirs")
    Path("notes.txt").write_text("mine")
    (game / "file.txt").symlink_to(tmp_path / "notes.txt")
    (game / "up").symlink_to(tmp_path)
    (game / "loop").symlink_to(game)
    run = pnp("new", "g", "--from", game, "--json")
    assert (run.code, run.codes) == (0, ["not-copied"] * 3)
    assert sorted(p.name for p in Path("g").iterdir()) == ["game.yaml", "schemas", "templates"]


def test_each_sheet_of_a_workbook_keeps_its_cards_and_their_faces(pnp):
    sheets = {
        "Heroes & Co": [["name", "text", "back"], ["Owl", "Fly", "Bird"]],
        "道具": [["名前", "value"], ["かぎ", "3"]],
    }
    body = "".join(
        f'<table:table table:name="{escape(name)}">'
        + "".join(
            f"<table:table-row>{''.join(map(ODS_CELL.format, row))}</table:table-row>"
            for row in rows
        )
        + "</table:table>"
        for name, rows in sheets.items()
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    with zipfile.ZipFile("book.ods", "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>{body}"
            "</office:spreadsheet></office:body></office:document-content>",
        )
    assert pnp("new", "g", "--from", "book.ods").code == 0

    def faces(name):
        pieces = FaceDrawer(load_game(name), "en").pieces(every_back=True)
        return [re.sub(" at 0x\\w+", "", repr((p.card.id, p.front, p.back))) for p in pieces]

    assert len(faces("g")) == 2 and faces("g") == faces("book.ods")


def test_a_template_from_a_table_knows_the_blanks_of_later_rows(pnp):
    rows = "Name,Flying,Attack,Text\nMoth,Yes,1,Draw a card when it enters.\nOwl,,2,Look at the top card.\n"
    _, words = later_draft(pnp, rows, rows + "Cow,-,-,Chews.\nFox,0,3,Runs.\nHen,n,3,Pecks.\n")
    assert (words.count("Flying"), words.count("Attack"), words.count("-")) == (1, 4, 0)


def later_draft(pnp, first, second):
    """Return the codes and the words of a table's second draft, in the folder made from its first."""
    Path("deck.csv").write_text(first, encoding="utf-8")
    pnp("new", "mine", "--from", "deck.csv")
    Path("mine/deck.csv").write_text(second, encoding="utf-8")
    codes = pnp("build", "--game", "mine", "--json").codes
    return codes, [word["text"] for word in Sheet(path="pnp-out/mine.pdf").words]


def test_a_flag_that_later_says_more_prints_it(pnp):
    rows = "Name,Flying,Text\nMoth,x,Draw a card when it enters.\nOwl,,Look at the top card.\n"
    codes, words = later_draft(pnp, rows, rows + "Bat,nightly,Flits.\nCow,n/a,Chews.\n")
    assert (codes, words.count("Flying"), words.count("nightly")) == ([], 2, 1)


def test_a_later_column_of_points_is_not_printed_as_the_cost(pnp):
    first = "Name,Cost,Text\nMoth,4,Draw a card when it enters.\n"
    codes, words = later_draft(pnp, first, "Name,Cost,Text,Points\nMoth,4,Draw a card.,7\n")
    assert codes == [] and words.index("Cost") < words.index("Points")
    assert words.index("4") < words.index("7")


def test_a_column_of_dashes_that_gets_a_value_prints_it(pnp):
    rows = "Name,Armor,Text\nMoth,-,Draw a card when it enters.\n"
    codes, words = later_draft(pnp, rows, rows + "Knight,4,Rides.\n")
    assert (codes, words.count("Armor"), words.count("4")) == ([], 1, 1)


def test_one_colour_code_leaves_the_colour_words_on(pnp):
    Path("g.csv").write_text("Name,Color,Text\nA,Red/Blue,Draw.\nB,Wild,Pass.\nC,#00aa55,Wait.\n")
    pnp("build", "--game", "g.csv")
    words = [word["text"] for word in Sheet().words]
    assert ("Red/Blue" in words, "Wild" in words, "#00aa55" in words) == (True, True, False)

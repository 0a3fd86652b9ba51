"""A site's scorer has a game that scores as its draft does, and has none of the designer's secrets."""

import datetime
import io
import json
import re
import zipfile
from importlib.util import find_spec
from pathlib import Path

import openpyxl
import pytest

from checker.check import check
from components.files.pasted_yaml import parse_typed
from components.files.yaml_reader import read_document
from components.model.source import Source, TableOptions
from output.kit.drawing import draw_kit
from output.kit.pdfs import BuildOptions
from playtest.records.fingerprint import fingerprint
from pnp.publishing import scorer_python
from pnp.publishing.scorer import scorer_files
from pnp.publishing.scorer_game import published
from pnp.scorer.calls import answer
from pnp.scorer.context import Scorer
from pnp.scorer.games import Games
from pnp.scorer.in_browser import Phone, scorer_of
from pnp.worked_examples import worked_example
from rules.loading import load_game
from rules.packed import packed_draft
from tests import ROOT, declared
from tests.drafting import edit

EXAMPLES = sorted(path.parent for path in ROOT.glob("examples/*/game.yaml"))


def on_a_phone(game, folder="phone"):
    """Return the scorer that a phone would have, and the game that it reads."""
    data = json.loads(json.dumps(packed_draft(published(game), 0, None)))
    scorer = scorer_of(Path(folder).absolute(), [(0, data)])
    return scorer, scorer.games.get(*scorer.games.sources, game.variant).game


def files_of(source):
    return scorer_files([draw_kit(source, BuildOptions(), worked_example)])


def readable(files):
    """Return all that a site says of a game, without the runtime that every site has."""
    own = {n: data for n, data in files.items() if not n.startswith(("python-", "pnp-"))}
    return b"\n".join((*map(str.encode, own), *own.values())).decode(errors="ignore")


def scored(game, *players):
    report = check(parse_typed(declared.tableau(*players), "t.yaml"), game)
    assert report.ok, report.problems
    return [player.score for player in report.players]


@pytest.mark.parametrize("name", ["sotsugyo", "rumble-seed", *EXAMPLES], ids=lambda n: Path(n).name)
def test_each_variant_has_the_same_form_and_fingerprint(name):
    for variant in (None, *load_game(name).manifest.variants):
        game = load_game(Source(name, variant=variant))
        phone, packed = on_a_phone(game)
        laptop = Scorer(Path("laptop.db"), Games({"game": Source(name)}))
        assert (packed.id, fingerprint(packed)) == (game.id, fingerprint(game))
        asked = {"game": 0, "variant": variant, "lang": "ja"}
        asked["players"] = answer(laptop, "form", asked)[1]["counts"][-1]
        local = {"edition": "", "draft": ""}  # an example has drafts once somebody has built it
        there, here = (answer(each, "form", asked)[1] | local for each in (phone, laptop))
        assert there == here


@pytest.mark.parametrize("folder", EXAMPLES, ids=lambda folder: folder.name)
def test_the_examples_tableaux_get_the_same_reasons(folder):
    game = load_game(folder)
    packed = on_a_phone(game)[1]
    tableaux = [read_document(folder / name) for name in game.scoring.model.examples]
    tableaux = [each for each in tableaux if "variant" not in each.data]
    assert tableaux
    for tableau in tableaux:
        assert check(tableau, packed).to_json("ja") == check(tableau, game).to_json("ja")


def test_a_folder_keeps_its_secrets(pnp, tmp_path):
    cards = """id,title,text,points,count,bonus,XYZZY-heading,XYZZY-rating,type
otter,Otter,Swims.,2,9,5,XYZZY-note,987654,XYZZY-type
XYZZY-id,XYZZY-cut-card,XYZZY-text,3,0,1,,1,
ghost,Ghost,,4,0,1,,1,
"""
    Path("XYZZY-folder").mkdir()
    declared.write(
        ["{sum: points}", "{sum: bonus}", """{points: '9 if has(hand, "Ghost") else 0'}"""],
        more="examples: [XYZZY-example.yaml]  # XYZZY-comment",
        cards=cards,
        top="""sets: {XYZZY-set: {a: {name: XYZZY-name}}}
links: {d: "https://example.com/XYZZY-sheet"}
feedback: {questions: {best: {ask: Which was best, choices: [Otter, Ghost]}}}
variants: {XYZZY: {name: XYZZY-variant, scoring: {wins: lowest}}}""",
        folder="XYZZY-folder/game",
    )
    folder = Path("XYZZY-folder/game").absolute()
    edit(folder / "game.yaml", "hide: [", "hide: [type, ")
    (folder / "XYZZY-example.yaml").write_text(declared.tableau("hand: [otter]"))
    run = pnp("publish", "--game", folder, "--note", "XYZZY-draft-note", "--out", "out")
    assert run.code == 0, run
    game, site = load_game(folder), Path("out/game-site/scorer")

    said = readable({str(p.relative_to(site)): p.read_bytes() for p in site.rglob("*.*")})
    assert "Swims." in said
    for secret in ("xyzzy", "987654", str(tmp_path), str(ROOT)):
        assert secret.lower() not in said.lower()
    packed = on_a_phone(game)[1]
    assert scored(packed, "hand: [otter]") == [7]
    assert packed.manifest.feedback == game.manifest.feedback
    assert fingerprint(packed) == fingerprint(game)


def test_a_workbook_keeps_its_secrets_and_its_numbers():
    book = openpyxl.Workbook()
    book.active.title = "Cards"
    for row in (("Name", "Points", "Plans"), ("Otter", 2.5, "XYZZY-a"), ("Heron", 3, "XYZZY-b")):
        book.active.append(row)
    book.active["B2"].number_format = '0.0" VP"'
    book.active["A2"].comment = openpyxl.comments.Comment("XYZZY-comment", "XYZZY-author")
    book.create_sheet("XYZZY-sheet").append(("XYZZY-cell", 1))
    book.save("my cards (2).xlsx")
    options = TableOptions(hide=("Plans",), sheets=("Cards",))
    game = load_game(Source("my cards (2).xlsx", table=options))

    assert "xyzzy" not in readable(files_of(game.source)).lower()
    packed = on_a_phone(game)[1]
    assert [card.id for card in packed.cards()] == [card.id for card in game.cards()]
    assert (packed.id, scored(packed, "cards: [Otter, Heron]")) == (game.id, [5.5])


@pytest.mark.parametrize("reads_titles", [False, True])
def test_hidden_titles_and_texts_are_published_only_if_the_scoring_reads_them(reads_titles):
    steps = ["{sum: points}", """{points: '4 if has(hand, "Xyzzy") else 0'}"""][: 1 + reads_titles]
    declared.write(steps, cards="id,title,text,points\na,Xyzzy,Plugh,3\n")
    edit(Path("game/game.yaml"), "hide: [", "hide: [title, text, ")
    game = load_game("game")
    said = json.dumps(published(game))
    assert ("Xyzzy" in said, "Plugh" in said) == (reads_titles, False)
    assert scored(on_a_phone(game)[1], "hand: [a]") == [7 if reads_titles else 3]


def test_a_goal_with_two_columns_of_points_still_adds_up_neither():
    Path("game").mkdir()
    Path("game/game.yaml").write_text("""
decks: [{id: d, cards: [{id: a, points: 3, vp: 5}]}]
scoring: {holds: {hand: {decks: d}}, wins: together, goal: "sum(hand, points) > 1"}
""")
    game = load_game("game")
    assert scored(on_a_phone(game)[1], "hand: [a]") == scored(game, "hand: [a]") == [0]


def test_a_copy_of_a_bundled_game_keeps_its_secrets(edited):
    fields = '{id: "disciple-{element}",'
    game = load_game(edited("rumble-seed", ("game.yaml", fields, f"{fields} memo: XYZZY,")))
    assert any(card.fields.get("memo") for card in game.cards())
    assert "xyzzy" not in json.dumps(published(game)).lower()


def test_a_cut_card_stays_if_it_decides_how_the_others_are_read():
    cards = 'title,points,count\nOtter,"1,250",9\nStoat,"0,5",0\nHeron,2,0\n'
    game = load_game(declared.write(["{sum: points}"], cards=cards))
    packed = on_a_phone(game)[1]
    assert scored(packed, "hand: [Otter]") == [1.25]
    assert [card.text("title").en for card in packed.cards()] == ["Otter", "Stoat"]


def test_a_variant_is_published_alone_and_a_game_with_no_points_not_at_all():
    files = files_of(Source("rumble-seed", variant="grotto"))
    draft = json.loads(next(data for name, data in files.items() if name.startswith("draft-")))
    assert json.loads(draft["packed"])["game"]["variant"] == "grotto"
    assert "equal-turns" not in draft["packed"]
    Path("cards.csv").write_text("Name,Text\nOtter,Swims.\n")
    assert files_of(Source("cards.csv")) == {}


def test_a_phone_knows_which_drafts_its_games_need(tmp_path):
    game = published(load_game(declared.write(["{sum: points}"])))
    drafts = [
        {"file": f"file-{n}", "shelf": 0, "number": n}
        | {"packed": json.dumps(packed_draft(game, n, datetime.date(2027, 1, n)))}
        for n in (1, 2, 3)
    ]
    phone = Phone(str(tmp_path / "phone"), json.dumps(drafts))

    def ask(call, **body):
        return json.loads(phone.ask(call, json.dumps(body)))["answer"]

    assert [offer["draft"] for offer in ask("setup", game=0)["drafts"]] == [3, 2, 1]
    ask("start", game=0, draft=1, players=[["Aki", ""]])
    key = ask("start", game=0, players=[["Ben", ""]])["key"]
    ask("tap", key=key, tap={"id": "t", "device": "a", "op": "set", "zone": "coins", "value": 1})
    assert ask("save", key=key, seen=ask("state", key=key)["version"]) == {"record": 1}
    assert ask("drafts-in-use") == ["file-1", "file-3"]


def test_a_module_that_was_edited_since_the_install_goes_as_source(monkeypatch):
    modules = scorer_python._modules() | {"checker/check.py": b"EDITED = True\n"}
    monkeypatch.setattr(scorer_python, "_modules", lambda: modules)
    code = zipfile.ZipFile(io.BytesIO(scorer_python.own_code()))
    assert code.read("checker/check.py") == b"EDITED = True\n"
    assert "checker/check.pyc" not in code.namelist()
    assert not [
        name for name in code.namelist() if name.startswith(("layout", "output", "pnp/web"))
    ]


def test_the_browser_has_every_library_that_the_scorer_imports():
    """frontend/precompile.mjs leaves out much of the standard library."""
    there = {"collections.abc"}  # which has no file of that name
    for archive in ("python_stdlib.zip", "libraries.zip"):
        for name in zipfile.ZipFile(scorer_python.RUNTIME / archive).namelist():
            there.add(name.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))
    wanted = set()
    for source in scorer_python._modules().values():
        wanted.update(re.findall(r"^(?:import|from) ([\w.]+)", source.decode(), re.MULTILINE))
    own = ("checker", "components", "playtest", "pnp", "rules")
    missing = [name for name in wanted - there if name.partition(".")[0] not in own]
    # What is written in C is built into Pyodide.
    assert [name for name in missing if find_spec(name).origin.endswith(".py")] == []

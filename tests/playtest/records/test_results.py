"""Testers' results: sent as a code, scored afresh, stored once, and never trusted."""

import base64
import csv
import io
import json
import textwrap
import zlib
from pathlib import Path
from urllib.parse import quote

import pytest
import segno

from components.problems import NOWHERE
from playtest.records import store
from playtest.records.feedback import card_titles
from playtest.records.result_codes import code_of, results_in
from rules.loading import load_game
from tests import ROOT
from tests.drafting import edit, write_folder
from tests.released.running import run

TOP = """\
players: [2]
scoring:
  holds: {hand: {decks: main}}
  steps: [{sum: points}]
feedback:
  questions:
    again: {ask: {en: "Play again?", ja: また遊びますか}, answer: yes-no}
    pace: {ask: "The pace?", choices: [Slow, Right, Fast]}
    best: {ask: "The best moment?"}"""
SITE = "https://example.org/g/scorer/index.html#/result/"
PHONE, HOME = Path("phone.db"), Path("home.db")


def play(*options, db=PHONE, aki="Bear", ben="Wolf, Owl"):
    """The Bear has 7 points, the Wolf 3, the Owl 2 and the Otter 1."""
    tableau = f"players: [{{name: Aki, hand: [{aki}]}}, {{name: Ben, hand: [{ben}]}}]"
    save = ("--save", "--date", "2026-03-14", "--db", db)
    done = run("check", "-", "--game", "g", *save, *options, stdin=tableau)
    assert done.code == 0, done.err


def change(*options, db=PHONE):
    done = run("records", "edit", 1, "--game", "g", "--db", db, *options)
    assert done.code == 0, done.err


def link(number=1, db=PHONE):
    return SITE + code_of(store.read(db, number))


def take(*given, stdin=None):
    return run("records", "import", *given, "--db", HOME, "--json", stdin=stdin)


def packed(data):
    return "PNP1-" + base64.b32encode(zlib.compress(data)).decode()


def forged(**changes):
    body = link().rpartition("-")[2]
    data = json.loads(zlib.decompress(base64.b32decode(body + "=" * (-len(body) % 8))))
    return packed(json.dumps(data | changes).encode())


def heard():
    return run("stats", "--db", HOME, "--json").json["feedback"][0]["drafts"]


@pytest.fixture(autouse=True)
def game():
    write_folder(top=TOP)
    play("--rating", 4, "--minutes", 30, "--too-strong", "bear", "--answer", "again=Yes")


def test_a_result_is_scored_by_its_own_draft_and_not_by_its_sender():
    sent = forged(scores=[0, 99])
    edit("g/cards.csv", "Bear,7", "Bear,4")
    taken = take(sent)
    assert (taken.code, taken.json["added"], taken.codes) == (0, [1], ["other-scores"])
    record = store.read(HOME, 1)
    assert (record.scores, record.winner, record.draft.number) == ([7, 3 + 2], 0, 1)
    (said,) = record.feedback
    assert (said.rating, said.minutes, said.flags[0].title.en) == (4, 30, "Bear")
    assert (said.answers[0].asked.ja, said.answers[0].value) == ("また遊びますか", "yes")


def test_a_draft_that_is_not_here_is_never_guessed():
    sent = forged(fingerprint="0" * 64)
    assert (take(sent).codes, store.read_all(HOME)) == (["draft-not-found"], [])
    edit("g/cards.csv", "Bear,7", "Bear,4")
    assert take(sent, "--draft", "today").code == 0
    assert (store.read(HOME, 1).scores, store.read(HOME, 1).draft.number) == ([4, 5], 2)


def test_a_game_counts_once_in_whatever_order_its_sendings_arrive():
    first = link()
    change("--rating", 2)
    second = link()
    change("--rating", 5, "--comments", "Better")
    assert take(first, first).json["added"] == [1]
    assert take(link()).json["updated"] == [1]
    assert take(second, first, link()).json["skipped"] == 3
    (record,) = store.read_all(HOME)
    assert [each.feedback[0].rating for each in record.revisions] == [4, 5]


def test_a_resend_leaves_the_designers_corrections_and_deletions():
    take(link())
    run("records", "rename", "Aki", "Akiko", "--db", HOME)
    change("--note", "mine", db=HOME)
    change("--rating", 1, "--note", "theirs")
    assert take(link()).json["conflicts"] == [{"number": 1, "revision": 4}]
    record = store.read(HOME, 1)
    assert (record.seats[0].name, record.note, record.feedback[0].rating) == ("Akiko", "mine", 1)
    run("records", "delete", 1, "--db", HOME)
    change("--rating", 3)
    assert (take(link()).json["added"], store.read_all(HOME)) == ([], [])


def test_a_result_can_only_add_its_feedback_to_the_designers_own_game():
    play("--rating", 1, "--note", "mine", db=HOME)
    own = store.read(HOME, 1)
    assert take(link()).json["updated"] == [1]
    Path("t.yaml").write_text("players: [{name: Aki, hand: [Owl]}, {name: Ben, hand: [Bear]}]")
    change("--tableau", "t.yaml", "--rating", 5)
    assert take(link()).json["updated"] == [1]
    (record,) = store.read_all(HOME)
    assert (record.scores, record.note, record.id) == ([7, 5], "mine", own.id)
    assert [each.rating for each in record.feedback] == [1, 5]
    # Its own id, in a result, is only the name of another game.
    assert take(forged(id=own.id, revision=99)).json["added"] == [2]
    assert store.read(HOME, 1) == record


def test_a_second_game_with_the_same_cards_is_another_game():
    play("--again")
    again = code_of(store.read(PHONE, 2), again=True)
    assert take(link(), again).json["added"] == [1, 2]


def test_an_export_is_no_result():
    run("records", "export", "--to", "json", "--db", PHONE, "--out", "own.json")
    Path("pnp-result-g.txt").write_bytes(Path("own.json").read_bytes())
    assert take("pnp-result-g.txt").codes == ["not-a-result"]
    assert take("own.json").json["added"] == [1]
    assert store.read(HOME, 1).feedback == store.read(PHONE, 1).feedback


def test_links_as_chat_and_mail_change_them():
    whole = link()
    (expected,) = results_in(whole, NOWHERE)
    wrapped = textwrap.wrap(whole, 60, break_on_hyphens=False)
    for text in (
        f"Here it is ({whole}). Thanks for game 2!",
        f"<{whole}|{whole[:70]}…>",
        f"[{whole[:90]}...]({whole})",
        f'<a href="{whole}">{whole[:80]}&hellip;</a>',
        "https://example.com/?url=" + quote(quote(whole, safe=""), safe="") + "&data=05",
        "\r\n> ".join(wrapped),
        "=\r\n".join(wrapped),
        "<wbr>".join(wrapped),
        "\u200b".join(wrapped),
        json.dumps({"text": "\n".join(wrapped)}),
        whole.lower(),
        "".join(chr(ord(char) + 0xFEE0) for char in whole) + "です。",
        whole.replace("PNP1-", "PNP1\\-"),
        whole.replace("PNP1-", "PNP\n1-\n"),
    ):
        assert results_in(text, NOWHERE) == [expected], text
    assert take(*wrapped).json["added"] == [1]  # pasted with no quotes


def test_files_pictures_and_pasted_messages_are_taken_at_once():
    pytest.importorskip("cv2")
    play(aki="Owl", ben="Wolf")
    play(aki="Wolf", ben="Wolf")
    Path("a.txt").write_text(f"結果です\r\n{link()}\r\n", encoding="utf-16")
    segno.make(link(2)).save("b.png", scale=5, border=0)
    taken = take("a.txt", "gone.txt", "b.png", link()[:-30], "-", stdin=f"{link(3)} and {link()}")
    assert (taken.code, taken.json["added"]) == (1, [1, 2, 3])
    assert taken.codes == ["unreadable", "damaged-result"]
    assert [record.scores for record in store.read_all(HOME)] == [[7, 5], [2, 3], [3, 3]]


def test_what_no_scorer_would_send_is_refused():
    write_folder(folder=Path("deep/down/g"), top=TOP)
    Path("deep/down/g/game.yaml").write_text("not: [a manifest")
    two_bears = {"players": [{"name": name, "hand": ["Bear"]} for name in "AB"]}
    for sent, code in (
        (packed(b" " * 50_000_000), "over-limit"),
        (" ".join(packed(b" " * (500_000 + more)) for more in range(40)), "over-limit"),
        (packed(b"[" * 100_000), "damaged-result"),
        (link().replace("PNP1", "PNP2"), "version"),
        (SITE, "no-result"),
        (forged(deleted=True), "damaged-result"),
        (forged(feedback={"rating": 6}), "damaged-result"),
        (forged(tableau={"players": [{"name": "A", "claimed": float("nan")}]}), "damaged-result"),
        (forged(game="deep/down/g"), "unknown-game"),
        (forged(variant="../g"), "draft-not-found"),
        (forged(tableau=two_bears), "not-saved"),
    ):
        taken = take(sent)
        assert (taken.code, taken.codes[0]) == (1, code)
    assert store.read_all(HOME) == []


def test_a_testers_words_stay_text():
    words = "=1+1 <b>\x1b[2J\u202e\nAdded 9 records"
    take(forged(feedback={"comments": words, "confusing": ["<i>"], "answers": {"<u>": "@x"}}))
    shown = run("stats", "--db", HOME, "--html", "s.html").out
    assert "  > =1+1 <b>[2J\n  > Added 9 records\n" in shown
    page = Path("s.html").read_text(encoding="utf-8")
    assert "&lt;b&gt;" in page and not any(tag in page for tag in ("<b>", "<i>", "<u>"))
    exported = run("records", "export", "--to", "csv", "--db", HOME).out
    assert next(csv.DictReader(io.StringIO(exported)))["comments"].startswith("'=1+1")
    again = run("records", "show", 1, "--db", HOME).out
    assert run("check", "-", "--game", "g", stdin=again).code == 0


def test_the_statistics_go_by_draft_and_by_card():
    play("--rating", 1, "--minutes", 50, "--comments", "The owl, not the bowl", aki="Wolf")
    play("--too-strong", "Bear", "--confusing", "Bear", "--answer", "again=no", ben="Owl")
    edit("g/cards.csv", "Bear,7", "Bear,4")
    play("--draft", "today", "--rating", 5, "--answer", "pace=fast", ben="Wolf")
    take(*map(link, (1, 2, 3, 4)))
    first, second = heard()
    assert (first["forms"], first["mean_rating"], second["mean_rating"]) == (3, (4 + 1) / 2, 5)
    assert first["lengths"][0]["minutes"]["mean"] == (30 + 50) / 2
    cards = [
        (c["title"], c["too_strong"], c["confusing"], len(c["comments"])) for c in first["cards"]
    ]
    assert cards == [("Bear", 2, 1, 0), ("Owl", 0, 0, 1)]
    assert first["questions"][0]["tally"] == {"yes": 1, "no": 1}
    assert second["questions"][0]["tally"] == {"Slow": 0, "Right": 0, "Fast": 1}


def test_feedback_is_corrected_field_by_field():
    change("--rating", 0, "--confusing", "Owl", "--answer", "again=", "--answer", "best=a=b")
    change("--draft", 1)
    (said,) = store.read(PHONE, 1).feedback
    assert (said.rating, said.minutes, said.form.answers) == (None, 30, {"best": "a=b"})
    assert [(flag.kind, flag.title.en) for flag in said.flags] == [
        ("confusing", "Owl"),
        ("too_strong", "Bear"),
    ]
    for wrong, said in (
        (("--confusing", "Beer"), "Did you mean 'Bear'?"),
        (("--answer", "pace=quick"), "Slow, Right, Fast"),
        (("--minutes", 10**6), "--minutes"),
    ):
        refused = run("records", "edit", 1, "--game", "g", "--db", PHONE, *wrong)
        assert refused.code == 1 and said in refused.err
    change("--clear-feedback")
    assert store.read(PHONE, 1).feedback == ()


def test_a_lone_tables_result_is_imported_beside_it():
    Path("cats.csv").write_text("title,points\nTabby,2\nManx,5\n")
    tableau = "players: [{name: Aki, cards: [Tabby]}, {name: Ben, cards: [Manx]}]"
    assert run("check", "-", "--game", "cats.csv", "--save", "--db", PHONE, stdin=tableau).code == 0
    assert take(link(2)).json["added"] == [1]
    assert store.read(HOME, 1).scores == [2, 5]


def test_a_decks_only_card_goes_by_the_decks_name_if_it_has_no_title():
    titles = card_titles(load_game(ROOT / "examples/lantern-market"))
    assert [titles[card].en for card in ("coin", "fan", "lantern-red-1")] == [
        "Coins",
        "Fans",
        "Goldfish 1",
    ]

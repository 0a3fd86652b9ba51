import re
from hashlib import sha256

import pytest

from checker.check import check
from checker.settle import settle_year
from components.files.yaml_reader import read_document
from components.loading.games import BUNDLED
from components.model.source import Source
from layout.marks import TextRun
from rules.loading import load_game
from tests import pdfs

REFERENCE = {"sotsugyo": "break-skill", "rumble-seed": "treasure"}
WORDS_OF_1_1 = {
    "rumble-seed/rules/en.md": "38aae68b3d60b0a6",
    "rumble-seed/rules/grotto-en.md": "e2d9b26fce618b3f",
    "rumble-seed/rules/grotto-ja.md": "fbdb6f75a20e293d",
    "rumble-seed/rules/ja.md": "e2c1b928426f40f1",
    "sotsugyo/rules/en.md": "d1b9beab65cf7541",
    "sotsugyo/rules/ja.md": "2e170f2ca266313b",
}
"""A digest of the words of each rulebook as it was released. The rules are their designer's."""
MARKUP = r"\{[^}]*\}+|\*\*|^[> ]*(?:#+|\d+\.|-) |^[> ]+|\||<!-- wide -->"


@pytest.mark.parametrize("name", WORDS_OF_1_1)
def test_the_words_are_the_designers(name):
    typed = (BUNDLED / name).read_text(encoding="utf-8")
    words = re.findall(r"[^\s>]+", re.sub(r"<!-- wide -->|```page\n```", "", typed))
    assert sha256(" ".join(words).encode()).hexdigest()[:16] == WORDS_OF_1_1[name]


@pytest.mark.parametrize("name", WORDS_OF_1_1)
def test_the_words_are_printed_in_their_order(book, name):
    source = Source(name.partition("/")[0], variant="grotto" if "grotto" in name else "")
    made = book(source, lang=name[-5:-3])
    typed = (BUNDLED / name).read_text(encoding="utf-8")
    unfenced = re.sub(r"(?ms)^[> ]*(```|~~~).*?^[> ]*\1$", "", typed)
    phrases = ["".join(part.split()) for part in re.split(f"(?m){MARKUP}|\n", unfenced)]
    printed, position = made.flowing, 0
    assert len(phrases) > 100
    for phrase in phrases:
        position = printed.index(phrase, position) + len(phrase)


@pytest.mark.parametrize("paper", ["a5", "letter", "a3"])
@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("game", REFERENCE)
def test_each_rulebook_is_whole(book, game, lang, paper):
    made = book(game, lang, paper)
    assert not made.found
    assert not set(made.text) & set("{}*`~")
    for card in load_game(game).cards(REFERENCE[game]):
        assert card.text("title").of(lang).replace(" ", "") in made.flowing
    for page in made.pages:
        runs = [mark for mark in page.marks if isinstance(mark, TextRun)]
        assert all(6 < m.x < page.size.width - 6 and 6 < m.y < page.size.height - 6 for m in runs)


def test_the_sotsugyo_tally(book):
    report = check(read_document(BUNDLED / "sotsugyo/rules/final.yaml"))
    by_hand = [3 + 2 + 2 + 2 + 1 + 3, 2 + 3 + 3 + 2 + 1, 3 + 1 + 2 + 2 + 3]
    assert ([player.score for player in report.players], report.problems) == (by_hand, ())
    assert "Aki (Japanese): 13 SKP, the winner" in book("sotsugyo").text


def test_the_sotsugyo_year_end():
    report = settle_year(read_document(BUNDLED / "sotsugyo/rules/year-end.yaml"))
    assert not report.problems
    figures = {
        suit.key: [(v.total, v.cutoff, v.may_score) for v in suit.verdicts]
        for suit in report.settled.suits
    }
    assert figures["blue"] == [(8, 7, 2), (8, 7, 1), (5, 7, 0)]  # motivation 5 beats 1
    assert figures["red"] == [(6, 6, 1), (10, 7, 2), (0, 7, 0)]
    assert figures["green"] == [(0, 7, 0), (0, 7, 0), (5, 7, 0)]


def test_the_rumble_seed_scoring():
    report = check(read_document(BUNDLED / "rumble-seed/rules/final.yaml"))
    fan = next(card for card in load_game("rumble-seed").cards() if card.id == "plantain-fan")
    # Strengths are 4, 3 and 1: Ben loses his 6s, and Chie her 5s too.
    by_hand = [1 + 6 + 5 + 12, 1 + 6 + 10, 9 + fan.effects["bonus"].points]
    assert ([player.score for player in report.players], report.problems) == (by_hand, ())


def test_an_edited_copy_prints_its_own_numbers_and_rulings(book, edited):
    folder = edited(
        "sotsugyo",
        ("game.yaml", "  cutoff: 7", "  cutoff: 9"),
        ("game.yaml", "1: {skp: 3}", "1: {skp: 4}"),
        ("game.yaml", "\nreferee:", "\nrulings: {leftovers: keep}\nreferee:"),
    )
    text = book(folder).text
    assert "Yours is 9, or 6" in text
    assert "Aki (Japanese): 14 SKP" in text
    assert "still upright stay" in text
    assert "leftovers: keep" in text


def test_the_cards_still_print_when_an_example_becomes_impossible(pnp, edited, tmp_path):
    folder = edited(
        "rumble-seed",
        ("treasures.yaml", "plantain-fan", "paper-fan"),
        ("treasures.yaml", "Plantain", "Paper"),
    )
    run = pnp("build", "--game", folder, "--out", "out")
    assert run.code == 0
    assert "leaves out this worked example" in " ".join((run.out + run.err).split())
    assert (tmp_path / "out/rumble-seed.pdf").exists()
    text = pdfs.text(tmp_path / "out/rumble-seed-rules.pdf")
    assert "example is left out" in text
    assert "Chie" not in text


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("game", REFERENCE)
def test_each_booklet_takes_two_sheets_of_a4(book, game, lang):
    made = book(game, lang, kind="booklet")
    assert (len(made.pages), made.found) == (4, [])

"""How the automatic cards show a finished face, a note and a list of resources."""

from pathlib import Path

import pytest
from PIL import Image

from layout.marks import Picture, Turned
from tests.components.slots.hand_made import (
    column,
    drawn,
    fronts,
    names,
    pieces,
    runs,
    words,
)

SENTENCE = "Draw a card and then discard one. "


def test_a_finished_face_is_all_that_its_card_shows():
    Image.new("RGB", (630, 880)).save("a.png")
    text = column("Text", "text", "Swap.", "Rest.", label="")
    finished, ordinary = pieces(names(2), text, column("Image", "face", "a.png", ""))
    (picture,) = finished.front.marks
    assert tuple(picture.window) == pytest.approx((0, 0, 63, 88))
    assert words(ordinary.front) == "Heron Rest."
    assert ordinary.front.marks[-1].text == ordinary.card.id


def test_a_wide_face_is_turned_on_a_tall_card():
    Image.new("RGB", (880, 630)).save("a.png")
    (piece,) = pieces(column("Image", "face", "a.png"))
    (turned,) = piece.front.marks
    assert isinstance(turned, Turned) and isinstance(turned.marks[0], Picture)
    shown = turned.marks[0].box.turned(90, (31.5, 44))
    assert tuple(shown) == pytest.approx((0, 0, 63, 88))


def test_a_note_is_last_small_and_labelled():
    (piece,) = pieces(
        names(1),
        column("Notes", "note", "Promo."),
        column("Text", "text", "Swap.", label=""),
        column("Flavor", "flavor", "Splash"),
    )
    assert words(piece.front) == "Otter Swap. Splash Notes: Promo."
    sizes = {run.text.strip(): run.size for run in runs(piece.front)}
    assert 6 <= sizes["Notes: Promo."] < sizes["Swap."]


def test_a_note_shrinks_before_the_text_does_and_stays_legible():
    found = []
    for sentences in range(1, 21):
        texts = column("Text", "text", SENTENCE * sentences, label="")
        (piece,) = pieces(texts, column("Notes", "note", "Reprinted often. " * 20))
        found.append((runs(piece.front)[0].size, round(runs(piece.front)[-1].size, 2)))
    usual = 8.5  # the size of the theme's body
    assert {note for size, note in found if size < usual} == {5.5}
    assert min(note for size, note in found if size > usual) > 6.5


@pytest.mark.parametrize(("sentences", "code"), [(35, "small-text"), (120, "overflow")])
def test_a_card_that_is_too_full_names_its_longest_column(sentences, code):
    _, problems = drawn(
        names(1),
        column("Back story", "text", SENTENCE * sentences),
        column("Notes", "note", "Promo."),
    )
    assert [problem.code for problem in problems] == [code]
    assert '--hide "Back story"' in problems[0].fix.en


def test_stats_give_up_their_tiles_to_a_text_that_needs_the_room():
    stats = column("Attack", "stat", "41"), column("Health", "stat", "42")
    (text,) = fronts(names(1), *stats, column("Text", "text", SENTENCE * 25, label=""))
    assert text.startswith("Otter Attack 41 Health 42 Draw")


def test_several_notes_share_a_line():
    (piece,) = pieces(names(1), column("Set", "note", "A"), column("Version", "note", "2"))
    assert words(piece.front) == "Otter Set: A · Version: 2"
    assert len({run.y for run in runs(piece.front)[1:]}) == 1


def test_many_short_lines_close_up_before_they_shrink():
    (piece,) = pieces(names(1), column("Text", "text", "Swap.\n" * 17 + "Rest.", label=""))
    assert min(run.size for run in runs(piece.front)) >= 7


def test_a_game_folder_is_told_of_its_own_hide_key(pnp):
    Path("g").mkdir()
    Path("g/game.yaml").write_text("decks: [{id: cards, table: t.csv}]")
    Path("g/t.csv").write_text(f"Name,Attack,Story\nOtter,2,{SENTENCE * 120}\n")
    said = pnp("build", "--game", "g").err
    assert "'Story'" in said and "the deck's 'hide'" in said


def test_a_title_that_is_too_long_is_not_blamed_on_the_text():
    title = column("Name", "title", "Otter " * 120)
    _, problems = drawn(title, column("Text", "text", SENTENCE * 22))
    assert "--hide Name" in problems[0].fix.en


def test_a_list_of_resources_is_a_labelled_row():
    printed = fronts(names(2), column("Needs", "items", "grass_grass", ""))
    assert printed == ["Otter Needs grass grass", "Heron"]

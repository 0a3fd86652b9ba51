"""What a spreadsheet needs and a player doesn't: idle labels, filing numbers and bare crosses."""

import pytest

from tests.components.slots.hand_made import column, fronts, icons, names, pieces, runs


@pytest.mark.parametrize(
    ("stem", "printed"),
    [
        ("Word", "Otter Fish River"),
        ("Effect", "Otter Fish River"),
        ("Level", "Otter Level 1: Fish Level 2: River"),
    ],
)
def test_a_series_keeps_only_labels_that_tell_something(stem, printed):
    series = column(f"{stem} 1", "tag", "Fish"), column(f"{stem} 2", "text", "River")
    assert fronts(names(1), *series) == [printed]


def test_a_heading_that_was_typed_as_one_word_is_parted_or_dropped():
    texts = column("Needs", "text", "A river."), column("Cardtext", "text", "Swim.")
    (printed,) = fronts(names(1), *texts, column("Manacost", "cost", "2"))
    assert "Mana cost" in printed and printed.endswith("Needs A river. Swim.")


def test_an_id_of_something_else_is_smaller_than_a_stat():
    numbers = column("Set id", "stat", "71"), column("Speed", "stat", "82")
    (piece,) = pieces(names(1), column("Text", "text", "Swim."), *numbers)
    size = {
        text: run.size for run in runs(piece.front) for text in ("71", "82") if text in run.text
    }
    assert size["71"] < 8 < size["82"]


def test_a_false_with_no_label_prints_no_cross_beside_stats():
    stats = [column(letter, "stat", "3", "4", label="") for letter in "BC"]
    otter, heron = pieces(names(2), *stats, column("D", "tag", "false", "true", label=""))
    plain, _ = pieces(names(2), *stats)
    assert len(icons(otter.front)) == len(icons(plain.front)) < len(icons(heron.front))


def test_a_label_that_a_spreadsheet_made_up_is_dropped():
    assert fronts(names(1), column("Column 5", "tag", "Compost")) == ["Otter Compost"]


def test_a_type_line_too_long_for_a_row_gives_its_last_kind_to_the_text():
    kinds = [column(h, "type", f"{h} of the river") for h in ("Clan", "Trade", "Rank")]
    (printed,) = fronts(names(1), *kinds, column("Text", "text", "Swim.", label=""))
    assert "Clan of the river · Trade of the river" in printed
    assert printed.count("Rank Rank of the river") == 1

"""A document may gain keys and columns, and may lose none."""

import pytest

from tests.released import documents


def document(command="check", code=0, **changes):
    data = {"players": [{"score": 1, "claimed": None}], "rate": 0.5, "colors": {"red": {"n": 1}}}
    return {"command": command, "exit": code, "keys": documents.keys(data | changes)}


@pytest.mark.parametrize(
    "changes",
    [
        {"winners": ["Aki"]},
        {"players": [{"score": 2, "claimed": 2, "rank": 1}]},
        {"rate": 1},
        {"colors": {"blue": {"n": 3}}},
    ],
)
def test_a_document_may_gain_keys_and_change_its_data(changes):
    assert documents.breaks(document(), document(**changes)) == []


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"code": 1}, "exits with 1, not 0"),
        ({"players": [{"score": 1}]}, "players[].claimed: is gone"),
        ({"players": [{"points": 1, "claimed": None}]}, "players[].score: is gone"),
        ({"players": [{"score": 1.0, "claimed": 1}]}, "players[].score: is number, not integer"),
        ({"rate": "50%"}, "rate: is string, not number"),
        ({"rate": None}, "rate: is null, not number"),
        ({"colors": {"red": {"total": 1}}}, "colors.*.n: is gone"),
    ],
)
def test_a_document_may_not_lose(changes, fault):
    assert documents.breaks(document(), document(**changes)) == [fault]


def test_a_simulated_figure_may_be_null():
    assert documents.breaks(document("simulate"), document("simulate", rate=None)) == []


@pytest.mark.parametrize(
    ("columns", "kept"), [("a b c", True), ("a", False), ("a c", False), ("a c b", False)]
)
def test_columns_may_only_be_appended(columns, kept):
    then = {"exit": 0, "columns": ["a", "b"]}
    assert (documents.breaks(then, then | {"columns": columns.split()}) == []) == kept

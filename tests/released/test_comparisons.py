"""Each comparison passes what is added, and fails what is removed, renamed or newly required."""

from dataclasses import field, make_dataclass
from types import SimpleNamespace

import click
import pytest
from click import Argument, Choice, IntRange, Option

from tests.released import api, commands, documents, routes


def command_line(name="build", **changes):
    params = {
        "file": Argument(["file"], required=False),
        "ink": Option(["-i", "--ink"], type=Choice(["color", "gray"]), default="color"),
        "dpi": Option(["--dpi"], type=IntRange(50, 1200)),
        "deck": Option(["--deck"], multiple=True),
        "json": Option(["--json"], is_flag=True),
    } | changes
    command = click.Command(name, params=[param for param in params.values() if param])
    return commands.record(click.Group(commands=[click.Group("kit", commands=[command])]))


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"new": Option(["--new"])},
        {"new": Argument(["new"], required=False)},
        {"file": Argument(["renamed"], nargs=-1)},
        {"json": Option(["-j", "--json", "--as-json"], is_flag=True)},
        {"ink": Option(["-i", "--ink"], type=Choice(["low", "color", "gray"]), default="color")},
        {"dpi": Option(["--dpi"], type=IntRange(10, 2400))},
    ],
)
def test_a_command_may_gain(changes):
    assert commands.breaks(command_line(), command_line(**changes)) == []


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"name": "make"}, "pnp kit build: is gone"),
        ({"file": None}, "argument 1: is gone"),
        ({"file": Argument(["file"])}, "argument 1: is now required"),
        ({"new": Argument(["new"])}, "a new one is required"),
        ({"json": None}, "--json: is gone"),
        ({"json": Option(["--as-json"], is_flag=True)}, "--json: is gone"),
        ({"json": Option(["--json"])}, "takes 1 values, not 0"),
        ({"new": Option(["--new"], required=True)}, "--new: is new and required"),
        ({"deck": Option(["--deck"], multiple=True, required=True)}, "--deck: is now required"),
        ({"deck": Option(["--deck"])}, "can't be repeated"),
        ({"deck": Option(["--deck"], multiple=True, type=Choice(["a"]))}, "only some values"),
        ({"dpi": Option(["--dpi"], type=IntRange(72, 1200))}, "refuses 50"),
        ({"dpi": Option(["--dpi"], type=IntRange(50, 600))}, "refuses 1200"),
        ({"ink": Option(["--ink"], default="color")}, "-i: is gone"),
        ({"ink": Option(["-i", "--ink"], default="gray")}, "defaults to 'gray'"),
        ({"ink": Option(["-i", "--ink"], type=Choice(["color"]), default="color")}, "choice gray"),
    ],
)
def test_a_command_may_not_lose(changes, fault):
    found = commands.breaks(command_line(), command_line(**changes))
    assert found and all(fault in each for each in found)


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


def test_routes_may_only_be_added():
    then = {"/new": ["GET", "POST"]}
    assert routes.breaks(then, {"/new": ["GET", "POST", "PUT"], "/scan": ["GET"]}) == []
    assert routes.breaks(then, {"/new": ["GET"]}) == ["POST /new: is gone"]
    assert len(routes.breaks(then, {"/start": ["GET", "POST"]})) == 2


def public(**names):
    return api.record(SimpleNamespace(__all__=list(names), **names))


@pytest.mark.parametrize(
    ("function", "faults"),
    [
        (lambda game, out="o", *, dpi=300, ink=None: 0, []),
        (lambda game, out="o", ink=None, dpi=300: 0, []),
        (lambda game=None, out="o", *, dpi=300: 0, []),
        (lambda game, out="o": 0, ["dpi is gone"]),
        (lambda game, folder="o", *, dpi=300: 0, ["out is gone"]),
        (lambda game, ink=None, out="o", *, dpi=300: 0, ["out has moved"]),
        (lambda game, *, out="o", dpi=300: 0, ["out is KEYWORD_ONLY, not POSITIONAL_OR_KEYWORD"]),
        (lambda game, out="o", *, dpi=600: 0, ["dpi no longer defaults to 300"]),
        (lambda game, out="o", *, dpi: 0, ["dpi no longer defaults to 300"]),
        (lambda game, out="o", *, dpi=300, ink: 0, ["ink is new and required"]),
    ],
)
def test_a_function_may_only_gain_optional_parameters(function, faults):
    then = public(build=lambda game, out="o", *, dpi=300: 0)
    assert api.breaks(then, public(build=function)) == [f"build: {fault}" for fault in faults]


def result(*fields, frozen=True, **members):
    return public(Kit=make_dataclass("Kit", fields, namespace=members, frozen=frozen, kw_only=True))


def test_a_class_may_only_gain():
    members = {"ok": property(lambda self: True), "save": lambda self, path: None}
    then, optional = result("cards", **members), ("boards", int, field(default=0))
    assert api.breaks(then, result("cards", optional, **members) | public(new=len)) == []
    for now, fault in [
        ({}, "is gone"),
        (public(Kit=len), "is no longer a class"),
        (result("copies", **members), "attributes lost cards"),
        (result("cards", "boards", **members), "boards is new and required"),
        (result("cards", frozen=False, **members), "traits lost frozen"),
        (result("cards", save=members["save"]), "attributes lost ok"),
        (result("cards", ok=members["ok"]), "methods lost save"),
        (result("cards", **members | {"save": lambda self: None}), "in save, path is gone"),
    ]:
        assert f"Kit: {fault}" in api.breaks(then, now)


def test_an_exception_keeps_its_bases():
    class BaseError(Exception):
        def __init__(self, *problems):
            self.problems = problems

    def errors(*bases):
        return public(Base=BaseError, Wrong=type("Wrong", bases, {"__init__": BaseError.__init__}))

    assert errors(BaseError)["Wrong"]["attributes"] == ["problems"]
    assert api.breaks(errors(BaseError), errors(BaseError, ValueError)) == []
    assert api.breaks(errors(BaseError), errors(Exception)) == ["Wrong: bases lost Base"]

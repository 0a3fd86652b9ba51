import datetime
import itertools

import pytest

from checker.check import check
from components.files.yaml_reader import parse_document
from components.language import Text, same
from playtest.records import store
from playtest.records.record import Draft, Record, Seat
from tests import ROOT

EXAMPLES = ROOT / "examples"


@pytest.fixture
def db(tmp_path):
    """The default database."""
    return tmp_path / "home" / "playtests.db"


@pytest.fixture
def report():
    """Return a function that checks an example, after (old, new) replacements in its text."""

    def checked(game="sotsugyo", *edits):
        text = (EXAMPLES / f"{game}-final.yaml").read_text(encoding="utf-8")
        for old, new in edits:
            assert old in text
            text = text.replace(old, new)
        return check(parse_document(text, "table.yaml"))

    return checked


@pytest.fixture
def played(db):
    """Return a function that stores a made-up game. By default the first highest score wins."""
    serial = itertools.count()

    def add(*scores, roles="abcd", names="ABCD", draft="one", mark="1", **given):
        seats = zip(names, roles, scores, strict=False)
        fields = {
            "date": datetime.date(2026, 3, 14),
            "game": "rumble-seed",
            "title": Text("Rumble Seed", "六方擾乱"),
            "draft": Draft(Text(draft, f"稿{draft}"), mark * 64),
            "variant": None,
            "rulings": {},
            "role_kind": Text("disciple", "弟子"),
            "seats": tuple(Seat(name, role, same(role), score) for name, role, score in seats),
            "winner": scores.index(max(scores)),
            "tableau": {"players": [{"disciple": "fire"} for _ in scores], "serial": next(serial)},
        }
        return store.add(db, Record(**fields | given)).number

    return add

"""A table, a manifest and a tableau in each Windows encoding that 1.0 read without being told.

The CP932 files have characters that Shift JIS lacks (①, 髙), half-width kana, and characters whose
second byte is a backslash (ソ, 表, 能, 十). The CP1252 files have some that Latin-1 lacks (€, œ, ’).
"""

from pathlib import Path

import pytest

import pnp
from tests.formats.samples import printed

CARDS = {
    "cp932": [
        ("sword", 2, "ソード", "表の能力を①回使う。", "3"),
        ("tower", 1, "髙い塔", "十～二十点,予約できる。", "5"),
        ("kana", 4, "ｶﾀｶﾅ", "貼り札を申告する。", "1"),
        ("spare", 3, "予備の札", "十点を得る。", "10"),
    ],
    "cp1252": [
        ("sword", 2, "Épée", "It’s worth 3 € – no more.", "3"),
        ("tower", 1, "Große Tür", "“Öffne” sie; zieh für später.", "5"),
        ("heart", 4, "Cœur", "Señor, ça va…", "1"),
        ("spare", 3, "Crème brûlée", "Gagnez 10 €.", "10"),
    ],
}
"""Three rows of the table, then the card that is written in the manifest."""


def guessed_files(result):
    assert all((p.code, p.severity) == ("guessed-encoding", "warning") for p in result.problems)
    return [Path(problem.file).name for problem in result.problems]


def cards(game):
    return [
        (c.id, c.count, c.fields["title"], c.fields["text"], c.fields["value"])
        for c in game.components
    ]


@pytest.mark.parametrize("encoding", CARDS)
@pytest.mark.parametrize("name", ["cards.csv", "game.yaml", "tableau.yaml"])
def test_the_sample_is_still_in_its_encoding(encoding, name):
    data = Path("encodings", encoding, name).read_bytes()
    assert "\r\n" in data.decode(encoding)
    with pytest.raises(UnicodeDecodeError):
        data.decode("utf-8")


@pytest.mark.parametrize("encoding", CARDS)
@pytest.mark.parametrize("stated", [False, True])
def test_a_table(encoding, stated):
    table, options = (
        Path("encodings", encoding, "cards.csv"),
        {"encoding": encoding} if stated else {},
    )
    game = pnp.load(table, **options)
    assert cards(game) == CARDS[encoding][:3]
    assert guessed_files(game) == ([] if stated else ["cards.csv"])
    kit = pnp.build(table, **options)
    assert kit.cards == 7 and printed(kit.files[0].path).count(CARDS[encoding][1][2]) == 1


@pytest.mark.parametrize(
    ("encoding", "title"), [("cp932", "表紙のソラ①"), ("cp1252", "Café d’été")]
)
def test_a_manifest(encoding, title):
    game = pnp.load(Path("encodings", encoding))
    assert (game.title, game.players) == (title, (2, 3))
    assert guessed_files(game) == ["game.yaml", "cards.csv"]
    assert cards(game) == CARDS[encoding]
    kit = pnp.build(Path("encodings", encoding))
    assert kit.cards == 10 and printed(kit.files[0].path).count(CARDS[encoding][3][2]) == 3


@pytest.mark.parametrize(
    ("encoding", "names"),
    [("cp932", ["髙橋", "ソラ", "能登"]), ("cp1252", ["Zoë", "Jürgen", "Renée O’Neil"])],
)
def test_a_tableau(encoding, names):
    report = pnp.check(Path("encodings", encoding, "tableau.yaml"))
    assert report.winner == names[0]
    assert guessed_files(report) == ["tableau.yaml"]
    scores = [3 + 2 + 2, 1 + 1, 3 + 2]
    assert [(p.name, p.score, p.claimed) for p in report.players] == list(
        zip(names, scores, scores, strict=True)
    )

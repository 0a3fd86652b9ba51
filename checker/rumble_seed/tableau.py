"""A Rumble Seed tableau: read from a document, and written back as plain data."""

from collections.abc import Iterator
from typing import NamedTuple

from checker.names import Vocabulary, beginnings
from checker.reading import Node
from checker.shorthand import read_counts
from checker.table import (
    VERSION,
    Adjustment,
    filled,
    read_adjustments,
    read_rulings,
    read_seats,
    read_table,
)
from components.language import Text, fold
from components.rulesets.rumble_seed.box import Box, Piece
from components.rulings import Rulings

_KEYS = ("disciple", "ki", "mana", "treasures", "adjustments", "claimed")


class Player(NamedTuple):
    name: str
    disciple: str
    """The favoured element."""
    ki: tuple[Piece, ...] = ()
    """As held before the scoring discards."""
    mana: tuple[tuple[str, int], ...] = ()
    """Each element with its number of mana cards."""
    treasures: tuple[str, ...] = ()
    claimed: int | None = None
    adjustments: tuple[Adjustment, ...] = ()
    workers: tuple[tuple[str, int], ...] = ()
    """In the grotto: each master with the number of this player's workers there."""


class Tableau(NamedTuple):
    players: tuple[Player, ...]
    """In turn order."""
    rulings: Rulings


class Words:
    """Everything that a tableau can name."""

    def __init__(self, box: Box) -> None:
        name = box.names.name
        elements = {element: [element, *name("element", element)] for element in box.elements}
        self.elements = Vocabulary("unknown-element", Text("element", "属性"), elements)
        disciples = {
            element: [element, *name("element", element), *disciple.name, disciple.card.id]
            for element, disciple in box.disciples.items()
        }
        self.disciples = Vocabulary("unknown-disciple", Text("disciple", "弟子"), disciples)
        treasures = {key: [key, *treasure.name] for key, treasure in box.treasures.items()}
        self.treasures = Vocabulary("unknown-card", Text("treasure", "宝貝"), treasures)
        self.pieces = sorted(piece for piece in box.supply if piece.value)
        ki = {piece: _spellings(box, piece) for piece in self.pieces}
        short = {piece: _aliases(box, piece) for piece in self.pieces}
        self.ki = Vocabulary("unknown-card", Text("ki card", "竜気カード"), ki, short)


def _spellings(box: Box, piece: Piece) -> list[str]:
    names = box.names.name("element", piece.element)
    named = [str(piece._replace(element=name or piece.element)) for name in names]
    return [str(piece), *named, box.card_ids[piece]]


def _aliases(box: Box, piece: Piece) -> list[str]:
    """`1f`, `f1` and `火1` for `1-fire`."""
    names = [*beginnings(piece.element), *filter(None, box.names.name("element", piece.element))]
    return [form for name in names for form in (f"{piece.value}-{name}", f"{name}-{piece.value}")]


def read_tableau(box: Box, root: Node) -> Tableau:
    words = Words(box)
    table = read_table(root)
    players = (_player(name, fields, words) for name, fields in read_seats(table["players"], _KEYS))
    return Tableau(tuple(players), read_rulings(box.game, table["rulings"]))


def _player(name: str, fields: dict[str, Node], words: Words) -> Player:
    return Player(
        name,
        fields["disciple"].required().one(words.disciples) or "",
        tuple(read_ki(fields["ki"], words)),
        read_counts(fields["mana"], words.elements),
        fields["treasures"].many(words.treasures),
        fields["claimed"].number(),
        read_adjustments(fields["adjustments"]),
    )


def read_ki(node: Node, words: Words) -> Iterator[Piece]:
    for item in node.split(words.ki, runs=True):
        typed = fold(str(item.data))
        meant = [piece for piece in words.pieces if str(piece.value) == typed]
        if meant and all(piece.element for piece in meant):
            choices = ", ".join(map(str, meant))
            message = Text(
                f"Each {typed} carries mana, so its element is needed.",
                f"「{typed}」はマナでもあるので、属性が必要です。",
            )
            fix = Text(f"Choose from: {choices}.", f"候補: {choices}")
            item.complain("missing-element", message, fix)
        elif (piece := item.one(words.ki)) is not None:
            yield piece


def to_data(box: Box, tableau: Tableau) -> dict[str, object]:
    players = [
        filled(
            {
                "name": player.name,
                "disciple": player.disciple,
                "ki": [str(piece) if piece.element else piece.value for piece in player.ki],
                "mana": dict(player.mana),
                "treasures": list(player.treasures),
                "adjustments": [adjustment._asdict() for adjustment in player.adjustments],
                "claimed": player.claimed,
            }
        )
        for player in tableau.players
    ]
    return {
        "version": VERSION,
        "game": box.game.id,
        "rulings": dict(tableau.rulings),
        "players": players,
    }

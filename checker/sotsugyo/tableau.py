"""A Sotsugyo tableau: read from a document, and written back as plain data."""

from typing import NamedTuple

from checker.names import Vocabulary
from checker.reading import Node
from checker.table import VERSION, filled, read_seats, read_table
from components.language import Text
from components.rulesets.sotsugyo.box import Box, Study

_KEYS = ("subject", "scored", "upright", "markers", "skills", "claimed")


class Player(NamedTuple):
    name: str
    subject: str
    scored: tuple[Study, ...] = ()
    skills: tuple[str, ...] = ()
    upright: tuple[Study, ...] = ()
    markers: tuple[str, ...] = ()
    claimed: int | None = None


class Tableau(NamedTuple):
    players: tuple[Player, ...]
    """In turn order."""


class Words:
    """Everything that a tableau can name."""

    def __init__(self, box: Box) -> None:
        name = box.names.name
        colors = {color: [color, *name("color", color)] for color in box.colors}
        self.colors = Vocabulary("unknown-color", Text("colour", "色"), colors)
        subjects = {subject: [subject, *name("subject", subject)] for subject in box.subjects}
        self.subjects = Vocabulary("unknown-subject", Text("subject", "教科"), subjects)
        skills = {key: [key, *skill.name, skill.card.id] for key, skill in box.skills.items()}
        self.skills = Vocabulary("unknown-card", Text("skill", "スキル"), skills)
        self.cards = {color: _numbers(box, color) for color in box.colors}


def _numbers(box: Box, color: str) -> Vocabulary[Study]:
    name = box.names.name("color", color)
    kind = Text(f"{name.of('en').lower()} card", f"{name.of('ja')}のカード")
    cards = {study: [str(study.value)] for study in sorted(box.skp) if study.color == color}
    return Vocabulary("unknown-card", kind, cards)


def read_tableau(box: Box, root: Node) -> Tableau:
    table = read_table(root, "year")
    if not table["year"].empty:
        message = Text(
            "With 'year', this is a year end that is still to be settled, not a final tableau.",
            "「year」のある記録は決算前のもので、最終結果ではありません。",
        )
        fix = Text(
            "Settle the last year, list the sideways cards under 'scored', and remove 'year'.",
            "最後の決算を済ませ、横倒しのカードを scored に書いて、year を消してください。",
        )
        table["year"].complain("not-final", message, fix)
    words = Words(box)
    seats = read_seats(table["players"], _KEYS)
    return Tableau(tuple(_player(name, fields, words) for name, fields in seats))


def _player(name: str, fields: dict[str, Node], words: Words) -> Player:
    return Player(
        name,
        fields["subject"].required().one(words.subjects) or "",
        _cards(fields["scored"], words),
        fields["skills"].many(words.skills),
        _cards(fields["upright"], words),
        fields["markers"].many(words.colors),
        fields["claimed"].number(),
    )


def _cards(node: Node, words: Words) -> tuple[Study, ...]:
    rows = node.entries(words.colors)
    return tuple(card for color, numbers in rows for card in numbers.many(words.cards[color]))


def by_color(box: Box, cards: tuple[Study, ...]) -> dict[str, list[int]]:
    """The numbers in each colour held, in colour order and ascending."""
    rows = {color: sorted(c.value for c in cards if c.color == color) for color in box.colors}
    return {color: values for color, values in rows.items() if values}


def to_data(box: Box, tableau: Tableau) -> dict[str, object]:
    players = [
        filled(
            {
                "name": player.name,
                "subject": player.subject,
                "scored": by_color(box, player.scored),
                "upright": by_color(box, player.upright),
                "markers": list(player.markers),
                "skills": list(player.skills),
                "claimed": player.claimed,
            }
        )
        for player in tableau.players
    ]
    return {"version": VERSION, "game": box.game.id, "players": players}

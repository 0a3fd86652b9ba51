"""Read a Sotsugyo tableau from a document, and write it back as plain data."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from checker.tableau.common_parts import (
    VERSION,
    Adjustment,
    adjustment_fields,
    filled,
    read_adjustments,
    read_rulings,
    read_seats,
    read_top_level,
)
from checker.tableau.names import Vocabulary, beginnings
from checker.tableau.nodes import Node
from checker.tableau.shorthand import read_cards
from components.language import Text, bilingual, fold
from components.model.rulings import Rulings
from components.rulesets.sotsugyo.box import Box, Study

_KEYS = ("subject", "scored", "upright", "markers", "skills", "adjustments")


class Correction(NamedTuple):
    """A manual adjustment to one colour of a year end. Each figure is added to the checker's."""

    color: str
    note: str
    total: int = 0
    cutoff: int = 0
    may_score: int = 0
    keep: int = 0


class Player(NamedTuple):
    name: str
    subject: str
    scored: tuple[Study, ...] = ()
    skills: tuple[str, ...] = ()
    upright: tuple[Study, ...] = ()
    markers: tuple[str, ...] = ()
    claimed: int | None = None
    adjustments: tuple[Adjustment, ...] = ()
    corrections: tuple[Correction, ...] = ()


class Tableau(NamedTuple):
    """The position at the final tally or, if it has a `year`, just before that year is settled."""

    players: tuple[Player, ...]
    """The players in turn order."""
    rulings: Rulings
    year: int = 0
    rules: tuple[str, ...] = ()
    earlier: tuple["Tableau", ...] = ()
    """The earlier year ends that the file lists."""


class Vocabularies:
    """The vocabularies for everything that a tableau can name."""

    def __init__(self, box: Box) -> None:
        name = box.names.name
        colors = {color: [color, *bilingual(name("color", color))] for color in box.colors}
        aliases = {color: [color[0], *_color_aliases(row[-1])] for color, row in colors.items()}
        self.colors = Vocabulary("unknown-color", Text("colour", "色"), colors, aliases)
        subjects = {
            subject: [subject, *bilingual(name("subject", subject))] for subject in box.subjects
        }
        self.subjects = Vocabulary("unknown-subject", Text("subject", "教科"), subjects)
        skills = {
            key: [key, *bilingual(skill.name), skill.card.id] for key, skill in box.skills.items()
        }
        self.skills = Vocabulary(
            "unknown-card", Text("skill", "スキル"), skills, _break_aliases(box, skills)
        )
        rules = {key: [key, *bilingual(rule.name), rule.card.id] for key, rule in box.rules.items()}
        self.rules = Vocabulary(
            "unknown-card", Text("break rule", "追加ルール"), rules, _break_aliases(box, rules)
        )
        self.cards = {color: _numbers(box, color) for color in box.colors}


def _color_aliases(japanese: str) -> list[str]:
    stem = japanese.removesuffix("色")
    kana = {"青": "あお", "赤": "あか", "白": "しろ", "黄": "きいろ", "緑": "みどり"}
    return [stem, f"{stem}色", kana.get(stem, stem)]


def _break_aliases(box: Box, keys: Iterable[str]) -> dict[str, list[str]]:
    """Return the short names of rules or skills, such as `b1` and `青1` for `blue-1`."""
    aliases = {}
    for key in keys:
        color, _, number = key.rpartition("-")
        if color in box.colors:
            names = [*beginnings(color), *_color_aliases(box.names.name("color", color).of("ja"))]
            aliases[key] = [f"{name}-{number}" for name in names]
    return aliases


def _numbers(box: Box, color: str) -> Vocabulary[Study]:
    name = box.names.name("color", color)
    kind = Text(f"{name.of('en').lower()} card", f"{name.of('ja')}のカード")
    cards = {study: [str(study.value)] for study in sorted(box.skp) if study.color == color}
    return Vocabulary("unknown-card", kind, cards)


def read_tableau(box: Box, root: Node) -> Tableau:
    top_level = read_top_level(root, "year", "rules", "years")
    words, rulings = Vocabularies(box), read_rulings(box.game, top_level["rulings"])
    tableau = _tableau(box, top_level, words, rulings, {})
    subjects = {fold(player.name): player.subject for player in tableau.players}
    earlier: list[Tableau] = []
    for node in top_level["years"].items():
        fields = node.fields("year", "rules", "players")
        if fields["year"].empty:
            fields["year"] = node.child("year", earlier[-1].year + 1 if earlier else 1)
        earlier.append(_tableau(box, fields, words, rulings, subjects))
    return tableau._replace(earlier=tuple(earlier))


def _tableau(
    box: Box,
    nodes: dict[str, Node],
    words: Vocabularies,
    rulings: Rulings,
    subjects: dict[str, str],
) -> Tableau:
    year, last = nodes["year"].number(), box.settings.years
    if year is not None and not 1 <= year <= last:
        nodes["year"].refuse(Text(f"a year from 1 to {last}", f"1 から {last} の学年"))
    year_end = not nodes["year"].empty
    seats = read_seats(nodes["players"], _KEYS if year_end else (*_KEYS, "claimed"))
    players = tuple(
        _player(name, fields, words, subjects.get(fold(name), ""), year_end)
        for name, fields in seats
    )
    year = min(max(year or last, 1), last) if year_end else 0
    return Tableau(players, rulings, year, nodes["rules"].many(words.rules))


def _player(
    name: str, fields: dict[str, Node], words: Vocabularies, subject: str, year_end: bool
) -> Player:
    """Read one player. `subject` is their subject if it is known from elsewhere in the file."""
    given = fields["subject"] if subject else fields["subject"].required()
    player = Player(
        name,
        given.one(words.subjects) or subject,
        _cards(fields["scored"], words),
        fields["skills"].many(words.skills),
        _cards(fields["upright"], words),
        fields["markers"].many(words.colors),
    )
    if year_end:
        return player._replace(corrections=tuple(_corrections(fields["adjustments"], words)))
    adjustments = read_adjustments(fields["adjustments"])
    return player._replace(claimed=fields["claimed"].number(), adjustments=adjustments)


def _corrections(node: Node, words: Vocabularies) -> Iterator[Correction]:
    figures = Correction._fields[2:]
    for fields in adjustment_fields(node, "color", *figures):
        color = fields["color"].required().one(words.colors) or ""
        yield Correction(
            color, fields["note"].text(), *(fields[key].number() or 0 for key in figures)
        )


def _cards(node: Node, words: Vocabularies) -> tuple[Study, ...]:
    return read_cards(node, words.colors, words.cards)


def by_color(box: Box, cards: tuple[Study, ...]) -> dict[str, list[int]]:
    """Group the cards' numbers by colour, in colour order and ascending."""
    rows = {color: sorted(c.value for c in cards if c.color == color) for color in box.colors}
    return {color: values for color, values in rows.items() if values}


def to_data(box: Box, tableau: Tableau) -> dict[str, object]:
    head = {"version": VERSION, "game": box.game.id, "rulings": dict(tableau.rulings)}
    years = [_tableau_data(box, year) for year in tableau.earlier]
    return head | _tableau_data(box, tableau) | filled({"years": years})


def _tableau_data(box: Box, tableau: Tableau) -> dict[str, object]:
    players = [
        filled(
            {
                "name": player.name,
                "subject": player.subject,
                "scored": by_color(box, player.scored),
                "upright": by_color(box, player.upright),
                "markers": list(player.markers),
                "skills": list(player.skills),
                "adjustments": [
                    entry._asdict() for entry in player.adjustments or player.corrections
                ],
                "claimed": player.claimed,
            }
        )
        for player in tableau.players
    ]
    return filled({"year": tableau.year or None, "rules": list(tableau.rules)}) | {
        "players": players
    }

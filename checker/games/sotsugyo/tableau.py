"""Read a Sotsugyo tableau from a document, and write it back as plain data."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from checker.tableau.common_parts import (
    VERSION,
    Adjustment,
    adjustment_fields,
    filled,
    read_adjustments,
    read_holds,
    read_rulings,
    read_seats,
    read_top_level,
)
from components.language import fold
from components.messages import tr
from rules.holds import Hold, Holds
from rules.rulings import Rulings
from rules.shapes.items import vocabulary
from rules.sotsugyo.box import Box, Study
from rules.sotsugyo.holds import holds
from rules.tableau.nodes import Node

FIGURES = ("total", "cutoff", "may_score", "keep")
"""What a `Correction` can change."""


class Correction(NamedTuple):
    """A manual adjustment to one colour of a year end. Each figure is added to the checker's."""

    color: str
    note: str
    total: int = 0
    cutoff: int = 0
    may_score: int = 0
    keep: int = 0

    def amounts(self) -> dict[str, int]:
        return dict(zip(FIGURES, (self.total, self.cutoff, self.may_score, self.keep), strict=True))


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


def read_tableau(box: Box, root: Node) -> Tableau:
    rules = holds(box, year_end=True).by_key["rules"]
    top_level = read_top_level(root, "year", rules, "years")
    rulings = read_rulings(box.game, top_level["rulings"])
    tableau = _tableau(box, top_level, rulings, {})
    subjects = {fold(player.name): player.subject for player in tableau.players}
    earlier: list[Tableau] = []
    for node in top_level["years"].items():
        fields = node.fields("year", rules, "players")
        if fields["year"].empty:
            fields["year"] = node.child("year", earlier[-1].year + 1 if earlier else 1)
        earlier.append(_tableau(box, fields, rulings, subjects))
    return tableau._replace(earlier=tuple(earlier))


def _tableau(
    box: Box, nodes: dict[str, Node], rulings: Rulings, subjects: dict[str, str]
) -> Tableau:
    """Read one stage. A final tableau may also list all that a year end has."""
    held = holds(box, year_end=True)
    year = nodes["year"].number()
    last = box.settings.years
    if year is not None and not 1 <= year <= last:
        nodes["year"].refuse(tr("a year from 1 to {last}", last=last))
    year_end = not nodes["year"].empty
    keys: tuple[str | Hold, ...] = (*held.player, "adjustments")
    if not year_end:
        keys += ("claimed",)
    players = tuple(
        _player(name, fields, held, subjects.get(fold(name), ""), year_end)
        for name, fields in read_seats(nodes["players"], keys)
    )
    # A wrong year is already reported. Any possible one lets the other checks go on.
    year = min(max(year or last, 1), last) if year_end else 0
    return Tableau(players, rulings, year, tuple(held.by_key["rules"].read(nodes["rules"])))


def _player(
    name: str, fields: dict[str, Node], held: Holds, subject: str, year_end: bool
) -> Player:
    """Read one player. `subject` is their subject if it is known from elsewhere in the file."""
    if subject and fields["subject"].empty:
        fields["subject"] = replace(fields["subject"], data=subject)
    values = read_holds(held.player, fields)
    player = Player(
        name,
        values["subject"] or subject,
        _cards(values["scored"]),
        tuple(values["skills"]),
        _cards(values["upright"]),
        tuple(values["markers"]),
    )
    if year_end:
        return player._replace(corrections=tuple(_corrections(fields["adjustments"], held)))
    adjustments = read_adjustments(fields["adjustments"])
    return player._replace(claimed=fields["claimed"].number(), adjustments=adjustments)


def _corrections(node: Node, held: Holds) -> Iterator[Correction]:
    for fields in adjustment_fields(node, "color", *FIGURES):
        color = fields["color"].required().one(vocabulary(held.by_key["markers"])) or ""
        yield Correction(
            color, fields["note"].text(), *(fields[key].number() or 0 for key in FIGURES)
        )


def _cards(suits: dict[str, list[int]]) -> tuple[Study, ...]:
    cards = []
    for color, values in suits.items():
        cards += [Study(color, value) for value in values]
    return tuple(cards)


def by_color(box: Box, cards: tuple[Study, ...]) -> dict[str, list[int]]:
    """Group the cards' numbers by colour, in colour order and ascending."""
    rows = {}
    for color in box.colors:
        if values := sorted(card.value for card in cards if card.color == color):
            rows[color] = values
    return rows


def to_data(box: Box, tableau: Tableau) -> dict[str, object]:
    head = {"version": VERSION, "game": box.game.id, "rulings": dict(tableau.rulings)}
    years = [_tableau_data(box, year) for year in tableau.earlier]
    return head | _tableau_data(box, tableau) | filled({"years": years})


def _tableau_data(box: Box, tableau: Tableau) -> dict[str, object]:
    head = filled({"year": tableau.year or None, "rules": list(tableau.rules)})
    return head | {"players": [player_data(box, player) for player in tableau.players]}


def player_data(box: Box, player: Player) -> dict[str, object]:
    return filled(
        {
            "name": player.name,
            "subject": player.subject,
            "scored": by_color(box, player.scored),
            "upright": by_color(box, player.upright),
            "markers": list(player.markers),
            "skills": list(player.skills),
            "adjustments": [entry._asdict() for entry in player.adjustments or player.corrections],
            "claimed": player.claimed,
        }
    )

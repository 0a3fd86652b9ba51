"""The record of a finished game, made from the checker's `Report`."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from checker.report import Report
from components.language import Lang, Text, bilingual
from components.problems import InputError, Problem
from playtest.records.fingerprint import digest, fingerprint


class Seat(NamedTuple):
    name: str
    role_id: str
    role: Text
    score: int
    claimed: int | None = None


class Draft(NamedTuple):
    """A version of a game: the designer's label for it, and the fingerprint of its contents."""

    label: Text
    fingerprint: str

    @property
    def short(self) -> str:
        return self.fingerprint[:8]

    def describe(self, lang: Lang) -> str:
        return f"{self.label.of(lang)} [{self.short}]".strip()


@dataclass(frozen=True)
class Record:
    date: datetime.date
    game: str
    title: Text
    draft: Draft
    variant: str | None
    rulings: Mapping[str, str]
    seats: tuple[Seat, ...]
    winner: int | None
    """The winner's index in `seats`."""
    tableau: Mapping[str, object]
    note: str = ""
    number: int = 0
    """The record's number in the database, or 0 until it is stored."""

    @property
    def tableau_key(self) -> str:
        """A digest of the tableau that ignores claimed scores, rulings and the order of cards."""
        return digest([self.game, self.variant, _cards_only(self.tableau)])

    @property
    def role_kind(self) -> str:
        """The key under which the tableau gives each player's role."""
        players = self.tableau.get("players")
        first = players[0] if isinstance(players, list) and players else None
        keys = first if isinstance(first, dict) else {}
        return next((kind for kind in ("subject", "disciple") if kind in keys), "role")

    @property
    def whole_tableau(self) -> dict[str, object]:
        """The tableau with its variant and every ruling, so that new defaults can't rescore it."""
        settings = {"variant": self.variant, "rulings": dict(self.rulings)}
        head = {key: self.tableau[key] for key in ("version", "game") if key in self.tableau}
        head |= {key: value for key, value in settings.items() if value}
        return head | dict(self.tableau) | head

    def to_json(self, lang: Lang) -> dict[str, object]:
        return {
            "number": self.number,
            "date": self.date.isoformat(),
            "game": self.game,
            "draft": self.draft.label.of(lang),
            "fingerprint": self.draft.fingerprint,
            "variant": self.variant,
            "rulings": dict(self.rulings),
            "note": self.note,
            "winner": None if self.winner is None else self.seats[self.winner].name,
            "players": [
                {
                    "seat": index + 1,
                    "name": seat.name,
                    "role_id": seat.role_id,
                    "role": seat.role.of(lang),
                    "score": seat.score,
                    "claimed": seat.claimed,
                    "won": index == self.winner,
                }
                for index, seat in enumerate(self.seats)
            ],
            "tableau": self.whole_tableau,
        }


def record_of(report: Report, date: datetime.date, note: str = "") -> Record:
    """Make a record from a report, and refuse one whose scores are not settled.

    A false claim is no obstacle: the record keeps the true score.
    """
    game = report.scored_by
    if game is None or report.standing != "settled":
        message = Text(
            "Not saved: this game's scores are not settled.",
            "得点が確定していないため、保存しませんでした。",
        )
        fix = Text(
            "Resolve the problems in the report, and save it again.",
            "報告された問題を解決してから、もう一度保存してください。",
        )
        raise InputError(Problem("not-saved", message, fix))
    return Record(
        date=date,
        game=game.id,
        title=bilingual(game.title),
        draft=Draft(bilingual(game.manifest.draft), fingerprint(game)),
        variant=report.variant,
        rulings=dict(report.rulings),
        seats=tuple(
            Seat(p.name, p.role_id, bilingual(p.role), p.score, p.claimed) for p in report.players
        ),
        winner=report.result.winner,
        tableau=report.tableau,
        note=note,
    )


def _cards_only(data: object) -> object:
    if isinstance(data, Mapping):
        ignored = ("claimed", "rulings", "version")
        return {key: _cards_only(value) for key, value in data.items() if key not in ignored}
    if isinstance(data, list | tuple):
        items = [_cards_only(item) for item in data]
        # Players and years have an order; a handful of cards has none.
        return items if any(isinstance(item, dict) for item in items) else sorted(items, key=repr)
    return data

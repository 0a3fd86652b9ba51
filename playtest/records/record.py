"""The record of a finished game, made from the checker's `Report`."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from checker.report import BLANK, PlayerScore, Report
from components.language import Lang, Text, bilingual
from components.numbers import plain
from components.problems import InputError, Problem
from components.rulesets import holds_of
from playtest.records.fingerprint import digest, fingerprint


class Seat(NamedTuple):
    name: str
    role_id: str
    role: Text
    score: float
    claimed: float | None = None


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
    shared: tuple[int, ...] = ()
    """The seats that share the win. There is then no `winner`."""
    role_kind: Text = BLANK
    """What the game calls a role, or blank if it has none."""
    ordered: frozenset[str] = frozenset()
    """The tableau's keys whose cards have places. It is needed only to store the record."""

    @property
    def winners(self) -> tuple[int, ...]:
        return self.shared if self.winner is None else (self.winner,)

    @property
    def tableau_key(self) -> str:
        """A digest of the tableau that ignores claimed scores, rulings and the order of cards."""
        return digest([self.game, self.variant, _cards_only(self.tableau, self.ordered)])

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
            "winners": [self.seats[seat].name for seat in self.winners],
            "players": [
                {
                    "seat": index + 1,
                    "name": seat.name,
                    "role_id": seat.role_id,
                    "role": seat.role.of(lang),
                    "score": seat.score,
                    "claimed": seat.claimed,
                    "won": index in self.winners,
                }
                for index, seat in enumerate(self.seats)
            ],
            "tableau": self.whole_tableau,
            "names": {
                "title": list(self.title),
                "draft": list(self.draft.label),
                "role_kind": list(self.role_kind),
                "roles": [list(seat.role) for seat in self.seats],
            },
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
    holds = holds_of(game)
    return Record(
        date=date,
        game=game.id,
        title=bilingual(game.title),
        draft=Draft(bilingual(game.manifest.draft), fingerprint(game)),
        variant=report.variant,
        rulings=dict(report.rulings),
        seats=tuple(map(_seat, report.players)),
        winner=report.result.winner,
        tableau=report.tableau,
        note=note,
        shared=report.result.shared,
        role_kind=bilingual(holds.role.noun) if holds.role else BLANK,
        ordered=frozenset(hold.key for hold in holds.every if hold.ordered),
    )


def new_draft(old: Record, new: Record) -> Text:
    """Say that a correction is scored by other cards than the game was."""
    return Text(
        f"The game's cards have changed since this was saved. It is now scored by {new.draft.describe('en')}, not {old.draft.describe('en')}.",
        f"保存したときからカードが変わっています。{old.draft.describe('ja')} ではなく {new.draft.describe('ja')} で採点します。",
    )


def _seat(player: PlayerScore) -> Seat:
    claimed = None if player.claimed is None else plain(player.claimed)
    return Seat(player.name, player.role_id, bilingual(player.role), plain(player.score), claimed)


def _cards_only(data: object, ordered: frozenset[str]) -> object:
    if isinstance(data, Mapping):
        ignored = ("claimed", "rulings", "version")
        return {
            key: value if key in ordered else _cards_only(value, ordered)
            for key, value in data.items()
            if key not in ignored
        }
    if isinstance(data, list | tuple):
        items = [_cards_only(item, ordered) for item in data]
        # Players and years have an order; a handful of cards has none.
        return items if any(isinstance(item, dict) for item in items) else sorted(items, key=repr)
    return data

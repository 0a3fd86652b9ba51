"""The record of a finished game, made from the checker's `Report`."""

import datetime
import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from checker.entry.card_titles import titles_in
from checker.report import Report
from checker.result import BLANK, PlayerScore
from components.language import Lang, Text, bilingual, same
from components.messages import AND, composed, join, tr
from components.numbers import plain
from components.problems import InputError, Problem
from playtest.records.ending import Ending, ending_of
from playtest.records.feedback import Feedback
from playtest.records.fingerprint import fingerprint
from rules.rulesets import holds_of

SAVABLE = ("settled", "unverified")
"""The standings of the reports that can be saved."""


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
    number: int = 0
    """Its number among the drafts of the computer that saved the game, or 0 if that isn't known."""

    @property
    def short(self) -> str:
        return self.fingerprint[:8]

    @property
    def description(self) -> Text:
        return composed([self.name], self.describe)

    def describe(self, lang: Lang) -> str:
        return f"{self.name.of(lang)} [{self.short}]".strip()

    @property
    def name(self) -> Text:
        """Its name for players, who have no use for its fingerprint."""
        if not self.number:
            return self.label
        numbered = tr("draft {number}", number=self.number)
        return join([numbered, self.label]) if any(self.label) else numbered


@dataclass(frozen=True)
class Record:
    """A saved game, as one of its revisions has it."""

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
    """The seats that share the win, or that win as a team. There is then no `winner`."""
    role_kind: Text = BLANK
    """What the game calls a role, or blank if it has none."""
    ordered: frozenset[str] = frozenset()
    """The tableau's keys whose cards have places. It is needed only to store the record."""
    unverified: bool = False
    """Whether the scores are the players' own totals, with no cards to check them by."""
    deleted: bool = False
    id: str = ""
    """The game's identity, which is the same in every database. Empty until it is stored."""
    revision: int = 1
    """The revision's number in this database."""
    revision_id: str = ""
    """The revision's identity, which is the same in every database."""
    saved: str = ""
    """When the revision was made, as ISO 8601 in UTC. Empty if that isn't known."""
    earlier: tuple["Record", ...] = ()
    """The revisions before this one, oldest first."""
    titles: Mapping[str, str] = field(default_factory=dict)
    """The titles of the tableau's cards whose ids pnp made up."""
    ending: Ending = Ending()  # noqa: RUF009
    feedback: tuple[Feedback, ...] = ()
    """What was said after the game, by each source that said something."""

    @property
    def winners(self) -> tuple[int, ...]:
        return self.shared if self.winner is None else (self.winner,)

    @property
    def sides(self) -> list[tuple[int, ...]]:
        """The seats of each team, or else each seat alone."""
        teams = [team.seats for team in self.ending.teams]
        return teams or [(seat,) for seat in range(len(self.seats))]

    @property
    def winning_sides(self) -> list[tuple[int, ...]]:
        return [side for side in self.sides if side[0] in self.winners]

    @property
    def is_decided(self) -> bool:
        """Whether it is known who won. People who play together win only against a goal."""
        if len(self.ending.teams) == 1:
            return self.ending.outcome is not None
        return bool(self.winners or self.ending.outcome)

    @property
    def winner_names(self) -> list[str]:
        return [self.seats[seat].name for seat in self.winners]

    @property
    def scores(self) -> list[float | None]:
        """The scores in turn order. Unverified totals lack the score of anyone who gave none."""
        return [seat.claimed if self.unverified else seat.score for seat in self.seats]

    @property
    def revisions(self) -> tuple["Record", ...]:
        """Every revision, oldest first. The last is the current one."""
        return (*self.earlier, replace(self, earlier=()))

    @property
    def whole_tableau(self) -> dict[str, object]:
        """The tableau with its variant and every ruling, so that new defaults can't rescore it."""
        head = {key: self.tableau[key] for key in ("version", "game") if key in self.tableau}
        if self.variant:
            head["variant"] = self.variant
        if self.rulings:
            head["rulings"] = dict(self.rulings)
        rest = {key: value for key, value in self.tableau.items() if key not in head}
        return head | rest


def record_of(report: Report, date: datetime.date, note: str = "") -> Record:
    """Make a record from a report, and refuse one whose scores are not final.

    A false claim is no obstacle: the record keeps the true score.
    """
    game = report.scored_by
    if report.result.complete and report.result.is_unfinished:
        message = tr("Not saved: the match is not over.")
        raise InputError(
            Problem("not-saved", message, tr("Enter its other rounds, and save it then."))
        )
    if game is None or report.standing not in SAVABLE:
        message = tr("Not saved: this game's scores are not settled.")
        fix = tr("Resolve the problems in the report, and save it again.")
        raise InputError(Problem("not-saved", message, fix))
    holds = holds_of(game)
    return Record(
        date=date,
        game=game.id,
        title=bilingual(game.title),
        draft=Draft(bilingual(game.manifest.draft), fingerprint(game), game.draft or 0),
        variant=report.variant,
        rulings=dict(report.rulings),
        seats=tuple(map(_seat, report.players)),
        winner=report.result.winner,
        tableau=json.loads(json.dumps(dict(report.tableau))),  # as it will be read back
        note=note,
        shared=report.result.shared,
        role_kind=bilingual(holds.role.noun) if holds.role else BLANK,
        ordered=frozenset(hold.key for hold in holds.every if hold.ordered),
        unverified=report.standing == "unverified",
        titles=titles_in(report.tableau, game, "en"),
        ending=ending_of(report.result),
    )


def _seat(player: PlayerScore) -> Seat:
    claimed = None if player.claimed is None else plain(player.claimed)
    return Seat(player.name, player.role_id, bilingual(player.role), plain(player.score), claimed)


def new_draft(old: Record, new: Record) -> Text:
    """Say that a correction is scored by other cards than the game was."""
    return tr(
        "This game was saved with other cards. It is now scored by {new}, not {old}.",
        old=old.draft.description,
        new=new.draft.description,
    )


def new_winner(old: Record, new: Record) -> Text | None:
    """Say that a correction changes who won, or return None if it doesn't."""
    same_names = sorted(old.winner_names) == sorted(new.winner_names)
    # A winner in the same seat, whose old name is gone, has only been respelt.
    former_winners = set(old.winner_names) - set(new.winner_names)
    still_playing = any(seat.name in former_winners for seat in new.seats)
    respelt = old.winners == new.winners and not still_playing
    if same_names or respelt:
        return None
    return tr(
        "The winner of record {number} changes from {before} to {after}.",
        number=old.number,
        before=who_won(old),
        after=who_won(new),
    )


def who_won(record: Record) -> Text:
    if not record.winners:
        return tr("nobody")
    return join(map(same, record.winner_names), AND)

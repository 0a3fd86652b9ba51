"""Compare the records of two drafts, to show what changed from the first to the second."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from components.language import Lang, fold
from components.messages import tr
from components.problems import NOWHERE, InputError, Problem, excerpt, stop_on_error, unknown
from playtest.intervals import Interval, mean_change, rate_change
from playtest.records.record import Draft, Record
from playtest.stats.balance import Balance, Rate, Verdict, by_game_kind, verdict
from playtest.stats.progress import EditsBetween, GameOf, Played, Progress, by_draft, progress

_SHORTEST_PREFIX = 4


class Change(NamedTuple):
    before: Rate
    after: Rate

    @property
    def interval(self) -> Interval:
        return rate_change(self.before.interval, self.after.interval)

    @property
    def verdict(self) -> Verdict:
        return verdict(self.interval, 0, min(self.before.games, self.after.games))

    @property
    def figures(self) -> dict[str, object]:
        return _json(self.interval) | {"verdict": self.verdict}

    def to_json(self, lang: Lang) -> dict[str, object]:
        return self.after.identity(lang) | self.figures


@dataclass(frozen=True)
class Comparison:
    names: tuple[str, str]
    before: Balance
    after: Balance
    seats: tuple[Change, ...]
    roles: tuple[Change, ...]
    """The changes for the roles that were played in both drafts."""
    mean_score: Interval | None
    progress: Progress
    """What was changed from the one to the other, and how each card fared."""

    @property
    def teams(self) -> tuple[Change, ...]:
        return _changes(self.before.teams, self.after.teams)

    @property
    def success(self) -> tuple[Change, ...]:
        """It has one change, if both drafts were played against a goal."""
        before, after = self.before.success, self.after.success
        return (Change(before, after),) if before and after else ()

    def to_json(self, lang: Lang) -> dict[str, object]:
        edits = self.progress.stages[-1].edits
        return self.after.game_kind.to_json() | {
            "before": self.before.to_json(lang),
            "after": self.after.to_json(lang),
            "seats": [change.to_json(lang) for change in self.seats],
            "roles": [change.to_json(lang) for change in self.roles],
            "teams": [{"team": each.after.name.of(lang)} | each.figures for each in self.teams],
            "success": self.success[0].figures if self.success else None,
            "mean_score": _json(self.mean_score) if self.mean_score else None,
            "changes": list(edits.summary) if edits else None,
            "cards": self.progress.to_json(lang)["cards"],
        }


def compare(
    records: Sequence[Record], names: tuple[str, str], game_of: GameOf, edits: EditsBetween
) -> list[Comparison]:
    """Compare two drafts in each kind of game in which both were played."""
    kinds = {kind: by_draft(group, game_of) for kind, group in by_game_kind(records).items()}
    every = [played for drafts in kinds.values() for played in drafts]
    known = list(dict.fromkeys(draft for played in every for draft in _drafts_of(played)))
    chosen = [_drafts_called(name, known) for name in names]
    choices: list[str] = []
    for draft in known:
        choices += filter(None, (str(draft.number or ""), draft.label.of("en"), draft.short))
    stop_on_error(
        unknown("unknown-draft", tr("draft"), name, choices, NOWHERE)
        for name, drafts in zip(names, chosen, strict=True)
        if not drafts
    )
    first, second = map(excerpt, names)
    see = tr("'pnp stats' lists each draft with its fingerprint.")
    if chosen[0] & chosen[1]:
        message = tr(
            "'{first}' and '{second}' name some of the same games.", first=first, second=second
        )
        raise InputError(Problem("same-draft", message, see))
    comparisons = []
    for game_kind, drafts in kinds.items():
        before, after = (_pooled(drafts, wanted) for wanted in chosen)
        if before and after:
            moved = progress(game_kind, (before, after), edits)
            old, new = (stage.balance for stage in moved.stages)
            seats = _changes(old.seats, new.seats)
            roles = _changes(old.roles, new.roles)
            score = mean_change(_mean_scores(before.records), _mean_scores(after.records))
            comparisons.append(Comparison((first, second), old, new, seats, roles, score, moved))
    if not comparisons:
        message = tr(
            "'{first}' and '{second}' were never played as the same game and variant with the same number of players.",
            first=first,
            second=second,
        )
        raise InputError(Problem("nothing-to-compare", message, see))
    return comparisons


def _drafts_of(played: Played) -> list[Draft]:
    """Return each record's draft, with its own label and the number that it has here."""
    return [record.draft._replace(number=played.draft.number) for record in played.records]


def _pooled(drafts: Sequence[Played], wanted: set[Draft]) -> Played | None:
    """A label may name several drafts. The latest of them stands for all."""
    found, records = None, []
    for played in drafts:
        pairs = zip(played.records, _drafts_of(played), strict=True)
        if own := [record for record, draft in pairs if draft in wanted]:
            records += own
            found = played._replace(records=records)
    return found


def _drafts_called(name: str, drafts: Sequence[Draft]) -> set[Draft]:
    """Find the drafts labelled `name` in either language, else by number or fingerprint."""
    key = fold(name)
    found = {draft for draft in drafts if key and key in map(fold, draft.label)}
    if not found:
        number = key.removeprefix("draft").strip()
        found = {draft for draft in drafts if draft.number and number == str(draft.number)}
    if found or len(key) < _SHORTEST_PREFIX:
        return found
    return {draft for draft in drafts if draft.fingerprint.startswith(key)}


def _changes(before: Sequence[Rate], after: Sequence[Rate]) -> tuple[Change, ...]:
    old = {rate.key: rate for rate in before if rate.games}
    return tuple(Change(old[rate.key], rate) for rate in after if rate.games and rate.key in old)


def _mean_scores(records: Sequence[Record]) -> list[float]:
    """Return each game's mean score, since the scores within one game are not independent."""
    whole = [record for record in records if None not in record.scores]
    return [fmean(seat.score for seat in record.seats) for record in whole]


def _json(interval: Interval) -> dict[str, object]:
    return {"change": interval.value, "low": interval.low, "high": interval.high}

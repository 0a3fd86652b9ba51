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
from playtest.stats.balance import Balance, Rate, Verdict, balance, by_game_kind, verdict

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

    def to_json(self, lang: Lang) -> dict[str, object]:
        return self.after.identity(lang) | _json(self.interval) | {"verdict": self.verdict}


@dataclass(frozen=True)
class Comparison:
    names: tuple[str, str]
    before: Balance
    after: Balance
    seats: tuple[Change, ...]
    roles: tuple[Change, ...]
    """The changes for the roles that were played in both drafts."""
    mean_score: Interval | None

    def to_json(self, lang: Lang) -> dict[str, object]:
        return self.after.game_kind.to_json() | {
            "before": self.before.to_json(lang),
            "after": self.after.to_json(lang),
            "seats": [change.to_json(lang) for change in self.seats],
            "roles": [change.to_json(lang) for change in self.roles],
            "mean_score": _json(self.mean_score) if self.mean_score else None,
        }


def compare(records: Sequence[Record], names: tuple[str, str]) -> list[Comparison]:
    """Compare two drafts in each kind of game in which both were played."""
    known = list(dict.fromkeys(record.draft for record in records))
    chosen = [_drafts_called(name, known) for name in names]
    choices: list[str] = []
    for draft in known:
        choices += filter(None, (draft.label.of("en"), draft.short))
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
    for game_kind, group in by_game_kind(records).items():
        before = [record for record in group if record.draft in chosen[0]]
        after = [record for record in group if record.draft in chosen[1]]
        if before and after:
            old, new = balance(game_kind, before), balance(game_kind, after)
            seats = _changes(old.seats, new.seats)
            roles = _changes(old.roles, new.roles)
            score = mean_change(_mean_scores(before), _mean_scores(after))
            comparisons.append(Comparison((first, second), old, new, seats, roles, score))
    if not comparisons:
        message = tr(
            "'{first}' and '{second}' were never played as the same game and variant with the same number of players.",
            first=first,
            second=second,
        )
        raise InputError(Problem("nothing-to-compare", message, see))
    return comparisons


def _drafts_called(name: str, drafts: Sequence[Draft]) -> set[Draft]:
    """Find the drafts labelled `name` in either language, or else by a fingerprint's prefix."""
    key = fold(name)
    labelled = {draft for draft in drafts if key and key in map(fold, draft.label)}
    if labelled or len(key) < _SHORTEST_PREFIX:
        return labelled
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

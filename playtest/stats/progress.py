"""Follow seats, scores and cards from draft to draft, in each kind of game that was played."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from components.language import Lang, Text
from components.messages import tr
from playtest.intervals import Interval, rate_change, wilson
from playtest.records.record import Draft, Record
from playtest.stats.balance import (
    Balance,
    GameKind,
    Rate,
    Verdict,
    balance,
    by_game_kind,
    rate_of,
    verdict,
)
from rules.game import Game
from rules.holds import Hold, Item
from rules.rulesets import holds_for

_FIGURES = ("games", "seats", "roles", "teams", "success", "scores", "margins")


class Edits(NamedTuple):
    """What was changed between two drafts. Comparing them is for printing, so the caller does it."""

    summary: Sequence[str]
    of_cards: Mapping[str, str]
    """By each card's id."""


GameOf = Callable[[Record], Game | None]
EditsBetween = Callable[[Game, Game], Edits | None]


class Played(NamedTuple):
    """The records of one draft."""

    draft: Draft
    """With the number that it has here, if its game was found."""
    game: Game | None
    records: list[Record]

    @property
    def name(self) -> Text:
        if self.draft.number and self.game:
            return tr("draft {number}", number=self.draft.number)
        return self.draft.description


class CardRecord(NamedTuple):
    """How one card's holders fared in one draft."""

    held: int
    """The games in which somebody ended with it."""
    games: int
    """The games whose cards are known."""
    wins: Rate
    """Of the players who held it."""
    score: float | None
    """Their mean score."""


class CardStep(NamedTuple):
    stage: int
    """The draft's index among the stages."""
    record: CardRecord
    edit: str
    verdict: Verdict | None
    """On the change of its win rate since the draft before, if it was held in both."""


class CardProgress(NamedTuple):
    id: str
    name: Text
    """As the latest draft that has it calls it."""
    steps: list[CardStep]


class Stage(NamedTuple):
    played: Played
    balance: Balance
    edits: Edits | None
    """Since the stage before. None for the first, or if a draft's files are not here."""


@dataclass(frozen=True)
class Progress:
    game_kind: GameKind
    stages: Sequence[Stage]
    cards: Sequence[CardProgress]

    def to_json(self, lang: Lang) -> dict[str, object]:
        return self.game_kind.to_json() | {
            "drafts": [self._stage_json(index, lang) for index in range(len(self.stages))],
            "cards": [self._card_json(card, lang) for card in self.cards],
        }

    def _stage_json(self, index: int, lang: Lang) -> dict[str, object]:
        played, own, edits = self.stages[index]
        figures = own.to_json(lang)
        return {
            **self._identity(index),
            "label": played.draft.label.of(lang),
            "found": played.game is not None,
            "changes": list(edits.summary) if edits else None,
            **{key: figures[key] for key in _FIGURES},
        }

    def _identity(self, index: int) -> dict[str, object]:
        draft = self.stages[index].played.draft
        return {"number": draft.number or None, "fingerprint": draft.fingerprint}

    def _card_json(self, card: CardProgress, lang: Lang) -> dict[str, object]:
        drafts = []
        for stage, record, edit, moved in card.steps:
            rate, low, high = record.wins.interval
            figures = {
                "games": record.games,
                "held": record.held,
                "holders": record.wins.games,
                "wins": record.wins.wins,
                "win_rate": rate if record.wins.games else None,
                "low": low,
                "high": high,
                "mean_score": record.score,
            }
            drafts.append(
                self._identity(stage) | figures | {"change": edit or None, "moved": moved}
            )
        return {"id": card.id, "title": card.name.of(lang), "drafts": drafts}


def by_draft(records: Iterable[Record], game_of: GameOf) -> list[Played]:
    """Group records of one kind of game, the oldest draft first."""
    groups: dict[tuple[int, str], Played] = {}
    for record in records:
        game, draft = game_of(record), record.draft
        if game:  # an old record has no number, and another computer's may have a wrong one
            draft = draft._replace(number=game.draft or 0)
        key = (draft.number, draft.fingerprint)
        groups.setdefault(key, Played(draft, game, [])).records.append(record)

    # Those without a number keep the order in which they were played. Today's files come last.
    by_date = sorted(groups.values(), key=lambda each: min(r.date for r in each.records))
    return sorted(by_date, key=lambda p: (bool(p.game and not p.game.draft), p.draft.number))


def progresses(records: Iterable[Record], game_of: GameOf, edits: EditsBetween) -> list[Progress]:
    """Return one for each kind of game that was played in several drafts."""
    found = []
    for game_kind, group in by_game_kind(records).items():
        if len(drafts := by_draft(group, game_of)) > 1:
            found.append(progress(game_kind, drafts, edits))
    return found


def progress(game_kind: GameKind, drafts: Sequence[Played], edits: EditsBetween) -> Progress:
    stages = []
    for earlier, played in zip([None, *drafts], drafts, strict=False):
        changes = None
        if earlier and earlier.game and played.game:
            changes = edits(earlier.game, played.game)
        stages.append(Stage(played, balance(game_kind, played.records), changes))
    return Progress(game_kind, stages, _cards(stages))


def _cards(stages: Sequence[Stage]) -> list[CardProgress]:
    cards: dict[str, CardProgress] = {}
    for index, (played, _, edits) in enumerate(stages):
        for item, record in _card_records(played):
            steps = cards[item.card].steps if item.card in cards else []
            edited = edits.of_cards if edits else {}
            edit = next(filter(None, map(edited.get, (item.card, *item.alike))), "")
            steps.append(CardStep(index, record, edit, _moved(steps, record)))
            cards[item.card] = CardProgress(item.card, record.wins.name, steps)
    return [card for card in cards.values() if any(step.record.held for step in card.steps)]


def _moved(steps: Sequence[CardStep], now: CardRecord) -> Verdict | None:
    if not (steps and steps[-1].record.wins.games and now.wins.games):
        return None
    before = steps[-1].record
    change = rate_change(*(_by_games(record) for record in (before, now)))
    return verdict(change, 0, min(before.held, now.held))


def _by_games(record: CardRecord) -> Interval:
    """Several holders in one game are no independent trials, so count the games."""
    games = min(record.held, record.wins.games)
    return wilson(record.wins.interval.value * games, games)


def _card_records(played: Played) -> Iterator[tuple[Item, CardRecord]]:
    records = [record for record in played.records if not record.unverified]
    if not (played.game and records):
        return
    holds = _holds_in(played.game, records)
    items = {item.card: item for hold in holds for item in hold.items if item.card}
    holders: dict[str, list[tuple[Record, int]]] = defaultdict(list)
    for record in records:
        players = record.tableau.get("players")
        for seat, player in enumerate(players if isinstance(players, list) else ()):
            for card in _held(player, holds):
                holders[card].append((record, seat))

    for card, item in items.items():
        own = holders[card]
        rate = rate_of(card, item.card_name or item.name, own)
        score = fmean(record.seats[seat].score for record, seat in own) if own else None
        games = len({id(record) for record, _ in own})
        yield item, CardRecord(games, len(records), rate, score)


def _holds_in(game: Game, records: Sequence[Record]) -> list[Hold]:
    """Return the players' holds, for every round that any of the games reached."""
    holds = (hold for record in records for hold in holds_for(game, record.tableau).player)
    return list({hold.key: hold for hold in holds}.values())


def _held(player: Mapping[str, object], holds: Iterable[Hold]) -> set[str]:
    found = set()
    for hold in holds:
        with suppress(TypeError, ValueError, AttributeError):  # an old record in another form
            keys = (key for key, count, _ in hold.copies(player.get(hold.key)) if count)
            found |= {hold.by_key[key].card for key in keys if key in hold.by_key}
    return found - {""}

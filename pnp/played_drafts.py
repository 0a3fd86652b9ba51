"""Find the drafts that saved games were played with, and say what was changed between them."""

import os
from contextlib import suppress

from components.drafts.changes import around_change
from components.drafts.history import history_of_game
from components.language import Lang
from components.loading.games import bundled_ids, find_game
from components.messages import tr
from components.model.source import Source
from components.problems import PnpError
from output.changes.compare import Diff, compare
from output.changes.model import CardChange, GameChange
from output.changes.sides import Side
from playtest.records.own_draft import OwnDrafts
from playtest.records.record import Record
from playtest.stats.progress import Edits
from rules.game import Game

_MOST_LINES, _MOST_FIELDS, _LONGEST_VALUE = 10, 2, 24
_TABLES = (".csv", ".tsv", ".xlsx", ".ods")


class PlayedDrafts:
    """`game` is what `--game` gave. Any other game is looked for by its id, where pnp is run."""

    def __init__(self, game: str | None, lang: Lang) -> None:
        self._given, self._lang = game, lang
        self._drafts: dict[str, list[OwnDrafts]] = {}
        self._games: dict[int, Game | None] = {}

    def game_of(self, record: Record) -> Game | None:
        if record.game not in self._drafts:
            self._drafts[record.game] = self._places(record.game)
        if record.number not in self._games:
            games = (drafts.game_of(record) for drafts in self._drafts[record.game])
            self._games[record.number] = next(filter(None, games), None)
        return self._games[record.number]

    def _places(self, game_id: str) -> list[OwnDrafts]:
        """A record's fingerprint shows whether what is found is its game."""
        names = [self._given] if self._given else []
        names += [game_id] if game_id in bundled_ids() else []
        if os.path.basename(game_id) == game_id != "..":  # an imported record may say anything
            names += [f"./{game_id}{suffix}" for suffix in ("", *_TABLES)]
        names += ["."] if os.path.isfile("game.yaml") else []
        paths = []
        for name in names:
            with suppress(PnpError):
                paths.append(find_game(name).absolute())
        return [OwnDrafts(Source(path)) for path in dict.fromkeys(paths)]

    def edits(self, before: Game, after: Game) -> Edits | None:
        with suppress(PnpError):  # the figures are right without them
            return self._edits(compare(self._side(before), self._side(after)))
        return None

    def _side(self, game: Game) -> Side:
        assert game.source
        draft = history_of_game(game).draft(game.draft) if game.draft else None
        return Side(game.source, self._lang, draft)

    def _edits(self, diff: Diff) -> Edits:
        cards = [card for card in diff.cards if card.kind == "play"]
        of_cards = {card.latest.card.id: self._of_card(card) for card in cards}
        others = [change for change in diff.of_game if change.kind == "play"]
        lines = [self._of_game(change) for change in others if change.area == "scoring"]
        lines += [f"{card.name}: {of_cards[card.latest.card.id]}" for card in cards]
        lines += [self._of_game(change) for change in others if change.area != "scoring"]
        if len(lines) > _MOST_LINES:
            more = tr("And {count} more; pnp diff lists them.", count=len(lines) - _MOST_LINES + 1)
            lines[_MOST_LINES - 1 :] = [more.of(self._lang)]
        return Edits(lines or [tr("Nothing that affects play.").of(self._lang)], of_cards)

    def _of_card(self, card: CardChange) -> str:
        if card.change != "changed":
            return (tr("new") if card.after else tr("removed")).of(self._lang)
        fields = [field for field in card.fields if field.kind == "play"]
        said = [f"{field.label} {_arrow(*field.shown)}" for field in fields[:_MOST_FIELDS]]
        return ", ".join(said) + (", …" if len(fields) > _MOST_FIELDS else "")

    def _of_game(self, change: GameChange) -> str:
        return f"{change.subject}: {_arrow(change.before, change.after)}"


def _arrow(before: str, after: str) -> str:
    return " → ".join(around_change(before, after, _LONGEST_VALUE))

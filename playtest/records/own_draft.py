"""Find the draft that a record was scored by.

Its number alone is not trusted, since the record may come from a computer whose draft 3 is another.
"""

from collections.abc import Iterator
from contextlib import suppress

from checker.check import check
from components.drafts.history import history_of
from components.files.yaml_reader import Document
from components.language import Text
from components.messages import tr
from components.model.source import Source
from components.numbers import plain
from components.problems import PnpError
from playtest.records.fingerprint import fingerprint
from playtest.records.record import Record
from rules.game import Game
from rules.loading import load_game


class OwnDrafts:
    """The drafts of one game. Each is read once, however many records ask for it."""

    def __init__(self, source: Source) -> None:
        self._source = source._replace(draft=None)
        self._numbers = history_of(source).numbers()
        self._read: dict[tuple[int | None, str | None], tuple[Game, str] | None] = {}

    def game_of(self, record: Record) -> Game | None:
        """Return the game as the record was scored by it, or None if that is not kept here.

        Its `draft` is the number that it has here, or None if only today's files are that game.
        """
        draft = record.draft
        for game in self.with_fingerprint(
            record.game, record.variant, draft.fingerprint, draft.number
        ):
            # Two cards that swap their points leave the fingerprint as it was.
            if _gives_its_scores(game, record):
                return game
        return None

    def stand_in_for(self, record: Record) -> Game | None:
        """Return today's game, if the record is from before drafts and it gives the same scores."""
        found = None if record.draft.number else self._game(None, record.variant)
        if found and found[0].id == record.game and _gives_its_scores(found[0], record):
            return found[0]
        return None

    def with_fingerprint(
        self, game_id: str, variant: str | None, wanted: str, likeliest: int
    ) -> Iterator[Game]:
        """Yield the drafts that have a fingerprint: the `likeliest` first, and today's files last."""
        own_first = sorted(self._numbers, key=lambda number: number != likeliest)
        for number in (*own_first, None):
            if found := self._game(number, variant):
                game, its_fingerprint = found
                if (game.id, its_fingerprint) == (game_id, wanted):
                    yield game

    def _game(self, number: int | None, variant: str | None) -> tuple[Game, str] | None:
        if (number, variant) not in self._read:
            self._read[number, variant] = None
            with suppress(PnpError):  # it is damaged, or has no scoring or no such variant
                game = load_game(self._source._replace(draft=number, variant=variant))
                self._read[number, variant] = game, fingerprint(game)
        return self._read[number, variant]


def not_kept(record: Record) -> Text:
    return tr(
        "Record {number} was scored by cards that are not among this game's drafts here: {draft}.",
        number=record.number,
        draft=record.draft.description,
    )


def _gives_its_scores(game: Game, record: Record) -> bool:
    if record.unverified:  # no card was scored
        return True
    report = check(Document("", record.whole_tableau), game)
    scores = [plain(player.score) for player in report.players]
    return (scores, report.result.winners) == (record.scores, record.winners)

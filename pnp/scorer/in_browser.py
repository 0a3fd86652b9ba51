"""The scorer as a site's worker runs it. frontend/src/offline/worker.ts is the other side."""

import json
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from components.problems import PnpError
from playtest.records import store
from playtest.scorer import entered_games
from pnp.scorer.calls import answer
from pnp.scorer.context import Scorer
from pnp.scorer.drafts import game_to_enter
from pnp.scorer.games import Games
from rules.packed import Packed, keep_packed, packed_source


def scorer_of(folder: Path, drafts: Iterable[tuple[int, Packed]]) -> Scorer:
    """Return a scorer of packed drafts, each on its shelf. New games get a shelf's last.

    A shelf is one run of a game's drafts, and is a game of its own to the scorer. A site that uses
    a draft's number again begins a new shelf, so that the number never means other cards.
    """
    shelves, last = folder / "shelves", 0
    shutil.rmtree(shelves, ignore_errors=True)
    for shelf, data in drafts:
        keep_packed(shelves / str(shelf), data)
        last = max(last, shelf)
    folders = [shelves / str(shelf) for shelf in range(last + 1)]
    return Scorer(folder / "games.db", Games({str(each): packed_source(each) for each in folders}))


class Phone:
    """Everything comes and goes as JSON text."""

    def __init__(self, folder: str, drafts: str) -> None:
        self._drafts = json.loads(drafts)
        shelved = [(draft["shelf"], json.loads(draft["packed"])) for draft in self._drafts]
        self._scorer = scorer_of(Path(folder), shelved)
        self._keys = list(self._scorer.games.sources)

    def warm_up(self) -> None:
        """Read the newest draft while the players are still typing their names."""
        key = self._keys[self._drafts[-1]["shelf"]]
        with suppress(PnpError):
            _ = game_to_enter(self._scorer.games, key, None, None).tap_form

    def ask(self, call: str, body: str) -> str:
        if call == "drafts-in-use":
            status, data = 200, self._drafts_in_use()
        else:
            status, data = answer(self._scorer, call, json.loads(body))
        return json.dumps({"status": status, "answer": data})

    def _drafts_in_use(self) -> list[str]:
        """Name the files of the drafts that a game is being entered by, or was saved by."""
        database = self._scorer.database
        unsaved = {(setup.game, setup.draft) for setup in entered_games.unsaved_setups(database)}
        records = [*store.read_all(database), *store.read_all(database, deleted=True)]
        saved = {record.draft.number for record in records}
        return [
            draft["file"]
            for draft in self._drafts
            if draft["number"] in saved or (self._keys[draft["shelf"]], draft["number"]) in unsaved
        ]

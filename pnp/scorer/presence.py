"""Know which phones are in touch, so that a game isn't saved while one still has taps to send."""

import threading
import time
from collections import defaultdict

from playtest.scorer.entered_games import EnteredGame

SILENT_SECONDS = 2.5
"""An open page asks for news every second, but only when it has no tap waiting."""


class Presence:
    def __init__(self) -> None:
        self._heard: dict[str, dict[str, tuple[float, int]]] = defaultdict(dict)
        self._news = threading.Condition()

    def hear(self, game: str, device: str, seat: int) -> None:
        with self._news:
            self._heard[game][device] = time.monotonic(), seat
            self._news.notify_all()

    def call_roll(self, game: str, asker: str) -> None:
        """Wait until every other phone has been heard again, or has been silent for too long."""
        start = time.monotonic()
        with self._news:
            while True:
                heard = [at for device, (at, _) in self._heard[game].items() if device != asker]
                last_awaited = max((at for at in heard if at < start), default=0)
                left = last_awaited + SILENT_SECONDS - time.monotonic()
                if left <= 0:
                    return
                self._news.wait(left)

    def out_of_touch(self, entered: EnteredGame, asker: str) -> list[int]:
        """Return the players whose phones are silent. After a restart, taps show who had one."""
        phones = {
            tap.device: (0.0, tap.seat) for tap in entered.taps[entered.saved :] if tap.device
        }
        with self._news:
            phones |= self._heard[entered.id]
        since = time.monotonic() - SILENT_SECONDS
        return sorted(
            {seat for device, (at, seat) in phones.items() if device != asker and at <= since}
        )

    def forget(self, game: str) -> None:
        with self._news:
            self._heard.pop(game, None)

"""Share a deck's cards among the cores, with the same result as on one.

A worker hands back only the cards about which it found nothing to say. The main process draws the
rest in their turn, so every warning and error is made there, in the order of the cards. It also
draws the share of a worker that has died.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from components.files.watch import FileWatcher
from components.model.game import Card
from layout.cards.deck_drawer import DeckDrawer, Sides
from layout.cards.parallel import workers
from layout.cards.parallel.packing import Drawn, pack, unpack

FORK_DELAY, SPAWN_DELAY = 60, 1200
"""About how many cards the main process draws in the time that a worker needs to start and end."""
LEAST_SHARE = 200


def draw_shared(drawer: DeckDrawer, cards: Sequence[Card]) -> Iterator[Sides]:
    """Yield the sides of each card, in order."""
    fork = workers.can_fork()
    own, *others = _shares(len(cards), FORK_DELAY if fork else SPAWN_DELAY)
    if not others:
        yield from map(drawer.draw, cards)
        return
    with workers.working_on(partial(_draw_share, drawer, cards), others, fork) as working:
        for share in (own, *others):
            packed = working[share].result() if share in working else None
            drawn = unpack(packed, drawer.tools.typesetter) if packed else {}
            for index in share:
                yield drawn.get(index) or drawer.draw(cards[index])


def _shares(count: int, delay: int) -> list[range]:
    """Split the cards' positions. The first share is the main process's, and is `delay` larger."""
    processes = min(workers.cores(), (count - delay) // LEAST_SHARE)
    if processes < 2:
        return [range(count)]
    size = (count - delay) // processes
    own = count - size * (processes - 1)
    return [range(own), *(range(start, start + size) for start in range(own, count, size))]


def _draw_share(drawer: DeckDrawer, cards: Sequence[Card], share: range) -> bytes:
    drawn: Drawn = {}
    findings = drawer.tools.findings()
    watcher = FileWatcher()
    with watcher.tracking():
        for index in share:
            sides = drawer.draw(cards[index])
            before, findings = findings, drawer.tools.findings()
            if findings == before:
                drawn[index] = sides
    return pack(drawn, drawer.tools.typesetter, watcher.states)

"""The patterns of the marks that a camera reads. Printed cards outlive pnp, so this is a stored format.

A mark is a black square of 8 by 8 cells on a white tile. Its inner 6 by 6 are a pattern's bits, row by
row from the top left and the highest bit, with 1 for white. A card has the same mark twice, the
second turned half round about the card's centre.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from hashlib import blake2b
from itertools import count
from typing import NamedTuple

VERSION = 1
CELLS = 6
SIDE, TILE = 8.0, 10.0
"""In mm: the black square, and the white tile that it lies on."""
LEAST_WHITE, MOST_WHITE = 12, 24
_FROM_ITSELF = 10
"""The fewest cells in which a pattern differs from itself when it is turned."""
_TOO_ALIKE = 2


class MarkPlace(NamedTuple):
    """A card's size, and where its upright mark lies."""

    width: float
    height: float
    x: float
    y: float
    """The centre of the mark, in mm from the card's top left."""


@lru_cache(maxsize=32768)
def pattern(game: str, card: str) -> int:
    """Return the first hash of the two ids that is neither too plain nor like itself turned."""
    for attempt in count():
        text = f"pnp scan marks {VERSION}\n{game}\n{card}\n{attempt}"
        digest = blake2b(text.encode(errors="replace"), digest_size=5).digest()
        bits = int.from_bytes(digest) >> 4  # 36 of its 40 bits
        if _is_usable(bits):
            break
    return bits


def _is_usable(bits: int) -> bool:
    if not LEAST_WHITE <= bits.bit_count() <= MOST_WHITE:
        return False
    return all((bits ^ turned).bit_count() >= _FROM_ITSELF for turned in turns(bits)[1:])


def rows(bits: int) -> list[str]:
    cells = f"{bits:036b}"
    return [cells[start : start + CELLS] for start in range(0, len(cells), CELLS)]


def turns(bits: int) -> list[int]:
    """Return a pattern after 0 to 3 quarter turns clockwise."""
    found = [bits]
    for _ in range(3):
        cells = f"{found[-1]:036b}"
        found.append(int("".join(cells[column::CELLS][::-1] for column in range(CELLS)), 2))
    return found


def too_alike(patterns: Sequence[int]) -> Iterator[tuple[int, int]]:
    """Yield the indexes of each two that a few misread cells would confuse, however they are turned.

    Such patterns agree wholly in one of their thirds, so only those that do are compared.
    """
    seen: dict[tuple[int, int], list[tuple[int, int]]] = {}
    for index, bits in enumerate(patterns):
        near = set()
        for turned in turns(bits):
            for third in _thirds(turned):
                for earlier, other in seen.get(third, ()):
                    if (turned ^ other).bit_count() <= _TOO_ALIKE:
                        near.add(earlier)
        yield from ((earlier, index) for earlier in sorted(near))
        for third in _thirds(bits):
            seen.setdefault(third, []).append((index, bits))


def _thirds(bits: int) -> list[tuple[int, int]]:
    return [(shift, bits >> shift & 0xFFF) for shift in (0, 12, 24)]

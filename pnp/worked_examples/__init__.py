"""Score a rulebook's worked examples. This is the one place where printing uses the checker."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from components.problems import Place
from layout.cards.faces import FaceDrawer

if TYPE_CHECKING:  # a game without a rulebook need not load its blocks
    from layout.rulebook.blocks import Block


def worked_example(
    drawer: FaceDrawer, file: str, names: Sequence[str], place: Place
) -> "list[Block] | None":
    # The checker is slow to load, and most builds have no example.
    from pnp.worked_examples.tables import example_blocks  # noqa: PLC0415

    return example_blocks(drawer, file, names, place)

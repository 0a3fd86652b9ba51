"""Read a Rumble Seed tableau from a document, and write it back as plain data."""

from typing import NamedTuple

from checker.tableau.common_parts import (
    VERSION,
    Adjustment,
    arising,
    filled,
    read_adjustments,
    read_holds,
    read_rulings,
    read_seats,
    read_top_level,
)
from components.language import fold
from components.messages import tr
from rules.rulings import Rulings
from rules.rumble_seed.box import Box, PileCard
from rules.rumble_seed.holds import holds, treasures, workers
from rules.tableau.nodes import Node
from rules.tableau.typed_lists import NOTHING

_NO_TREASURES = tr("This variant has no treasures.")
_NO_WORKERS = tr("Only the grotto has workers.")
_OTHER_VARIANT = tr("Remove them, or name the variant that was played under 'variant'.")


class Player(NamedTuple):
    name: str
    disciple: str
    """The favoured element."""
    ki: tuple[PileCard, ...] = ()
    """The ki cards held before the scoring discards."""
    mana: tuple[tuple[str, int], ...] = ()
    """Each element with its number of mana cards."""
    treasures: tuple[str, ...] = ()
    claimed: int | None = None
    adjustments: tuple[Adjustment, ...] = ()
    workers: tuple[tuple[str, int], ...] = ()
    """Each master with the number of this player's workers there. Only the grotto has any."""


class Tableau(NamedTuple):
    players: tuple[Player, ...]
    """The players in turn order."""
    rulings: Rulings


def read_tableau(box: Box, root: Node) -> Tableau:
    top_level = read_top_level(root)
    held = holds(box).player
    # The other variant's hold is read too, so that the message can say what is wrong with it.
    if box.settings.workers:
        unused, why = treasures(box), _NO_TREASURES
    else:
        unused, why = workers(box), _NO_WORKERS
    cards = {str(card): card for card in box.supply}
    players = []
    for name, nodes in read_seats(top_level["players"], (*held, unused, "adjustments", "claimed")):
        if not (nodes[unused.key].empty or fold(str(nodes[unused.key].data)) in NOTHING):
            nodes[unused.key].complain("wrong-variant", why, _OTHER_VARIANT)
        values = read_holds(held, nodes)
        player = Player(
            name,
            values["disciple"] or "",
            tuple(cards[str(key)] for key in values["ki"]),
            tuple(values["mana"].items()),
            tuple(values.get("treasures", ())),
            nodes["claimed"].number(),
            read_adjustments(nodes["adjustments"]),
            tuple(values.get("workers", {}).items()),
        )
        players.append(player)
    return Tableau(tuple(players), read_rulings(box.game, top_level["rulings"]))


def player_data(player: Player) -> dict[str, object]:
    return filled(
        {
            "name": player.name,
            "disciple": player.disciple,
            "ki": [str(card) if card.element else card.value for card in player.ki],
            "mana": dict(player.mana),
            "treasures": list(player.treasures),
            "workers": {key: count for key, count in player.workers if count},
            "adjustments": [adjustment._asdict() for adjustment in player.adjustments],
            "claimed": player.claimed,
        }
    )


def to_data(box: Box, tableau: Tableau) -> dict[str, object]:
    return {
        "version": VERSION,
        "game": box.game.id,
        **filled({"variant": box.game.variant}),
        "rulings": arising(box.game, tableau.rulings),
        "players": list(map(player_data, tableau.players)),
    }

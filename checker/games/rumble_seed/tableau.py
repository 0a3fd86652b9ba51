"""Read a Rumble Seed tableau from a document, and write it back as plain data."""

from collections.abc import Iterator
from typing import NamedTuple

from checker.tableau.common_parts import (
    VERSION,
    Adjustment,
    arising,
    filled,
    read_adjustments,
    read_rulings,
    read_seats,
    read_top_level,
)
from checker.tableau.names import Vocabulary, beginnings
from checker.tableau.nodes import Node
from checker.tableau.shorthand import read_counts
from checker.tableau.typed_lists import NOTHING
from components.language import Text, bilingual, fold
from components.model.rulings import Rulings
from components.rulesets.rumble_seed.box import Box, Master, PileCard

_KEYS = ("disciple", "ki", "mana", "treasures", "workers", "adjustments", "claimed")
_WANT_WORKERS = Text(
    "each master with one count, such as crane4 deer2 or {master-crane: 4, master-deer: 2}",
    "「鶴4 鹿2」や「crane4 deer2」のように、老師とワーカーの数",
)
_NO_TREASURES = Text("This variant has no treasures.", "このバリアントに宝貝はありません。")
_NO_WORKERS = Text("Only the grotto has workers.", "ワーカーを使うのは仙窟創造だけです。")
_OTHER_VARIANT = Text(
    "Remove them, or name the variant that was played under 'variant'.",
    "この項目を消すか、遊んだバリアントを variant に書いてください。",
)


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


class Vocabularies:
    """The vocabularies for everything that a tableau can name."""

    def __init__(self, box: Box) -> None:
        name = box.names.name
        elements = {
            element: [element, *bilingual(name("element", element))] for element in box.elements
        }
        self.elements = Vocabulary("unknown-element", Text("element", "属性"), elements)
        disciples = {
            element: [
                element,
                *bilingual(name("element", element)),
                *bilingual(disciple.name),
                disciple.card.id,
            ]
            for element, disciple in box.disciples.items()
        }
        self.disciples = Vocabulary("unknown-disciple", Text("disciple", "弟子"), disciples)
        treasures = {
            key: [key, *bilingual(treasure.name)] for key, treasure in box.treasures.items()
        }
        self.treasures = Vocabulary("unknown-card", Text("treasure", "宝貝"), treasures)
        masters = {key: _master_names(master) for key, master in box.masters.items()}
        animals = {key: [m.name.of("ja").removesuffix("の老師")] for key, m in box.masters.items()}
        self.masters = Vocabulary("unknown-card", Text("master", "老師"), masters, animals)
        self.grotto = bool(box.settings.workers)
        self.ki_cards = sorted(card for card in box.supply if card.value)
        ki = {card: _spellings(box, card) for card in self.ki_cards}
        short = {card: _aliases(box, card) for card in self.ki_cards}
        kind = Text("beast", "仙獣カード") if self.grotto else Text("ki card", "竜気カード")
        self.ki = Vocabulary("unknown-card", kind, ki, short)


def _master_names(master: Master) -> list[str]:
    """Return a master's names, starting with those that may be abbreviated."""
    return [master.id, master.id.removeprefix("master-"), master.name.ja, master.name.en]


def _spellings(box: Box, card: PileCard) -> list[str]:
    names = bilingual(box.names.name("element", card.element))
    named = [str(card._replace(element=name or card.element)) for name in names]
    return [str(card), *named, box.card_ids[card]]


def _aliases(box: Box, card: PileCard) -> list[str]:
    """Return a ki card's short names, such as `1f`, `f1` and `火1` for `1-fire`."""
    names = [*beginnings(card.element), *filter(None, box.names.name("element", card.element))]
    return [form for name in names for form in (f"{card.value}-{name}", f"{name}-{card.value}")]


def read_tableau(box: Box, root: Node) -> Tableau:
    words = Vocabularies(box)
    top_level = read_top_level(root)
    players = (
        _player(name, fields, words) for name, fields in read_seats(top_level["players"], _KEYS)
    )
    return Tableau(tuple(players), read_rulings(box.game, top_level["rulings"]))


def _player(name: str, fields: dict[str, Node], words: Vocabularies) -> Player:
    unused, why = ("treasures", _NO_TREASURES) if words.grotto else ("workers", _NO_WORKERS)
    if not (fields[unused].empty or fold(str(fields[unused].data)) in NOTHING):
        fields[unused].complain("wrong-variant", why, _OTHER_VARIANT)
    return Player(
        name,
        fields["disciple"].required().one(words.disciples) or "",
        tuple(read_ki(fields["ki"], words)),
        read_counts(fields["mana"], words.elements),
        () if words.grotto else fields["treasures"].many(words.treasures),
        fields["claimed"].number(),
        read_adjustments(fields["adjustments"]),
        read_workers(fields["workers"], words) if words.grotto else (),
    )


def read_workers(node: Node, words: Vocabularies) -> tuple[tuple[str, int], ...]:
    return read_counts(node, words.masters, _WANT_WORKERS)


def read_ki(node: Node, words: Vocabularies) -> Iterator[PileCard]:
    for item in node.split(words.ki, runs=True):
        typed = fold(str(item.data))
        meant = [card for card in words.ki_cards if str(card.value) == typed]
        if meant and all(card.element for card in meant):
            choices = ", ".join(map(str, meant))
            message = Text(
                f"Each {typed} carries mana, so its element is needed.",
                f"「{typed}」はマナでもあるので、属性が必要です。",
            )
            fix = Text(f"Choose from: {choices}.", f"候補: {choices}")
            item.complain("missing-element", message, fix)
        elif (card := item.one(words.ki)) is not None:
            yield card


def to_data(box: Box, tableau: Tableau) -> dict[str, object]:
    players = [
        filled(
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
        for player in tableau.players
    ]
    return {
        "version": VERSION,
        "game": box.game.id,
        **filled({"variant": box.game.variant}),
        "rulings": arising(box.game, tableau.rulings),
        "players": players,
    }

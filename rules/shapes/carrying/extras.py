"""The extras that a hold's cards can have, and a card with them as a tableau writes it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from components.language import Text, same
from components.messages import join, tr, tr_in
from rules.formulas.spelling import loose
from rules.shapes.carrying.laid import TURNED, UNNAMED, Laid
from rules.shapes.carrying.things import Carried, Namer, singular, so_many
from rules.tableau.names import Vocabulary

FULL_TURN = 360
A_FACE_DOWN_CARD = tr("a face-down card")


@dataclass(frozen=True, eq=False)
class Extras:
    carried: Mapping[str, Carried]
    turn_step: int = 0
    """The least angle by which a card can be turned, or 0 if it can't be."""
    is_simply_turned: bool = False
    """Whether `turned` alone is a quarter turn. On a map, it has to say how far."""
    face_down: bool = False

    @cached_property
    def names(self) -> Vocabulary[str]:
        """The lookup from what is typed to the keys of the carried things."""
        names: dict[str, list[str]] = {}
        aliases: dict[str, list[str]] = {}
        for key, thing in self.carried.items():
            names[key] = [key, thing.label.of("en"), thing.label.of("ja")]
            aliases[key] = []
            for name in (key, *filter(None, thing.label)):
                forms = [name, loose(name), singular(name), f"{name}s", f"{name}es"]
                aliases[key] += [*forms, f"{name} card", f"{name} cards"]
        return Vocabulary("unknown-key", tr("thing that a card carries"), names, aliases)

    def plain(self, card: str) -> Laid:
        """Return a card as it is with nothing in brackets."""
        usual = {key: thing.usual_on(card) for key, thing in self.carried.items()}
        return Laid(card, {key: count for key, count in usual.items() if count})

    def entry(self, laid: Laid, namer: Namer = str) -> str:
        """Return a card as a tableau writes it."""
        parts = []
        for key, thing in self.carried.items():
            if key in laid.unknown:
                parts.append(f"? {key}")
            elif (load := laid.carried.get(key) or 0) != thing.usual_on(laid.card):
                parts.append(thing.written(load, namer))
        if laid.face_down and laid.card != UNNAMED:
            parts.append("face down")
        if laid.turned is not None or TURNED in laid.unknown:
            parts.append(f"turned {'?' if laid.turned is None else laid.turned}")
        name = UNNAMED if laid.card == UNNAMED else namer(laid.card)
        return f"{name} ({', '.join(parts)})" if parts else name

    def worded(self, laid: Laid, name: Text) -> Text:
        """Return a card's name with its extras, for a player to read."""
        parts = list(self._phrases(laid))
        if not parts:
            return name
        return tr_in("on a card", "{card} ({extras})", card=name, extras=join(parts))

    def _phrases(self, laid: Laid) -> Iterator[Text]:
        for key, thing in self.carried.items():
            if key in laid.unknown:
                yield so_many("?", thing.label)
            elif (load := laid.carried.get(key) or 0) != thing.usual_on(laid.card):
                yield thing.show(load)
        if laid.face_down and laid.card != UNNAMED:
            yield tr("face down")
        if laid.turned or TURNED in laid.unknown:
            yield tr("turned {degrees}°", degrees=laid.turned or "?")

    def examples(self, card: str, namer: Namer) -> Text:
        """Return one card with every extra, as it is to be typed."""
        loads = {key: thing.sample for key, thing in self.carried.items()}
        only_lies = self.face_down and not loads
        example = self.entry(Laid(card, loads, self.turn_step or None, only_lies), namer)
        if not self.face_down:
            return same(example)
        return tr("{example}, or just: face down", example=example)

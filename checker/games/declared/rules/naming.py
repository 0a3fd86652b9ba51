"""The rules that score nothing, and give later steps a value: `let` and `cancel`."""

from collections.abc import Mapping, Sequence

from checker.games.declared.rules.lines import Lines
from components.formulas.expressions import ITEM_OF
from components.formulas.values import Piece, Seat, items, number, show
from components.formulas.wording import fill
from components.formulas.working import worked
from components.language import Text, join
from components.numbers import Number
from components.rulesets.declared.compiled import Step

Hits = Mapping[Piece, tuple[Piece, ...]]
"""The cards that each card would cancel."""


def let(step: Step, seat: Seat, lines: Lines | None) -> Number:
    expr = step.parts["is"]
    seat.values[step.slot] = value = expr.run(seat)
    if lines and (step.entry.label or step.says):
        reason = show(value) if expr.kind in ITEM_OF else worked(expr, seat)
        if expr.op in ("only", "without"):
            kept = set(value)
            gone = tuple(item for item in items(expr.args[0].run(seat)) if item not in kept)
            if 0 < len(gone) <= len(kept):
                reason = fill(Text("all but {0}", "{0}以外のすべて"), show(gone))
        lines.add(step, 0, reason)
    return 0


def cancel(step: Step, seat: Seat, lines: Lines | None) -> Number:
    cards, targets = items(step.parts["of"].run(seat)), step.parts["what"]
    sources = items(step.parts["from"].run(seat)) if "from" in step.parts else cards
    gone: dict[Piece, list[Piece]]
    if (
        "from" not in step.parts and step.depth not in targets.loops
    ):  # no card in particular cancels
        gone = {card: [] for card in targets.run(seat)}
    else:
        hits = _hits(step, seat, sources)
        gone = _cancelled(step, seat, hits) if hits else {}
        while gone and (more := _unsupported(step, seat, [c for c in cards if c not in gone])):
            hits |= {card: (card,) for card in more}
            gone = _cancelled(step, seat, hits)
    seat.values[step.slot] = tuple([card for card in cards if card not in gone]) if gone else cards
    for card in (card for card in cards if card in gone) if lines else ():
        by = join(Text("itself", "自身") if other is card else other.name for other in gone[card])
        reason = (
            fill(Text("{0}, by {1}", "{0}（{1}による）"), card.name, by)
            if gone[card]
            else card.name
        )
        if lines:
            lines.add(step, 0, reason)
    return 0


def _hits(step: Step, seat: Seat, sources: Sequence[Piece]) -> dict[Piece, tuple[Piece, ...]]:
    seat.work.spend(len(sources))
    targets, bound, depth, hits = step.parts["what"].run, seat.bound, step.depth, {}
    for card in sources:
        bound[depth] = card
        if found := targets(seat):
            hits[card] = items(found)
    return hits


def _unsupported(step: Step, seat: Seat, left: list[Piece]) -> list[Piece]:
    """In a chain, return the cards that cancel themselves now that only `left` remain."""
    cards = step.parts["of"]
    slots = [slot for slot in cards.reads if isinstance(slot, int)]
    if step.entry.order != "chain" or "from" in step.parts or cards.op != "name" or len(slots) != 1:
        return []
    whole, seat.values[slots[0]] = seat.values[slots[0]], tuple(left)
    hits = _hits(step, seat, left)
    seat.values[slots[0]] = whole
    return [card for card, targets in hits.items() if card in targets]


def _cancelled(step: Step, seat: Seat, hits: Hits) -> dict[Piece, list[Piece]]:
    """Return each cancelled card, with the cards that cancel it."""
    gone: dict[Piece, list[Piece]] = {}

    def act(cards: list[Piece]) -> None:
        for card in cards:
            for target in hits[card]:
                gone.setdefault(target, []).append(card)

    waiting = list(hits)
    while waiting:
        seat.work.spend(len(waiting) * sum(len(hits[card]) for card in waiting))
        if step.entry.order == "together":
            acting = waiting
        elif step.fields:
            ranks = [number(card.cells[step.fields[0]]) for card in waiting]
            acting = [card for card, rank in zip(waiting, ranks, strict=True) if rank == min(ranks)]
        else:
            threatened = {target for card in waiting for target in hits[card]}
            acting = [card for card in waiting if card not in threatened]
            if not acting:
                _break_circles(waiting, hits, gone, seat)
        act(acting)
        waiting = [card for card in waiting if card not in gone and card not in acting]
    return gone


def _break_circles(
    waiting: list[Piece], hits: Hits, gone: dict[Piece, list[Piece]], seat: Seat
) -> None:
    """Cancel the cards that cancel each other, where nothing outside their circle could stop them."""
    seat.work.spend(len(waiting) ** 3)
    reach = {card: set(hits[card]).intersection(waiting) for card in waiting}
    for middle in waiting:
        for card in waiting:
            if middle in reach[card]:
                reach[card] |= reach[middle]
    for card in waiting:
        if all(other in reach[card] for other in waiting if card in reach[other]):
            gone[card] = [other for other in waiting if card in hits[other]]

"""Carry a text that is too long for its card on to the back, or to further cards."""

from operator import itemgetter

from components.language import Lang
from components.messages import tr
from components.model.game import Card
from components.model.parts import LongText
from components.problems import has_error
from layout.cards.scan_marks import Drawing
from layout.cards.side_drawer import SideDrawer
from layout.elements.fields import Carry, Scope

Parts = list[tuple[Scope, Drawing]]
_MOST_CARDS = 9
_SAID_ONCE = (
    *("type", "cost", "cost_label", "value", "value_label", "figure"),
    *("picture", "icon", "left", "right", "stats", "icons"),
)
"""The slots that only the first part prints."""


def parts_of(side: SideDrawer, card: Card, scope: Scope, where: LongText) -> Parts:
    """Spread a card's text over the fewest faces that it can be read on, or return none."""
    usual = side.scope_of(card, scope)
    ways: list[tuple[Scope, float | None]] = [(usual, None), (usual, 0)]
    if where == "back":  # there is no third side, so the lines close up, and then shrink further
        crowded = side.scope_of(card, scope, is_crowded=True)
        ways += [(crowded, points) for points in (0, 0.5, 1, 1.5, 2)]
    most = 2 if where == "back" else _MOST_CARDS
    # Each part says how many there are, which takes a trial to learn.
    counts = [len(_spread(side, own, where, most, below_least)) for own, below_least in ways]
    for count, (own, below_least) in sorted(zip(counts, ways, strict=True), key=itemgetter(0)):
        if count > 1 and len(parts := _spread(side, own, where, count, below_least)) == count:
            return parts
    return []


def _spread(
    side: SideDrawer, scope: Scope, where: LongText, count: int, below_least: float | None
) -> Parts:
    parts, start = [], 0
    for number in range(1, count + 1):
        carry = Carry(start, below_least)
        own = _scope_of_part(scope, where, number, count)._replace(carry=carry)
        drawing = side.draw(own)
        if has_error(drawing.problems) or carry.end == start:
            break
        parts.append((own, drawing))
        if carry.end is None:
            return parts
        start = carry.end
    return []


def part_id(card_id: str, number: int) -> str:
    return f"{card_id}+{number}"


def _scope_of_part(scope: Scope, where: LongText, number: int, count: int) -> Scope:
    fields = dict(scope.fields)
    for name in ("slot.title", "slot.heading"):
        if fields.get(name):
            fields[name] = f"{fields[name]} ({number}/{count})"
    fields["slot.continued"] = _notice(where, number, count, scope.lang)
    if number == 1:
        return scope._replace(fields=fields)
    fields |= {f"slot.{slot}": "" for slot in _SAID_ONCE}
    fields["scan_marks"] = ""
    if where == "card" and fields.get("slot.id"):
        fields["slot.id"] = part_id(str(fields["slot.id"]), number)
    return scope._replace(fields=fields, lists=dict.fromkeys(scope.lists, ()))


def _notice(where: LongText, number: int, count: int, lang: Lang) -> str:
    if where == "back":
        notice = tr("Continues on the back") if number == 1 else tr("Continued from the front")
    elif number < count:
        notice = tr("Continues on card {next} of {count}", next=number + 1, count=count)
    else:
        notice = tr("Continued from card {last} of {count}", last=number - 1, count=count)
    return notice.of(lang)

"""Make a hold's extras from its entry, and give formulas their names."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from components import limits
from components.language import same
from components.messages import tr, tr_in
from components.model.game import Card
from components.problems import NOWHERE, excerpt
from rules.formulas.columns import CarriedField, Columns
from rules.formulas.spelling import name_key, tidied
from rules.formulas.values import BLANK, Cell, FormulaError, Value, items, show, whole
from rules.holds import Item
from rules.shapes.carrying.extras import FULL_TURN, Extras
from rules.shapes.carrying.keys import MOST_COUNTERS, CarriedEntry
from rules.shapes.carrying.laid import CARRIER, FACE_DOWN, TURNED
from rules.shapes.carrying.things import Carried, Counters, Marker, Stack, Token
from rules.shapes.declarable import AnyShape
from rules.shapes.items import CARD_POOL, ItemMaker, as_noun, vocabulary

QUARTER_TURN = 90
_PLAIN_NAME = re.compile(r"[^\W\d_](?:[\w -]*[^\W\d_])?")
_TAKEN = (TURNED, FACE_DOWN, CARRIER, "card", "row", "column", "position")


def declared_extras(
    carries: Mapping[str, CarriedEntry],
    ways: Extras,
    hold: AnyShape,
    maker: ItemMaker,
) -> Extras:
    """`ways` says how the hold's cards can lie. Raise `FormulaError` if an entry is wrong."""
    columns, decks = maker.columns, hold.decks
    hosts = [columns.cards[item.key] for item in hold.items if item.key in columns.cards]
    carried = {key: _carried(key, entry, hosts, maker) for key, entry in carries.items()}
    add = partial(columns.add_carried, hold=hold.key)
    for key, thing in carried.items():
        add(key, thing.in_formulas)
    if any(thing.decks for thing in carried.values()) and _is_free(CARRIER, columns):
        label = tr_in("on a card", "carrier")
        add(CARRIER, CarriedField("card", label, BLANK, decks=decks, is_carrier=True))
    # A map's tiles can be turned unasked, so a column of that name keeps it.
    if ways.is_simply_turned or (ways.turn_step and _is_free(TURNED, columns)):
        angles = tuple(range(0, FULL_TURN, ways.turn_step))
        add(TURNED, CarriedField("number", tr("turned"), 0, angles))
    if ways.face_down:
        add(FACE_DOWN, CarriedField("truth", tr("face down"), False, (False, True)))
        columns.may_be_face_down = True
    return replace(ways, carried=carried)


def _is_free(name: str, columns: Columns) -> bool:
    return columns.is_carried(name) or not columns.has(name)


def _carried(key: str, entry: CarriedEntry, hosts: Sequence[Card], maker: ItemMaker) -> Carried:
    if name_key(key) in _TAKEN or not _PLAIN_NAME.fullmatch(key):
        message = tr("What a card carries can't be called '{key}'.", key=excerpt(key))
        raise FormulaError(message, tr("Choose a name of plain words."), code="bad-value")
    thing = _of_its_kind(key, entry, maker)
    if entry.most:
        thing = _with_room(thing, entry.most, hosts, maker.columns)
    if entry.among:
        field = _column(entry.among, maker.columns)
        cells = {card.id: maker.columns.cells(card)[field] for card in hosts}
        thing = replace(thing, allowed={key: _allowed(c, thing) for key, c in cells.items()})
    return thing


def _of_its_kind(key: str, entry: CarriedEntry, maker: ItemMaker) -> Carried:
    label, hint = entry.label or tidied(key), same("")
    if entry.decks:
        decks = maker.decks(entry.decks)
        cards, span = maker.cards(decks, entry.supply), entry.size or (0, limits.HELD_CARDS)
        return Stack(
            key, label, hint, cards, pool=CARD_POOL, span=span, multiples=True, decks=decks
        )
    if entry.one_of:
        decks, choices = maker.one_of(entry.one_of, entry.supply)
        token = Token(key, label, hint, choices, span=(0, 1), decks=decks)
        if decks:
            return replace(token, pool=CARD_POOL, multiples=True)
        return replace(token, noun=as_noun(label), unknown="unknown-value")
    supply = [Item(key, label, supply=entry.supply)]
    if entry.yes_no:
        return Marker(key, label, hint, supply, span=(0, 1))
    span = entry.number or (0, MOST_COUNTERS)
    return Counters(key, label, hint, supply, span=span, usual=entry.default or 0)


def _with_room(thing: Carried, most: str, hosts: Sequence[Card], columns: Columns) -> Carried:
    if most.isdecimal():
        least, limit = thing.span_on("")
        return replace(thing, span=(least, min(limit, int(most[:7]))))
    field = _column(most, columns)
    room = {card.id: max(whole(columns.cells(card)[field]), 0) for card in hosts}
    return replace(thing, room=room)


def _column(typed: str, columns: Columns) -> str:
    name = typed.removeprefix("card.").strip("`")
    if columns.is_carried(name):
        raise FormulaError(tr("'{name}' is no column of the cards.", name=name), code="bad-value")
    return columns.field(name)


def _allowed(cell: Value, thing: Carried) -> frozenset[str]:
    names, keys = vocabulary(thing), set()
    for value in items(cell):
        typed = show(value).of("en")
        if not (meant := names.meanings(typed) or names.meanings(str(value))):
            where: Cell | None = getattr(value, "cell", None)
            problem = names.unknown(typed, where.place if where else NOWHERE)
            raise FormulaError(problem.message, problem.fix, where, problem.code)
        keys |= meant
    return frozenset(keys)

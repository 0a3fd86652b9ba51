"""Make the physical copy of a card with extras, as formulas see it."""

from collections.abc import Mapping

from components.language import Text
from components.messages import tr
from rules.formulas.columns import Borrowed, Columns
from rules.formulas.values import HIDDEN, CardCopy, FormulaError, Spot, Value
from rules.shapes.carrying.extras import A_FACE_DOWN_CARD, Extras
from rules.shapes.carrying.laid import CARRIER, FACE_DOWN, TURNED, UNNAMED, Laid
from rules.shapes.carrying.things import Carried
from rules.shapes.dealer import Dealer
from rules.shapes.items import as_noun


class _Back(dict[str, Value]):
    """The cells of a face-down card."""

    def __init__(self, columns: Columns) -> None:
        super().__init__({field: carried.nothing for field, carried in columns.carried.items()})

    def __missing__(self, field: str) -> Value:
        return HIDDEN


class _Counted(_Back):
    """The cells of a card that was merely counted. It has some, so they are not blank."""

    def __init__(self, columns: Columns, label: Text, carrier: Text) -> None:
        super().__init__(columns)
        self._label, self._carrier = label, carrier

    def __missing__(self, field: str) -> Value:
        message = tr(
            "The score depends on which cards {card} has as '{label}', and they are only counted.",
            card=self._carrier,
            label=as_noun(self._label),
        )
        fix = tr("Name each of them in the tableau, with + between.")
        raise FormulaError(message, fix, code="unnamed-card")


def laid_copy(
    extras: Extras, laid: Laid, entry: str, dealer: Dealer, spot: Spot | None
) -> CardCopy:
    """The same cards, laid in the same way, are always the same object."""
    plain = _plain(laid.card, dealer, spot)
    under = _cards_carried(extras, laid, dealer)
    identity = (extras, entry, plain, *under.values())
    return dealer.columns.kept(
        identity, lambda: _made(extras, laid, entry, plain, under, dealer.columns)
    )


def loaded_copy(extras: Extras, laid: Laid, plain: CardCopy, columns: Columns) -> CardCopy:
    """Return a card that a bot has, with extras that it didn't have."""
    under = _cards_carried(extras, laid, Dealer(columns))
    return _made(extras, laid, extras.entry(laid), plain, under, columns)


def _cards_carried(extras: Extras, laid: Laid, dealer: Dealer) -> dict[str, tuple[CardCopy, ...]]:
    under = {}
    for key, load in laid.carried.items():
        if isinstance(load, tuple) and extras.carried[key].decks:
            under[key] = tuple([_plain(card, dealer, None) for card in load])
    return under


def _plain(card: str, dealer: Dealer, spot: Spot | None) -> CardCopy:
    return dealer.unnamed(spot) if card == UNNAMED else dealer.card(card, spot)


def _made(
    extras: Extras,
    laid: Laid,
    entry: str,
    plain: CardCopy,
    under: Mapping[str, tuple[CardCopy, ...]],
    columns: Columns,
) -> CardCopy:
    name = A_FACE_DOWN_CARD if laid.card == UNNAMED else plain.name
    name = extras.worded(extras.plain(laid.card)._replace(face_down=laid.face_down), name)
    cells = Borrowed({}, _Back(columns) if laid.face_down else plain.cells)
    copy = CardCopy(plain.card, name, cells, plain.spot, plain.find)
    copy.entry, copy.turned, copy.face_down = entry, laid.turned or 0, laid.face_down
    copy.plain = plain

    lying = {TURNED: copy.turned, FACE_DOWN: laid.face_down}
    cells |= {field: value for field, value in lying.items() if field in columns.carried}
    for key, load in laid.carried.items():
        thing = extras.carried[key]
        if key in under:
            cards = tuple([_carried(card, thing, copy, columns) for card in under[key]])
            value = cards if thing.is_collection else cards[0]
        else:
            value = thing.seen(load)
        cells[columns.carried_field(key)] = value
    return copy


def _carried(card: CardCopy, thing: Carried, carrier: CardCopy, columns: Columns) -> CardCopy:
    """Return a card that knows which card carries it."""
    name, cells = card.name, card.cells
    if card.card is columns.no_card:
        name, cells = tr("a card"), _Counted(columns, thing.label, carrier.name)
    own = {CARRIER: carrier} if CARRIER in columns.carried else {}
    return CardCopy(card.card, name, Borrowed(own, cells), None, card.find)

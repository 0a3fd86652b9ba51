"""Learn a deck's notation from all of its cells, and rewrite each cell in pnp's own markup.

The whole deck decides, before any card is drawn, so a card looks the same on any number of cores.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace

from components import limits
from components.language import Text
from components.model.design.notation.code_forms import recurring_forms, with_codes
from components.model.design.notation.escapes import without_escapes
from components.model.design.notation.identifiers import identifiers_in
from components.model.design.notation.latex import without_latex
from components.model.design.notation.markdown import without_markdown
from components.model.design.notation.pipes import pipes_are_breaks, with_breaks
from components.model.design.notation.rpg_cards import has_commands, without_commands
from components.model.design.notation.tags import without_foreign_tags
from components.model.game import Card, Deck, Fields
from components.patterns import lazy_pattern

_SIGN = lazy_pattern(r"[{\[<|\\`]|\([A-Z]\)|&#?\w+;|%[^\W\d]|~~|##|_|\u20e0")
"""A cell with none of these is in no other tool's notation."""
_FIRST_OF_SIGNS = "{[<|\\`(&%~#_\u20e0"
_OWN_ICON = lazy_pattern(r"\{icon:[A-Za-z0-9-]+\}")
_MOST_REMEMBERED = 4096


class Notation:
    def __init__(
        self,
        columns: Mapping[str, Collection[str]],
        styles: Collection[str] = (),
        declared: Collection[str] = (),
    ) -> None:
        """`columns` has the cells that may need rewriting.

        The template's `styles` and the manifest's `declared` codes are left as they are.
        """
        self._styles, self._declared = styles, declared
        self._commanded = {field for field, cells in columns.items() if has_commands(cells)}
        others = columns.keys() - self._commanded
        self._broken = {field for field in others if pipes_are_breaks(columns[field])}
        self._identifiers = {field: identifiers_in(cells) for field, cells in columns.items()}
        # Tags go first, since `<p>` and `[b]` are no codes.
        cells = [cell for cells in columns.values() for cell in cells]
        cleaned = {cell: self._cleaned(cell) for cell in set(cells)}
        self._forms = recurring_forms([cleaned[cell] for cell in cells], styles, declared)
        self._written: dict[tuple[str, bool], str] = {}

    def rewrite(self, field: str, cell: str) -> str:
        """Return a cell in pnp's markup."""
        if cell in self._identifiers.get(field, ()):
            return cell.replace("_", " ")
        return self.markup(field, cell)

    def markup(self, field: str, cell: str) -> str:
        """Rewrite all but an identifier, whose underscores may yet part a list of items."""
        if not _may_need_rewriting(cell):
            return cell
        if field in self._commanded:
            cell = without_commands(cell)
        key = (cell, field in self._broken)
        if key in self._written:
            return self._written[key]
        text = with_codes(self._cleaned(cell), self._forms, self._styles, self._declared)
        if field in self._broken:
            text = with_breaks(text)
        if len(self._written) < _MOST_REMEMBERED:
            self._written[key] = text
        return text

    def _cleaned(self, cell: str) -> str:
        tagged = without_markdown(without_latex(cell))
        return without_escapes(without_foreign_tags(tagged, self._styles))


def _may_need_rewriting(cell: str) -> bool:
    """A cell that is over the limit is left for the error that says so."""
    return len(cell) <= limits.TEXT_CHARACTERS and bool(_SIGN.search(cell))


def notation_of(
    cards: Collection[Card],
    fields: Iterable[str],
    styles: Collection[str] = (),
    declared: Collection[str] = (),
) -> Notation | None:
    """Return the notation of these fields, or None if all of them are plain, as most are."""
    columns = {}
    for field in fields:
        cells = list(_cells(cards, field))
        whole = "\n".join(cells)
        if _may_have_signs(whole) and _SIGN.search(whole):
            # pnp's own icons tell nothing of another tool's notation.
            may_tell = _may_have_signs(_OWN_ICON.sub("", whole))
            columns[field] = list(filter(_may_need_rewriting, cells)) if may_tell else []
    return Notation(columns, styles, declared) if columns else None


def _may_have_signs(text: str) -> bool:
    """Looking for single characters is many times quicker than any pattern."""
    return any(char in text for char in _FIRST_OF_SIGNS)


def _cells(cards: Iterable[Card], field: str) -> Iterator[str]:
    for card in cards:
        value = card.fields.get(field)
        if isinstance(value, str):
            yield value
        elif value:
            yield from set(filter(None, value))


def as_printed(deck: Deck, leaving: Iterable[str] = ()) -> Deck:
    """Return the deck with its cells in pnp's markup, to measure them or to list their icons."""
    pictures = {part.field for part in deck.parts if part.role in ("image", "face", "icon")}
    fields = {name for card in deck.cards for name in card.fields} - {"id", "image", *pictures}
    fields -= {*deck.unprinted.values(), *leaving}
    notation = notation_of(deck.cards, fields)
    if notation is None:
        return deck

    def rewritten(card: Card) -> Fields:
        texts: dict[str, str | Text] = dict(card.fields)
        for name in fields & texts.keys():
            if isinstance(value := texts[name], str):
                texts[name] = notation.markup(name, value)
        return texts

    return replace(deck, cards=tuple(card._replace(fields=rewritten(card)) for card in deck.cards))

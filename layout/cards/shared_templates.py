"""Find the fields that a template may test, when several decks share it."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from components.loading.assets import Assets
from components.loading.templates import DEFAULT_BACK
from components.model.design.elements.nesting import Element, IncludeElement
from components.model.game import Deck
from components.problems import InputError


def fields_of_users(assets: Assets, file: str) -> set[str]:
    """Return the fields of every deck that uses the template in `file`, itself or by an include."""
    fields: set[str] = set()
    for deck in assets.game.decks:
        if file in files_of(assets, deck):
            for card in deck.cards:
                fields.update(card.fields)
    return fields


def files_of(assets: Assets, deck: Deck) -> set[str]:
    files = set()
    waiting, seen = [deck.entry.template, deck.entry.back or DEFAULT_BACK], set()
    while waiting:
        name = waiting.pop()
        if name not in seen:
            seen.add(name)
            with suppress(InputError):  # drawing that deck reports it
                source = assets.templates.named(name, deck.place)
                files.add(source.document.name)
                waiting += _includes(source.template.elements)
    return files


def _includes(elements: Iterable[Element]) -> Iterator[str]:
    for element in elements:
        if isinstance(element, IncludeElement):
            yield element.include
        for key in ("group", "row", "column"):
            yield from _includes(getattr(element, key, ()))

"""Find the card that a rulebook names, by its id or by its title."""

import re
from collections.abc import Iterable
from functools import cached_property

from components.language import fold
from components.messages import tr
from components.model.game import Card
from components.problems import InputError, Place, Problem, excerpt
from layout.text.markup.parser import plain_text

_TITLED_FIELD = re.compile(r"\{([^{}|]+)(\.[\w-]+)(?=[|}])")


class CardNames:
    def __init__(self, cards: Iterable[Card]) -> None:
        self._cards = {card.id: card for card in cards}

    @cached_property
    def _ids_by_title(self) -> dict[str, list[str]]:
        """A title counts in any language, so that one file of settings serves them all."""
        ids: dict[str, list[str]] = {}
        for card in self._cards.values():
            for title in {_key(side) for side in card.text("title") if side}:
                ids.setdefault(title, []).append(card.id)
        return ids

    def known(self) -> list[str]:
        titles = (plain_text(card.text("title").of("en")) for card in self._cards.values())
        return [*self._cards, *filter(None, titles)]

    def id_of(self, name: str, place: Place) -> str | None:
        """Return the id of the card, or None if there is none. Refuse a title of several."""
        if name in self._cards:
            return name
        ids = self._ids_by_title.get(_key(name), [])
        if len(ids) > 1:
            shown = excerpt(name)
            message = tr("{count} cards have the title '{title}'.", count=len(ids), title=shown)
            fix = tr("Name one by its id: {ids}.", ids=excerpt(", ".join(ids), 300))
            raise InputError(Problem("shared-title", message, fix, place, value=shown))
        return ids[0] if ids else None

    def titled_fields(self, text: str) -> list[tuple[str, str]]:
        """Return the (`Old Mill`, `.cost`) of each `{Old Mill.cost}` whose first part is a title."""
        found = _TITLED_FIELD.findall(text)
        return [pair for pair in found if _key(pair[0]) in self._ids_by_title]


def _key(title: str) -> str:
    return " ".join(fold(plain_text(title)).replace("\u2019", "'").split())

"""The base class of typed effects, which generate their card text from their numbers."""

from collections.abc import Callable, Mapping
from typing import Any, Literal

from components.language import Text, same
from components.model.manifest import Sets
from components.model.validation import Localised, Model
from components.problems import Place


class SetNames:
    """The names and icons that a game's sets give to colours, elements and the like."""

    def __init__(self, sets: Sets) -> None:
        self.sets = sets

    def name(self, kind: str, key: str) -> Text:
        return self.sets.get(kind, {}).get(key, {}).get("name") or same(key)

    def icon(self, kind: str, key: str) -> str:
        icon = self.sets.get(kind, {}).get(key, {}).get("icon")
        return f"{{icon:{icon.en}}}" if icon else ""

    def shown(self, kind: str, key: str) -> Text:
        """Return the icon and the name as they appear in a sentence on a card."""
        name, icon = self.name(kind, key), self.icon(kind, key)
        return Text(icon + name.of("en").lower(), icon + name.of("ja"))


class Effect(Model):
    def wording(self, names: SetNames) -> Text:
        raise NotImplementedError

    def as_cell(self) -> Mapping[str, object]:
        """Return what a card's field would have to say, to be read as this effect."""
        return dict(self)

    def mentions(self) -> list[tuple[str, str]]:
        """Return the set entries that the effect refers to, as (set, key), for validation."""
        fields = ((name, getattr(self, name, None)) for name in ("color", "element"))
        return [(name, key) for name, key in fields if key]


class FreeText(Effect):
    """An effect in the designer's own words, which the checker can't apply."""

    kind: Literal["text"] = "text"
    text: Localised

    def wording(self, names: SetNames) -> Text:
        return self.text


EffectReader = Callable[[Any, Place], Effect]

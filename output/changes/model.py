"""What differs between two states of a game, in one language."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from components.drafts.word_changes import Run, runs
from components.model.game import Card, Deck, json_value
from layout.text.markup.parser import parse

Kind = Literal["play", "look", "note"]
"""In doubt, a change is one of play. A `note` is neither printed nor scored."""
KINDS: tuple[Kind, ...] = ("play", "look", "note")
Area = Literal["rules", "scoring", "design"]
AREAS: tuple[Area, ...] = ("rules", "scoring", "design")


def weightiest(kinds: Iterable[Kind]) -> Kind:
    return min(kinds, key=KINDS.index, default="note")


class _EveryName:
    def __contains__(self, name: object) -> bool:
        return True


def readable(markup: str, keep_styles: bool = False) -> str:
    """Return a text's words on one line, with each icon's name in brackets."""
    spans = parse(markup, () if keep_styles else _EveryName())
    words = "".join(f"[{span.text}]" if span.icon else span.text for span in spans)
    return " ".join(words.split())


class FieldChange(NamedTuple):
    field: str
    label: str
    before: str
    after: str
    kind: Kind
    is_printed: bool = True
    is_picture: bool = False
    """A picture may have changed though its name has not."""

    @property
    def shown(self) -> tuple[str, str]:
        """Before and after without their markup, unless that is all that differs."""
        before, after = readable(self.before), readable(self.after)
        return (before, after) if before != after else (self.before, self.after)

    def to_json(self, change: str) -> dict[str, object]:
        found: dict[str, object] = {
            "field": self.field,
            "label": self.label,
            "before": None if change == "added" else json_value(self.before),
            "after": None if change == "removed" else json_value(self.after),
            "kind": self.kind,
        }
        if change == "changed" and is_prose(*self.shown):
            found["words"] = _runs_json(runs(*self.shown))
        return found


def is_prose(before: str, after: str) -> bool:
    """Whether to mark the changed words. A short value reads better whole, as in 7 → 4."""
    if not (before and after):
        return False
    changes = [run.change for run in runs(before, after)]
    return max(len(before.encode()), len(after.encode())) > 24 and "same" in changes


class InDeck(NamedTuple):
    card: Card
    deck: Deck
    is_aid: bool = False


class CardChange(NamedTuple):
    before: InDeck | None
    after: InDeck | None
    title: str
    name: str
    """What to call it for people, even if its title is blank or shared."""
    fields: Sequence[FieldChange]

    @property
    def latest(self) -> InDeck:
        found = self.after or self.before
        assert found
        return found

    @property
    def change(self) -> Literal["added", "removed", "changed"]:
        if self.before and self.after:
            return "changed"
        return "added" if self.after else "removed"

    @property
    def kind(self) -> Kind:
        if not any(side and side.card.count for side in (self.before, self.after)):
            return "note"  # the box has no copy of it
        if self.change != "changed":
            return "play"
        return weightiest(field.kind for field in self.fields)

    def to_json(self) -> dict[str, object]:
        return {
            "id": self.latest.card.id,
            "title": self.title,
            "deck": self.latest.deck.id,
            "change": self.change,
            "kind": self.kind,
            "fields": [field.to_json(self.change) for field in self.fields],
        }


class GameChange(NamedTuple):
    """A change that is no single card's. What is new has no `before`, and what is gone no `after`."""

    area: Area
    kind: Kind
    subject: str
    before: str
    after: str
    is_for_players: bool = False
    """Whether it names no file, key or formula."""

    def to_json(self) -> dict[str, object]:
        found: dict[str, object] = {
            "subject": self.subject,
            "before": json_value(self.before) if self.before else None,
            "after": json_value(self.after) if self.after else None,
            "kind": self.kind,
        }
        if is_prose(self.before, self.after):
            found["words"] = _runs_json(runs(self.before, self.after))
        return found


def _runs_json(found: Iterable[Run]) -> list[dict[str, str]]:
    return [run._asdict() for run in found]

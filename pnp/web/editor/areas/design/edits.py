"""Restyle, duplicate and delete elements."""

from typing import Any

from pydantic import Field

from components.editing.design.outline import LISTS
from components.language import Text
from components.messages import tr
from components.model.design.elements.placing import Flowing
from components.model.validation import Model
from layout.designing.placing_keys import tidy
from layout.designing.wholes import twins_of
from pnp.web.editor.areas.design.designing import Designing, OnSide, last_first, outermost
from pnp.web.editor.edits import Editing

_ITS_OWN = {"if", "box", *Flowing.model_fields, *LISTS} - {"opacity", "shadow", "blend", "meant"}
"""The keys that an element doesn't share with its twins."""
_ASIDE = 2


class Change(Model):
    id: str
    keys: dict[str, Any]


class SetKeys(OnSide):
    changes: list[Change] = Field(max_length=500)


class Elements(OnSide):
    ids: list[str] = Field(max_length=500)


def set_keys(editing: Editing, asked: SetKeys) -> Text:
    return make_changes(Designing(editing, asked), asked.changes)


def make_changes(designing: Designing, changes: list[Change]) -> Text:
    entries = [designing.entry(change.id) for change in changes]
    for entry, change in zip(entries, changes, strict=True):
        designing.set_keys(entry, change.keys)
        shared = {key: value for key, value in change.keys.items() if key not in _ITS_OWN}
        for twin in twins_of(designing.survey, entry) if shared else ():
            designing.set_keys(twin, shared)
    return tr("Change {name}", name=designing.named(entries))


def duplicate(editing: Editing, asked: Elements) -> Text:
    """Each copy comes right after its original, and a little aside if it lies freely."""
    designing = Designing(editing, asked)
    entries = outermost([designing.entry(name) for name in asked.ids])
    for entry in last_first(entries):
        with designing.files.holding(entry.parent) as text:
            copy = dict(text.get(entry.path))
            if box := getattr(entry.element, "box", None):
                copy["box"] = [tidy(box[0] + _ASIDE), tidy(box[1] + _ASIDE), *box[2:]]
            elif (at := getattr(entry.element, "at", None)) and entry.placing == "free":
                copy["at"] = [tidy(length + _ASIDE) for length in at]
            text.insert(entry.path[:-1], int(entry.path[-1]) + 1, copy)
    return tr("Duplicate {name}", name=designing.named(entries))


def delete(editing: Editing, asked: Elements) -> Text:
    designing = Designing(editing, asked)
    entries = outermost([designing.entry(name) for name in asked.ids])
    twins = [twin for entry in entries for twin in twins_of(designing.survey, entry)]
    for entry in last_first([*entries, *twins]):
        with designing.files.holding(entry.parent) as text:
            text.remove(entry.path)
    return tr("Delete {name}", name=designing.named(entries))

"""Read an element's keys off its model: what each takes, its limits and its default."""

from dataclasses import dataclass, field
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from components.editing.design.outline import LISTS
from components.language import Text
from components.model.design.elements.figures import BackdropElement
from components.model.design.elements.texts import TextPart
from components.model.design.finishes import FEATURES, Features
from components.model.design.styles import Style
from components.model.design.values import Condition, Conditions, Share, Sides, Span
from components.model.validation import Model
from layout.text.style import TextStyle

_BY_VALIDATOR = (
    (get_args(Share)[2], "share"),
    (BackdropElement.model_fields["strength"].metadata[-1], "share"),
    (get_args(Condition)[1], "condition"),
    (get_args(Conditions)[1], "condition"),
    (get_args(Features)[1], "features"),
    (get_args(Span)[1], "span"),
    (get_args(Sides)[1], "sides"),
)
"""These are written otherwise than they are held, so their type doesn't say what they take."""
_BY_TYPE = {bool: "flag", int: "whole", float: "number", str: "words", Text: "text"}


@dataclass
class Key:
    name: str
    takes: str
    default: Any = None
    required: bool = False
    least: float | None = None
    most: float | None = None
    choices: tuple[str, ...] = ()
    inner: list["Key"] = field(default_factory=list)
    """A mapping's keys, each of a tuple's numbers, or one that stands for every item of a list."""


def keys_of(model: type[Model]) -> list[Key]:
    """The keys that hold further elements are left to the list of layers."""
    keys = []
    for name, info in model.model_fields.items():
        if name in LISTS:
            continue
        key = _key(info.alias or name, info.annotation, info.metadata)
        key.required = info.is_required()
        key.default = None if key.required else info.default
        if issubclass(model, Style) and name in Style.model_fields:
            key.default = TextStyle._field_defaults.get(name)
        keys.append(key)
    return keys


def _key(name: str, annotation: Any, metadata: list[Any]) -> Key:
    kind, notes = _unwrapped(annotation, metadata)
    special = next((takes for note, takes in _BY_VALIDATOR if note in notes), None)
    key = Key(name, special) if special else _by_type(name, kind)
    for note in notes:
        key.least, key.most = getattr(note, "ge", key.least), getattr(note, "le", key.most)
    if special == "features":
        key.choices = tuple(FEATURES)
    if special == "sides":
        key.inner = _by_type(name, kind).inner
    return key


def _unwrapped(kind: Any, outer: list[Any]) -> tuple[Any, list[Any]]:
    """Return a type without its `Annotated` and its `| None`, and what was noted on it."""
    arguments = get_args(kind)
    if get_origin(kind) is Annotated:
        notes: list[Any] = []
        for note in arguments[1:]:
            notes += note.metadata if isinstance(note, FieldInfo) else [note]
        return _unwrapped(arguments[0], [*notes, *outer])
    if get_origin(kind) in (Union, UnionType):
        (only,) = (each for each in arguments if each is not NoneType)
        return _unwrapped(only, outer)
    return kind, outer


def _by_type(name: str, kind: Any) -> Key:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Literal:
        return Key(name, "choice", choices=arguments)
    if origin is tuple:
        return Key(name, "numbers", inner=[_key(name, each, []) for each in arguments])
    if origin is dict:
        names = get_args(arguments[0])
        return Key(name, "mapping", choices=names, inner=[_key(name, arguments[1], [])])
    if origin is list:
        return _list(name, arguments[0])
    if issubclass(kind, Model):
        return Key(name, "keys", inner=keys_of(kind))
    return Key(name, _BY_TYPE[kind])


def _list(name: str, item: Any) -> Key:
    if _unwrapped(item, [])[0] is TextPart:
        return Key(name, "parts")
    inner = _key(name, item, [])
    if inner.takes == "choice":
        return Key(name, "choices", choices=inner.choices)
    return Key(name, "list", inner=[inner])

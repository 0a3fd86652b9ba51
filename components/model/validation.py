"""The base of every file model, shared field types, and pydantic errors converted to problems."""

import re
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, TypeVar, get_args, get_origin

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    PlainSerializer,
    PlainValidator,
    Tag,
    TypeAdapter,
    ValidationError,
    WithJsonSchema,
    model_validator,
)
from pydantic_core import ErrorDetails

from components.files.yaml_reader import Document, KeyPath
from components.language import LANGS, Lang, Text, from_sides, same
from components.language_tags import meant_tag, parse_tag
from components.messages import SPACE, fill, join, tr, tr_in
from components.problems import InputError, Place, Problem, excerpt, unknown

T = TypeVar("T")


class Model(BaseModel):
    """A frozen model that rejects unknown keys. A key that is left empty takes its default."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        defer_build=True,
        allow_inf_nan=False,
        use_attribute_docstrings=False,
        protected_namespaces=(),  # or each field of each model is tested against them
    )

    @model_validator(mode="before")
    @classmethod
    def _drop_empty(cls, data: Any) -> Any:
        if isinstance(data, dict) and None in data.values():
            known = {field.alias or name for name, field in cls.model_fields.items()}
            return {k: v for k, v in data.items() if v is not None or k not in known}
        return data


class Invalid(ValueError):  # noqa: N818
    """An error that a validator raises to say what it expects."""

    def __init__(self, text: Text, code: str = "bad-value") -> None:
        super().__init__(text.en)
        self.text = text
        self.code = code

    def at(self, place: Place) -> Problem:
        return Problem(self.code, self.text, place=place)


def to_text(value: object) -> Text:
    if isinstance(value, Text):
        return value
    if isinstance(value, str):
        return same(value)
    if isinstance(value, dict) and value:
        if list(value.values()) == [None] and not set(value) <= set(LANGS):
            return same(f"{{{next(iter(value))}}}")  # `text: {title}`, without the quotes
        if all(isinstance(side, str | None) for side in value.values()) and has_languages(value):
            return _translated(value)
    raise Invalid(
        tr("Give text, or {en: …, ja: …}. Put quotes around text that has commas or braces.")
    )


def has_languages(value: dict[str, Any]) -> bool:
    """Return whether a mapping is meant as a text in several languages.

    Unquoted text with a comma, such as `{en: Stop, go}`, makes a key with no value, and is not.
    """
    has_usual_language = not set(value).isdisjoint(LANGS)
    for key, side in value.items():
        if side is None and key not in LANGS:
            return False
        # A mistyped code still counts, so that it is reported as one.
        mistyped = side and (meant_tag(key) or has_usual_language)
        if not (parse_tag(key) or mistyped):
            return False
    return True


def _translated(value: dict[str, str | None]) -> Text:
    sides = {to_language(key): side or "" for key, side in value.items()}
    if len(sides) < len(value):
        raise Invalid(
            tr("Two of {languages} are the same language. Keep one.", languages=", ".join(value))
        )
    return from_sides(sides)


def to_language(typed: str) -> Lang:
    if tag := parse_tag(typed):
        return tag
    sentences = [tr("'{typed}' is not a language code.", typed=excerpt(typed))]
    if meant := meant_tag(typed):
        sentences.append(tr("Did you mean '{name}'?", name=meant))
    sentences.append(tr("Give a two-letter ISO 639-1 code, such as en, ja, de, pt-BR or zh-Hant."))
    raise Invalid(join(sentences, SPACE))


def _version(value: int) -> int:
    if value != 1:
        raise Invalid(
            tr("This pnp reads version 1 of the format, not {value}. Update pnp.", value=value),
            "version",
        )
    return value


def _name(value: str) -> str:
    if not re.fullmatch(r"\w[\w .-]{0,99}", value):
        raise Invalid(
            tr("'{value}' can't be an id. Use letters, digits, - and _.", value=excerpt(value))
        )
    return value


_TAG_PATTERN = "^[A-Za-z]{2}([-_][A-Za-z0-9]{2,4}){0,2}$"
_TEXT_SCHEMA = {
    "anyOf": [
        {"type": ["string", "number"]},
        {
            "type": "object",
            "patternProperties": {_TAG_PATTERN: {"type": ["string", "number"]}},
            "additionalProperties": False,
        },
    ]
}
Localised = Annotated[
    Text,
    PlainValidator(to_text),
    PlainSerializer(lambda text: [text.en, text.ja]),
    WithJsonSchema(_TEXT_SCHEMA),
]
Language = Annotated[
    str, AfterValidator(to_language), WithJsonSchema({"type": "string", "pattern": _TAG_PATTERN})
]
Version = Annotated[int, AfterValidator(_version)]
Name = Annotated[str, AfterValidator(_name)]

_WANTED = {
    "int": tr("a whole number"),
    "float": tr_in("of a key", "a number"),
    "finite": tr_in("of a key", "a number"),
    "bool": tr("true or false"),
    "string": tr("text (put it in quotes)"),
    "list": tr("a list, such as [a, b]"),
    "tuple": tr("a list, such as [a, b]"),
    "dict": tr("keys with values, such as {a: 1}"),
    "model": tr("keys with values, such as {a: 1}"),
}
_BOUNDS = {
    "ge": tr("at least {bound}"),
    "gt": tr("more than {bound}"),
    "le": tr("at most {bound}"),
    "min_length": tr("at least {bound} items"),
    "max_length": tr("at most {bound} items"),
}


def validate(model: type[T], document: Document) -> T:
    """Return the document as `model`, or raise an `InputError` with all of its problems."""
    data = {} if document.data is None else document.data
    valid: T = validate_part(model, data, lambda path: document.place(*path))
    return valid


@cache
def adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def validate_part(kind: Any, data: Any, locate: Callable[[KeyPath], Place]) -> Any:
    try:
        return adapter(kind).validate_python(data)
    except ValidationError as error:
        found = error.errors(include_url=False)
        raise InputError(*(_to_problem(e, kind, locate(_path(data, e))) for e in found)) from None


def _path(data: Any, error: ErrorDetails) -> KeyPath:
    """Return the error's key path, without the union tags that pydantic puts among the keys."""
    path: list[str | int] = []
    for part in error["loc"]:
        in_list = isinstance(data, list) and isinstance(part, int) and part < len(data)
        if in_list or (isinstance(data, dict) and part in data):
            path.append(part)
            data = data[part]
    return tuple(path)


def _to_problem(error: ErrorDetails, kind: Any, place: Place) -> Problem:
    code = error["type"]
    context = error.get("ctx", {})
    shown = excerpt(error["input"])
    if isinstance(context.get("error"), Invalid):
        invalid: Invalid = context["error"]
        return invalid.at(place)
    if code == "extra_forbidden":
        keys = _keys(kind, error["loc"][:-1])
        return unknown("unknown-key", tr("key"), error["loc"][-1], keys, place)
    if code in ("missing", "union_tag_not_found"):
        key = str(context.get("discriminator") or error["loc"][-1]).strip("'")
        message = tr("'{key}' is missing.", key=key)
        return Problem("missing-key", message, tr("Add it."), place)
    if code in ("literal_error", "union_tag_invalid"):
        choices = re.findall(r"'(.*?)'", context.get("expected") or context["expected_tags"])
        return unknown("bad-value", tr("value"), context.get("tag", shown), choices, place)
    if wanted := _wanted(code, context):
        message = tr("'{value}' won't do here.", value=shown)
        fix = tr("Give {wanted}.", wanted=wanted)
        return Problem("bad-value", message, fix, place, value=shown)
    return Problem("bad-value", same(f"{error['msg']}."), place=place, value=shown)


def _wanted(code: str, context: dict[str, Any]) -> Text | None:
    """Say what would do instead: a value within the bound that was broken, or of the right type."""
    for key, wording in _BOUNDS.items():
        if key in context:
            return fill(wording, bound=context[key])
    return _WANTED.get(code.split("_")[0])


def _keys(kind: Any, loc: KeyPath) -> list[str]:
    """Return the keys allowed at `loc` in a value of type `kind`."""
    origin, args = get_origin(kind), get_args(kind)
    if origin is Annotated:
        tags = tuple(arg.tag for arg in args if isinstance(arg, Tag))
        return _keys(args[0], loc[len(tags) :]) if loc[: len(tags)] == tags else []
    if origin in (list, tuple, dict):
        return _keys(args[-1] if origin is dict else args[0], loc[1:])
    if origin is not None:
        return [key for arg in args for key in _keys(arg, loc)]
    if not (isinstance(kind, type) and issubclass(kind, BaseModel)):
        return []
    kind.model_rebuild()
    fields = {field.alias or name: field for name, field in kind.model_fields.items()}
    if loc and "kind" in fields and fields["kind"].default == loc[0]:
        loc = loc[1:]
    if not loc:
        return list(fields)
    return _keys(fields[str(loc[0])].annotation, loc[1:]) if loc[0] in fields else []

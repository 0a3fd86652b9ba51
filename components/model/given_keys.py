"""Validate only the keys that a mapping has.

A model's validator takes long to build, and an element of a template gives few of its fifty keys.
"""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Annotated, Any, TypeVar, cast

from pydantic import ConfigDict, TypeAdapter

from components.model.validation import Model

M = TypeVar("M", bound=Model)
Readers = Mapping[str, Callable[[Any], Any]]

_CONFIG = ConfigDict(allow_inf_nan=False)


def with_given_keys(model: type[M], data: Any, readers: Readers) -> M:
    """Return `data` as `model`. `readers` validate the keys whose values are models themselves.

    This raises a `ValueError` that says little. The model's own validator words the problems.
    """
    names, defaults = _keys_of(model)
    if not isinstance(data, dict) or not names.keys() >= data.keys():
        raise ValueError
    given = {}
    for key, value in data.items():
        if value is not None:
            read = readers.get(key) or _reader_of(model, names[key])
            given[names[key]] = read(value)
    values = defaults | given
    if len(values) < len(names):
        raise ValueError
    valid = cast(M, model.model_construct(set(given), **values))
    for check in model.__pydantic_decorators__.model_validators.values():
        if check.info.mode == "after":
            check.func(valid)
    return valid


@cache
def _keys_of(model: type[Model]) -> tuple[dict[str, str], dict[str, Any]]:
    """Return each field's name by its key, and the defaults of those that may be left out."""
    fields = model.model_fields.items()
    names = {field.alias or name: name for name, field in fields}
    return names, {name: field.default for name, field in fields if not field.is_required()}


@cache
def _reader_of(model: type[Model], name: str) -> Callable[[Any], Any]:
    field: Any = model.model_fields[name]
    return _reader(field.annotation, *field.metadata)


@cache
def _reader(annotation: Any, *metadata: Any) -> Callable[[Any], Any]:
    kind: Any = Annotated[annotation, *metadata] if metadata else annotation
    return TypeAdapter(kind, config=_CONFIG).validate_python

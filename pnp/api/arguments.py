"""Check and normalise the arguments of the API's functions."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import get_args

from components.language import Lang
from components.model.parts import Look, Stubs
from components.model.source import TableOptions
from components.model.validation import Invalid, to_language

Name = str | os.PathLike[str]


def require(argument: str, value: str, choices: Sequence[str]) -> None:
    if value not in choices:
        raise ValueError(f"{argument} must be one of {', '.join(choices)}, not {value!r}")


def card_language(lang: str) -> Lang:
    try:
        return to_language(str(lang))
    except Invalid as invalid:
        raise ValueError(f"lang: {invalid.text.en}") from None


def draft_number(argument: str, number: int | None) -> int | None:
    if number is not None and (type(number) is not int or number < 1):
        raise ValueError(f"{argument} must be a draft's number, from 1, not {number!r}")
    return number


def fonts(font: Name | Sequence[Name]) -> tuple[str, ...]:
    names = [font] if isinstance(font, str | os.PathLike) else font
    return tuple(os.fspath(name) for name in names)


def folders(given: Name | Sequence[Name]) -> tuple[Path, ...]:
    names = [given] if isinstance(given, str | os.PathLike) else given
    return tuple(map(Path, names))


def named(game: Name) -> str | Path:
    """Keep a string, which may be a bundled id, and turn anything else into a `Path`."""
    return game if isinstance(game, str) else Path(game)


def listed(names: str | Sequence[str]) -> Sequence[str]:
    return [names] if isinstance(names, str) else names


def table_options(
    columns: Mapping[str, str] | None,
    header: bool | None,
    hide: str | Sequence[str],
    sheets: str | Sequence[str],
    stubs: Stubs | None,
    look: Look | None = None,
) -> TableOptions:
    if look is not None:
        require("look", look, get_args(Look))
    if stubs is not None:
        require("stubs", stubs, get_args(Stubs))
    named = tuple((columns or {}).items())
    return TableOptions(named, header, tuple(listed(hide)), tuple(listed(sheets)), look, stubs)

"""The settings of a running server, and the language of the current request."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from flask import abort, current_app, g, request

from components.language import Lang, Text
from components.language_tags import closest
from components.messages import MESSAGE_LANGS
from components.model.source import Source


@dataclass(frozen=True)
class Site:
    database: Path
    lang: Lang = "en"
    """The language of `--lang`: of the cards, and of the pages if they exist in it."""
    source: Source | None = None
    """The game of `--game`."""
    hosts: tuple[str, ...] = ()
    """The addresses that the server answers to, besides loopback."""
    token: str | None = None
    out: Path = Path("pnp-out")
    """The folder of the builds that the preview compares the cards with."""


def site() -> Site:
    found: Site = current_app.config["SITE"]
    return found


def language() -> Lang:
    if "lang" not in g:
        g.lang = _asked_language()
    chosen: Lang = g.lang
    return chosen


def _asked_language() -> Lang:
    for asked in (request.args.get("lang"), request.cookies.get("pnp-lang")):
        if asked in MESSAGE_LANGS:
            return asked
    return closest(site().lang, MESSAGE_LANGS) or "en"


def t(text: Text) -> str:
    """Return a text in the request's language."""
    return text.of(language())


def refuse(status: int, message: Text) -> NoReturn:
    abort(status, t(message))


def for_templates(make_message: Callable[..., Text]) -> Callable[..., str]:
    """Wrap `tr` or one of its kin, so that it gives a string in the request's language."""

    def worded(*patterns: object, **fields: object) -> str:
        return t(make_message(*patterns, **fields))

    return worded

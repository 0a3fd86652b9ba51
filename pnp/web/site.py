"""The settings of a running server, and the language of the current request."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from flask import current_app, g, request

from components.language import Lang, Text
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
        asked = (request.args.get("lang"), request.cookies.get("pnp-lang"), site().lang)
        g.lang = next((lang for lang in asked if lang in MESSAGE_LANGS), "en")
    chosen: Lang = g.lang
    return chosen


def t(en: str | Text, ja: str = "") -> str:
    """Return a `Text`, or one of an English and a Japanese string, in the request's language."""
    return (en if isinstance(en, Text) else Text(en, ja)).of(language())


def for_templates(make_message: Callable[..., Text]) -> Callable[..., str]:
    """Wrap `tr` or one of its kin, so that it gives a string in the request's language."""

    def worded(*patterns: object, **fields: object) -> str:
        return t(make_message(*patterns, **fields))

    return worded

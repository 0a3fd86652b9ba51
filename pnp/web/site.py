"""What one running server serves, and the language of the request in hand."""

from dataclasses import dataclass
from pathlib import Path

from flask import current_app, g, request

from components.language import LANGS, Lang, Text
from components.model.source import Source


@dataclass(frozen=True)
class Site:
    database: Path
    lang: Lang = "en"
    """For a browser that hasn't chosen."""
    source: Source | None = None
    """The game of `--game`."""
    hosts: tuple[str, ...] = ()
    """The addresses that it answers to, besides loopback."""
    token: str | None = None


def site() -> Site:
    found: Site = current_app.config["SITE"]
    return found


def language() -> Lang:
    if "lang" not in g:
        asked = (request.args.get("lang"), request.cookies.get("pnp-lang"))
        g.lang = next((lang for wanted in asked for lang in LANGS if lang == wanted), site().lang)
    chosen: Lang = g.lang
    return chosen


def t(en: str | Text, ja: str = "") -> str:
    """A `Text`, or its two sides, in the language of this request."""
    return (en if isinstance(en, Text) else Text(en, ja)).of(language())

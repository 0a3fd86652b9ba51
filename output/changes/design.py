"""Compare two drafts' options of design, and the files that are no card's own."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

from components.art.picture_index import SUFFIXES as PICTURES
from components.files.own_names import BOOK_FILE, THEME_FILE
from components.files.yaml_reader import read_document
from components.language import Lang
from components.loading.themes import DEFAULT_THEME
from components.messages import tr
from components.model.source import Source
from components.problems import PnpError
from output.changes.files import ChangedFile
from output.changes.model import GameChange
from output.changes.sides import Side

_FONTS = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
_SAYING = ("text", "icon", "repeat")
"""The keys of a template's element that decide what a card says."""


def option_changes(before: Side, after: Side) -> Iterator[GameChange]:
    old, new = (_options(side.contents.options, side) for side in (before, after))
    for option, value in new.items():
        if old[option] != value:
            yield GameChange("design", "look", option, old[option], value)


def _options(options: Source, side: Side) -> dict[str, str]:
    usual = "" if side.game.manifest.theme else DEFAULT_THEME
    theme = PurePosixPath(str(options.theme or "")).name
    return {
        "--theme": "" if theme == usual and side.contents.table else theme,
        "--font": ", ".join(PurePosixPath(name).name for name in options.font),
        "--look": options.table.look or "",
        "--long-text": options.long_text or "",
    }


def file_changes(files: Iterable[ChangedFile], lang: Lang) -> Iterator[GameChange]:
    for file in files:
        path = PurePosixPath(file.name)
        is_template = path.parent.name == "templates"
        if is_template and file.before and file.after:
            yield from _template_changes(file.name, file.before, file.after, lang)
        elif is_template:
            state = tr("new") if file.after else tr("removed")
            yield GameChange("design", "look", file.name, "", state.of(lang))
        elif file.before and file.after and _is_of_design(path):
            # A picture or a font that has come or gone shows where it is named.
            yield GameChange("design", "look", file.name, "", tr("changed").of(lang))


def _is_of_design(path: PurePosixPath) -> bool:
    return path.suffix.lower() in (*PICTURES, *_FONTS) or path.name in (BOOK_FILE, THEME_FILE)


def _template_changes(name: str, before: Path, after: Path, lang: Lang) -> Iterator[GameChange]:
    """Words that a template prints on every card are a change of play, as a card's own are."""
    old, new = _data(before), _data(after)
    if old == new:  # only its comments differ
        return
    was, now = Counter(_said(old, lang)), Counter(_said(new, lang))
    is_themes = not name.startswith("templates/")
    if was == now or is_themes:
        yield GameChange("design", "look", name, "", tr("changed").of(lang))
    else:
        yield GameChange("design", "play", name, " · ".join(was - now), " · ".join(now - was))


def _data(path: Path) -> object:
    with suppress(PnpError):  # a template that is used has been read already
        return read_document(path).data
    return None


def _said(data: object, lang: Lang, is_said: bool = False) -> Iterator[str]:
    if isinstance(data, dict) and is_said and (lang in data or "en" in data):
        yield " ".join(str(data.get(lang) or data.get("en")).split())
    elif isinstance(data, dict):
        for key, value in data.items():
            if key != "styles":
                yield from _said(value, lang, key in _SAYING)
    elif isinstance(data, list):
        for item in data:
            yield from _said(item, lang, is_said)
    elif is_said and data:
        yield " ".join(str(data).split())

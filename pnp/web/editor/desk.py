"""The games that are open in one editor, and the one that a request is about."""

from pathlib import Path
from typing import TypeVar

from flask import current_app, request

from components.files.yaml_reader import Document
from components.language import Lang
from components.messages import MESSAGE_LANGS, tr
from components.model.source import Source
from components.model.validation import Invalid, Model, to_language, validate
from pnp.web.editor import recent
from pnp.web.editor.live.game import LiveGame
from pnp.web.editor.workspace import Workspace
from pnp.web.site import language, refuse, site

M = TypeVar("M", bound=Model)


class Desk:
    def __init__(self, read_only: bool) -> None:
        self.read_only = read_only
        self.first: Workspace | None = None
        """The game of `--game`."""
        self._open: dict[str, Workspace] = {}

    def open(self, source: Source, out: Path | None = None) -> Workspace:
        opened = Workspace(source, out, self.read_only)
        opened = self._open.setdefault(opened.key, opened)
        if not self.read_only:
            recent.note(opened)
        return opened

    def find(self, key: str) -> Workspace | None:
        """A page may be older than this server, so a recent game is opened again."""
        if key not in self._open and not self.read_only:
            known = recent.find(key)
            if known and not known.is_gone:
                self._open.setdefault(key, Workspace(known.source, Path(known.out)))
        return self._open.get(key)


def desk() -> Desk:
    found: Desk = current_app.extensions["desk"]
    return found


def workspace() -> Workspace:
    """Return the game that the request's address names."""
    found = desk().find(str((request.view_args or {}).get("key")))
    return found or refuse(404, tr("This game is not open. Open it from the start page."))


def card_language() -> Lang:
    """Without `cards` in the address, the cards follow the page, unless `--lang` has no pages."""
    default = language() if site().lang in MESSAGE_LANGS else site().lang
    try:
        return to_language(request.args.get("cards") or default)
    except Invalid as invalid:
        refuse(400, invalid.text)


def variant() -> str | None:
    return request.args.get("variant", workspace().source.variant) or None


def live_game() -> LiveGame:
    """Return the request's game, in its variant and language. Hold the workspace's lock.

    With the header `Prefer: wait`, it has been checked whole.
    """
    live = workspace().live(variant(), card_language())
    live.refresh()
    if request.headers.get("Prefer") == "wait":
        live.finish_check()
    return live


def checked(model: type[M], data: object) -> M:
    """Validate what a page has sent."""
    return validate(model, Document("", data))

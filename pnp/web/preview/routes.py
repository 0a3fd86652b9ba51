"""Serve the preview page, its state, its pictures and its PDFs.

Nothing here writes a file, or serves one by its path.
"""

import io
import threading
import zlib
from collections import OrderedDict
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast, get_args

from flask import Flask, Response, abort, jsonify, render_template, request, send_file

from components.files.watch import file_state
from components.language import LANGS, Lang
from components.loading.languages import LANGUAGE_NAMES
from components.messages import MESSAGE_LANGS, tr
from components.model.sizes import PAPER_SIZES
from components.model.source import Source
from components.model.validation import Invalid, to_language
from components.problems import PnpError, Problem, has_error
from layout.cards.digest import FaceDigests
from layout.cards.ink import Ink
from layout.sheets.paper import STOCKS, Backs, Paper, paper_size
from output.kit.build_record import read_record, record_path
from output.kit.changed import Wanted, plan_print
from output.kit.pdfs import BuildOptions, with_needed_backs
from output.kit.printed_cards import Printing
from output.kit.single_pdf import kit_pdf
from output.pdf.pixels import PAINTING
from output.raster.image_cache import ImageCache
from pnp.web.preview.live_game import LiveGame
from pnp.web.preview.tiles import (
    Tile,
    back_tiles,
    front_tiles,
    page_tiles,
    problems_of,
    sheet_tiles,
    worded,
)
from pnp.web.site import OWN_NAME, Site, language, refuse, site, t
from pnp.worked_examples import worked_example
from rules.game import Game

_PAPERS = (*PAPER_SIZES, *STOCKS)
_LIVE_GAMES = 4

T = TypeVar("T", bound=str)


class PreviewRequest(NamedTuple):
    show: str
    source: Source
    build: BuildOptions


class Preview:
    def __init__(self, source: Source, out: Path) -> None:
        self.source, self.out = source, out
        self.images = ImageCache()
        self._live_games: OrderedDict[tuple[Source, Lang, bool], LiveGame] = OrderedDict()
        self._lock = threading.Lock()

    def page(self) -> str:
        return render_template(
            "preview.html",
            papers=_PAPERS,
            variant=self.source.variant or "",
            languages=_language_menu([_default_cards()]),
            cards=_default_cards(),
        )

    def state(self) -> Response:
        """Return the preview's state as JSON, or 204 if `seen` is still the current version."""
        asked = self._asked()
        with self._lock:
            live = self._live_game(asked)
            live.refresh()
            build = asked.build
            name = (asked.show, asked.source, build.paper, build.auto_backs, build.ink, build.lang)
            stem = live.drawer.game.stem if live.drawer else ""
            record = record_path(self.out, stem, asked.build.lang)
            version = f"{live.version}-{zlib.crc32(repr(file_state(record)).encode())}"
            if request.args.get("seen") == version and self.images.offers(name):
                return Response(status=204)
            tiles, state = _state(live, asked)
            images = {}
            for tile in tiles:
                images.update(tile.images())
            self.images.offer(name, images)
            changed = _changed(live, record) if "changed" in request.args else None
        return jsonify(state | {"version": version, "changed": changed})

    def picture(self, digest: str) -> Response:
        try:
            data = self.images.picture(digest) or abort(404)
        except PnpError as error:
            with self._lock:
                for live in self._live_games.values():
                    live.suspect(error.problems)
            raise
        keep = {"Cache-Control": "private, max-age=3600, immutable"}
        return Response(data, mimetype="image/png", headers=keep)

    def pdf(self, kind: str) -> Response:
        asked = self._asked()
        with PAINTING:
            name, data = kit_pdf(asked.source, asked.build, worked_example, kind) or abort(404)
        name = "".join(filter(str.isprintable, name))
        return send_file(io.BytesIO(data), "application/pdf", True, name)

    def _asked(self) -> PreviewRequest:
        paper = _chosen("paper", _PAPERS)
        asked_backs = _chosen("backs", ("auto", *get_args(Backs)))
        backs = cast(Backs, "none" if asked_backs == "auto" else asked_backs)
        if paper in STOCKS and backs == "fold":
            refuse(400, tr("Pre-cut stock can't be folded."))
        short = backs == "duplex-short"
        build = BuildOptions(
            Paper(paper_size(paper), stock=STOCKS.get(paper), backs=backs, short_edge=short),
            _card_language(),
            _chosen("ink", get_args(Ink)),
            auto_backs=asked_backs == "auto",
        )
        variant = request.args.get("variant", self.source.variant) or None
        show = _chosen("show", ("fronts", "backs", "sheets", "rules", "scorepad"))
        return PreviewRequest(show, self.source._replace(variant=variant), build)

    def _live_game(self, asked: PreviewRequest) -> LiveGame:
        source, lang = asked.source, asked.build.lang
        with_backs = asked.build.paper.backs != "none"
        key = (source, lang, with_backs)
        if key not in self._live_games:
            live = self._live_games[key] = LiveGame(*key)
            if other := self._live_games.get((source, lang, not with_backs)):
                live.good, live.drawer = other.good, other.drawer  # in case the game is broken now
            if len(self._live_games) > _LIVE_GAMES:
                self._live_games.popitem(last=False)
        self._live_games.move_to_end(key)
        return self._live_games[key]


def _chosen(name: str, choices: tuple[T, ...]) -> T:
    """Return the query argument `name`, which must be in `choices`. The first is the default."""
    given = request.args.get(name, choices[0])
    if given not in choices:
        message = tr(
            "Choose {name} from: {choices}.", name=name, choices=", ".join(dict.fromkeys(choices))
        )
        refuse(400, message)
    return choices[choices.index(given)]


def _default_cards() -> Lang:
    """Return the card language of `--lang`. If the page has that too, the cards follow the page."""
    return language() if site().lang in MESSAGE_LANGS else site().lang


def _card_language() -> Lang:
    try:
        return to_language(request.args.get("cards", _default_cards()))
    except Invalid as invalid:
        refuse(400, invalid.text)


def _language_menu(further: list[Lang]) -> list[tuple[Lang, str]]:
    """Return English, Japanese and `further`, each with its name for the menu."""
    menu = {lang: OWN_NAME.of(lang) for lang in LANGS}
    for lang in further:
        name = LANGUAGE_NAMES.get(lang)
        menu.setdefault(lang, f"{t(name)} ({lang})" if name else lang)
    return list(menu.items())


def _variant_menu(game: Game) -> list[tuple[str, str]]:
    variants = game.manifest.variants
    return [(key, t(variant.name) if variant.name else key) for key, variant in variants.items()]


def _tiles(live: LiveGame, asked: PreviewRequest) -> tuple[list[Tile], list[Problem]]:
    """Return the tiles of the chosen view, and the problems that only this view finds."""
    lang = language()
    if asked.show == "fronts":
        return list(front_tiles(live.designs, asked.build)), []
    if asked.show == "backs":
        return list(back_tiles(live.designs, asked.build, lang)), []
    if asked.show != "sheets":
        return list(page_tiles(live.booklets.get(asked.show, []), asked.build, lang)), []
    if not (live.drawer and live.designs):
        return [], []
    try:
        pieces = [design.piece for design in live.designs]
        build = with_needed_backs(asked.build, live.drawer.game, pieces)
        return sheet_tiles(live.designs, live.drawer, build, lang)
    except PnpError as error:
        return [], list(error.problems)


def _state(live: LiveGame, asked: PreviewRequest) -> tuple[list[Tile], dict[str, Any]]:
    lang = language()
    tiles, of_the_view = _tiles(live, asked)
    cards: dict[Problem, list[str]] = {}
    for design in live.designs:
        for problem in design.problems:
            cards.setdefault(problem, []).append(design.piece.card.id)
    beside = set(problems_of(tiles))
    every = sorted(
        [*live.problems, *of_the_view, *cards], key=lambda problem: problem.severity != "error"
    )
    spoiling = [p for p in every if p.code in ("does-not-fit", "bad-image")]
    errors = sum(problem.severity == "error" for problem in every)
    game = live.drawer.game if live.drawer else None
    return tiles, {
        "title": game.full_title.of(lang) if game else t(tr("Preview")),
        "variants": _variant_menu(game) if game else None,
        "languages": _language_menu([*live.languages, _default_cards(), asked.build.lang]),
        "errors": errors,
        "warnings": len(every) - errors,
        "problems": worded((p for p in every if p not in beside), lang),
        "all": [[*worded([problem], lang)[0], cards.get(problem, [])] for problem in every],
        "pdfs": ["cards", *live.booklets] if live.printable and not has_error(spoiling) else [],
        "tiles": [tile.to_json(lang) for tile in tiles],
    }


def _changed(live: LiveGame, path: Path) -> list[str] | None:
    """Return the cards that `--changed` would print, or None if no build is on record."""
    try:
        record = read_record(path)
    except PnpError:
        record = None
    if not (record and live.drawer):
        return None
    pieces = [design.piece for design in live.designs]
    backs = live.drawer.game.has_backs and record.has_backs
    plan = plan_print(
        pieces, pieces, Wanted("changed"), Printing(live.lang, backs, FaceDigests()), record
    )
    return [piece.card.id for piece in plan.pieces]


def register(app: Flask, served: Site) -> None:
    if served.source:
        preview = Preview(served.source, served.out)
        app.add_url_rule("/preview", "preview", preview.page)
        app.add_url_rule("/preview/state", "preview_state", preview.state)
        app.add_url_rule("/preview/<digest>.png", "preview_picture", preview.picture)
        app.add_url_rule("/preview/<kind>.pdf", "preview_pdf", preview.pdf)

"""The preview page: its state, its pictures and its PDFs. Nothing here writes, or serves by path."""

import io
import threading
from collections import OrderedDict
from typing import Any, NamedTuple, TypeVar, get_args

from flask import Flask, Response, abort, jsonify, render_template, request, send_file

from components.language import LANGS, Lang
from components.model.sizes import PAPER_SIZES
from components.model.source import Source
from components.problems import PnpError, has_error
from layout.cards.ink import Ink
from layout.sheets.paper import STOCKS, Backs, Paper
from output.kit.build import kit_pdf
from output.kit.pdfs import Request
from output.raster import rasteriser
from output.raster.image_cache import Easel
from pnp.cli.options.paper import paper_size
from pnp.web.preview.live_game import Workbench
from pnp.web.preview.tiles import Tile, back_tiles, front_tiles, sheet_tiles, worded
from pnp.web.site import Site, language, t

_PAPERS = (*PAPER_SIZES, *STOCKS)
_BENCHES = 4

T = TypeVar("T", bound=str)


class Asked(NamedTuple):
    show: str
    source: Source
    build: Request


class Preview:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.easel = Easel()
        self._benches: OrderedDict[tuple[Source, Lang, bool], Workbench] = OrderedDict()
        self._lock = threading.Lock()

    def page(self) -> str:
        return render_template("preview.html", papers=_PAPERS, variant=self.source.variant or "")

    def state(self) -> Response:
        """204 while `seen` is still the version."""
        asked = self._asked()
        with self._lock:
            bench = self._bench(asked)
            bench.refresh()
            name = (asked.show, asked.source, asked.build.paper, asked.build.ink, asked.build.lang)
            if request.args.get("seen") == bench.version and self.easel.offers(name):
                return Response(status=204)
            tiles, state = _state(bench, asked)
            self.easel.offer(name, {tile.look: tile.view for tile in tiles})
        return jsonify(state)

    def picture(self, look: str) -> Response:
        try:
            data = self.easel.picture(look) or abort(404)
        except PnpError as error:
            with self._lock:
                for bench in self._benches.values():
                    bench.suspect(error.problems)
            raise
        keep = {"Cache-Control": "private, max-age=3600, immutable"}
        return Response(data, mimetype="image/png", headers=keep)

    def pdf(self, kind: str) -> Response:
        asked = self._asked()
        with rasteriser.PAINTING:
            name, data = kit_pdf(asked.source, asked.build, kind) or abort(404)
        name = "".join(filter(str.isprintable, name))
        return send_file(io.BytesIO(data), "application/pdf", True, name)

    def _asked(self) -> Asked:
        paper, backs = _chosen("paper", _PAPERS), _chosen("backs", get_args(Backs))
        if paper in STOCKS and backs == "fold":
            abort(
                400, t("Pre-cut stock can't be folded.", "カット済みの用紙は二つ折りにできません。")
            )
        short = backs == "duplex-short"
        build = Request(
            Paper(paper_size(paper), stock=STOCKS.get(paper), backs=backs, short_edge=short),
            _chosen("cards", (language(), *LANGS)),
            _chosen("ink", get_args(Ink)),
        )
        variant = request.args.get("variant", self.source.variant) or None
        show = _chosen("show", ("fronts", "backs", "sheets"))
        return Asked(show, self.source._replace(variant=variant), build)

    def _bench(self, asked: Asked) -> Workbench:
        key = (asked.source, asked.build.lang, asked.build.paper.backs != "none")
        if key not in self._benches:
            bench = self._benches[key] = Workbench(*key)
            if twin := self._benches.get((key[0], key[1], not key[2])):
                bench.good, bench.studio = twin.good, twin.studio  # in case it is broken just now
            if len(self._benches) > _BENCHES:
                self._benches.popitem(last=False)
        self._benches.move_to_end(key)
        return self._benches[key]


def _chosen(name: str, choices: tuple[T, ...]) -> T:
    """The first is the default."""
    given = request.args.get(name, choices[0])
    if given not in choices:
        listed = ", ".join(dict.fromkeys(choices))
        abort(400, t(f"Choose {name} from: {listed}.", f"{name} の候補: {listed}"))
    return choices[choices.index(given)]


def _state(bench: Workbench, asked: Asked) -> tuple[list[Tile], dict[str, Any]]:
    lang, problems, tiles = language(), bench.problems, []
    if asked.show == "fronts":
        tiles = list(front_tiles(bench.designs, asked.build))
    elif asked.show == "backs":
        tiles = list(back_tiles(bench.designs, asked.build, lang))
    elif bench.studio and bench.designs:
        try:
            tiles, warnings = sheet_tiles(bench.designs, bench.studio, asked.build, lang)
            problems += warnings
        except PnpError as error:
            problems += error.problems
    of_cards = dict.fromkeys(problem for design in bench.designs for problem in design.problems)
    beside = {problem for tile in tiles for problem in tile.problems}
    every = [*problems, *of_cards]
    errors = sum(problem.severity == "error" for problem in every)
    game = bench.studio.game if bench.studio else None
    variants = game.manifest.variants if game else {}
    return tiles, {
        "version": bench.version,
        "title": game.full_title.of(lang) if game else t("Preview", "プレビュー"),
        "variants": game and [(k, t(v.name) if v.name else k) for k, v in variants.items()],
        "errors": errors,
        "warnings": len(every) - errors,
        "problems": worded((p for p in every if p not in beside), lang),
        "pdfs": [] if has_error(every) else ["cards", *bench.booklets],
        "tiles": [tile.to_json(lang) for tile in tiles],
    }


def register(app: Flask, served: Site) -> None:
    if served.source:
        preview = Preview(served.source)
        app.add_url_rule("/preview", "preview", preview.page)
        app.add_url_rule("/preview/state", "preview_state", preview.state)
        app.add_url_rule("/preview/<look>.png", "preview_picture", preview.picture)
        app.add_url_rule("/preview/<kind>.pdf", "preview_pdf", preview.pdf)

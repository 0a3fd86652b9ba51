"""Work out one view of an order: its tiles, its problems, and what there is to say of it."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple

from components.drafts.history import history_of_game
from components.language import Text, same
from components.messages import tr, tr_n
from components.model.source import Source
from components.problems import InputError, Problem
from layout.cards.digest import QuickDigests
from layout.printers.calibration import calibration_pages
from output.box import draw_box
from output.export import pitch
from output.kit.build import NOTHING_CHOSEN, PlannedBuild, count_by_kind, plan_build
from output.kit.drawing import as_if_drafted
from output.kit.pdfs import BuildOptions
from output.kit.wording import counted
from pnp.web.editor.proofs.drawn import Drawings, DrawnGame
from pnp.web.editor.proofs.order import Order
from pnp.web.editor.proofs.tiles import Tile, Tiler, picture_name
from pnp.web.editor.proofs.words import KINDS, box_summary, reprint_lists
from pnp.worked_examples import worked_example
from rules.game import Game

View = Literal[
    "fronts", "backs", "sheets", "rules", "scorepad", "box", "build", "pitch", "calibration"
]
_NO_GROUP = same("")


class Proof(NamedTuple):
    tiles: list[Tile]
    problems: list[Problem]
    facts: dict[str, object] = {}  # noqa: RUF012


class Prover:
    """Hold the lock of `drawings`."""

    def __init__(
        self,
        drawings: Drawings,
        source: Source,
        game: Game,
        out: Path,
        order: Order,
        options: BuildOptions,
    ) -> None:
        self._drawings, self._source, self._game, self._out = drawings, source, game, out
        self._order, self._options = order, options

    def of(self, view: View) -> Proof:
        views: dict[View, Callable[[], Proof]] = {
            "fronts": self._fronts,
            "backs": self._backs,
            "sheets": self._sheets,
            "rules": lambda: self._booklet("rules"),
            "scorepad": lambda: self._booklet("scorepad"),
            "box": self._box,
            "build": self._build,
            "pitch": self._pitch,
            "calibration": self._calibration,
        }
        return views[view]()

    def planned(self) -> PlannedBuild:
        kit = self._drawn.kit(self._options)
        revise = as_if_drafted(history_of_game(self._game))
        return plan_build(self._source, kit, self._out, self._options, worked_example, revise)

    @property
    def _drawn(self) -> DrawnGame:
        return self._drawings.drawn(self._game, self._options)

    @property
    def _tiler(self) -> Tiler:
        return Tiler(self._options.ink, self._drawn.quick_digests)

    def _fronts(self) -> Proof:
        return Proof(list(self._tiler.fronts(self._drawn.pieces)), self._drawn.problems)

    def _backs(self) -> Proof:
        return Proof(list(self._tiler.backs(self._drawn.pieces)), self._drawn.problems)

    def _sheets(self) -> Proof:
        planned = self.planned()
        return Proof(list(self._tiler.sheets(planned, _NO_GROUP)), planned.warnings)

    def _booklet(self, kind: str) -> Proof:
        booklets, problems = self._drawn.booklets(self._options)
        return Proof(list(self._tiler.pages(kind, _NO_GROUP, booklets.get(kind, []))), problems)

    def _box(self) -> Proof:
        box = draw_box(self._game, self._options, self._order.box_options())
        tiles = Tiler("color", QuickDigests()).pages("box", _NO_GROUP, box.pages)  # inked already
        return Proof(list(tiles), box.problems, {"summary": box_summary(box.contents)})

    def _calibration(self) -> Proof:
        pages = calibration_pages(self._options.paper.size, self._options.lang, for_editor=True)
        return Proof(list(Tiler("color", QuickDigests()).pages("page", _NO_GROUP, pages)), [])

    def _build(self) -> Proof:
        planned, tiler = self.planned(), self._tiler
        tiles = list(tiler.sheets(planned, KINDS["cards"]))
        for kind, pages in planned.booklets.items():
            tiles += tiler.pages(kind, KINDS[kind], pages)
        plan, lang = planned.plan, self._options.lang
        facts: dict[str, object] = {
            "summary": _summary(planned),
            "backs": planned.options.paper.backs,
            "spared": plan.spared,
            "dropped": len(plan.dropped),
            **reprint_lists(self._game, lang, planned.reprinted, plan.take_out),
        }
        return Proof(tiles, planned.warnings, facts)

    def _pitch(self) -> Proof:
        order, selection = self._order, self._options.selection
        selection.check(self._game)
        drawn = self._drawings.drawn(self._game, self._options, pitch.finished)
        pieces = pitch.selected(drawn.pieces, selection)
        if not pieces:
            raise InputError(*drawn.problems, NOTHING_CHOSEN)
        scene: Literal["hand", "spread"] = "spread" if order.to == "spread" else "hand"
        settings = pitch.Settings(scene, selection, None, order.ground, order.corner_radius)
        face, _ = pitch.arranged(pieces, settings, drawn.drawer)
        picture = picture_name(QuickDigests().of(face), order.ground)
        tile = Tile(scene, _NO_GROUP, _NO_GROUP, face, picture, is_clear=not order.ground)
        return Proof([tile], drawn.problems)


def _summary(planned: PlannedBuild) -> Text:
    if not planned.sheets:
        return tr("No card is new or changed.")
    return tr_n(
        "{pieces} on {count} sheet",
        "{pieces} on {count} sheets",
        len(planned.sheets),
        pieces=counted(count_by_kind(planned.pieces)),
    )

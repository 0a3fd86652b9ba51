"""Tell the Print page what it may offer, and show an order before it is made."""

from collections.abc import Iterator
from contextlib import suppress
from typing import cast

from flask import Blueprint, Response, jsonify, request

from components.drafts.history import history_of
from components.model.manifest import SiteEntry
from components.problems import PnpError
from layout.printers.calibration import ACROSS, DOWN
from layout.printers.profiles import printer_names, printers_folder, read_printer
from pnp.web.editor.desk import card_language, checked, workspace
from pnp.web.editor.proofs.asking import last_game, proof_json, record
from pnp.web.editor.proofs.order import Order
from pnp.web.editor.proofs.proof import View
from pnp.web.site import t

routes = Blueprint("showing", __name__)


@routes.post(
    "/games/<key>/printing/proof/<any(build, box, fronts, sheets, pitch, calibration):view>"
)
def proof(key: str, view: str) -> Response:
    """This changes nothing. It is a POST since a list of cards may be too long for an address."""
    return proof_json(cast(View, view), checked(Order, request.get_json()))


@routes.get("/games/<key>/printing/setup")
def setup(key: str) -> Response:
    game, printed = last_game(), record()
    deck = None
    if printed:
        deck = {
            "ink": printed.ink or None,
            "hasBacks": printed.has_backs,
            "hasReprint": bool(printed.last_reprint),
            "hasEarlierReprint": bool(printed.last_reprint and printed.replaced_reprint),
        }
    by_players = game and any(each.entry.min_players > 1 for each in game.decks)
    return jsonify(
        printed=deck,
        drafts=list(_drafts()),
        printers=list(_printers()),
        players=list(game.manifest.players or ()) if game and by_players else [],
        hasRulebook=bool(game and game.manifest.rulebook is not None),
        box=game and game.manifest.box.model_dump(include={"thickness", "sleeves"}),
        site=game and _site_words(game.manifest.site),
    )


def _site_words(site: SiteEntry) -> dict[str, str]:
    lang = card_language()
    about, by = (text.of(lang) if text else "" for text in (site.about, site.by))
    return {"address": site.address, "about": about, "by": by}


def _drafts() -> Iterator[dict[str, object]]:
    with suppress(PnpError):  # a game that is gone has none to offer
        for draft in history_of(workspace().source).newest_first():
            about = draft.note or t(draft.label)
            yield {"number": draft.number, "date": draft.date.isoformat(), "about": about}


def _printers() -> Iterator[dict[str, object]]:
    for name in printer_names(printers_folder()):
        with suppress(PnpError):  # a damaged profile can't be chosen
            found = read_printer(printers_folder(), name)
            yield {
                "name": name,
                **found.model_dump(include={"right", "down", "flip", "stack"}),
                "line_a": round(found.scale_across * ACROSS, 2),
                "line_b": round(found.scale_down * DOWN, 2),
            }

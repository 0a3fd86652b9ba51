"""Where the places of a map lie, for a page to draw it. Neighbouring cells are 1 apart."""

from math import atan2, degrees

from components.language import Text
from components.messages import join
from pnp.scorer.context import Answer
from rules.formulas.values import show
from rules.holds import Hold
from rules.maps.between import Site
from rules.maps.tiles import Tile
from rules.shapes.mapped import Mapped
from rules.shapes.pieces import Pieces


def cells_of(hold: Hold) -> Answer | None:
    """A tile's picture doesn't say which of its cells is which, so each is also named."""
    if not isinstance(hold, Mapped):
        return None
    tiles = hold.plan.tiles
    return hold.geometry | {
        "cells": {key: _cell_names(tiles[key]) for key in hold.geometry["covers"]}
    }


def _cell_names(tile: Tile) -> list[Text]:
    return [join((show(value) for _, value in cell if value), " ") for cell in tile.cells]


def sites_of(hold: Hold) -> Answer | None:
    """Give the board's cells, and the point of each border or corner that can take a piece."""
    if not isinstance(hold, Pieces):
        return None
    lattice = hold.area.lattice
    return {
        "lattice": lattice.name,
        "centres": [lattice.centre(cell) for line in hold.area.board for cell in line],
        "points": {key: _point(hold, site) for key, site in hold.sites.items()},
    }


def _point(hold: Pieces, site: Site) -> tuple[float, float, float | None]:
    """Return across, down and, for a border, its angle in degrees."""
    lattice = hold.area.lattice
    x, y = lattice.centre(site.cell)
    dx, dy = lattice.centre(lattice.steps[site.side])
    if site.footprint.on == "borders":
        return x + dx / 2, y + dy / 2, degrees(atan2(dy, dx)) + 90
    # A corner is the middle of the three hexes, or the four squares, that meet at it.
    next_dx, next_dy = lattice.centre(lattice.steps[(site.side + 1) % len(lattice.steps)])
    share = 3 if lattice.is_hex else 2
    return x + (dx + next_dx) / share, y + (dy + next_dy) / share, None

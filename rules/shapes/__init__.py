"""The shapes of a hold. Each module has one: its keys, and how its value is read, shown and used.

`counts` and `suits` serve the bundled games. The others can be declared in a manifest.
"""

from rules.shapes import card_list, grid, number, one, pieces, terrain_map, tile_map, yes_no
from rules.shapes.declarable import AnyShape

SHAPES: tuple[type[AnyShape], ...] = (
    card_list.CardList,
    grid.Grid,
    tile_map.TileMap,
    one.One,
    number.Number,
    yes_no.YesNo,
    terrain_map.TerrainMap,
    pieces.Pieces,
)
"""Those that a manifest can declare. One that extends another's keys comes after it."""

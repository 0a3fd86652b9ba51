"""Limits on input size. Each is far above real use, and is checked before memory is used."""

from components.language import Text
from components.messages import tr
from components.problems import FileError, Place, Problem

MIB = 1024 * 1024

DOCUMENT_BYTES = 4 * MIB
DOCUMENT_VALUES = 300_000
NESTING = 32
TABLE_BYTES = 32 * MIB
TABLE_ROWS = 50_000
TABLE_COLUMNS = 256
TABLE_CELLS = 1_000_000
DOWNLOAD_SECONDS = 60
REDIRECTS = 5
WORKBOOK_BYTES = 64 * MIB
WORKBOOK_SHEETS = 200
CARDS = 20_000
TEXT_CHARACTERS = 5_000
TEMPLATE_ELEMENTS = 1_000
ICON_REPEATS = 100
TILES = 1_000
IMAGE_BYTES = 200 * MIB
IMAGE_PIXELS = 100_000_000
PHOTO_BYTES = 100 * MIB
PHOTO_JPEG_PIXELS = 260_000_000
PHOTO_PIXELS = 120_000_000
SVG_BYTES = 16 * MIB
SVG_ELEMENTS = 100_000
SVG_NESTING = 100
ICON_SET_BYTES = 128 * MIB
GRID_CELLS = 2_500
FONT_BYTES = 64 * MIB
SEARCHED_FILES = 50_000
SEARCHED_FOLDERS = 2_000
COPIED_FILES = 50_000
COPIED_BYTES = 4096 * MIB
UPLOAD_BYTES = 64 * MIB
DRAFT_BYTES = 256 * MIB
EXPORT_BYTES = 128 * MIB
RESULTS_FILE_BYTES = 32 * MIB
UNPACKED_RESULTS_BYTES = 16 * MIB
RESULTS = 1_000
RESULT_BYTES = MIB // 2
PLAYERS = 100
ROUNDS = 500
HELD_CARDS = 1_000
MAP_SIDE = 30
OTHER_READINGS = 256
CARD_ORDERS = 500
MELDED_CARDS = 100
CHOICE_WORK = 25_000_000
FORMULA_CHARACTERS = 1_000
FORMULA_NESTING = 40
FORMULA_NUMBER = 10**12
FORMULA_LIST = 50_000
SCORING_WORK = 5_000_000
SCORE_LINES = 2_000


def over_limit(what: Text, limit: int | str, place: Place) -> Problem:
    most = f"{limit:,}" if isinstance(limit, int) else limit
    return Problem(
        "over-limit",
        tr("Over the limit of {most} {what}.", most=most, what=what),
        tr("Make it smaller, or split it."),
        place,
    )


def refuse(what: Text, limit: int | str, place: Place) -> FileError:
    return FileError(over_limit(what, limit, place))

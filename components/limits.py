"""The most that pnp accepts. Each is far above real use, and is checked before memory is spent."""

from components.language import Text
from components.problems import FileError, Place, Problem

MIB = 1024 * 1024

DOCUMENT_BYTES = 4 * MIB
DOCUMENT_VALUES = 300_000
NESTING = 32
TABLE_BYTES = 32 * MIB
CARDS = 20_000
TEXT_CHARACTERS = 5_000
TEMPLATE_ELEMENTS = 1_000
ICON_REPEATS = 100
ICON_BYTES = 1 * MIB


def over_limit(what: Text, limit: int | str, place: Place) -> Problem:
    most = f"{limit:,}" if isinstance(limit, int) else limit
    return Problem(
        "over-limit",
        Text(f"Over the limit of {most} {what.en}.", f"{what.ja}が上限（{most}）を超えています。"),
        Text("Make it smaller, or split it.", "小さくするか、分割してください。"),
        place,
    )


def refuse(what: Text, limit: int | str, place: Place) -> FileError:
    return FileError(over_limit(what, limit, place))

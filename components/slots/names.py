"""The slots that a template can name."""

PREFIX = "slot."
ITEM_FIELDS = tuple(
    f"item.{name}" for name in ("label", "value", "icon", "role", "picture", "badge", "place")
)
"""What an element with `each` sees of one item in a list."""
LISTS = frozenset(["left", "right", "stats", "icons"])
SLOTS = LISTS | {
    # What the card says.
    *("title", "heading", "poster", "type", "body", "notes", "id", "continued"),
    *("cost", "cost_label", "value", "value_label", "figure"),
    # Its pictures and colours, and what an emblem is chosen by.
    *(
        "picture",
        "missing_picture",
        "face",
        "lone_picture",
        "icon",
        "sign",
        "accent",
        "tint",
        "deck_accent",
    ),
    *("subject", "kind", "clue", "seed"),
    # Its plain back.
    *("back_picture", "back_text"),
    # What a layout may depend on.
    *("wide", "length", "dense", "brief", "stat_count", "stat_columns", "crowded", "framed"),
    "genre",
}


def slot_of(name: str) -> str:
    """Return the `title` of `slot.title`, or blank if that is no slot."""
    slot = name.removeprefix(PREFIX)
    return slot if slot != name and slot in SLOTS else ""

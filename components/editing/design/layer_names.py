"""Name an element as a designer would: by the column that it prints, or else by what it is."""

import re
from collections.abc import Mapping
from functools import partial

from components.editing.design.outline import Entry
from components.language import Lang, Text, same
from components.messages import tr_in
from components.model.design.placeholders import NAME
from components.problems import excerpt

_FIELD = re.compile(rf"\{{({NAME})(?:\|[^{{}}]*)?\}}")
_TAG = re.compile(r"</?\w+>|\*+")

_TITLE, _TEXT = tr_in("layer", "Title"), tr_in("layer", "Text")
_PICTURE, _ICON = tr_in("layer", "Picture"), tr_in("layer", "Icon")
_NUMBER, _LABEL = tr_in("layer", "Number"), tr_in("layer", "Label")
_TYPE, _COLOR = tr_in("layer", "Type"), tr_in("layer", "Card's colour")
_SLOTS = {
    **dict.fromkeys(("title", "heading", "poster"), _TITLE),
    **dict.fromkeys(("body", "back_text"), _TEXT),
    **dict.fromkeys(("picture", "face", "lone_picture", "back_picture"), _PICTURE),
    **dict.fromkeys(("value", "figure"), _NUMBER),
    **dict.fromkeys(("label", "cost_label", "value_label"), _LABEL),
    **dict.fromkeys(("accent", "tint"), _COLOR),
    "type": _TYPE,
    "icon": _ICON,
    "deck_accent": tr_in("layer", "Deck's colour"),
    "notes": tr_in("layer", "Notes"),
    "id": tr_in("layer", "Card's id"),
    "continued": tr_in("layer", "Continued"),
    "cost": tr_in("layer", "Cost"),
    "left": tr_in("layer", "Left number"),
    "right": tr_in("layer", "Right number"),
    "stats": tr_in("layer", "Stats"),
    "icons": tr_in("layer", "Icons"),
    "sign": tr_in("layer", "Type's sign"),
    "missing_picture": tr_in("layer", "Missing picture"),
}
_FACTS = {
    "id": _SLOTS["id"],
    "deck.name": tr_in("layer", "Deck's name"),
    "game.title": tr_in("layer", "Game's title"),
}
_KINDS = {
    "text": _TEXT,
    "parts": _TEXT,
    "icon": _ICON,
    "image": _PICTURE,
    "emblem": tr_in("layer", "Illustration"),
    "backdrop": tr_in("layer", "Pattern"),
    "group": tr_in("layer", "Group"),
    "row": tr_in("layer", "Row"),
    "column": tr_in("layer", "Stack"),
    "grid": tr_in("layer", "Grid"),
    "track": tr_in("layer", "Track"),
}
_SHAPES = {
    "rect": tr_in("layer", "Rectangle"),
    "ellipse": tr_in("layer", "Ellipse"),
    "hex": tr_in("layer", "Hexagon"),
    "triangle": tr_in("layer", "Triangle"),
    "polygon": tr_in("layer", "Polygon"),
    "cut": tr_in("layer", "Frame"),
    "line": tr_in("layer", "Line"),
}
_BADGE = tr_in("layer", "Badge")
_THEME_PARTS = {
    **dict.fromkeys(("banner", "header"), tr_in("layer", "Header")),
    **dict.fromkeys(("gem", "badge"), _BADGE),
    "badges": tr_in("layer", "Badges"),
    **dict.fromkeys(("rules", "body", "full-body"), tr_in("layer", "Text box")),
    **dict.fromkeys(("stats", "tiles", "table"), _SLOTS["stats"]),
    "picture": tr_in("layer", "Picture box"),
    "type-line": tr_in("layer", "Type line"),
}
_SPACE, _GROUND = tr_in("layer", "Empty space"), tr_in("layer", "Background")
_PANEL = tr_in("layer", "Panel")


def slot_name(slot: str) -> Text | None:
    """Take `title`, `slot.title` or `item.value`."""
    return _SLOTS.get(slot.rpartition(".")[2])


def is_space(entry: Entry) -> bool:
    return entry.written.get("shape") == "line" and entry.written.get("stroke") == "none"


def name_of(entry: Entry, headings: Mapping[str, str], lang: Lang) -> Text:
    """`headings` has the heading of each field's column."""
    field_name = partial(_field_name, headings)
    if entry.element.each and (name := field_name(entry.element.each)):
        return name
    if entry.kind == "shape":
        return _shape_name(entry)
    if entry.kind == "include":
        return _part_name(entry.written["include"])
    if entry.kind in ("text", "parts", "icon", "image"):
        return _content_name(entry, headings, lang) or _KINDS[entry.kind]
    if entry.is_flow and (entry.written.get("panel") or entry.written.get("under")):
        return _panel_name(entry)
    if entry.is_flow and entry.placing == "free" and len(entry.children) == 1:
        return name_of(entry.children[0], headings, lang)
    return _KINDS[entry.kind]


def _field_name(headings: Mapping[str, str], name: str) -> Text | None:
    field = name.partition(".")[0]
    if field in ("slot", "item") and field not in headings:
        return slot_name(name)
    return same(headings[field]) if field in headings else _FACTS.get(name)


def _content_name(entry: Entry, headings: Mapping[str, str], lang: Lang) -> Text | None:
    shows = entry.written[entry.kind]
    if isinstance(shows, dict):
        shows = shows.get(lang) or next(iter(shows.values()), "")
    for field in _FIELD.findall(str(shows)):
        names_a_file = field in _FACTS and entry.kind in ("icon", "image")
        if not names_a_file and (name := _field_name(headings, field)):
            return name
    if entry.kind == "parts" or not shows or _FIELD.search(str(shows)):
        return None
    if entry.kind == "text":
        return same(excerpt(" ".join(_TAG.sub("", str(shows)).split()), 30))
    return _words(re.sub(r".*[/:]|\.\w+$", "", shows))


def _shape_name(entry: Entry) -> Text:
    written = entry.written
    if is_space(entry):
        return _SPACE
    if written["shape"] == "rect" and entry.placing in ("free", "under") and "box" not in written:
        return _GROUND if written.get("fill") or written.get("gradient") else _SHAPES["cut"]
    return _SHAPES[written["shape"]]


def _panel_name(entry: Entry) -> Text:
    if not (entry.parent or "box" in entry.written):
        return tr_in("layer", "Whole card")
    return _BADGE if (entry.written.get("panel") or {}).get("shape") == "ellipse" else _PANEL


def _part_name(file: str) -> Text:
    """A deck's copy of a theme's file has the deck's name and `--` in front."""
    own = file.rpartition("--")[2]
    return _THEME_PARTS.get(own) or _words(own)


def _words(name: str) -> Text:
    return same(re.sub(r"[-_]+", " ", name).capitalize())

"""What a designer calls each key and each choice, and where the panel puts it."""

from typing import NamedTuple

from components.language import Text
from components.messages import tr_in


class Word(NamedTuple):
    label: Text
    unit: str = ""
    control: str = ""
    """What it is set with, where its type doesn't say: a colour is only a string to the model."""


class Section(NamedTuple):
    title: Text
    words: dict[str, Word]


SECTIONS = {
    "text": Section(
        tr_in("panel", "Lettering"),
        {
            "text": Word(tr_in("panel", "Text")),
            "parts": Word(tr_in("panel", "Text")),
            "join": Word(tr_in("panel", "Between the parts"), control="join"),
            "font": Word(tr_in("panel", "Font"), control="font"),
            "size": Word(tr_in("panel", "Size"), "pt"),
            "color": Word(tr_in("panel", "Colour"), control="color"),
            "bold": Word(tr_in("panel", "Bold")),
            "italic": Word(tr_in("panel", "Italic")),
            "align": Word(tr_in("panel", "Align")),
            "valign": Word(tr_in("panel", "Vertical")),
            "style": Word(tr_in("panel", "Style"), control="style"),
            "leading": Word(tr_in("panel", "Line spacing"), "×"),
            "paragraph_spacing": Word(tr_in("panel", "Paragraph spacing"), "×"),
            "letter_spacing": Word(tr_in("panel", "Letter spacing"), "×"),
            "outline": Word(tr_in("panel", "Outline"), control="color"),
            "outline_width": Word(tr_in("panel", "Outline width"), "mm"),
            "arc": Word(tr_in("panel", "Bend"), "°"),
            "background": Word(tr_in("panel", "Chip colour"), control="color"),
            "features": Word(tr_in("panel", "Letter forms")),
            "tint_icons": Word(tr_in("panel", "Colour its icons")),
            "reminders": Word(tr_in("panel", "Explain keywords")),
        },
    ),
    "fitting": Section(
        tr_in("panel", "Long and short texts"),
        {
            "min_size": Word(tr_in("panel", "Shrink to"), "pt"),
            "max_size": Word(tr_in("panel", "Grow to"), "pt"),
            "last_size": Word(tr_in("panel", "At worst, shrink to"), "pt"),
            "shrinks_first": Word(tr_in("panel", "Shrink first, to"), "pt"),
        },
    ),
    "shape": Section(
        tr_in("panel", "Shape"),
        {
            "shape": Word(tr_in("panel", "Shape")),
            "fill": Word(tr_in("panel", "Fill"), control="color"),
            "gradient": Word(tr_in("panel", "Gradient"), control="gradient"),
            "stops": Word(tr_in("panel", "Colours lie at"), control="stops"),
            "angle": Word(tr_in("panel", "Direction"), "°"),
            "radial": Word(tr_in("panel", "From the centre")),
            "stroke": Word(tr_in("panel", "Outline"), control="color"),
            "line": Word(tr_in("panel", "Outline width"), "mm"),
            "dashed": Word(tr_in("panel", "Dashed")),
            "clip": Word(tr_in("panel", "Crop to")),
            "radius": Word(tr_in("panel", "Corners"), "mm"),
            "corners": Word(tr_in("panel", "Corner shape")),
            "sides": Word(tr_in("panel", "Sides")),
            "points": Word(tr_in("panel", "Points"), "mm"),
            "inset": Word(tr_in("panel", "Inset"), "mm"),
        },
    ),
    "picture": Section(
        tr_in("panel", "Picture"),
        {
            "image": Word(tr_in("panel", "Picture"), control="picture"),
            "fit": Word(tr_in("panel", "Fit")),
            "focus": Word(tr_in("panel", "Keep in view"), control="focus"),
            "turn": Word(tr_in("panel", "Turn it to fit")),
            "backing": Word(tr_in("panel", "Dark ground for white art")),
            "tile": Word(tr_in("panel", "Tile width"), "mm"),
            "slice": Word(tr_in("panel", "Frame's corners")),
            "border": Word(tr_in("panel", "Frame's width"), "mm"),
            "icon": Word(tr_in("panel", "Icon"), control="icon"),
            "repeat": Word(tr_in("panel", "How many"), control="count"),
            "direction": Word(tr_in("panel", "Direction")),
            "emblem": Word(tr_in("panel", "Chosen by")),
            "chosen": Word(tr_in("panel", "Icon"), control="icon"),
            "seed": Word(tr_in("panel", "Varies by")),
            "halo": Word(tr_in("panel", "Disc behind it"), control="color"),
            "scene": Word(tr_in("panel", "Scene")),
            "headroom": Word(tr_in("panel", "Room above"), "mm"),
            "backdrop": Word(tr_in("panel", "Varies by")),
            "patterns": Word(tr_in("panel", "Patterns")),
            "strength": Word(tr_in("panel", "Strength")),
        },
    ),
    "cells": Section(
        tr_in("panel", "Cells"),
        {
            "grid": Word(tr_in("panel", "Cells")),
            "track": Word(tr_in("panel", "Numbers")),
            "columns": Word(tr_in("panel", "Across")),
            "rows": Word(tr_in("panel", "Down")),
            "rings": Word(tr_in("panel", "Rings")),
            "cell": Word(tr_in("panel", "Cell size"), "mm"),
            "numbered": Word(tr_in("panel", "Number the cells")),
            "around": Word(tr_in("panel", "Round the edge")),
            "every": Word(tr_in("panel", "Mark every")),
            "highlight": Word(tr_in("panel", "Mark's colour"), control="color"),
        },
    ),
    "contents": Section(
        tr_in("panel", "Contents"),
        {
            "panel": Word(tr_in("panel", "Background")),
            "gap": Word(tr_in("panel", "Gap"), "mm"),
            "padding": Word(tr_in("panel", "Padding"), "mm"),
            "scale": Word(tr_in("panel", "Enlarge by"), "×"),
            "wrap": Word(tr_in("panel", "Start a new line when full")),
            "spread": Word(tr_in("panel", "Spread to both ends")),
            "scan_mark": Word(tr_in("panel", "Room for a scan mark")),
            "include": Word(tr_in("panel", "Template"), control="template"),
            "with": Word(tr_in("panel", "Extra values")),
        },
    ),
    "place": Section(
        tr_in("panel", "Place and size"),
        {
            "box": Word(tr_in("panel", "Place"), "mm", control="box"),
            "at": Word(tr_in("panel", "Move by"), "mm"),
            "width": Word(tr_in("panel", "Width"), "mm"),
            "height": Word(tr_in("panel", "Height"), "mm"),
            "grow": Word(tr_in("panel", "Take the spare room")),
            "rotate": Word(tr_in("panel", "Turn"), "°"),
        },
    ),
    "room": Section(
        tr_in("panel", "Sharing the room"),
        {
            "stretch": Word(tr_in("panel", "Stretch to the edges")),
            "min_width": Word(tr_in("panel", "Least width"), "mm"),
            "min_height": Word(tr_in("panel", "Least height"), "mm"),
            "max_height": Word(tr_in("panel", "Greatest height"), "mm"),
            "overlap": Word(tr_in("panel", "Overlap"), "mm"),
            "raised": Word(tr_in("panel", "Lie over the next one")),
            "optional": Word(tr_in("panel", "Leave out when crowded")),
            "standby": Word(tr_in("panel", "Show only when crowded")),
        },
    ),
    "when": Section(
        tr_in("panel", "Which cards show it"),
        {
            "if": Word(tr_in("panel", "Show only if")),
            "unless": Word(tr_in("panel", "Hide if")),
            "each": Word(tr_in("panel", "Repeat for each"), control="column"),
        },
    ),
    "effects": Section(
        tr_in("panel", "Effects"),
        {
            "opacity": Word(tr_in("panel", "Opacity")),
            "shadow": Word(tr_in("panel", "Shadow")),
            "x": Word(tr_in("panel", "To the right"), "mm"),
            "y": Word(tr_in("panel", "Downward"), "mm"),
            "blur": Word(tr_in("panel", "Blur"), "mm"),
            "mask": Word(tr_in("panel", "Mask")),
            "soft": Word(tr_in("panel", "Soft edge"), "mm"),
            "fade": Word(tr_in("panel", "Fade out"), "mm"),
            "blend": Word(tr_in("panel", "Blend")),
            "meant": Word(tr_in("panel", "Don't warn of overlap or faintness")),
        },
    ),
    "more": Section(tr_in("panel", "More"), {}),
}
"""A key that is in no section goes in the last, under its own name."""

_LETTERS = "font size color bold italic align valign"
_CELLS = "fill stroke line"
ON_TOP = {
    "text": f"text {_LETTERS}",
    "parts": f"parts {_LETTERS}",
    "shape": "shape sides points fill gradient angle radial stops stroke line radius",
    "icon": "icon color repeat direction gap align",
    "image": "image fit focus clip sides points radius",
    "emblem": "chosen emblem color halo scene",
    "backdrop": "color patterns strength backdrop",
    "group": "",
    "include": "include",
    "row": "align valign gap padding panel",
    "column": "align valign gap padding panel",
    "grid": f"grid columns rows {_CELLS} numbered",
    "track": f"track columns around {_CELLS}",
}
"""The keys that matter most for each kind of element, in their order."""

CHOICES = {
    "left": tr_in("panel", "Left"),
    "center": tr_in("panel", "Centre"),
    "right": tr_in("panel", "Right"),
    "start": tr_in("panel", "Start"),
    "end": tr_in("panel", "End"),
    "top": tr_in("panel", "Top"),
    "middle": tr_in("panel", "Middle"),
    "bottom": tr_in("panel", "Bottom"),
    "normal": tr_in("panel", "Normal"),
    "multiply": tr_in("panel", "Like ink"),
    "none": tr_in("panel", "None"),
    "plain": tr_in("panel", "Those with no colour"),
    "all": tr_in("panel", "All"),
    "rect": tr_in("panel", "Rectangle"),
    "ellipse": tr_in("panel", "Ellipse"),
    "hex": tr_in("panel", "Hexagon"),
    "triangle": tr_in("panel", "Triangle"),
    "polygon": tr_in("panel", "Polygon"),
    "cut": tr_in("panel", "Card's outline"),
    "line": tr_in("panel", "Line"),
    "round": tr_in("panel", "Round"),
    "corners.cut": tr_in("panel", "Cut off"),
    "scooped": tr_in("panel", "Scooped"),
    "forked": tr_in("panel", "Ribbon ends"),
    "across": tr_in("panel", "Sideways"),
    "down": tr_in("panel", "Downward"),
    "fit": tr_in("panel", "Show all of it"),
    "fill": tr_in("panel", "Crop to fill"),
    "auto": tr_in("panel", "Crop if little is lost"),
    "window": tr_in("panel", "Crop a photo to fill"),
    "day": tr_in("panel", "Day"),
    "night": tr_in("panel", "Night"),
    "square": tr_in("panel", "Square"),
    "flat-hex": tr_in("panel", "Hexagon on its side"),
    "rays": tr_in("panel", "Rays"),
    "hills": tr_in("panel", "Hills"),
    "peaks": tr_in("panel", "Peaks"),
    "waves": tr_in("panel", "Waves"),
    "rings": tr_in("panel", "Circles"),
    "stars": tr_in("panel", "Stars"),
    "clouds": tr_in("panel", "Clouds"),
    "tiles": tr_in("panel", "Tiles"),
    "dots": tr_in("panel", "Dots"),
    "stripes": tr_in("panel", "Stripes"),
    "zigzags": tr_in("panel", "Zigzags"),
    "scales": tr_in("panel", "Scales"),
    "hexes": tr_in("panel", "Honeycomb"),
    "circuit": tr_in("panel", "Circuit"),
    "confetti": tr_in("panel", "Confetti"),
    "lining": tr_in("panel", "Tall numerals"),
    "oldstyle": tr_in("panel", "Old-style numerals"),
    "tabular": tr_in("panel", "Even numerals"),
    "proportional": tr_in("panel", "Narrow numerals"),
    "small-caps": tr_in("panel", "Small capitals"),
    "all-small-caps": tr_in("panel", "All small capitals"),
    "fractions": tr_in("panel", "Fractions"),
    "slashed-zero": tr_in("panel", "Slashed zero"),
    "no-ligatures": tr_in("panel", "No ligatures"),
}
"""By the value, or by `key.value` where it has a sense of its own."""

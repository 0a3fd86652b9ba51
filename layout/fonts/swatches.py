"""The emoji whose meaning is their colour, such as 🔴 and 💙. pnp calls them swatches."""

from components.model.design.colors import BLACK, WHITE
from components.patterns import lazy_pattern

_AS_EMOJI = "\ufe0f"
_BY_COLOR = {
    "#e8352e": "🔴🟥🔺🔻📕🍎🚩❓❗",
    "#ff9416": "🟠🟧🧡🔶🔸📙",
    "#ffdc2e": "🟡🟨💛",
    "#45b549": "🟢🟩💚📗🍏",
    "#2f7df0": "🔵🟦💙🔷🔹📘",
    "#a855d8": "🟣🟪💜",
    "#a06a42": "🟤🟫🤎",
    "#ff8fc0": "🩷",
    "#8fdcf5": "🩵",
    "#a3a8ad": "🩶",
    BLACK: "⚫⬛◾🖤🏴",
    WHITE: "⚪⬜◽🤍🏳❔❕",
}
_ALSO_SYMBOLS = {"#e8352e": "❤♥♦", BLACK: "◼▪♠♣", WHITE: "◻▫"}
"""These are ordinary symbols in the text's colour, unless they are typed as emoji."""


def _colors() -> dict[str, str]:
    colors = {}
    for color, chars in _BY_COLOR.items():
        for char in chars:
            colors[char] = colors[char + _AS_EMOJI] = color
    for color, chars in _ALSO_SYMBOLS.items():
        for char in chars:
            colors[char + _AS_EMOJI] = color
    return colors


SWATCHES = _colors()
"""The colour of each, by the text of its whole cluster. So 🐈‍⬛ is none."""
_ANY = lazy_pattern(
    f"[{''.join(_BY_COLOR.values())}]|[{''.join(_ALSO_SYMBOLS.values())}]{_AS_EMOJI}"
)
_MAY_HAVE_ONE = lazy_pattern("[\u25a0-\u2bff\U0001f300-\U0001faff]")
"""The blocks that hold them all. Two ranges are searched for much faster than a long list."""


def has_swatch(text: str) -> bool:
    return not text.isascii() and bool(_MAY_HAVE_ONE.search(text) and _ANY.search(text))

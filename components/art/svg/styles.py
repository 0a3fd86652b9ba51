"""Fill in an SVG's CSS variables, and find what the renderer would leave out of it."""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element

from components.art.undrawn import HOLDERS_OF_TEXT, SURELY_LOST

_DEFINITION = re.compile(r"(--[\w-]+)\s*:\s*([^;{}]+)")
_USE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,\s*((?:[^()]|\([^()]*\))*))?\)")
_UNDRAWN_ELEMENTS = (*SURELY_LOST, "script")
_UNDRAWN_STYLES = re.compile(
    r"\b(?:var|calc|oklch|oklab|lab|lch|hwb|color|color-mix|light-dark)\(|@(?:media|import|font-face)|shape-inside:\s*url"
)
_DEEPEST = 4
_LONGEST_VALUE = 200


def _is(element: Element, *tags: str) -> bool:
    return element.tag.rpartition("}")[2] in tags


def _styles(root: Element) -> list[str]:
    found = [
        value for e in root.iter() for key, value in e.items() if key != "d" and "href" not in key
    ]
    return found + [element.text or "" for element in root.iter() if _is(element, "style")]


def fill_in_variables(root: Element) -> None:
    """A variable that has several values is left as it is."""
    values = defaultdict(set)
    for name, value in _DEFINITION.findall(";".join(_styles(root))):
        values[name].add(value.strip()[:_LONGEST_VALUE])

    def value_of(use: re.Match[str]) -> str:
        known = values[use[1]] or {use[2] or use[0]}
        return next(iter(known)) if len(known) == 1 else use[0]

    def filled(text: str) -> str:
        for _ in range(_DEEPEST if "var(" in text else 0):
            text = _USE.sub(value_of, text) if len(text) < 100_000 else text
        return text

    for element in root.iter():
        element.attrib = {key: filled(value) for key, value in element.items()}
        if _is(element, "style"):
            element.text = filled(element.text or "")


def undrawn(root: Element) -> tuple[str, ...]:
    """Return the names of the features that would be missing or black in print."""
    replaced = {e for switch in root.iter() if _is(switch, "switch") for e in switch[:-1]}
    tags = []
    for element in root.iter():
        is_empty = _is(element, *HOLDERS_OF_TEXT) and not "".join(element.itertext()).strip()
        if _is(element, *_UNDRAWN_ELEMENTS) and not is_empty:
            tag = element.tag.rpartition("}")[2]
            if element not in replaced:
                tags.append(tag)
            elif len(element):
                tags.append(f"switch/{tag}")  # what is drawn in its place may be a poorer copy
    styles = [
        found.replace("(", "()") for found in _UNDRAWN_STYLES.findall(" ".join(_styles(root)))
    ]
    return tuple(dict.fromkeys([*tags, *styles]))

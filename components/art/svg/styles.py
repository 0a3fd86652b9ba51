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
_LONGEST_TEXT = 100_000


def _is(element: Element, *tags: str) -> bool:
    return element.tag.rpartition("}")[2] in tags


def _styles(root: Element) -> list[str]:
    """Return every text that may hold a style: most attributes, and then the style sheets."""
    found = []
    for element in root.iter():
        found += [value for key, value in element.items() if key != "d" and "href" not in key]
    return found + [element.text or "" for element in root.iter() if _is(element, "style")]


def fill_in_variables(root: Element) -> None:
    """A variable that has several values is left as it is."""
    values = defaultdict(set)
    for name, value in _DEFINITION.findall(";".join(_styles(root))):
        values[name].add(value.strip()[:_LONGEST_VALUE])

    def value_of(use: re.Match[str]) -> str:
        as_typed, name, fallback = use[0], use[1], use[2]
        known = values[name] or {fallback or as_typed}
        return next(iter(known)) if len(known) == 1 else as_typed

    def filled(text: str) -> str:
        for _ in range(_DEEPEST):  # a variable's value may name another
            if "var(" not in text or len(text) >= _LONGEST_TEXT:
                break
            text = _USE.sub(value_of, text)
        return text

    for element in root.iter():
        element.attrib = {key: filled(value) for key, value in element.items()}
        if _is(element, "style"):
            element.text = filled(element.text or "")


def undrawn(root: Element) -> tuple[str, ...]:
    """Return the names of the features that would be missing or black in print."""
    # In a switch, the renderer passes over what it can't draw, as far as the last choice.
    replaced: set[Element] = set()
    for element in root.iter():
        if _is(element, "switch"):
            replaced.update(element[:-1])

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

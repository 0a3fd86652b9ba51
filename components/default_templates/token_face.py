"""The default face of a token or a round card: its fields stacked on a tinted background."""

from collections.abc import Sequence

from components.default_templates.areas import Area
from components.default_templates.content.side import Side
from components.default_templates.deck_summary import INK, DeckSummary
from components.default_templates.looks.wording import blanks, field
from components.default_templates.yaml_writer import Keys, Lines, TemplateBody, element, note, when
from components.messages import tr
from components.model.parts import Part

_SHARES = {"image": 5, "value": 4, "title": 2.5, "text": 4}
_ID_STRIP = 2.2
_ID_RISE = 0.04
"""The share of the height by which a round card's id is raised, to where the circle is wider."""

Row = tuple[str, list[Part]]
"""A kind of row, and the parts that are printed in it."""


def token_face(summary: DeckSummary, content: Side) -> TemplateBody:
    side = min(summary.safe.width, summary.safe.height)
    middle: Keys = {"align": "center", "valign": "middle"}
    bold = middle | {"bold": True, "color": f"{summary.color} readable", "leading": 1.1}
    least: Keys = {"min_size": _least_size(side)}
    styles: dict[str, Keys] = {
        "value": bold | least | {"size": min(max(round(side * 2.2), 7), 96)},
        "title": bold | least | {"size": min(max(round(side * 0.6), 9), 24)},
        "text": middle | {"size": min(max(round(side * 0.3), 8), 14), "color": INK},
    }
    rows = _rows(content)
    lines = note(tr("The ground runs to the edge, to hide a crooked cut."))
    lines += element({"shape": "rect", "fill": f"{summary.color} 20%"})
    lines += _choices(summary, [row for row in rows if row[1]], [])
    if summary.deck.entry.kind == "card" and summary.deck.entry.shape == "round":
        foot = summary.safe.inset(0, summary.safe.height * _ID_RISE).bottom(_ID_STRIP)[0]
        keys: Keys = {
            "text": "{id}",
            "box": summary.safe.in_ellipse(foot),
            "size": 5,
            "min_size": 3,
        }
        lines += element(keys | middle | {"color": "#555555"})
    return TemplateBody(lines, styles)


def _rows(content: Side) -> list[Row]:
    """A token has room for a picture, a number, a title, and one each of three kinds of text."""

    def first(*roles: str) -> list[Part]:
        return [part for part in content.parts if part.role in roles][:1]

    # A lone cost fills the field `value`.
    number = [part for part in content.parts if part.field == "value"] or first("value", "cost")
    texts = [*first("type"), *first("text"), *first("flavor")]
    return [
        ("image", first("image")),
        ("value", number),
        ("title", first("title")),
        ("text", texts),
    ]


def _choices(summary: DeckSummary, open_rows: list[Row], chosen: list[Row]) -> Lines:
    """Return a conditional stack of rows for each combination of filled and blank rows."""
    if not open_rows:
        return _stack(summary, chosen)
    row, *rest = open_rows
    filled = _choices(summary, rest, [*chosen, row])
    if not (rest or chosen):
        return filled
    blank = blanks(row[1])
    return when(filled, filled=blank) + when(_choices(summary, rest, chosen), blank)


def _stack(summary: DeckSummary, rows: list[Row]) -> Lines:
    kinds = [kind for kind, _ in rows]
    if kinds == ["image"]:
        return element({"image": field(rows[0][1][0]), "fit": "fill"})
    entry, safe = summary.deck.entry, summary.safe
    area = safe.bottom(_ID_STRIP)[1] if entry.kind == "card" else safe
    if entry.shape == "round":
        share = _share_of_a_circle(kinds)
        foot = _ID_STRIP + safe.height * _ID_RISE if entry.kind == "card" else 0
        area = safe.inset(0, max(safe.height * (1 - share) / 2, foot))
    shares = _SHARES | {"text": _text_share(summary, rows, area)}
    unit = area.height / (sum(shares[kind] for kind in kinds) or 1)
    lines: Lines = []
    for kind, parts in rows:
        box, area = area.top(unit * shares[kind])
        lines += _row(kind, parts, safe.in_ellipse(box) if entry.shape == "round" else box)
    return lines


def _text_share(summary: DeckSummary, rows: list[Row], area: Area) -> float:
    """Return the text row's share. Long text takes up to three fifths of the stack."""
    others = sum(_SHARES[kind] for kind, _ in rows if kind != "text")
    width = area.width * (0.6 if summary.deck.entry.shape == "round" else 1)
    wanted = sum(summary.height(part.field, width, 7) for part in dict(rows).get("text", []))
    part = min(wanted / max(area.height, 1), 0.6)
    return max(_SHARES["text"], others * part / (1 - part))


def _row(kind: str, parts: list[Part], box: Area) -> Lines:
    if kind == "image":
        return element({"image": field(parts[0]), "box": box})
    text = "\n".join(map(field, parts))
    return element({"text": text, "box": box.inset(0.02), "style": kind})


def _least_size(side: float) -> int:
    """Return the smallest type, in points, for a token of this many millimetres."""
    if side < 12:
        return 4
    return 5 if side < 25 else 7


def _share_of_a_circle(kinds: Sequence[str]) -> float:
    """Return how much of a round token's height its rows take. A title needs the wide middle."""
    if list(kinds) == ["title"]:
        return 0.5
    return 0.72 if len(kinds) == 1 else 0.8

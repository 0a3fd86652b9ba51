"""The art and text looks: a title band, a type line, a picture, the text, and a row of stats."""

import math

from components.default_templates.areas import Area
from components.default_templates.content.side import Side
from components.default_templates.deck_summary import INK, MM_PER_POINT
from components.default_templates.looks import wording
from components.default_templates.looks.plan import CardPlan, ems, height_of
from components.default_templates.looks.wording import DISPLAY, LAST_SIZE, blanks, field
from components.default_templates.yaml_writer import (
    Keys,
    Lines,
    TemplateBody,
    element,
    note,
    parts_element,
    when,
)
from components.messages import tr
from components.model.parts import Look, Part

_ART_SHARES = {
    "art": (0.7, 0.6, 0.52, 0.44, 0.36, 0.28, 0.2, 0.13),
    "text": (0.3, 0.24, 0.18, 0.13),
}
_LABEL_SIZE = 6
_HARD_TO_READ = 6.5
_TIGHT: Keys = {"leading": 1.17, "paragraph_spacing": 0.1}
"""Closer lines are easier to read than smaller letters."""
_SMALLEST_EMBLEM = 14


def panel(plan: CardPlan) -> tuple[Area, Lines]:
    """Return the tinted panel, which leaves room below for the id, and its element."""
    area = plan.summary.safe.bottom(2.2)[1].inset(0.2)
    shape: Keys = {"shape": "rect", "box": area, "radius": round(2.8 * plan.scale, 1)}
    colors: Keys = {"fill": f"{plan.color} 8%", "stroke": f"{plan.color} readable", "line": 0.4}
    return area, element(shape | colors)


def framed_face(plan: CardPlan, side: Side, look: Look) -> TemplateBody:
    face = FramedFace(plan, look)
    body = face.template()
    if face.is_too_full and plan.tiles:
        return FramedFace(CardPlan(plan.summary, side, tiled=False), look).template()
    return body


class FramedFace:
    def __init__(self, plan: CardPlan, look: Look) -> None:
        self.plan, self.look, self.scale = plan, look, plan.scale
        self.dark = f"{plan.color} readable"
        self.size = 9.0
        self.is_too_full = False
        """Whether `template` has found that some card's text will be hard to read."""
        self.filling = [*plan.body, *filter(None, [plan.image])]
        # In a deck with no text, the title of a card with no picture is set large.
        sparse = bool(plan.title) and not plan.share(*plan.chips, *plan.texts, *plan.flavors)
        self.posters = sparse and not (look == "art" and (plan.tiles or plan.cost))
        self.band_has_title = bool(plan.title and (self.filling or not self.posters))
        # The kinds stand in for a title in the band, unless they need a label.
        unlabelled = [kind for kind in plan.kinds if not wording.shows_label(kind)]
        self.band_kinds = [] if self.band_has_title else unlabelled
        self.strip_kinds = [kind for kind in plan.kinds if kind not in self.band_kinds]
        crowded = self.band_has_title or plan.cost or plan.value or plan.icons
        self.band_has_emblem = bool(self.band_kinds and plan.colored_by and not crowded)

    def template(self) -> TemplateBody:
        plan = self.plan
        area, lines = panel(plan)
        area, beside = area.inset(1), plan.summary.beside_marks
        if self.band_has_title or plan.cost or plan.value or self.band_kinds:
            band, area = area.top(self._band_height(area))
            lines += note(tr("The title band.")) + self._band(band)
        emblem = plan.colored_by and not self.band_has_emblem
        if self.strip_kinds or plan.icons or emblem:
            strip, area = area.top(self._strip_height(area))
            lines += note(tr("The type line.")) + self._strip(beside(strip))
        if plan.tiles:
            lines += note(tr("Each stat has its own place."))
            half = math.ceil(len(plan.tiles) / 2)
            two = len(plan.tiles) > plan.tiles_in_a_row(plan.tiles)
            for tiles in (plan.tiles[half:], plan.tiles[:half]) if two else [plan.tiles]:
                row, area = area.bottom(round(max(10.5 * self.scale, 9.5), 1))
                lines += self._tiles(beside(row), tiles, half if two else len(tiles))
        middle = area.inset(1.6 * self.scale, 1.4 * self.scale)
        lines += self._middle(plan.summary.between_marks(middle))
        if plan.image:
            art = note(tr("Art alone covers the whole card."))
            art += when(element({"image": field(plan.image), "fit": "auto"}), blanks(plan.words))
            lines = art + when(lines, filled=blanks(plan.words)) if plan.words else art
        return TemplateBody(lines, self._styles())

    def _styles(self) -> dict[str, Keys]:
        plan, size = self.plan, self.plan.points
        label = size(_LABEL_SIZE, _LABEL_SIZE)
        body = wording.body_styles(plan, self.size)
        if self.is_too_full:
            body["body"] |= _TIGHT
        return {
            "title": {"size": size(12.5), "color": f"{plan.color} contrast"} | DISPLAY,
            "large": {"size": size(26), "color": self.dark} | DISPLAY,
            "number": {"size": size(15), "color": self.dark} | DISPLAY,
            "caption": DISPLAY
            | {"size": label, "min_size": LAST_SIZE, "color": INK, "bold": False},
            "type": {"size": size(8), "color": self.dark} | DISPLAY,
        } | body

    def _badge_width(self, part: Part | None) -> float:
        if not part:
            return 0
        label = ems(part.label) * self.plan.points(_LABEL_SIZE, _LABEL_SIZE)
        number = self.plan.widest(part) * self.plan.points(11)
        return round(max(8.5 * self.scale, max(label, number) * MM_PER_POINT + 1.6), 1)

    def _band_height(self, area: Area) -> float:
        plan = self.plan
        room = (
            plan.summary.beside_marks(area.top(1)[0]).width
            - self._badge_width(plan.cost)
            - self._badge_width(plan.value)
            - 4
        )
        longest = plan.widest(plan.title) if plan.title else sum(map(plan.widest, self.band_kinds))
        wanted = height_of([longest * 1.1], room, 7.5)
        return round(min(max(11 * self.scale, 9.5, wanted), area.height / 3), 1)

    def _band(self, band: Area) -> Lines:
        plan = self.plan
        lines = element(
            {"shape": "rect", "box": band, "radius": 2 * self.scale, "fill": plan.color}
        )
        band = plan.summary.beside_marks(band)
        rest = band.inset(0.9)
        if plan.cost:
            box, rest = rest.left(self._badge_width(plan.cost), 0.8)
            lines += self._number(plan.cost, box, {})
        if plan.value:
            box, rest = (rest.right if plan.cost else rest.left)(self._badge_width(plan.value), 0.8)
            lines += self._number(plan.value, box, {})
        rest, whole = rest.inset(0.3, -0.5), band.inset(2, 0.4)
        badges = blanks([plan.cost, plan.value])
        if not self.band_has_title:
            if self.band_has_emblem:
                lines += self._emblem(
                    rest.left(7 * self.scale)[0].inset(1), f"{plan.color} contrast"
                )
                whole = whole.inset(6 * self.scale, 0)
            box = rest if badges else whole
            return lines + parts_element(
                {"box": box, "style": "title", "join": " · "}, wording.kinds(self.band_kinds)
            )
        assert plan.title
        title: Keys = {"text": field(plan.title), "style": "title"}
        heading = when(element(title | {"box": rest}), filled=badges) if badges else []
        heading += when(element(title | {"box": whole}), badges)
        return lines + (when(heading, filled=blanks(self.filling)) if self.posters else heading)

    def _number(self, part: Part, box: Area, outline: Keys) -> Lines:
        """Draw a number on a white tile, with its label below."""
        shape: Keys = {"shape": "rect", "box": box, "radius": 1.4 * self.scale, "fill": "white"}
        lines, inner = element(shape | outline), box.inset(0.4, 0.3)
        if part.label:
            size = self.plan.points(_LABEL_SIZE, _LABEL_SIZE) * MM_PER_POINT
            rows = 2 if ems(part.label) * size > inner.width + 1 and " " in part.label else 1
            foot, inner = inner.bottom(round(size * (0.2 + 1.1 * rows), 1))
            lines += element({"text": part.label, "box": foot, "style": "caption"})
        lines += element({"text": field(part), "box": inner, "style": "number"})
        return when(lines, filled=blanks([part]))

    def _strip_height(self, area: Area) -> float:
        plan = self.plan
        longest = sum(plan.widest(part) + 1 for part in self.strip_kinds)
        longest += sum(ems(part.label) for part in self.strip_kinds if wording.shows_label(part))
        texts = (text for part in self.strip_kinds for text in plan.summary.texts(part.field))
        lines = 1 + max((text.count("\n") for text in texts), default=0)
        wanted = height_of([longest / lines] * lines, area.width - 12 * self.scale, 7) + 0.6
        least = (8 if plan.icons else 5.4) * self.scale
        return round(min(max(least, wanted), area.height / 5), 1)

    def _strip(self, strip: Area) -> Lines:
        plan, lines = self.plan, []
        rest, side = strip.inset(1.4, 0.3), round(3.6 * self.scale, 1)
        if plan.colored_by:
            box, rest = rest.left(side, 0.8)
            lines += self._emblem(box, self.dark)
            rest = rest if plan.icons else rest.right(side, 0.8)[1]
        for part in reversed(plan.icons):
            box, rest = rest.right(rest.height, 0.6)
            lines += when(element({"image": field(part), "box": box}), filled=blanks([part]))
        kinds = wording.kinds(self.strip_kinds)
        lines += parts_element({"box": rest, "style": "type", "join": " · "}, kinds)
        rule = strip.bottom(0)[0].inset(1.4, 0)
        return lines + element(
            {"shape": "line", "box": rule, "stroke": f"{plan.color} 45%", "line": 0.2}
        )

    def _emblem(self, box: Area, color: str, fallback: str = "") -> Lines:
        icon = self.plan.emblem.replace("}", f"|{fallback}}}") if fallback else self.plan.emblem
        return element({"icon": icon, "box": box, "color": color})

    def _tiles(self, row: Area, tiles: list[Part], places: int) -> Lines:
        gap = 1
        width = min((row.width - 1 - gap * (places - 1)) / places, 17 * self.scale)
        rest = row.inset((row.width - len(tiles) * (width + gap) + gap) / 2, 0).bottom(0.5)[1]
        lines = []
        for part in tiles:
            box, rest = rest.left(width, gap)
            lines += self._number(part, box, {"stroke": self.dark, "line": 0.25})
        return lines

    def _middle(self, area: Area) -> Lines:
        plan, lines = self.plan, []
        art, rest = self._divided(area)
        self.size = self._body_size(rest if art else area, bool(art and plan.image))
        room = rest if art else area
        self.is_too_full = plan.greatest_height(room.width, _HARD_TO_READ) > room.height

        def text(box: Area, again: bool = False) -> Lines:
            return parts_element({"box": box, "style": "body"}, wording.body(plan), "body", again)

        if plan.image and art:
            picture: Keys = {"image": field(plan.image)}
            both = when(element(picture | {"box": art}) + text(rest), filled=blanks(plan.body))
            both = both if plan.body else []
            both += when(element(picture | {"box": area}), blanks(plan.body))
            lines += note(tr("With a picture, which is shown whole."))
            lines += when(both, filled=blanks([plan.image]))
            lines += when(text(area, again=bool(plan.body)), blanks([plan.image]))
        elif art:
            lines += note(tr("An emblem stands where art could go."))
            lines += element(
                {"shape": "rect", "box": art, "radius": 1.4, "fill": f"{plan.color} 16%"}
            )
            lines += self._emblem(art.inset(art.height / 6), f"{plan.color} 45%", "hexagon")
            lines += text(rest)
        else:
            lines += text(area)
        if self.posters and plan.title:
            lines += note(tr("With no art or text, the title is large."))
            large = element({"text": field(plan.title), "box": area, "style": "large"})
            lines += when(large, blanks(self.filling))
        return lines

    def _divided(self, area: Area) -> tuple[Area | None, Area]:
        """Split `area` into art and text, leaving room for the longest text beside a picture."""
        plan, pictured = self.plan, bool(self.plan.image)
        if not pictured and (self.look == "text" or self.posters):
            return None, area
        if not plan.body:
            return area, area
        for share in _ART_SHARES[self.look]:
            if area.width > area.height * 1.7:
                art, rest = area.left(round(area.width * share * 0.75, 1), 2)
            else:
                art, rest = area.top(round(area.height * share, 1), 1.5)
            usual = plan.usual_height(rest.width, plan.points(8.5), pictured)
            if max(usual, plan.greatest_height(rest.width, 7, pictured)) <= rest.height:
                return (art, rest) if pictured or art.height >= _SMALLEST_EMBLEM else (None, area)
        return (art, rest) if pictured else (None, area)

    def _body_size(self, box: Area, pictured: bool) -> float:
        """Return the largest size at which the usual card's text leaves some air."""
        plan = self.plan
        if plan.title or plan.image:
            most = 11.5 if plan.is_brief else 10.5
        else:  # the text has the card to itself
            most = 18 if plan.is_brief else 13
        size = plan.points(most)
        while size > 8 and plan.usual_height(box.width, size, pictured) > 0.92 * box.height:
            size -= 0.5
        return size

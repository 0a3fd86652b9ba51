"""The default face of pnp 1.0, which is drawn only to tell what that release printed.

Build records of version 1 hold digests of it, so this is part of that stored format.
"""

from components.default_templates.areas import Area
from components.default_templates.deck_summary import INK, MM_PER_POINT, DeckSummary
from components.default_templates.yaml_writer import Keys, Lines, TemplateBody, element, note, when

_ID_STRIP = 2.2
_CENTRED_EMS = 70
"""The longest text, in ems, that is centred. Longer texts read better flush left."""


def release_1_face(summary: DeckSummary) -> TemplateBody:
    design = _CardDesign(summary)
    return TemplateBody(design.elements(), design.styles())


class _CardDesign:
    def __init__(self, summary: DeckSummary) -> None:
        self.summary, self.has, self.color = summary, summary.has, summary.color
        self.scale = min(max(min(summary.deck.size) / 63, 0.7), 2.5)
        self.pad = round(2.2 * self.scale, 1)
        self.panel = summary.safe.bottom(_ID_STRIP)[1].inset(0.2)

    def points(self, size: float) -> float:
        return max(round(size * self.scale * 2) / 2, 7)

    def styles(self) -> dict[str, Keys]:
        dark, size = f"{self.color} readable", self.points
        align = "center" if self.summary.widest("text") <= _CENTRED_EMS else "start"
        middle: Keys = {"align": "center", "valign": "middle"}
        bold = middle | {"bold": True, "leading": 1.15}
        return {
            "title": {"size": size(13), "color": f"{self.color} contrast"} | bold,
            "value": {"size": size(19), "color": dark} | bold,
            "large": {"size": size(26), "color": dark} | bold,
            "type": {"size": size(8), "color": dark} | bold,
            "body": {"size": size(10.5), "color": INK} | middle | {"align": align, "leading": 1.3},
            "alone": {"size": size(18), "color": INK, "leading": 1.3} | middle,
            "flavor": {"size": size(7.5), "color": "#565D6B"} | middle,
        }

    def elements(self) -> Lines:
        lines = element(
            {"shape": "rect", "box": self.panel, "radius": self.pad + 0.6}
            | {"fill": f"{self.color} 10%", "stroke": f"{self.color} readable", "line": 0.4}
        )
        inner = self.panel.inset(1)
        if self.has("type"):
            wanted = self.summary.height("type", inner.width - 2 * self.pad, 7)
            strip, inner = inner.bottom(min(max(wanted, 4.5 * self.scale), inner.height / 5))
            lines += element({"text": "{type}", "box": strip.inset(self.pad, 0), "style": "type"})
        body = self.has("image", "text", "flavor")
        if body:
            lines += when(self._with_body(inner), filled=body if self.has("title", "value") else [])
        if self.has("title", "value"):
            lines += note("With no art or text, these are set large.", "絵も文もなければ大きく表示")
            lines += when(self._poster(inner), blank=body)
        if self.has("color"):
            lines += note(
                "A shape for each colour, for grey printers.", "白黒印刷でも分かる、色ごとの形"
            )
            badge = self.summary.safe.bottom(4.6)[0].left(4.6)[0]
            shape = element({"shape": "ellipse", "box": badge, "fill": "white"})
            shape += element(
                {
                    "icon": "{color.shape}",
                    "box": badge.inset(0.5),
                    "color": f"{self.color} readable",
                }
            )
            lines += when(shape, filled=["color"])
        if not self.has("image"):
            return lines
        words = self.has("title", "text", "value", "type", "flavor")
        art = note("Art alone covers the whole card.", "絵だけのカードは全面に表示")
        art += when(element({"image": "{image}", "fit": "fill"}), blank=words)
        return art + when(lines, filled=words) if words else art

    def _with_body(self, area: Area) -> Lines:
        head = self.has("title", "value")
        if not head:
            return self._body(area, alone=True)
        height = 10.5 * self.scale
        beside = self._badge_width(area, height) + 2 * self.pad
        wanted = self.summary.height("title", area.width - beside, 7.5)
        band, rest = area.top(round(min(max(height, wanted), area.height / 3), 1))
        lines = note("The title band.", "タイトルの帯") + self._band(band) + self._body(rest)
        if not self.summary.any_without(head):
            return lines
        return when(lines, filled=head) + when(self._body(area, alone=True), blank=head)

    def _badge_width(self, area: Area, height: float) -> float:
        if not self.has("value"):
            return 0
        wanted = self.summary.widest("value") * self.points(10) * MM_PER_POINT + 2
        return round(min(max(height - 2, wanted), area.width * 0.45), 1)

    def _band(self, band: Area) -> Lines:
        lines = element({"shape": "rect", "box": band, "radius": self.pad, "fill": self.color})
        inner = band.inset(1)
        whole = element({"text": "{title}", "box": band.inset(2, 0.5), "style": "title"})
        if not self.has("value"):
            return lines + whole
        badge, rest = inner.left(self._badge_width(band, 10.5 * self.scale), gap=1)
        valued = self._badge(badge, "white")
        if not self.has("title"):
            return lines + when(valued, filled=["value"])
        valued += element({"text": "{title}", "box": rest.inset(0.3, -0.5), "style": "title"})
        return lines + when(valued, filled=["value"]) + when(whole, blank=["value"])

    def _badge(self, box: Area, fill: str) -> Lines:
        shape = element({"shape": "rect", "box": box, "radius": self.pad * 0.7, "fill": fill})
        return shape + element({"text": "{value}", "box": box.inset(0.5, 0.2), "style": "value"})

    def _poster(self, area: Area) -> Lines:
        inner = area.inset(self.pad)
        large: Keys = {"style": "large"}
        title = element({"text": "{title}", "box": inner} | large)
        value = element({"text": "{value}", "box": inner} | large | {"size": self.points(72)})
        if len(self.has("title", "value")) == 1:
            return title if self.has("title") else value
        upper, lower = inner.top(round(inner.height * 0.55, 1))
        both = element(
            {"text": "{value}", "box": upper}
            | large
            | {"size": self.points(60), "valign": "bottom"}
        )
        both += element({"text": "{title}", "box": lower} | large | {"size": self.points(20)})
        titled = when(both, filled=["value"]) + when(title, blank=["value"])
        return when(titled, filled=["title"]) + when(value, blank=["title"])

    def _body(self, area: Area, alone: bool = False) -> Lines:
        area = area.inset(self.pad * 0.9, self.pad * 0.6)
        words = self.has("text", "flavor")
        plain = self._words(
            area, {"style": "alone"} if alone else {"style": "body", "size": self.points(11.5)}
        )
        if not self.has("image"):
            return plain
        whole = self._art(area)
        if not words:
            return whole
        art, rest = self._divided(area)
        both = self._art(art) + self._words(rest, {"style": "body"}, beside="image")
        lines = note("Art and text share the panel.", "絵と文があるとき")
        lines += when(when(both, filled=words) + when(whole, blank=words), filled=["image"])
        lines += note("With no art, the text has it all.", "絵がなければ文が全体を使う")
        return lines + when(plain, blank=["image"])

    def _divided(self, area: Area) -> tuple[Area, Area]:
        """Split `area` into art and text, leaving room for the longest text on a card with art."""
        wide = area.width > area.height * 1.3
        for share in (0.6, 0.5, 0.42, 0.34, 0.26, 0.18):
            if wide:
                art, rest = area.left(round(area.width * share * 0.75, 1), self.pad)
            else:
                art, rest = area.top(round(area.height * share, 1), self.pad * 0.7)
            size = 8 if share > 0.4 else 7
            wanted = self.summary.height("text", rest.width, size, "image")
            if wanted + self._flavor_height(rest, "image") <= rest.height:
                break
        return art, rest

    def _art(self, box: Area) -> Lines:
        return element({"image": "{image}", "box": box, "fit": self.summary.fit})

    def _flavor_height(self, area: Area, beside: str) -> float:
        if not self.has("flavor"):
            return 0
        return round(self.summary.height("flavor", area.width, 7, beside) + 0.5, 1)

    def _words(self, area: Area, style: Keys, beside: str = "") -> Lines:
        def text(box: Area) -> Lines:
            return element({"text": "{text}", "box": box} | style)

        def flavor(box: Area) -> Lines:
            return element({"text": "{flavor}", "box": box, "style": "flavor"})

        if len(self.has("text", "flavor")) < 2:
            return text(area) if self.has("text") else flavor(area)
        foot, rest = area.bottom(min(self._flavor_height(area, beside), area.height * 0.6), 0.5)
        both = when(text(rest) + flavor(foot), filled=["flavor"])
        return both + when(text(area), blank=["flavor"])

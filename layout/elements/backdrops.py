"""Draw a template's backdrops."""

from components.emblems.backdrops import FAMILIES, backdrop
from components.model.design.colors import BLACK
from components.model.design.elements.figures import BackdropElement
from components.problems import Place
from layout.elements.placement import Placement, color_of
from layout.elements.shapes import figure
from layout.marks import Layer, Mark, Picture


def draw_backdrop(
    element: BackdropElement, placement: Placement, place: Place, seed: str, color: str
) -> list[Mark]:
    if not min(placement.box.width, placement.box.height):
        return []
    clip = figure(element.clip, element, placement, place)
    box = clip.box
    families = tuple(element.patterns or FAMILIES)
    color = color_of(color, place) or BLACK
    art = backdrop(seed, families, color, box.width / box.height, element.strength)

    # It is a picture that fills the box, so that it runs into the bleed as one does.
    scale = max(box.width / art.width, box.height / art.height)
    picture = Picture(box.centered(art.width * scale, art.height * scale), box, art)
    return [picture if clip.kind == "rect" and not clip.radius else Layer((picture,), clip=clip)]

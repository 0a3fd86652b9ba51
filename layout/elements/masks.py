"""Draw the masks that a template's element shows through."""

from dataclasses import replace

from components.art.pictures import Art
from components.art.vectors import Vector
from components.model.design import finishes
from components.model.design.colors import WHITE
from components.model.design.elements.figures import Figured
from components.problems import Place
from layout.elements.placement import Placement
from layout.elements.shapes import figure
from layout.marks import Gradient, Mark, Mask, Picture, Rect, Shape, Stop, Turned
from layout.text.lines import icon_mark

_AROUND = 100
"""How far beyond its box a fade leaves the other sides alone, as for the bleed."""
_EASING = ((0, 0), (0.15, 0.06), (0.3, 0.22), (0.7, 0.78), (0.85, 0.94), (1, 1))
"""Pairs of (share of the way, opacity). An even fade would seem to have an edge at each end."""


def draw_masks(
    mask: finishes.Mask, placement: Placement, turn: Turned, place: Place, icon: str, image: str
) -> list[Mask]:
    """Return a mask for its outline, and one for each side that fades. `turn` holds no marks."""

    def turned(mark: Mark) -> tuple[Mark, ...]:
        return (turn._replace(marks=(mark,)),) if turn.angle else (mark,)

    scale, masks = placement.scaling.scale, []
    if outline := _outline(mask, placement, place, icon.strip(), image.strip()):
        masks.append(Mask(turned(outline), mask.soft * scale))
    for side, length in mask.fade.items():
        if length:
            masks.append(Mask(turned(_fade(placement.box, side, length * scale))))
    return masks


def _outline(
    mask: finishes.Mask, placement: Placement, place: Place, icon: str, image: str
) -> Mark | None:
    """Return None if it has only fades, or if this card names no icon or picture for it."""
    box, assets = placement.box, placement.assets
    if not (box.width and box.height):
        return Shape("rect", box, WHITE)
    if mask.icon:
        return icon_mark(_white(assets.icon(icon, place)), box, WHITE) if icon else None
    if mask.image:
        art = assets.image_if_present(image, place) if image else None
        return Picture(box, box, _white(art)) if art else None
    has_corners = bool(mask.points or mask.sides)
    if mask.fade and not (mask.shape or mask.soft or mask.radius or mask.inset or has_corners):
        return None
    # A polygon's points count from the corner of the box, wherever that came from.
    placement = placement._replace(scaling=placement.scaling.inside(box))
    keys = Figured.model_construct(
        radius=mask.radius, points=mask.points, sides=mask.sides, inset=mask.inset
    )
    kind = mask.shape or ("polygon" if has_corners else "rect")
    return figure(kind, keys, placement, place)._replace(fill=WHITE)


def _white(art: Art) -> Art:
    if not isinstance(art, Vector):
        return art
    outlines = (
        outline._replace(fill=outline.fill and WHITE, stroke=outline.stroke and WHITE)
        for outline in art.outlines
    )
    return replace(art, color=WHITE, outlines=tuple(outlines))


def _fade(box: Rect, side: str, length: float) -> Shape:
    """Return a sheet that is clear at one side of the box, and solid from `length` inward."""
    strip, angle = {
        "top": (box._replace(height=length), 90),
        "left": (box._replace(width=length), 0),
        "bottom": (box._replace(y=box.bottom - length, height=length), 270),
        "right": (box._replace(x=box.right - length, width=length), 180),
    }[side]
    strip = strip.centered(max(strip.width, 0.01), max(strip.height, 0.01))
    stops = tuple(Stop(at, WHITE, opacity) for at, opacity in _EASING)
    return Shape("rect", box.grown(_AROUND), WHITE, gradient=Gradient(strip, angle, stops))

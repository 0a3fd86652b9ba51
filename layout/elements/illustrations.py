"""Draw an emblem in its scene: the sky, the setting, a shadow, and the emblem in two tones."""

from zlib import crc32

from components.art.pictures import Art
from components.art.vectors import CURRENT, Vector
from components.emblems.compositions import Composition
from components.emblems.crests import crest
from components.emblems.game_icons import game_icon
from components.emblems.paints import INK, inked, mixed, tones
from components.emblems.scenery import HEIGHT
from components.emblems.scenes import scene
from components.emblems.word_lists import Motif
from components.model.design.colors import WHITE
from components.model.design.elements.figures import EmblemElement
from layout.elements.placement import Placement
from layout.elements.white_art import BACKING, is_white_art
from layout.marks import Gradient, Icon, Layer, Mark, Picture, Rect, Shape, Stop
from layout.text.lines import icon_mark

_TALL, _WIDE = 0.8, 0.68
"""The most that the emblem takes of the scene's height, and of its width."""
_CREST = 1.14
"""A crest has a margin of its own, so it is drawn this much larger."""
_FLOOR = 0.84
"""How far down a tall scene the emblem's foot is."""
_FRAMINGS = ((0.0, 1.0), (-0.5, 0.96), (0.0, 1.06), (0.5, 0.96), (0.0, 0.92))
"""How far the emblem stands to one side, as a share of the room there, and how large it is."""


def illustration(
    element: EmblemElement,
    placement: Placement,
    art: Art | None,
    composition: Composition,
    seed: str,
    color: str,
) -> list[Mark]:
    motif, companion, is_charge = composition
    box, scale = placement.box, placement.scaling.scale
    headroom = min(element.headroom * scale, box.height * 0.6)
    room = box._replace(y=box.y + headroom, height=box.height - headroom)
    view = scene(motif.setting, seed, color, room.width / room.height, element.scene == "night")
    sky, horizon, land = view.light

    frame = Shape("rect", box, radius=min(element.radius * scale, box.width / 2, box.height / 2))
    gradient = Gradient(box, 90, (Stop(0, sky), Stop(0.75, horizon)))
    setting = Picture(_span(view.scenery, box, room), box, view.scenery)
    marks: list[Mark] = [frame._replace(fill=mixed(sky, horizon, 0.6), gradient=gradient)]
    marks.append(Layer((setting,), clip=frame) if frame.radius else setting)
    if not art:
        return marks

    shift, zoom = _FRAMINGS[crc32(seed.encode(errors="replace")) % len(_FRAMINGS)]
    if companion:
        shift = 0.45 if shift > 0 else -0.45
    side = min(room.height * _TALL, room.width * _WIDE) * zoom
    spot = room.centered(side, side)
    spot = spot._replace(x=spot.x + shift * min(spot.x - room.x, side * 0.6))
    if view.has_ground:
        spot = spot._replace(y=max(spot.y, room.y + room.height * _FLOOR - side))
        shadow = Rect(spot.x + side * 0.1, spot.bottom - side * 0.06, side * 0.8, side * 0.11)
        marks.append(Shape("ellipse", shadow, mixed(land, INK, 0.15)))
    if is_charge:
        marks.append(icon_mark(crest(seed, color), spot.centered(side * _CREST, side * _CREST), ""))
        spot = spot._replace(y=spot.y - side * 0.04).centered(side * 0.46, side * 0.46)
    marks += _subject(art, spot, *tones(motif.paint, color))
    if companion:
        marks.append(_beside(companion, spot, room, color))
    return marks


def _beside(companion: Motif, spot: Rect, room: Rect, color: str) -> Mark:
    """It stands at the emblem's foot, on the side that has more room."""
    side, margin = spot.width * 0.44, room.width * 0.03
    if spot.center[0] < room.center[0]:
        x = min(spot.right + side * 0.08, room.right - side - margin)
    else:
        x = max(spot.x - side * 1.08, room.x + margin)
    light, _ = tones(companion.paint, color)
    box = Rect(x, spot.bottom - side * 1.08, side, side)
    return Icon(inked(game_icon(companion.icon)), box, light)


def _span(scenery: Vector, box: Rect, room: Rect) -> Rect:
    """Return where the scenery lies: over the whole box, with its middle behind the emblem."""
    scale = max(box.width / scenery.width, box.height / scenery.height, room.height * 0.92 / HEIGHT)
    span = room.centered(scenery.width * scale, scenery.height * scale)
    below = max(HEIGHT * scale - room.height, 0) / 2
    return span._replace(y=min(room.bottom + below - span.height, box.y))


def _subject(art: Art, spot: Rect, light: str, shade: str) -> list[Mark]:
    side = spot.width
    if isinstance(art, Vector) and art.credit:
        icon = inked(art)
        # The light comes from the top left, and leaves a crescent of shade.
        lit = Shape(
            "ellipse", Rect(spot.x - side * 0.6, spot.y - side * 0.6, side * 1.42, side * 1.36)
        )
        return [Icon(icon, spot, shade), Layer((Icon(icon, spot, light),), clip=lit)]
    # A designer's picture keeps its colours, so it needs the ground that they were chosen for.
    is_white = not takes_any_color(art) and is_white_art(art)
    disc = Shape("ellipse", spot, BACKING if is_white else WHITE, INK, side / 50)
    return [disc, icon_mark(art, spot.grown(-side * 0.15), INK if takes_any_color(art) else "")]


def takes_any_color(art: Art) -> bool:
    if not isinstance(art, Vector):
        return False
    return all({outline.fill, outline.stroke} <= {"", CURRENT} for outline in art.outlines)

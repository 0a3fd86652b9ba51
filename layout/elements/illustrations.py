"""Draw a card's picture: a scene or a glow, and on it the emblem in two tones, or a medal."""

from components.art.pictures import Art
from components.art.vectors import CURRENT, Vector
from components.emblems import glows, medals
from components.emblems.compositions import Composition
from components.emblems.game_icons import game_icon
from components.emblems.paints import INK, OWN, PAINTS, inked, mixed, tones
from components.emblems.scenery.parts import FLOOR, HALO_Y, HEIGHT
from components.emblems.scenes import NEUTRAL, Scene, scene
from components.model.design.colors import WHITE
from components.model.design.elements.figures import EmblemElement
from layout.elements.placement import Placement
from layout.elements.white_art import BACKING, is_white_art
from layout.marks import Gradient, Icon, Layer, Mark, Picture, Rect, Shape, Stop, Turned
from layout.text.lines import icon_mark

_TALL, _WIDE = 0.82, 0.72
"""The most that the emblem takes of the picture's height, and of its width."""
_ABOVE_THE_FOOT = 0.95
_MEDAL = 0.9
"""The most that a medal takes of either."""


def illustration(
    element: EmblemElement,
    placement: Placement,
    art: Art | None,
    composition: Composition,
    seed: str,
    color: str,
) -> list[Mark]:
    motif, box, scale = composition.motif, placement.box, placement.scaling.scale
    headroom = min(element.headroom * scale, box.height * 0.6)
    room = box._replace(y=box.y + headroom, height=box.height - headroom)
    frame = Shape("rect", box, radius=min(element.radius * scale, box.width / 2, box.height / 2))
    side = min(room.height * _TALL, room.width * _WIDE)
    is_night = element.scene == "night"

    if art and motif.setting != NEUTRAL:
        view = scene(motif.setting, seed, color, room.width / room.height, is_night)
        marks, spot = _in_scene(view, frame, room, side)
    else:
        # A panel or a label often lies over the picture's foot.
        room = room._replace(height=room.height * _ABOVE_THE_FOOT)
        spot = room.centered(side, side)
        marks = _in_glow(glows.glow(seed, color, is_night), frame, spot)
    if art:
        return marks + _subject(art, spot, composition, color)
    return marks + _medal(seed, room, composition) if composition.has_medal else marks


def _ground(frame: Shape, gradient: Gradient, fill: str, picture: Picture) -> list[Mark]:
    sky = frame._replace(fill=fill, gradient=gradient)
    return [sky, Layer((picture,), clip=frame) if frame.radius else picture]


def _in_glow(glow: glows.Glow, frame: Shape, spot: Rect) -> list[Mark]:
    box = frame.box
    reach = max(box.width, box.height + 2 * abs(spot.center[1] - box.center[1]))
    span = max(spot.width * glows.SIDE / glows.EMBLEM_SIDE, reach)
    stops = tuple(map(Stop, (0.2, 0.58, 1), glow.colors))
    gradient = Gradient(spot.centered(reach * 1.15, reach * 1.15), None, stops)
    picture = Picture(spot.centered(span, span), box, glow.pattern)
    return _ground(frame, gradient, glow.colors[1], picture)


def _medal(seed: str, room: Rect, composition: Composition) -> list[Mark]:
    paint = composition.motif.paint  # the title may name a colour, and nothing else
    named = "" if paint == OWN else mixed(PAINTS[paint][1], INK, 0.15)
    mount, rim, jewel, enamel = medals.medal(seed, named)
    scale = _MEDAL * min(room.height / medals.HEIGHT, room.width / medals.WIDTH)
    box = room.centered(medals.WIDTH * scale, medals.HEIGHT * scale)
    device = Icon(jewel, box, enamel)
    if composition.on_medal:
        field = room.centered(medals.FIELD * scale, medals.FIELD * scale)
        device = Icon(inked(game_icon(composition.on_medal)), field, PAINTS["bone"][0])
    return [Icon(mount, box, enamel), Icon(rim, box, enamel), device]


def _in_scene(view: Scene, frame: Shape, room: Rect, side: float) -> tuple[list[Mark], Rect]:
    """Return the scene, and the emblem's place: the middle of the scene's halo."""
    sky, horizon, land = view.light
    span = _span(view.scenery, frame.box, room)
    gradient = Gradient(frame.box, 90, (Stop(0, sky), Stop(0.75, horizon)))
    picture = Picture(span, frame.box, view.scenery)
    marks = _ground(frame, gradient, mixed(sky, horizon, 0.6), picture)
    scale = span.width / view.scenery.width
    top = span.bottom - (HEIGHT - HALO_Y) * scale - side / 2
    spot = room.centered(side, side)._replace(y=min(max(top, room.y), room.bottom - side))
    if view.has_ground and spot.bottom > span.bottom - (HEIGHT - FLOOR) * scale:
        shadow = Rect(spot.x + side * 0.1, spot.bottom - side * 0.06, side * 0.8, side * 0.11)
        marks.append(Shape("ellipse", shadow, mixed(land, INK, 0.15)))
    return marks, spot


def _span(scenery: Vector, box: Rect, room: Rect) -> Rect:
    """Return where the scenery lies: over the whole box, with its middle behind the emblem."""
    scale = max(box.width / scenery.width, box.height / scenery.height, room.height * 0.92 / HEIGHT)
    span = room.centered(scenery.width * scale, scenery.height * scale)
    below = max(HEIGHT * scale - room.height, 0) / 2
    return span._replace(y=min(room.bottom + below - span.height, box.y))


def _subject(art: Art, spot: Rect, composition: Composition, color: str) -> list[Mark]:
    side = spot.width
    if not (isinstance(art, Vector) and art.credit):
        # A designer's picture keeps its colours, so it needs the ground that they were chosen for.
        is_white = not takes_any_color(art) and is_white_art(art)
        disc = Shape("ellipse", spot, BACKING if is_white else WHITE, INK, side / 50)
        return [disc, icon_mark(art, spot.grown(-side * 0.15), INK if takes_any_color(art) else "")]

    icon = inked(art, composition.is_mirrored)
    light, shade = tones(composition.motif.paint, color)
    if composition.tilt:  # its corners must stay in the picture
        spot = spot.grown(-side * 0.03)
    # The light comes from the top left, and leaves a crescent of shade.
    lit = Shape("ellipse", Rect(spot.x - side * 0.6, spot.y - side * 0.6, side * 1.42, side * 1.36))
    marks = (Icon(icon, spot, shade), Layer((Icon(icon, spot, light),), clip=lit))
    return [Turned(composition.tilt, spot.center, marks)] if composition.tilt else [*marks]


def takes_any_color(art: Art) -> bool:
    if not isinstance(art, Vector):
        return False
    return all({outline.fill, outline.stroke} <= {"", CURRENT} for outline in art.outlines)

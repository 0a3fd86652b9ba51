"""Draw a template's emblems."""

from dataclasses import replace

from components.art.pictures import Art
from components.emblems.compositions import Composition, composition_for
from components.emblems.crests import plain_crest
from components.emblems.game_icons import NO_ICON, PREFIX, game_icon, named_by_cell
from components.emblems.motifs import motif_of_icon
from components.emblems.sigils import sigil
from components.emblems.titles import icon_for_noun
from components.language import fold
from components.loading.assets import Assets
from components.messages import tr
from components.model.design.colors import WHITE, lightness
from components.model.design.elements.figures import EmblemElement
from components.problems import InputError, Place
from layout.elements.illustrations import illustration, takes_any_color
from layout.elements.initials import initial_of
from layout.elements.placement import Placement, color_of
from layout.elements.white_art import BACKING, is_white_art
from layout.marks import Mark, Shape
from layout.text.lines import icon_mark

_ANOTHER = tr(
    "pnp chose an emblem instead. Give a name from game-icons.net, or put your own picture in icons/."
)
_LIGHT = 0.7
_SLATE = "#59626e"
_INSIDE_HALO = 0.72
"""How much of its disc's width an emblem takes, so that its corners stay inside."""


def draw_emblem(
    element: EmblemElement,
    placement: Placement,
    place: Place,
    chosen: str,
    seed: str,
    color: str,
    halo: str,
    *texts: str,
) -> list[Mark]:
    box = placement.box
    side = min(box.width, box.height)
    title = texts[0] if texts else ""
    art, composition = _emblem(placement.assets, place, chosen.strip(), seed, texts[:3])
    color, halo = color_of(color, place), color_of(halo, place)
    if not side:
        return []
    if element.scene != "none":
        return illustration(element, placement, art, composition, seed, color or _SLATE)
    if not art and fold(chosen) not in NO_ICON:
        art = plain_crest(seed, letter) if (letter := initial_of(title)) else sigil(seed)
    if not art:
        return []

    if chosen and not takes_any_color(art):
        halo = _halo_of_own_picture(art, color, halo)
    if not halo:
        return [icon_mark(art, box, color)]
    emblem = icon_mark(art, box.centered(side * _INSIDE_HALO, side * _INSIDE_HALO), color)
    return [Shape("ellipse", box.centered(side, side), halo), emblem]


def _halo_of_own_picture(art: Art, color: str, halo: str) -> str:
    """A designer's picture keeps its colours, so it needs the ground that they were chosen for."""
    is_on_dark = bool(color) and lightness(color) > _LIGHT
    if is_white_art(art):
        return BACKING if halo or not is_on_dark else ""
    return WHITE if halo or is_on_dark else ""


def _emblem(
    assets: Assets, place: Place, chosen: str, seed: str, texts: tuple[str, ...]
) -> tuple[Art | None, Composition]:
    """Return the picture that a card's cell or words name, if any, and how to show it."""
    if chosen:
        try:
            art = assets.icon_of_cell(chosen, place)
            name = named_by_cell(chosen).removeprefix(PREFIX) or chosen
            return art, Composition(motif_of_icon(name if art else ""))
        except InputError as error:
            if error.problems[0].code != "unknown-icon":
                raise
            if name := icon_for_noun(chosen):  # a plain word, such as "wolf"
                return game_icon(name), Composition(motif_of_icon(name))
            # An emblem only decorates, so a slip in its name need not stop the build.
            assets.warnings.append(replace(error.problems[0], severity="warning", fix=_ANOTHER))
    composition = composition_for(seed, *texts)
    icon = composition.motif.icon
    return game_icon(icon) if icon else None, composition

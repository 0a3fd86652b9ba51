"""Draw a template's emblems and backdrops."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from components.art.pictures import Art
from components.emblems.backdrops import FAMILIES, backdrop
from components.emblems.crests import crest, plain_crest
from components.emblems.game_icons import NO_ICON, PREFIX, game_icon, named_by_cell
from components.emblems.motifs import motif_for, motif_of_icon
from components.emblems.sigils import sigil
from components.emblems.titles import icon_for_noun
from components.emblems.word_lists import Motif
from components.language import fold
from components.loading.assets import Assets
from components.messages import tr
from components.model.design.colors import BLACK, WHITE, lightness
from components.model.design.templates import BackdropElement, EmblemElement
from components.problems import InputError, Place
from layout.elements.illustrations import illustration, takes_any_color
from layout.elements.initials import initial_of
from layout.elements.placement import Placement, color_of
from layout.elements.shapes import figure
from layout.elements.white_art import BACKING, is_white_art
from layout.marks import Layer, Mark, Picture, Shape
from layout.text.lines import icon_mark

_ANOTHER = tr(
    "pnp chose an emblem instead. Give a name from game-icons.net, or put your own picture in icons/."
)
_LIGHT = 0.7
_SLATE = "#59626e"
_INSIDE_HALO = 0.72
"""How much of its disc's width an emblem takes, so that its corners stay inside."""


def prepared(
    element: EmblemElement | BackdropElement, placement: Placement
) -> tuple[tuple[str, ...], Callable[..., list[Mark]]]:
    """Return the patterns that a card fills in, and the function that draws their values."""
    if isinstance(element, BackdropElement):
        return (element.backdrop, element.color), partial(_draw_backdrop, element, placement)
    patterns = (element.chosen, element.seed, element.color, element.halo, *element.emblem)
    return patterns, partial(_draw_emblem, element, placement)


def _draw_emblem(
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
    title, *kinds = texts or [""]
    art, motif = _emblem(placement.assets, place, chosen.strip(), title, tuple(kinds))
    color, halo = color_of(color, place), color_of(halo, place)
    if not side:
        return []
    is_unnamed = not art and fold(chosen) not in NO_ICON
    if element.scene != "none":
        color = color or _SLATE
        if is_unnamed:
            art = crest(seed, initial_of(title), color)
        return illustration(element, placement, art, motif, seed, color)
    if is_unnamed:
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
    assets: Assets, place: Place, chosen: str, title: str, kinds: tuple[str, ...]
) -> tuple[Art | None, Motif]:
    """Return the picture that a card's cell or words name, if any, and how to show it."""
    if chosen:
        try:
            art = assets.icon_of_cell(chosen, place)
            return art, motif_of_icon(named_by_cell(chosen).removeprefix(PREFIX))
        except InputError as error:
            if error.problems[0].code != "unknown-icon":
                raise
            if name := icon_for_noun(chosen):  # a plain word, such as "wolf"
                return game_icon(name), motif_of_icon(name)
            # An emblem only decorates, so a slip in its name need not stop the build.
            assets.warnings.append(replace(error.problems[0], severity="warning", fix=_ANOTHER))
    motif = motif_for(title, kinds)
    return game_icon(motif.icon) if motif.icon else None, motif


def _draw_backdrop(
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

"""Weigh whether a column's pictures are finished faces, or art to put on a card."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from components.art.pictures import Art, Image
from components.guessing.evidence import answer_score
from components.model.parts import Role
from components.problems import PnpError
from components.tables.profiles import Profile
from components.tables.vocabulary import mentions

_TRIED = 5
_CARD_SHAPES = (0.69, 0.74)
"""Width over height, from a poker card's with no bleed to the same with a print shop's."""
_FEWEST_PIXELS = 300
"""Across a card. Text in a coarser picture can't be read."""
_CONTENT = ("text", "flavor", "cost", "value", "stat", "flag", "items", "icon", "tag", "type")
_EDGE_DEPTHS = (0.004, 0.012, 0.02, 0.028, 0.036, 0.046, 0.06)
_ALONG = (0.25, 0.37, 0.5, 0.63, 0.75)


def face_score(
    image: Profile, roles: Mapping[Profile, Role], read: Callable[[str], Art | None]
) -> float:
    """Return a score above 0 for finished faces. `read` opens a picture by its name."""
    names = image.contents.sample
    arts = []
    for name in names[:: len(names) // _TRIED + 1]:
        with suppress(PnpError):  # drawing reports a picture that can't be read
            arts.append(read(name))
    pictures = [art for art in arts if isinstance(art, Image)]
    shaped = [p for p in pictures if _CARD_SHAPES[0] <= p.width / p.height <= _CARD_SHAPES[1]]
    titles = [profile for profile, role in roles.items() if role == "title"]
    designs = len(titles[0].contents.values) if titles else image.contents.filled
    clues: dict[str, Callable[[], float]] = {
        "card_shaped": lambda: len(shaped) / (len(pictures) or 1),
        # A few pictures that many cards share are backgrounds.
        "own_pictures": lambda: (
            len(image.contents.values) >= 0.6 * designs * image.contents.fullness
        ),
        "framed": lambda: all(map(_has_frame, shaped)),
        "coarse": lambda: any(not p.svg and p.width < _FEWEST_PIXELS for p in shaped),
        "nothing_else": lambda: set(_CONTENT).isdisjoint(roles.values()),
        "named_face": lambda: mentions(image.name, "front"),
    }
    return answer_score("face", lambda name: float(clues[name]()))


def _has_frame(picture: Image) -> bool:
    """Return whether a line of one colour runs round the picture, and stands out from its inside."""
    if picture.svg:
        return False
    # Pillow is slow to load, and most tables have no card-shaped pictures.
    from components.art.pixels import color_at  # noqa: PLC0415

    rings = []
    for depth in _EDGE_DEPTHS:
        down = depth * picture.width / picture.height
        points = [(x, along) for along in _ALONG for x in (depth, 1 - depth)]
        points += [(along, y) for along in _ALONG for y in (down, 1 - down)]
        colors = [color_at(picture, *point) or (1.0,) for point in points]
        rings.append([sum(color) / len(color) for color in colors])
    even = [sum(ring) / len(ring) for ring in rings if max(ring) - min(ring) < 0.12]
    for shade in even:
        for ring in rings:
            unlike = [other for other in ring if abs(shade - other) > 0.1]
            if len(unlike) >= 0.6 * len(ring):
                return True
    return False

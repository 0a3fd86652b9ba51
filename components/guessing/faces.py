"""Weigh whether a column's pictures are finished faces, or art to put on a card."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from components.art.pictures import Art, Image
from components.guessing.evidence import answer_score
from components.model.parts import Role
from components.problems import PnpError
from components.tables.profiles import Profile

_TRIED = 5
_CARD_SHAPES = (0.69, 0.74)
"""Width over height, from a poker card's with no bleed to the same with a print shop's."""
_FEWEST_PIXELS = 300
"""Across a card. Text in a coarser picture can't be read."""
_CONTENT = ("text", "flavor", "cost", "value", "stat", "flag", "items", "icon", "tag", "type")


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
        "coarse": lambda: any(not p.svg and p.width < _FEWEST_PIXELS for p in shaped),
        "nothing_else": lambda: set(_CONTENT).isdisjoint(roles.values()),
    }
    return answer_score("face", lambda name: float(clues[name]()))

"""The pictures of a site's scorer: its cards, and its icon on a home screen."""

import base64
import hashlib
import io
import math
from collections import defaultdict
from collections.abc import Iterable, Sequence

from PIL import Image, ImageStat

from layout.cards.digest import FaceDigests
from layout.cards.faces import Piece
from layout.marks import Face
from output.raster import rasteriser

ICON_SIDES = (192, 512)
_LONGER_SIDE = 660
"""In pixels. One picture serves both a palette and an enlarged card."""
_MOST_FILES = 400
"""itch.io takes 1,000 files for a whole site."""
_ICON_SAFE_PART = 0.62
"""A phone may cut an icon to a circle, which leaves about this much of a card's height."""


class CardPictures:
    """Each face is drawn once, whichever languages have it.

    A file is named after its content, so a phone fetches only the cards that a new draft changed.
    """

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self._digests = FaceDigests()
        self._names: dict[str, str] = {}

    def of(self, pieces: Iterable[Piece]) -> dict[str, str]:
        """Return the file of each card."""
        fronts = {piece.card.id: piece.front for piece in pieces}
        digests = {card: self._digests.of(face) for card, face in fronts.items()}
        new = {digests[card]: fronts[card] for card in fronts if digests[card] not in self._names}
        for digest, image in zip(new, rasteriser.images(map(_sized, new.values())), strict=True):
            data = _encoded(image, "WEBP", quality=80, method=2)
            self._names[digest] = name = _name_for(data, "webp")
            self.files[name] = data
        return {card: self._names[digest] for card, digest in digests.items()}

    def first(self) -> Image.Image | None:
        data = next(iter(self.files.values()), None)
        return Image.open(io.BytesIO(data)) if data else None

    def in_few_files(self) -> tuple[dict[str, bytes], dict[str, str]]:
        """Return the files to publish, and for each of `files` the address that stands for it."""
        if len(self.files) <= _MOST_FILES:
            return self.files, {name: name for name in self.files}
        by_size = defaultdict(list)
        for name, data in self.files.items():
            by_size[Image.open(io.BytesIO(data)).size].append(name)
        files, addresses = {}, {}
        each = math.ceil(len(self.files) / _MOST_FILES)
        for size, names in by_size.items():
            for start in range(0, len(names), each):
                together = names[start : start + each]
                stack = _stack([self.files[name] for name in together], size)
                files[_name_for(stack, "svg")] = stack
                for place, name in enumerate(together):
                    addresses[name] = f"{_name_for(stack, 'svg')}#c{place}"
        return files, addresses


def _name_for(data: bytes, suffix: str) -> str:
    return f"cards/{hashlib.sha256(data).hexdigest()[:16]}.{suffix}"


def _stack(pictures: Sequence[bytes], size: tuple[int, int]) -> bytes:
    """Return an SVG that shows only the picture which its address names, as in `#c2`."""
    box = 'width="{}" height="{}"'.format(*size)
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" {box} viewBox="0 0 {size[0]} {size[1]}">']
    parts.append("<style>image:not(:target){display:none}</style>")
    for place, data in enumerate(pictures):
        address = f"data:image/webp;base64,{base64.b64encode(data).decode()}"
        parts.append(f'<image id="c{place}" {box} href="{address}"/>')
    return "".join((*parts, "</svg>")).encode()


def _sized(face: Face) -> rasteriser.FaceImage:
    return rasteriser.FaceImage(face, _LONGER_SIDE / max(face.size) * 25.4)


def icon(picture: Image.Image | None, side: int) -> bytes:
    """Return a square PNG, with the picture on a dark ground of its own colour."""
    square = Image.new("RGB", (side, side), "#27375e")
    if picture:
        picture = picture.convert("RGBA")
        mean = ImageStat.Stat(picture.convert("RGB")).mean
        square.paste(tuple(round(band * 0.4) for band in mean), (0, 0, side, side))
        scale = side * _ICON_SAFE_PART / max(picture.size)
        width, height = (max(round(length * scale), 1) for length in picture.size)
        picture = picture.resize((width, height), Image.Resampling.LANCZOS)
        square.paste(picture, ((side - width) // 2, (side - height) // 2), picture)
    return _encoded(square, "PNG")


def _encoded(image: Image.Image, kind: str, **options: int) -> bytes:
    data = io.BytesIO()
    image.save(data, kind, **options)
    return data.getvalue()

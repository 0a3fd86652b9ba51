"""Collect a PDF's pictures while its pages are painted, and embed each once at the end."""

from contextlib import nullcontext
from dataclasses import dataclass
from threading import Lock

from components.art.pictures import Image
from components.messages import tr
from components.problems import InputError, PnpError, Problem
from components.progress import Progress
from layout.marks import Picture, Rect
from output.pdf.document import Document

_WORKERS = 2
"""The number of threads. Each may hold a whole decoded image, so this bounds the memory."""
_HUGE = 25_000_000
"""The pixel count above which images are decoded one at a time."""


@dataclass
class ImageUse:
    """The crop and size at which the pages use one image. The crop is in fractions of the whole."""

    name: str
    left: float = 1
    top: float = 1
    right: float = 0
    bottom: float = 0
    width: float = 0
    """The greatest width at which the whole image is drawn, in millimetres."""

    @property
    def crop(self) -> Rect:
        return Rect(self.left, self.top, self.right - self.left, self.bottom - self.top)


class ImageStore:
    def __init__(self) -> None:
        self.uses: dict[Image, ImageUse] = {}

    def add(self, image: Image, picture: Picture) -> str:
        """Note a use of the image, and return the name of the form that shows it.

        The form fills the unit square, with y down.
        """
        use = self.uses.setdefault(image, ImageUse(f"image{len(self.uses)}"))
        box, window = picture.box, picture.window
        use.left = max(min(use.left, (window.x - box.x) / box.width), 0)
        use.top = max(min(use.top, (window.y - box.y) / box.height), 0)
        use.right = min(max(use.right, (window.right - box.x) / box.width), 1)
        use.bottom = min(max(use.bottom, (window.bottom - box.y) / box.height), 1)
        use.width = max(use.width, box.width, box.height * image.width / image.height)
        return use.name

    def embed(self, document: Document, dpi: float, progress: Progress) -> None:
        if not self.uses:
            return
        # These are slow to load, and many decks have no pictures.
        from concurrent.futures import ThreadPoolExecutor  # noqa: PLC0415

        from output.pdf.image_encoding import EncodedImage, encode  # noqa: PLC0415

        alone = Lock()

        def prepare(image: Image) -> EncodedImage | PnpError:
            is_huge = image.width * image.height > _HUGE
            try:
                with alone if is_huge else nullcontext():
                    return encode(image, self.uses[image].crop, self.uses[image].width, dpi)
            except PnpError as error:
                return error

        stored: dict[EncodedImage, str] = {}
        problems: list[Problem] = []
        pool = ThreadPoolExecutor(_WORKERS)
        try:
            prepared = zip(self.uses.values(), pool.map(prepare, self.uses), strict=True)
            for use, encoded in progress(prepared, len(self.uses), tr("Pictures")):
                if isinstance(encoded, PnpError):
                    problems += encoded.problems
                    continue
                if encoded not in stored:
                    stored[encoded] = f"{use.name}-pixels"
                    document.add_image(stored[encoded], *encoded)
                crop = use.crop
                matrix = f"{crop.width:.7f} 0 0 {-crop.height:.7f} {crop.x:.7f} {crop.bottom:.7f}"
                with document.form(use.name, 0, 0, 1, 1):
                    document.put_form(stored[encoded], f"{matrix} cm")
        finally:
            pool.shutdown(cancel_futures=True)
        if problems:
            raise InputError(*problems)

"""Cache rendered card images, drawing each on first use."""

import threading
from collections import OrderedDict
from collections.abc import Hashable

from components.problems import PnpError
from output.raster import rasteriser
from output.raster.rasteriser import png

_MOST_GROUPS = 8


class ImageCache:
    def __init__(self, most_bytes: int = 48 * 2**20) -> None:
        self._most_bytes = most_bytes
        self._bytes = 0
        self._offered: OrderedDict[Hashable, dict[str, rasteriser.FaceImage]] = OrderedDict()
        self._painted: OrderedDict[str, bytes] = OrderedDict()
        self._wanted: dict[str, rasteriser.FaceImage] = {}
        self._lock = threading.Lock()
        self._paint_lock = threading.Lock()

    def offer(self, group: Hashable, face_images: dict[str, rasteriser.FaceImage]) -> None:
        """Register a group's images by digest, replacing its earlier ones. Nothing is drawn yet."""
        with self._lock:
            self._offered.pop(group, None)
            self._offered[group] = face_images
            if len(self._offered) > _MOST_GROUPS:
                self._offered.popitem(last=False)

    def offers(self, group: Hashable) -> bool:
        return group in self._offered

    def picture(self, digest: str) -> bytes | None:
        """Return the PNG with this digest, or None if it is neither cached nor on offer."""
        with self._lock:
            face_image = self._on_offer(digest)
            if face_image is None:
                return self._painted.get(digest)
        return self.painted(digest, face_image)

    def painted(self, digest: str, face_image: rasteriser.FaceImage) -> bytes:
        """Images requested at the same time are painted together, and share one embedded font."""
        with self._lock:
            if digest in self._painted:
                self._painted.move_to_end(digest)
                return self._painted[digest]
            self._wanted[digest] = face_image
        with self._paint_lock:
            with self._lock:
                if digest in self._painted:
                    self._wanted.pop(digest, None)
                    return self._painted[digest]
                batch = self._wanted | {digest: face_image}
                self._wanted = {}
            try:
                return self._paint(batch)[digest]
            except PnpError:  # another image in the batch may have damaged art
                return self._paint({digest: face_image})[digest]

    def _on_offer(self, digest: str) -> rasteriser.FaceImage | None:
        for face_images in reversed(self._offered.values()):
            if digest in face_images:
                return face_images[digest]
        return None

    def _paint(self, face_images: dict[str, rasteriser.FaceImage]) -> dict[str, bytes]:
        images = zip(face_images.items(), rasteriser.images(face_images.values()), strict=True)
        made = {digest: png(image, face_image.dpi) for (digest, face_image), image in images}
        with self._lock:
            for digest, data in made.items():
                self._bytes += len(data) - len(self._painted.get(digest, b""))
                self._painted[digest] = data
            while self._bytes > self._most_bytes:
                self._bytes -= len(self._painted.popitem(last=False)[1])
        return made

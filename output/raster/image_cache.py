"""Pictures by their look: offered at no cost, painted when first asked for, and kept for a while."""

import threading
from collections import OrderedDict
from collections.abc import Hashable

from components.problems import PnpError
from output.raster import rasteriser
from output.raster.rasteriser import png

_GALLERIES = 8


class ImageCache:
    def __init__(self, most_bytes: int = 48 * 2**20) -> None:
        self._most_bytes, self._bytes = most_bytes, 0
        self._offered: OrderedDict[Hashable, dict[str, rasteriser.FaceImage]] = OrderedDict()
        self._painted: OrderedDict[str, bytes] = OrderedDict()
        self._wanted: dict[str, rasteriser.FaceImage] = {}
        self._lock, self._turn = threading.Lock(), threading.Lock()

    def offer(self, gallery: Hashable, views: dict[str, rasteriser.FaceImage]) -> None:
        """These take the place of all that the gallery offered before."""
        with self._lock:
            self._offered.pop(gallery, None)
            self._offered[gallery] = views
            if len(self._offered) > _GALLERIES:
                self._offered.popitem(last=False)

    def offers(self, gallery: Hashable) -> bool:
        return gallery in self._offered

    def picture(self, look: str) -> bytes | None:
        """Those asked for at the same time are painted together, and share one embedded font."""
        with self._lock:
            if look in self._painted:
                self._painted.move_to_end(look)
                return self._painted[look]
            view = next((v[look] for v in reversed(self._offered.values()) if look in v), None)
            if view is None:
                return None
            self._wanted[look] = view
        with self._turn:
            with self._lock:
                if look in self._painted:
                    self._wanted.pop(look, None)
                    return self._painted[look]
                batch, self._wanted = self._wanted | {look: view}, {}
            try:
                return self._paint(batch)[look]
            except PnpError:  # perhaps another's damaged art
                return self._paint({look: view})[look]

    def _paint(self, views: dict[str, rasteriser.FaceImage]) -> dict[str, bytes]:
        images = zip(views.items(), rasteriser.images(views.values()), strict=True)
        made = {look: png(image, view.dpi) for (look, view), image in images}
        with self._lock:
            for look, data in made.items():
                self._bytes += len(data) - len(self._painted.get(look, b""))
                self._painted[look] = data
            while self._bytes > self._most_bytes:
                self._bytes -= len(self._painted.popitem(last=False)[1])
        return made

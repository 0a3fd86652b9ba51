"""Decode a raster's pixels, upright and in a plain mode."""

import math
from functools import lru_cache
from typing import Any

import PIL.Image
from PIL import ImageMath

from components.art.damage import sound_pixels
from components.art.pictures import Image
from components.art.rasters import DAMAGED, open_raster, orientation
from components.files.watch import FileState
from components.problems import PnpError

_Turn = PIL.Image.Transpose
_UPRIGHT = {
    2: _Turn.FLIP_LEFT_RIGHT,
    3: _Turn.ROTATE_180,
    4: _Turn.FLIP_TOP_BOTTOM,
    5: _Turn.TRANSPOSE,
    6: _Turn.ROTATE_270,
    7: _Turn.TRANSVERSE,
    8: _Turn.ROTATE_90,
}
_FAINTEST = 48
"""A pixel of no more opacity than this, out of 255, counts as clear."""
_THUMBNAIL = 96


def decoded(opened: PIL.Image.Image, scale: float) -> PIL.Image.Image:
    """A JPEG is decoded at a half, a quarter or an eighth of its size if `scale` allows."""
    turn = _UPRIGHT.get(orientation(opened))
    opened.draft(None, (math.ceil(opened.width * scale), math.ceil(opened.height * scale)))
    if opened.format == "PNG":
        _scale_clear_color(opened)
    pixels = _plain_mode(sound_pixels(opened))
    pixels = _in_usual_gamma(pixels, opened.info)
    return pixels if turn is None else pixels.transpose(turn)


def _in_usual_gamma(pixels: PIL.Image.Image, info: dict[Any, Any]) -> PIL.Image.Image:
    """Convert a PNG that states an unusual gamma to 2.2. A colour profile overrides a gamma."""
    gamma = info.get("gamma")
    if not gamma or "srgb" in info or "icc_profile" in info:
        return pixels
    if abs(gamma * 2.2 - 1) <= 0.05 or not 0.1 < gamma < 10:
        return pixels
    curve = [round(255 * (level / 255) ** (1 / (2.2 * gamma))) for level in range(256)]
    table: list[int] = []
    for band in pixels.getbands():
        table += range(256) if band == "A" else curve
    return pixels.point(table)


def _scale_clear_color(png: Any) -> None:
    """Pillow brings the pixels of any depth to 8 bits, but leaves the colour that is transparent."""
    clear = png.info.get("transparency")
    depth = png.tile[0][3] if png.tile else ""
    if isinstance(clear, int) and depth in ("L;2", "L;4"):
        png.info["transparency"] = clear * {"L;2": 85, "L;4": 17}[depth] % 256
    elif isinstance(clear, tuple) and depth == "RGB;16B":
        png.info["transparency"] = tuple(level >> 8 for level in clear)


def _plain_mode(pixels: PIL.Image.Image) -> PIL.Image.Image:
    clear = pixels.info.get("transparency")
    if pixels.mode.startswith("I"):  # 16-bit grey
        gray = pixels.point(lambda level: level / 257).convert("L")
        if clear is None:
            return gray
        wide = pixels.convert("I")
        # ImageMath compares every pixel, and gives an image of 0 and 1.
        alpha = ImageMath.lambda_eval(lambda given: (given["a"] != clear) * 255, a=wide)
        return PIL.Image.merge("RGBA", (gray, gray, gray, alpha.convert("L")))
    if pixels.has_transparency_data:
        return pixels if pixels.mode == "RGBA" else pixels.convert("RGBA")
    return pixels if pixels.mode in ("L", "RGB", "CMYK") else pixels.convert("RGB")


def color_at(image: Image, across: float, down: float) -> tuple[float, ...] | None:
    """Return red, green, blue and opacity near a point, all as fractions. None if it is unknown."""
    small = None if image.svg else _thumbnail(image, image.state())
    if small is None:
        return None
    x = min(int(across * small.width), small.width - 1)
    y = min(int(down * small.height), small.height - 1)
    pixel = small.getpixel((x, y))
    assert isinstance(pixel, tuple)
    return tuple(level / 255 for level in pixel)


def cutout_lightness(image: Image) -> float | None:
    """Return the darkest shade of a raster that has a clear ground, from 0 to 1. Else None."""
    return None if image.svg else _cutout_lightness(image, image.state())


@lru_cache(maxsize=256)
def _cutout_lightness(image: Image, state: FileState) -> float | None:
    try:
        with open_raster(image.path, image.data) as opened:
            if not opened.has_transparency_data:  # so a photograph is not decoded for this
                return None
    except (PnpError, *DAMAGED):  # painting reports it
        return None
    small = _thumbnail(image, state)
    if small is None:
        return None
    inked = small.getchannel("A").point(lambda opacity: 255 * (opacity > _FAINTEST))
    shades = small.convert("L").histogram(inked)
    if sum(shades) in (0, small.width * small.height):
        return None
    return next(shade for shade, count in enumerate(shades) if count) / 255


@lru_cache(maxsize=64)
def _thumbnail(image: Image, _: FileState) -> PIL.Image.Image | None:
    try:
        with open_raster(image.path, image.data) as opened:
            pixels = decoded(opened, _THUMBNAIL / max(opened.size))
            pixels.thumbnail((_THUMBNAIL, _THUMBNAIL), PIL.Image.Resampling.BOX)
            return pixels.convert("RGBA")
    except (PnpError, *DAMAGED):  # painting reports it
        return None

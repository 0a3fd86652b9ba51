"""Encode a picture for a PDF, which holds it once: cropped to what shows, at print resolution."""

import io
import math
import zlib
from typing import NamedTuple
from xml.etree import ElementTree

import PIL.Image

from components.art.bad_picture import not_a_picture
from components.art.pictures import Image
from components.art.pixels import decoded
from components.art.rasters import DAMAGED, open_raster
from components.art.svg.parser import NAMESPACE, read_drawing
from components.files.rust_panics import panic_as_value_error
from layout.fonts.files import BUNDLED_FONTS
from layout.marks import Rect

_MOST_SVG_PIXELS = 25_000_000
_JPEG_QUALITY = 88
_SVG_FONTS = [
    str(path)
    for family in ("NotoSans-", "NotoSansSymbols", "NotoSansMath", "BIZ", "NotoEmoji")
    for path in sorted(BUNDLED_FONTS.glob(f"{family}*.ttf"))
]
"""The fonts for an SVG's text, in the order that resvg tries them."""


class EncodedImage(NamedTuple):
    width: int
    height: int
    gray: bool
    filter: str
    data: bytes
    alpha: bytes | None


def encode(image: Image, crop: Rect, width: float, dpi: float) -> EncodedImage:
    """Encode the part `crop` (in fractions) of an image that is drawn `width` mm wide in all."""
    scale = width / 25.4 * dpi / image.width
    try:
        pixels = (
            _drawn(image, crop, 2 * scale) if image.svg else _scaled(image, crop, min(scale, 1))
        )
    except DAMAGED as error:
        raise not_a_picture(image.path, error) from None
    alpha = None
    if pixels.mode.endswith("A"):
        channel = pixels.getchannel("A")
        alpha = None if channel.getextrema() == (255, 255) else zlib.compress(channel.tobytes())
        # Viewers blend in what lies under the clear parts, and black there shows as a fringe.
        solid, pixels = pixels, PIL.Image.new(pixels.mode[:-1], pixels.size, "white")
        pixels.paste(
            solid.convert(pixels.mode), mask=channel.point(lambda level: 255 if level else 0)
        )
    if image.gray:
        pixels = pixels.convert("L")
    if image.strength < 1:
        pixels = pixels.point(lambda level: round(255 - (255 - level) * image.strength))
    return EncodedImage(*pixels.size, pixels.mode == "L", *_compressed(pixels), alpha)


def _compressed(pixels: PIL.Image.Image) -> tuple[str, bytes]:
    """Compress the pixels, and return the PDF filter's name and the data.

    Flat artwork stays lossless. A photograph would be several times larger that way, so it becomes
    a JPEG.
    """
    jpeg = io.BytesIO()
    pixels.save(jpeg, "JPEG", quality=_JPEG_QUALITY, subsampling=0)
    raw = pixels.tobytes()
    packer, budget = zlib.compressobj(), max(jpeg.tell() * 3 // 2, 20_000)
    exact = b""
    for start in range(0, len(raw), 1 << 16):
        exact += packer.compress(raw[start : start + (1 << 16)])
        if len(exact) > budget:
            return "DCTDecode", jpeg.getvalue()
    return "FlateDecode", exact + packer.flush()


def _size(image: Image, crop: Rect, scale: float) -> tuple[int, int]:
    sides = (image.width * crop.width, image.height * crop.height)
    width, height = (max(math.ceil(side * scale - 1e-6), 1) for side in sides)
    return width, height


def _scaled(image: Image, crop: Rect, scale: float) -> PIL.Image.Image:
    with open_raster(image.path, image.data) as opened:
        profile, pixels = opened.info.get("icc_profile"), decoded(opened, scale)
        width, height = pixels.size
        box = (
            crop.x * width,
            crop.y * height,
            min(crop.right, 1) * width,
            min(crop.bottom, 1) * height,
        )
        pixels = pixels.resize(_size(image, crop, scale), PIL.Image.Resampling.LANCZOS, box, 3)
    return _in_srgb(pixels, profile)


def _in_srgb(pixels: PIL.Image.Image, profile: bytes | None) -> PIL.Image.Image:
    """Convert the pixels from their colour profile to sRGB.

    Phones and print shops tag their pictures; without this, their colours would shift.
    """
    mode = "RGB" if pixels.mode == "CMYK" else pixels.mode
    if profile and mode != "L":
        # Colour management is slow to load, and few pictures have a profile.
        from PIL import ImageCms  # noqa: PLC0415

        try:
            target = ImageCms.createProfile("sRGB")
            return (
                ImageCms.profileToProfile(pixels, io.BytesIO(profile), target, outputMode=mode)
                or pixels
            )
        except (ImageCms.PyCMSError, OSError):
            pass  # ignore a broken profile, and take the pixel values as they are
    return pixels.convert(mode)


def _drawn(image: Image, crop: Rect, scale: float) -> PIL.Image.Image:
    # resvg is a large library, and only a complex SVG needs it.
    import resvg_py  # noqa: PLC0415

    root, (x, y, width, height) = read_drawing(image.path, image.data)
    scale = min(scale, math.sqrt(_MOST_SVG_PIXELS / (width * height * crop.width * crop.height)))
    across, down = _size(image, crop, scale)
    root.attrib |= {
        "viewBox": f"{x} {y} {width} {height}",
        "x": f"{-crop.x * across / crop.width}",
        "y": f"{-crop.y * down / crop.height}",
        "width": f"{across / crop.width}",
        "height": f"{down / crop.height}",
        "preserveAspectRatio": "none",
        "color": image.color,
    }
    inner = ElementTree.tostring(root, encoding="unicode")
    with panic_as_value_error():
        png = resvg_py.svg_to_bytes(
            svg_string=f'<svg xmlns="{NAMESPACE}" width="{across}" height="{down}">{inner}</svg>',
            dpi=96,
            skip_system_fonts=True,
            font_files=_SVG_FONTS if image.has_text else [],
            font_family="Noto Sans",
            serif_family="Noto Sans",
            sans_serif_family="Noto Sans",
        )
    return PIL.Image.open(io.BytesIO(bytes(png))).convert("RGBA")

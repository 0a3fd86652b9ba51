"""Render a bulletin as one HTML page, with no script and nothing to fetch."""

import base64
import io

from jinja2 import Environment, PackageLoader, StrictUndefined
from PIL import Image

from components.files.outputs import BULLETIN_MARK
from layout.bulletin.content import Bulletin
from layout.credits import credit_of_faces
from layout.marks import Face
from output.raster.rasteriser import FaceImage, encoded, images

_DPI, _LONGEST_SIDE = 200, 1000
_QUALITY = 82


def bulletin_page(bulletin: Bulletin) -> bytes:
    faces = list(dict.fromkeys(bulletin.faces()))
    wanted = [FaceImage(face, _dpi(face), cut_out=True) for face in faces]
    addresses = encoded(((image, _DPI) for image in images(wanted)), _data_address)
    templates = Environment(
        loader=PackageLoader("output.changes"),
        autoescape=True,
        trim_blocks=True,
        keep_trailing_newline=True,
        undefined=StrictUndefined,
    )
    text = templates.get_template("bulletin.html").render(
        bulletin=bulletin,
        addresses=dict(zip(faces, addresses, strict=True)),
        credit=credit_of_faces(faces),
        generator=BULLETIN_MARK,
    )
    return text.encode(errors="replace")


def _dpi(face: Face) -> float:
    return min(_DPI, _LONGEST_SIDE * 25.4 / max(face.size))


def _data_address(image: Image.Image, _: float) -> str:
    data = io.BytesIO()
    image.save(data, "WEBP", quality=_QUALITY, method=2)
    return f"data:image/webp;base64,{base64.b64encode(data.getvalue()).decode()}"

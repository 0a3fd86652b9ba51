"""The examples of the guide to templates. Redraw its pictures: python -m tests.docs.template_guide"""

import re
import shutil
import tempfile
from pathlib import Path

from PIL import Image

from components.model.source import Source
from layout.cards.faces import FaceDrawer
from layout.pitch.arrangement import Laid, row
from layout.pitch.picture import picture_of
from output.raster import rasteriser
from rules.loading import load_game
from tests import ROOT
from tests.docs.refresh import DOCS

GUIDE = (DOCS / "templates.md").read_text(encoding="utf-8")
EXAMPLES = {
    picture: template
    for template, picture in re.findall(r"```yaml\n([^`]*)```\n\n!\[.*\]\((.*)\)", GUIDE)
}
"""Each template, by the picture that follows it."""


def write_example(folder, template):
    shutil.copytree(ROOT / "examples/skerry-lights/art", folder / "art")
    for name in ("linen.svg", "frame.svg"):
        shutil.copy(DOCS / "images" / name, folder / "art")
    (folder / "templates").mkdir()
    files = {
        "game.yaml": re.findall(r"```yaml\n([^`]*)```", GUIDE)[0],
        "cards.csv": re.findall(r"```csv\n([^`]*)```", GUIDE)[0],
        "templates/default.yaml": template,
    }
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def _draw(template):
    with tempfile.TemporaryDirectory() as folder:
        game = load_game(Source(str(write_example(Path(folder, "harbour"), template))))
        cards = [[Laid(piece.front)] for piece in FaceDrawer(game, "en").pieces()]
        face = picture_of(row(cards, 5), "#ffffff", None)
        (image,) = rasteriser.images([rasteriser.FaceImage(face, 200)])
    return image.resize((image.width // 2, image.height // 2), Image.Resampling.LANCZOS)


if __name__ == "__main__":
    for picture, template in EXAMPLES.items():
        _draw(template).save(DOCS / picture, quality=88)

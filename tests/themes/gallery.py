"""The pictures that open docs/themes.md. Redraw them: python -m tests.themes.gallery"""

import tempfile
from pathlib import Path

from PIL import Image

from components.loading.themes import theme_ids
from components.model.source import Source
from layout.cards.faces import FaceDrawer
from layout.pitch.arrangement import Laid, row
from layout.pitch.picture import credited, picture_of
from output.raster import rasteriser
from rules.loading import load_game
from tests import ROOT

IMAGES = ROOT / "docs/images"
_WIDTH = 1500
_FILES = {
    "game.yaml": """\
title: Lantern Coast
decks:
  - {id: cards, name: Lantern Coast, table: cards.csv}
  - {id: events, table: events.csv, look: text}
  - {id: numbers, table: numbers.csv, look: number}
""",
    "cards.csv": """\
title,type,cost,points,attack,health,text,flavor
Moonlit Wolf,Beast,3,2,4,3,"When this attacks, each other Beast gains **+1 attack**.",The pack is never far behind.
海辺の灯台,場所,5,4,,,山札の上から2枚を見て、1枚を手札に加える。,
""",
    "events.csv": """\
title,type,text
Spring Tide,Event,Each player passes one card to the left. Then the first player draws two.
""",
    "numbers.csv": "value,suit\n7,hearts\n8,clubs\n",
}


def write_game(folder):
    folder.mkdir()
    for name, text in _FILES.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def _draw(folder, theme):
    drawer = FaceDrawer(load_game(Source(folder, theme=theme)), "en")
    wolf, lighthouse, event, seven, _ = drawer.pieces(True)
    faces = [wolf.front, lighthouse.front, event.front, seven.front, wolf.back]
    picture = picture_of(row([[Laid(face)] for face in faces], 4), "#f1efea", None)
    (image,) = rasteriser.images([rasteriser.FaceImage(credited(picture, drawer), 220)])
    return image.resize((_WIDTH, image.height * _WIDTH // image.width), Image.Resampling.LANCZOS)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        game = write_game(Path(temporary, "lantern-coast"))
        for name in theme_ids():
            path = IMAGES / f"theme-{name}.jpg"
            _draw(game, name).save(path, quality=80, subsampling=0, optimize=True)

"""The pictures that open docs/themes.md and docs/emblems.md. Redraw them: python -m tests.themes.gallery"""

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

_EMBLEM_FILES = {
    "game.yaml": """\
title: Emblems
print_ids: false
decks: [{id: cards, table: cards.csv, template: card, size: 60x50}]
""",
    "templates/card.yaml": """\
elements:
  - {emblem: ["{title}", "", "{text}"], seed: "{title}", color: "{color}", scene: day, box: [0, 0, 60, 41]}
  - {text: "{title}", box: [3, 41.5, 54, 6], size: 13, bold: true, align: center, valign: middle}
""",
    "cards.csv": """\
title,color,text
Grey Wolf,green,
Golden Dragon,red,
Ice Dragon,blue,
Pirate Ship,blue,
Rusty Key,teal,
Potion of Life,purple,
海辺の灯台,blue,
Scout Rocket,blue,
Zorblax,red,Deal 3 damage.
Quillon Vane,blue,Draw 2 cards.
Ombruh,purple,
Fiddlesticks,green,
""",
}


def write_game(folder, files=_FILES):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def _draw(folder, theme):
    drawer = FaceDrawer(load_game(Source(folder, theme=theme)), "en")
    wolf, lighthouse, event, seven, _ = drawer.pieces(True)
    faces = [wolf.front, lighthouse.front, event.front, seven.front, wolf.back]
    return _image(row([[Laid(face)] for face in faces], 4), drawer)


def _draw_emblems(folder):
    drawer = FaceDrawer(load_game(Source(folder)), "en")
    faces = [piece.front for piece in drawer.pieces()]
    laid = [Laid(face, 63 * (n % 4), 53 * (n // 4)) for n, face in enumerate(faces)]
    return _image(laid, drawer)


def _image(laid, drawer):
    picture = picture_of(laid, "#f1efea", None)
    (image,) = rasteriser.images([rasteriser.FaceImage(credited(picture, drawer), 220)])
    return image.resize((_WIDTH, image.height * _WIDTH // image.width), Image.Resampling.LANCZOS)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        game = write_game(Path(temporary, "lantern-coast"))
        for name in theme_ids():
            path = IMAGES / f"theme-{name}.jpg"
            _draw(game, name).save(path, quality=80, subsampling=0, optimize=True)
        emblems = _draw_emblems(write_game(Path(temporary, "emblems"), _EMBLEM_FILES))
        emblems.save(IMAGES / "emblems.jpg", quality=80, subsampling=0, optimize=True)

"""What the tests of the start page share."""

import io
from pathlib import Path

from PIL import Image

from pnp.web.editor.app import create_editor
from pnp.web.site import Site

RIVER = "Name,Qty,Type,Cost,Attack,Text,Notes\nOtter,3,Beast,2,1,Swap two cards in the row.,\nHeron,2,Bird,3,2,Draw a card.,Too strong?\nPike,1,Fish,4,3,Discard a Beast.,\n"
LOANS = "Name,Amount,Text\nSmall loan,2,Repay it next turn.\nFair loan,3,Repay it in two turns.\nBig loan,4,Repay it in three turns.\nGift,2,Keep it.\n"
GAMES = Path("home/games")


def server():
    return create_editor(Site(Path("home/playtests.db"))).test_client()


def png(color="teal"):
    data = io.BytesIO()
    Image.new("RGB", (900, 600), color).save(data, "PNG")
    return data.getvalue()


def pictured(count):
    rows = (f"Owl {n},owl ({n}).png,Look at the top {n} cards.\n" for n in range(count))
    return "Name,Image,Text\n" + "".join(rows)


def files_of(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {str(path): path.read_bytes() for path in files if "pnp-out" not in path.parts}

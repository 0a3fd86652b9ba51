"""A small game to publish, and ways to read back every byte of its site."""

import io
import re
import zipfile
import zlib
from contextlib import suppress
from html.parser import HTMLParser
from pathlib import Path

import pypdfium2
from PIL import Image

MANIFEST = """\
id: bakery
title: {en: The Bakery, ja: パン屋}
players: [2, 4]
rulebook: rules.md
decks: [{id: treats, table: cards.csv}]
"""
CARDS = """\
id,title_en,title_ja,text_en,text_ja,count
creme,Crème Brûlée,ブリュレ,Gain two sugar.,砂糖を2つ得る。,2
bun,Hot Bun,あんパン,Draw a card from the oven.,かまどから1枚引く。,3
tart,Plum Tart,タルト,Swap a card with a rival.,相手と1枚交換する。,1
"""
RULES = """\
# The Bakery

Bake more than your rivals.

## Set-up

1. Shuffle the {treats.count} cards.
2. Take a {icon:star}.

#### A deep heading

| Treat | Cost | What it does |
| --- | ---: | --- |
| Bun | 1 | It is a long cell, which a phone has no room for beside the others |

## Play

> [!TIP]
> Keep a **bun**.

```cards
cards: [creme, bun]
caption: "{title}"
```

## The end

The most sugar wins.
"""


def write_bakery(folder=Path("bakery"), top=""):
    folder.mkdir()
    for name, text in (("game.yaml", MANIFEST + top), ("cards.csv", CARDS), ("rules.md", RULES)):
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def contents(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def unpacked(name, data):
    """Yield a file's name and bytes, and all that is packed inside it."""
    yield name.encode()
    yield data
    if data.startswith(b"PK"):
        archive = zipfile.ZipFile(io.BytesIO(data))
        for inner in archive.namelist():
            yield from unpacked(inner, archive.read(inner))
    elif data.startswith(b"%PDF"):
        for page in pypdfium2.PdfDocument(data):
            yield "".join(page.get_textpage().get_text_range().split()).encode()
        for start in re.finditer(rb"stream\r?\n", data):
            with suppress(zlib.error):
                yield zlib.decompressobj().decompress(data[start.end() :])
    elif name.endswith((".webp", ".png")):
        yield repr(Image.open(io.BytesIO(data)).info).encode()


def found_in(out, words):
    """Return each of the words that the site's folder or its zip has anywhere, with the file."""
    found = {}
    for name, data in contents(out).items():
        if re.match(r"[^/]*-site(/|\.zip)", name):
            everything = b"\n".join(unpacked(name, data)).replace(b"\0", b"").lower()
            found |= {word: name for word in words if word.lower().encode() in everything}
    return found


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.words = [], ""
        self.feed(Path(path).read_text(encoding="utf-8"))
        self.words = " ".join(self.words.split())

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.words += data

    @property
    def addresses(self):
        return [own[key] for _, own in self.tags for key in ("href", "src") if key in own]

"""Generate the benchmark deck.

Each card is distinct, with a frame, a number, a title, about 60 Japanese characters and three
hearts.
"""

import csv
import random
from pathlib import Path

from PIL import Image, ImageChops

WHO = ["自分", "相手", "全員", "左隣のプレイヤー", "得点が最も低い人", "親"]
WHEN = [
    "手番の開始時",
    "このカードを出したとき",
    "ラウンドの終了時",
    "攻撃を受けたとき",
    "山札がなくなったら",
]
WHAT = [
    "山札からカードを{}枚引く", "手札を{}枚選んで捨てる", "コインを{}枚受け取る", "「魔法」カードを{}枚まで戻す",
    "体力を{}点回復する", "場のモンスター{}体を休ませる", "サイコロを{}個振り直してよい",
]  # fmt: skip
KINDS = ["炎の剣士", "森の賢者", "旅する商人", "月夜の竜", "港の見張り", "雪山の巫女"]

MANIFEST = "id: deck\ndecks:\n  - {id: cards, table: cards.csv, template: card}\n"
TEMPLATE = """elements:
  - {shape: rect, box: [3, 3, 57, 82], radius: 3, stroke: "#27375e", line: 0.5}
  - {text: "{value}", box: [5, 5, 10, 9], size: 22, bold: true}
  - {text: "{title}", box: [15, 7, 43, 6], size: 12, bold: true}
  - {text: "{text}", box: [6, 52, 51, 22], size: 9}
  - {icon: heart, repeat: 3, box: [20, 75, 23, 6]}
"""
PHOTO = '  - {image: "{image}", box: [5, 15, 53, 35], fit: fill}\n'


def rows(count: int) -> list[dict[str, str]]:
    rng = random.Random(1)

    def sentence() -> str:
        return f"{rng.choice(WHO)}は{rng.choice(WHAT).format(rng.randint(1, 9))}。"

    found = []
    for number in range(count):
        text = f"{rng.choice(WHEN)}、{sentence()}その後、{sentence()}記録番号は{number}。"
        title = f"{rng.choice(KINDS)} {number}"
        found.append(
            {"id": f"card-{number}", "value": str(number % 9 + 1), "title": title, "text": text}
        )
    return found


def write_table(path: Path, cards: list[dict[str, str]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as stream:
        writer = csv.DictWriter(stream, list(cards[0]))
        writer.writeheader()
        writer.writerows(cards)


def write_deck(folder: Path, count: int, photos: bool = False) -> None:
    """Write a game folder, and deck.csv with the same cards as a single table.

    The scripts in peers/ read the folder's cards.csv too.
    """
    cards = rows(count)
    (folder / "templates").mkdir(parents=True)
    if photos:
        for card, photo in zip(cards, photographs(), strict=False):
            card["image"] = f"{card['id']}.jpg"
            photo.save(folder / card["image"], quality=88)
    (folder / "game.yaml").write_text(MANIFEST, encoding="utf-8")
    (folder / "templates/card.yaml").write_text(
        TEMPLATE + PHOTO if photos else TEMPLATE, encoding="utf-8"
    )
    write_table(folder / "cards.csv", cards)
    write_table(
        folder / "deck.csv",
        [card | {"text": card["text"] + "\n" + "{icon:heart}" * 3} for card in cards],
    )


def photographs():
    """Yield distinct 12-megapixel pictures with detail at every scale, as a photograph has."""
    rng, size = random.Random(2), (4000, 3000)
    scene = Image.new("RGB", size, "gray")
    for width, weight in ((8, 0.9), (60, 0.35), (500, 0.2), (2000, 0.08)):
        noise = Image.frombytes(
            "RGB", (width, width * 3 // 4), rng.randbytes(width * (width * 3 // 4) * 3)
        )
        scene = Image.blend(scene, noise.resize(size, Image.Resampling.BICUBIC), weight)
    while True:
        yield ImageChops.offset(scene, rng.randrange(size[0]), rng.randrange(size[1]))

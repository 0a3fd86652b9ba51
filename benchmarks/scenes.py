"""Generate photographs of cards that are cut from pnp's own PDFs. The tests use this too."""

import io
import math
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

import cv2
import numpy as np
import PIL.Image
import pypdfium2

from components.model.source import Source
from output.kit.build import build_kit
from output.kit.built_sheets import sheets_of
from output.kit.pdfs import BuildOptions
from pnp.worked_examples import worked_example

PER_MM = 12
TABLES = ((150, 105, 65), (225, 220, 210), (35, 85, 60), (60, 45, 38), (120, 125, 135))


class Printed(NamedTuple):
    id: str
    count: int
    pixels: np.ndarray
    tiles: list
    """Its marks' white tiles, as boxes in mm."""


class Lying(NamedTuple):
    card: Printed
    x: float
    y: float
    """Its centre, in mm from the middle of the picture."""
    angle: float = 0


class Conditions(NamedTuple):
    width: float = 500
    """Of the table that the picture takes in, in mm."""
    pixels: int = 4032
    tilt: float = 0
    blur: float = 0.1
    """A Gaussian's deviation, in mm."""
    shake: float = 0
    """The length of a straight smear, in mm."""
    light: float = 0.9
    uneven: float = 0
    """The share of the light that the darkest side loses."""
    glare: float = 0
    """How white the middle of a reflection is."""
    noise: float = 2
    quality: int = 90
    spread: float = 0
    """How far the ink has run, in mm."""
    curl: float = 0
    """How far a card's sides lift off the table, in mm."""
    table: tuple = TABLES[0]


def usual_conditions(rng: Random) -> Conditions:
    return Conditions(
        tilt=rng.uniform(0, 30),
        blur=rng.uniform(0.08, 0.25),
        shake=rng.uniform(0, 0.4),
        light=rng.uniform(0.55, 1.05),
        uneven=rng.uniform(0, 0.5),
        glare=rng.uniform(0, 0.6),
        noise=rng.uniform(1, 7),
        quality=rng.randint(60, 92),
        spread=rng.uniform(0, 0.15),
        curl=rng.uniform(0, 3),
        table=rng.choice(TABLES),
    )


def cut_out(source: Source, folder: Path, **options) -> dict[str, Printed]:
    """Build a game's PDF, and cut one of each card from its pages."""
    build = BuildOptions(**{"scan_marks": True} | options)
    pdf = pypdfium2.PdfDocument(build_kit(source, folder, build, worked_example).files[0].path)
    cards = {}
    for page, sheet in zip(pdf, sheets_of(source, folder, build, lambda _: None)[1], strict=True):
        pixels = None
        for piece, box, angle, *_ in sheet.slots:
            if piece.deck.entry.kind == "card" and piece.card.id not in cards:
                if pixels is None:
                    pixels = np.asarray(page.render(PER_MM * 25.4 / 72).to_pil().convert("RGB"))
                x, y, width, height = (round(length * PER_MM) for length in box)
                face = np.rot90(pixels[y : y + height, x : x + width], angle // 90).copy()
                cards[piece.card.id] = Printed(
                    piece.card.id, piece.card.count, face, piece.scan_tiles
                )
    return cards


def in_rows(cards: list, rng: Random, across: int = 5, pitch: float = 92) -> list[Lying]:
    """Lay (card, angle) pairs out as a player would: side by side, and none quite straight."""
    across, rows = min(across, len(cards)), math.ceil(len(cards) / across)
    return [
        Lying(
            card,
            (n % across - (across - 1) / 2) * pitch + rng.uniform(-2, 2),
            (n // across - (rows - 1) / 2) * 92 + rng.uniform(-2, 2),
            angle + rng.uniform(-6, 6) + rng.choice((0, 180)),
        )
        for n, (card, angle) in enumerate(cards)
    ]


def fanned(
    cards: list, x: float, y: float, angle: float, step: complex, turn: float = 0
) -> list[Lying]:
    """Lay each card `step` mm on from the one before, and `turn` degrees further round."""
    at, laid = complex(x, y), []
    for n, card in enumerate(cards):
        laid.append(Lying(card, at.real, at.imag, angle + n * turn))
        at += step * np.exp(1j * math.radians(angle + n * turn))
    return laid


def _on_table(lying: Lying) -> np.ndarray:
    """Return the matrix from a card's millimetres to the table's."""
    cos, sin = math.cos(math.radians(lying.angle)), math.sin(math.radians(lying.angle))
    height, width = (side / PER_MM for side in lying.card.pixels.shape[:2])
    centred = np.array([[1, 0, -width / 2], [0, 1, -height / 2], [0, 0, 1]])
    return np.array([[cos, -sin, lying.x], [sin, cos, lying.y], [0, 0, 1]]) @ centred


def _corners(box, matrix: np.ndarray) -> np.ndarray:
    x, y, width, height = box
    points = np.array(
        [[[x, y], [x + width, y], [x + width, y + height], [x, y + height]]], np.float32
    )
    return cv2.perspectiveTransform(points, matrix)[0]


def outline(lying: Lying) -> np.ndarray:
    height, width = (side / PER_MM for side in lying.card.pixels.shape[:2])
    return _corners((0, 0, width, height), _on_table(lying))


def _paint(image: np.ndarray, strip: np.ndarray, matrix: np.ndarray) -> None:
    corners, size = _corners((0, 0, *strip.shape[1::-1]), matrix), image.shape[1::-1]
    (left, top), (right, bottom) = (
        np.clip(end, 0, size).astype(int) for end in (corners.min(0), corners.max(0) + 2)
    )
    if right > left and bottom > top:
        part, shift = image[top:bottom, left:right].copy(), [[1, 0, -left], [0, 1, -top], [0, 0, 1]]
        cv2.warpPerspective(
            strip, shift @ matrix, part.shape[1::-1], part, borderMode=cv2.BORDER_TRANSPARENT
        )
        image[top:bottom, left:right] = part


class Scene:
    def __init__(self, cards: list[Lying], conditions: Conditions, rng: Random) -> None:
        self.cards, self.conditions, self.rng = cards, conditions, rng
        self.size = (conditions.pixels, conditions.pixels * 3 // 4)
        way = rng.choice((-1, 1)) * rng.uniform(0, 0.7)  # mostly towards the far side
        axis = np.array([math.cos(way), math.sin(way), 0]) * -math.radians(conditions.tilt)
        focal = 0.75 * self.size[0]  # a phone's main lens
        pose = np.column_stack((cv2.Rodrigues(axis)[0], (0, 0, 0.75 * conditions.width)))
        lens = np.array([[focal, 0, self.size[0] / 2], [0, focal, self.size[1] / 2], [0, 0, 1]])
        self._lens = lens @ pose
        self.camera = self._lens[:, (0, 1, 3)]

    def showing(self) -> list[bool]:
        """Say of each card whether a mark's whole tile is in the picture, and under no other card."""

        def shows(index: int, tile) -> bool:
            corners = _corners(tile, _on_table(self.cards[index]))
            pixels = cv2.perspectiveTransform(corners[None], self.camera)
            above = (outline(other) for other in self.cards[index + 1 :])
            covered = any(cv2.intersectConvexConvex(corners, other)[0] > 0 for other in above)
            return bool(((pixels > 0) & (pixels < self.size)).all()) and not covered

        return [any(shows(n, tile) for tile in c.card.tiles) for n, c in enumerate(self.cards)]

    def centre(self, lying: Lying) -> np.ndarray:
        """Return where a card's centre is, as shares of the picture's width and height."""
        return (
            cv2.perspectiveTransform(np.array([[[lying.x, lying.y]]], float), self.camera)[0, 0]
            / self.size
        )

    def jpeg(self) -> bytes:
        given, noise = self.conditions, np.random.default_rng(self.rng.getrandbits(32))
        image, per_mm = self._table(noise), self.size[0] / given.width
        for lying in self.cards:
            self._lay(image, lying)
        image = cv2.GaussianBlur(image, (0, 0), given.blur * per_mm)
        reach = round(given.shake * per_mm / 2)
        if reach > 0:
            way, smear = self.rng.uniform(0, math.pi), np.zeros((2 * reach + 1,) * 2, np.float32)
            end = np.array([math.cos(way), math.sin(way)]) * reach
            cv2.line(
                smear,
                np.round(reach - end).astype(int).tolist(),
                np.round(reach + end).astype(int).tolist(),
                1,
            )
            image = cv2.filter2D(image, -1, smear / smear.sum())
        light, glare = (cv2.resize(field, self.size)[..., None] for field in self._lighting())
        grain = noise.standard_normal((*self.size[::-1], 1), np.float32) * given.noise
        image = image * (light * (1 - glare)) + (255 * glare + grain)
        encoded = io.BytesIO()
        PIL.Image.fromarray(np.clip(image, 0, 255).astype(np.uint8)).save(
            encoded, "JPEG", quality=given.quality
        )
        return encoded.getvalue()

    def _table(self, noise) -> np.ndarray:
        """Return a surface with a long grain, and the joints of its planks."""
        grain = cv2.resize(noise.standard_normal((700, 14), np.float32), (1400, 1400))
        grain[::130] -= 4
        wood = np.clip(np.array(self.conditions.table) * (1 + 0.05 * grain[..., None]), 0, 255)
        turned = _on_table(
            Lying(Printed("", 0, np.zeros((0, 0)), []), 0, 0, self.rng.choice((0, 90, 20)))
        )
        matrix = self.camera @ turned @ np.array([[1, 0, -700], [0, 1, -700], [0, 0, 1]])
        return cv2.warpPerspective(
            wood.astype(np.uint8), matrix, self.size, borderMode=cv2.BORDER_REFLECT
        )

    def _lay(self, image: np.ndarray, lying: Lying) -> None:
        face = lying.card.pixels
        if run := self.conditions.spread * PER_MM:
            spread = cv2.erode(
                face, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * math.ceil(run) + 1,) * 2)
            )
            face = cv2.addWeighted(spread, run / math.ceil(run), face, 1 - run / math.ceil(run), 0)
        face = cv2.convertScaleAbs(face, alpha=0.83, beta=30)  # neither ink nor paper is pure
        face = cv2.rectangle(
            face, (0, 0), face.shape[1::-1], (110, 110, 110), 3
        )  # its edge's shadow
        face, width = cv2.blur(face, (2, 2)), face.shape[1]
        edges = np.linspace(0, width, 13 if self.conditions.curl else 2).astype(int)
        heights = self.conditions.curl * (2 * edges / width - 1) ** 2
        flat = _on_table(lying) @ np.diag([1 / PER_MM, 1 / PER_MM, 1])
        for (start, end), (low, high) in zip(pairwise(edges), pairwise(heights), strict=True):
            across = flat @ np.array([[1, 0, start], [0, 1, 0], [0, 0, 1]])
            lifted = [(low - high) / (end - start), 0, -low]
            matrix = self._lens @ np.vstack((across[:2], lifted, across[2]))
            _paint(image, face[:, start : end + 3], matrix)

    def _lighting(self) -> tuple[np.ndarray, np.ndarray]:
        """Return the light, which falls off one way and has a hand's shadow, and a lamp's reflection."""
        given, uniform = self.conditions, self.rng.uniform
        y, x = np.mgrid[0:1:75j, 0:1:100j]
        way = uniform(0, 2 * math.pi)
        slope = 0.5 + ((x - 0.5) * math.cos(way) + (y - 0.5) * math.sin(way)) / math.sqrt(2)
        shadow = 1 / (1 + np.exp(60 * (np.hypot(x - uniform(0, 1), y - 1) - uniform(0.1, 0.4))))
        light = given.light * (1 - given.uneven * slope) * (1 - given.uneven * 0.6 * shadow)
        lamp = np.hypot(x - uniform(0.2, 0.8), 0.75 * (y - uniform(0.2, 0.8))) / uniform(0.05, 0.2)
        return light.astype(np.float32), (given.glare * np.exp(-(lamp**2))).astype(np.float32)

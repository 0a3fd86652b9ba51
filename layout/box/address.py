"""Put the address of the game's site, as a QR code, on the back of its box."""

from dataclasses import replace

from components.messages import tr
from components.model.design.colors import WHITE
from components.problems import Place, Problem
from layout.cards.faces import FaceDrawer
from layout.marks import MM_PER_POINT, Face, Layer, Mark, Rect, Shape, TextRun, Turned, leaves
from layout.moving import moved
from layout.qr import qr_face
from layout.text.markup.parser import escape
from layout.text.style import TextStyle

_LARGE, _SMALL, _EDGE = 42, 22, 3
_CAPTION = TextStyle(7, 2, align="center", valign="middle", leading=1.15, splits_words=True)
_CAPTION_SHARE = 0.22


def with_address(back: Face, is_designed: bool, drawer: FaceDrawer) -> Face:
    """A back that only repeats the front gives way to the code. A designed one keeps its words."""
    address = drawer.game.manifest.site.address_on("box")
    if not address:
        return back
    room = Rect(0, 0, *back.size).grown(-_EDGE)
    if not is_designed:
        return replace(back, marks=(*without_text(back).marks, *_plate(address, room, drawer)))

    side = min(_SMALL, room.width, room.height)
    for y in (room.bottom - side, room.y):
        for x in (room.right - side, room.x):
            if not _covers_text(Rect(x, y, side, side), back):
                code = moved(qr_face(address, side).marks, x, y)
                return replace(back, marks=(*back.marks, *code))
    drawer.problems.append(_no_room(side, drawer))
    return back


def without_text(face: Face) -> Face:
    return replace(face, marks=tuple(mark for mark in face.marks if not _has_text(mark)))


def _has_text(mark: Mark) -> bool:
    inner = mark.marks if isinstance(mark, Turned | Layer) else ()
    return isinstance(mark, TextRun) or any(map(_has_text, inner))


def _plate(address: str, room: Rect, drawer: FaceDrawer) -> list[Mark]:
    """Draw the code over the address, on a white plate in the middle of the room."""
    side = min(_LARGE, room.width, room.height / (1 + _CAPTION_SHARE))
    plate = room.centered(side, side * (1 + _CAPTION_SHARE))
    below = Rect(plate.x, plate.y + side, side, side * _CAPTION_SHARE).grown(-side / 30)
    words = drawer.typesetter.fit(escape(address), below, _CAPTION, drawer.game.place).marks
    code = moved(qr_face(address, side).marks, plate.x, plate.y)
    return [Shape("rect", plate.grown(1), WHITE, radius=2, any_ink=True), *code, *words]


def _covers_text(box: Rect, face: Face) -> bool:
    for run in leaves(face.marks):
        if isinstance(run, TextRun):
            em = run.size * MM_PER_POINT
            width = em * sum(cluster.advance + run.effects.spacing for cluster in run.clusters)
            shared = Rect(run.x, run.y - em, width, 1.3 * em).within(box)
            if shared.width and shared.height:
                return True
    return False


def _no_room(side: float, drawer: FaceDrawer) -> Problem:
    message = tr("The back of the box has text in every corner, so the QR code is left off.")
    fix = tr("Leave {side:g} mm free in one corner of its template.", side=side + _EDGE)
    place = Place(drawer.game.place.file, key="box.back")
    return Problem("no-room-for-qr", message, fix, place, "warning")

"""Compare the words of two rulebooks as they print, with their numbers filled in."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from components import limits
from components.files.access import read_bytes
from components.files.encodings import decode
from components.language import Text
from components.messages import tr
from components.problems import Place
from layout.cards.faces import FaceDrawer, Piece
from layout.marks import Face
from layout.rulebook import blocks
from layout.rulebook.directives import RulebookContext
from layout.rulebook.markdown import MarkdownReader
from output.changes.model import GameChange, readable
from output.changes.passages import edits
from output.changes.sides import Side

_TOLD_AS_SCORING = re.compile(r"(?m)^```(?:scoring|rulings)\s*\n```\s*$")
_RULEBOOK = tr("Rulebook")


class Passage(NamedTuple):
    heading: str
    words: str


def rulebook_changes(before: Side, after: Side) -> Iterator[GameChange]:
    # A rulebook may print its draft's label, which is no change of the rules.
    label = after.game.manifest.draft
    old, new = _passages(before, label), _passages(after, label)
    found = list(edits(old, new, lambda passage: passage.words))
    gone = {was.words for was, now in found if was and not now}
    moved = gone & {now.words for was, now in found if now and not was}
    for was, now in found:
        latest = now or was
        if latest and latest.words not in moved:
            subject = latest.heading or _RULEBOOK.of(after.lang)
            words = [passage.words if passage else "" for passage in (was, now)]
            yield GameChange("rules", "play", subject, words[0], words[1], is_for_players=True)


def _passages(side: Side, label: Text) -> list[Passage]:
    file = side.game.manifest.rulebook
    if file is None:
        return []
    game = replace(side.game, manifest=side.game.manifest.model_copy(update={"draft": label}))
    drawer = FaceDrawer(game, side.lang)
    path = drawer.assets.file(file.of(side.lang), Place(game.place.file, key="rulebook"))
    text = decode(read_bytes(path, limits.DOCUMENT_BYTES), str(path)).text

    # Only the words are wanted, so no card is drawn and no example is scored.
    pieces = []
    for deck in game.decks:
        blank = Face(deck.size, ())
        pieces += [Piece(card, deck, blank, blank) for card in deck.cards if card.count]
    reader = MarkdownReader(RulebookContext(drawer, pieces), lambda *_: [], Place(str(path)))

    heading, found = "", []
    for is_heading, markup in _texts(reader.read(_TOLD_AS_SCORING.sub("", text))):
        if words := readable(markup):
            found.append(Passage("" if is_heading else heading, words))
            heading = words if is_heading else heading
    return found


def _texts(content: Iterable[blocks.Block]) -> Iterator[tuple[bool, str]]:
    """Yield each text, with whether it is a heading."""
    for block in content:
        match block:
            case blocks.Heading(text) | blocks.Paragraph(text):
                yield isinstance(block, blocks.Heading), text
            case blocks.ItemList(items):
                yield from _texts(each for item in items for each in item)
            case blocks.Quote(inner):  # a box's heading doesn't head what follows the box
                yield from ((False, text) for _, text in _texts(inner))
            case blocks.Spanning(inner):
                yield from _texts([inner])
            case blocks.TableBlock(heading, rows):
                yield from ((False, " | ".join(row)) for row in (heading, *rows))
            case blocks.FigureGroup(figures):
                yield from ((False, figure.caption) for figure in figures)
            case blocks.Illustration(_, caption):
                yield False, caption

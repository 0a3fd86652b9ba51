"""Ask for a look at a card whose text has changed and whose formula hasn't, or the reverse.

Each such edit is asked about once. What lint saw last is kept with the drafts, and the drafts that
were built since are gone through in turn, so that a build swallows no edit.
"""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import Any, Literal, NamedTuple

from components.art.picture_index import SUFFIXES as PICTURES
from components.drafts.history import History, history_of_game
from components.drafts.stored import DAMAGED, read_stored, write_stored
from components.messages import tr
from components.model.game import Card, Deck
from components.model.source import Source
from components.problems import PnpError, Problem, excerpt
from output.changes.model import readable
from rules.game import Game
from rules.loading import load_game
from rules.rulesets import declared_box

_FILE = "linted.json"
_MOST_DRAFTS = 12
"""How far back a lint reads."""
_DRAFTS_TO_ANSWER = 2
"""For so many drafts, a change of the other half is taken as the answer, and not asked about."""
_NO_RULES = ("title", "flavor", "image", "back")

Half = Literal["", "text", "formula"]


class Saying(NamedTuple):
    """Digests of what a card says and scores."""

    text: str
    figures: str
    """Its other printed fields, such as a badge that says "+3"."""
    formula: str


class Seen(NamedTuple):
    agreed: Saying
    """The card as it was when its text and formula were last taken to agree."""
    asked: Half = ""
    """The half whose change was asked about."""
    asked_at: int = 0
    """The latest draft at that time."""


class Linted(NamedTuple):
    draft: int
    """The latest draft when this variant was last linted."""
    cards: Mapping[str, Seen]


def formula_nudges(game: Game) -> list[Problem]:
    """Return the warnings, and note that they have been given, if that can be written."""
    today = _sayings(game)
    if not today or game.draft:
        return []
    history, variant = history_of_game(game), game.variant or ""
    path = history.folder / _FILE
    stored = _read(path)
    last = (stored or {}).get(variant, Linted(0, {}))
    latest = max(history.numbers(), default=0)

    seen = dict(last.cards)
    for sayings in (*_drafts_since(last.draft, history, game), today):
        for card_id, now in sayings.items():
            seen[card_id] = _after_edit(seen.get(card_id), now)

    problems, cards = [], {}
    for card in (card for card in game.cards() if card.id in today):
        known, now = seen[card.id], today[card.id]
        if half := _lone_change(known.agreed, now):
            problems.append(_nudge(card, half))
            cards[card.id] = Seen(now, half, latest)
        elif known.asked and latest < known.asked_at + _DRAFTS_TO_ANSWER:
            cards[card.id] = known
        else:
            cards[card.id] = Seen(now)
    if stored is not None and (linted := Linted(latest, cards)) != last:
        with suppress(PnpError):  # a folder that is read-only still lints
            write_stored(path, {"variants": {**stored, variant: linted}})
    return problems


def _after_edit(known: Seen | None, now: Saying) -> Seen:
    """A lone change stays open, until the other half follows it or it is undone."""
    if known is None:
        return Seen(now)
    half = _lone_change(known.agreed, now)
    if not half:
        return known if now == known.agreed else Seen(now)
    is_answer = known.asked not in ("", half)
    return Seen(now) if is_answer else known


def _lone_change(agreed: Saying, now: Saying) -> Half:
    if not (agreed.formula or now.formula):
        return ""
    if agreed.formula == now.formula:
        return "text" if agreed.text != now.text else ""
    return "formula" if (agreed.text, agreed.figures) == (now.text, now.figures) else ""


def _drafts_since(number: int, history: History, game: Game) -> Iterator[dict[str, Saying]]:
    name = game.source.name if game.source else game.folder
    for later in [n for n in history.numbers() if n > number][-_MOST_DRAFTS:]:
        with suppress(PnpError):  # it is damaged, or has no such variant
            yield _sayings(load_game(Source(name, variant=game.variant, draft=later)))


def _sayings(game: Game) -> dict[str, Saying]:
    box = declared_box(game)
    if box is None or not box.columns.formulas:
        return {}
    columns, found = box.columns, {}
    for deck in game.decks:
        for card in deck.cards:
            cells = (columns.text(card, name).of("en") for name in sorted(columns.formulas))
            formula = "".join("".join(cells).split())
            text, figures = _printed(card, deck, columns.formulas)
            found[card.id] = Saying(_digest(text), _digest(figures), formula and _digest(formula))
    return found


def _printed(card: Card, deck: Deck, formulas: set[str]) -> tuple[str, str]:
    """Return a card's sentences, and its other fields. A new translation changes neither."""
    unsaid = {*_NO_RULES, *formulas, *deck.unprinted.values()}
    unsaid |= {part.field for part in deck.parts if part.role in ("flavor", "note", "formulas")}
    for filled in deck.columns.values():  # a column may fill two fields
        if not unsaid.isdisjoint(filled):
            unsaid.update(filled)
    texts = {"text", *(part.field for part in deck.parts if part.role == "text")}
    sentences, figures = set(), []
    for name in sorted(card.fields.keys() - unsaid):
        words = readable(card.text(name).of("en")).casefold()
        # A template may print its sentences from a column of any name.
        if name in texts or ("text" not in card.fields and words.count(" ") >= 2):
            sentences.add(words)
        elif words and not words.endswith(PICTURES):
            figures.append(words)
    return "\n".join(sorted(sentences)).strip(), "\n".join(figures)


def _digest(text: str) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=6).hexdigest()


def _read(path: Path) -> dict[str, Linted] | None:
    """Return None for a file that must not be replaced, such as one from a newer pnp."""
    try:
        return read_stored(path, _parse) if os.path.lexists(path) else {}
    except PnpError as error:
        return {} if error.problems[0].code == DAMAGED else None


def _parse(data: dict[str, Any]) -> dict[str, Linted]:
    found = {}
    for variant, (draft, cards) in data["variants"].items():
        seen = {}
        for card_id, (agreed, asked, asked_at) in cards.items():
            seen[card_id] = Seen(Saying(*map(str, agreed)), asked, int(asked_at))
        found[variant] = Linted(int(draft), seen)
    return found


def _nudge(card: Card, half: Half) -> Problem:
    name = excerpt(readable(card.text("title").of("en")), 40) or card.id
    if half == "text":
        message = tr(
            "The text of '{name}' has changed, but its scoring formula has not.", name=name
        )
    else:
        message = tr(
            "The scoring formula of '{name}' has changed, but its text has not.", name=name
        )
    fix = tr("Check that the two still agree. pnp asks only this once.")
    place = card.place._replace(card="") if card.made_id else card.place
    return Problem(f"only-{half}-changed", message, fix, place, "warning", name, (card.id,))

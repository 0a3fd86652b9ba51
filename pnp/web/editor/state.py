"""Describe a game to the editor's pages. frontend/src/core/types.ts has the same shapes."""

from pathlib import Path

from components.language import LANGS, Lang
from components.model.game import Deck
from components.problems import Problem
from output.raster.rasteriser import FaceImage
from pnp.web.editor.workspace import Workspace
from pnp.web.preview.live_game import DrawnCard, LiveGame

_SIZES = {"small": 130, "large": 300}
"""In dots to the inch."""
_MOST_PIXELS = 2400

Json = dict[str, object]


def game_state(workspace: Workspace, live: LiveGame, lang: Lang) -> Json:
    """`lang` is the page's language. The cards' own is `live.lang`."""
    game = live.drawer.game if live.drawer else None
    variants = game.manifest.variants if game else {}
    _offer_pictures(workspace, live)
    state: Json = {
        "version": live.version,
        "title": game.full_title.of(live.lang) if game else workspace.path.stem,
        "isTable": workspace.is_table,
        "readOnly": workspace.read_only,
        "language": live.lang,
        "languages": list(dict.fromkeys([*LANGS, *live.languages, live.lang])),
        "variant": live.source.variant,
        "variants": [
            {"id": name, "name": each.name.of(lang) if each.name else name}
            for name, each in variants.items()
        ],
        "decks": [_deck(deck, live.lang) for deck in game.decks] if game else [],
        "cards": [_card(card, live.lang) for card in live.designs],
        "problems": _problems(workspace, live, lang),
        "files": {},
        "undo": None,
        "redo": None,
    }
    if not workspace.read_only:
        journal = workspace.journal
        state["files"] = workspace.versions(live)
        state["undo"] = journal.done[-1].label if journal.done else None
        state["redo"] = journal.undone[-1].label if journal.undone else None
    return state


def _deck(deck: Deck, lang: Lang) -> Json:
    return {
        "id": deck.id,
        "name": deck.name.of(lang),
        "kind": deck.entry.kind,
        "size": deck.size,
        "count": deck.count,
    }


def _card(drawn: DrawnCard, lang: Lang) -> Json:
    card = drawn.piece.card
    return {
        "id": card.id,
        "deck": card.deck,
        "title": card.text("title").of(lang),
        "count": card.count,
        "line": card.place.line,
        "front": drawn.front,
        "back": drawn.back or None,
        "stale": drawn.stale,
    }


def _offer_pictures(workspace: Workspace, live: LiveGame) -> None:
    pictures = {}
    for drawn in live.designs:
        for digest, face in ((drawn.front, drawn.piece.front), (drawn.back, drawn.piece.back)):
            if face is None:
                continue
            for size, dpi in _SIZES.items():
                most = _MOST_PIXELS / max(face.size) * 25.4
                pictures[f"{digest}-{size}"] = FaceImage(face, min(dpi, most), cut_out=True)
    workspace.images.offer((live.source.variant, live.lang), pictures)


def _problems(workspace: Workspace, live: LiveGame, lang: Lang) -> list[Json]:
    cards: dict[Problem, list[str]] = {problem: [] for problem in live.problems}
    for drawn in live.designs:
        for problem in drawn.problems:
            cards.setdefault(problem, []).append(drawn.piece.card.id)
    errors_first = sorted(cards, key=lambda problem: problem.severity != "error")
    return [problem_json(each, workspace.folder, lang, cards[each]) for each in errors_first]


def problem_json(problem: Problem, folder: Path | None, lang: Lang, cards: list[str]) -> Json:
    path = Path(problem.place.file).absolute()
    name = Path(problem.place.file).name
    if name and folder and path.is_relative_to(folder):
        name = path.relative_to(folder).as_posix()
    return {
        "code": problem.code,
        "severity": problem.severity,
        "message": problem.message.of(lang),
        "fix": problem.fix.of(lang),
        "file": name,
        "line": problem.place.line,
        "key": problem.place.key,
        "cards": cards,
    }

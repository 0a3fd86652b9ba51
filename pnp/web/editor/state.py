"""Describe a game to the editor's pages. frontend/src/core/types.ts has the same shapes."""

from pathlib import Path

from components.language import LANGS, Lang
from components.model.game import Deck
from components.problems import Problem
from components.scratch_paths import without_scratch
from pnp.web.editor.advice import worded
from pnp.web.editor.live.game import LiveGame
from pnp.web.editor.live.shown import ShownCard
from pnp.web.editor.workspace import Workspace

Json = dict[str, object]


def game_state(workspace: Workspace, live: LiveGame, lang: Lang) -> Json:
    """`lang` is the page's language. The cards' own is `live.lang`."""
    game = live.drawer.game if live.drawer else None
    variants = game.manifest.variants if game else {}
    state: Json = {
        "version": live.version,
        "stamp": live.stamp,
        "checking": live.is_checking,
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
        "cards": [_card(card, live.lang) for card in live.cards.values()],
        "problems": _problems(workspace, live, lang),
        "files": {},
        "undo": None,
        "redo": None,
    }
    if not workspace.read_only:
        undo, redo, *_ = workspace.journal.history
        state["files"] = workspace.versions(live)
        state["undo"] = undo[-1].label if undo else None
        state["redo"] = redo[-1].label if redo else None
    return state


def _deck(deck: Deck, lang: Lang) -> Json:
    return {
        "id": deck.id,
        "name": deck.name.of(lang),
        "kind": deck.entry.kind,
        "size": deck.size,
        "count": deck.count,
        "table": deck.entry.table,
    }


def _card(drawn: ShownCard, lang: Lang) -> Json:
    card = drawn.card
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


def _problems(workspace: Workspace, live: LiveGame, lang: Lang) -> list[Json]:
    cards = live.problems
    errors_first = sorted(cards, key=lambda problem: problem.severity != "error")
    return [problem_json(each, workspace.folder, lang, cards[each]) for each in errors_first]


def problem_json(problem: Problem, folder: Path | None, lang: Lang, cards: list[str]) -> Json:
    path = Path(problem.place.file).absolute()
    name = Path(problem.place.file).name
    if name and folder and path.is_relative_to(folder):
        name = path.relative_to(folder).as_posix()
    message, fix, page = worded(problem, lang)
    return {
        "code": problem.code,
        "severity": problem.severity,
        "message": message,
        "fix": fix,
        "page": page,
        "file": name,
        "line": problem.place.line,
        "key": "" if problem.place.key.startswith("--") else problem.place.key,
        "value": without_scratch(problem.value),
        "cards": cards,
    }

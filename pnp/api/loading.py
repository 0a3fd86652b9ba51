"""The `pnp.load` and `pnp.drafts` functions."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Literal

from components.drafts.history import history_of
from components.drafts.printings import last_printed
from components.language import Lang
from components.loading.languages import untranslated_fields
from components.loading.links import fetched
from components.model.source import Source
from pnp.api.arguments import Name, card_language, draft_number, named, table_options
from pnp.api.conversion import public_errors, public_problems
from pnp.api.results import Component, Draft, Game
from rules.game import Game as LoadedGame
from rules.loading import load_game


def load(
    game: Name,
    *,
    variant: str | None = None,
    encoding: str | None = None,
    delimiter: str | None = None,
    columns: Mapping[str, str] | None = None,
    header: bool | None = None,
    stubs: Literal["keep", "skip", "join"] | None = None,
    hide: str | Sequence[str] = (),
    sheets: str | Sequence[str] = (),
    draft: int | None = None,
    lang: str = "en",
) -> Game:
    """Read a bundled game by its id, a game folder, or a single table of cards."""
    lang = card_language(lang)
    table = table_options(columns, header, hide, sheets, stubs)
    with public_errors(lang):
        source, _ = fetched(Source(named(game), encoding, delimiter, variant, table=table))
        return _game(load_game(source._replace(draft=draft_number("draft", draft))), lang)


def drafts(game: Name, *, lang: str = "en") -> tuple[Draft, ...]:
    """List a game's kept drafts, oldest first. Today's files need not be readable."""
    lang = card_language(lang)
    with public_errors(lang):
        history = history_of(fetched(Source(named(game)))[0])
        printed = last_printed(history)
        kept = list(history.newest_first())
    return tuple(
        Draft(
            number=draft.number,
            date=draft.date,
            label=draft.label.of(lang),
            note=draft.note,
            printed_last=draft.number == printed,
        )
        for draft in reversed(kept)
    )


def _game(loaded: LoadedGame, lang: Lang) -> Game:
    components = (
        Component(
            id=card.id,
            deck=card.deck,
            count=card.count,
            supplied=card.supplied,
            fields={name: card.text(name).of(lang) for name in card.fields},
        )
        for card in loaded.cards()
    )
    warnings = [*loaded.warnings, *islice(untranslated_fields(loaded, lang), 1)]
    return Game(
        id=loaded.id,
        title=loaded.title.of(lang),
        players=tuple(loaded.manifest.players),
        variant=loaded.variant,
        variants=tuple(loaded.manifest.variants),
        components=tuple(components),
        problems=public_problems(warnings, lang),
    )

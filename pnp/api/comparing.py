"""The `pnp.diff` function."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal, get_args

from components.loading.links import fetched
from components.model.game import json_value
from components.model.parts import LongText
from components.model.source import Source
from layout.sheets.paper import paper_size
from output.changes import model
from output.changes.compare import diff_game
from pnp.api.arguments import Name, card_language, folders, fonts, named, require, table_options
from pnp.api.conversion import public_errors, public_problems
from pnp.api.results import CardChange, Diff, FieldChange, GameChange


def diff(
    game: Name,
    before: int | None = None,
    after: int | None = None,
    *,
    variant: str | None = None,
    encoding: str | None = None,
    delimiter: str | None = None,
    columns: Mapping[str, str] | None = None,
    header: bool | None = None,
    stubs: Literal["keep", "skip", "join"] | None = None,
    hide: str | Sequence[str] = (),
    sheets: str | Sequence[str] = (),
    look: Literal["art", "text", "number"] | None = None,
    theme: Name | None = None,
    long_text: Literal["back", "card"] | None = None,
    art: Name | Sequence[Name] = (),
    placeholders: bool = False,
    font: Name | Sequence[Name] = (),
    html: bool = False,
    pdf: bool = False,
    paper: str = "a4",
    out: Name = "pnp-out",
    lang: str = "en",
) -> Diff:
    """Compare two drafts. `before` is the latest if it is left out, and `after` today's files."""
    lang = card_language(lang)
    if long_text is not None:
        require("long_text", long_text, get_args(LongText))
    table = table_options(columns, header, hide, sheets, stubs, look)
    with public_errors(lang):
        source = Source(named(game), encoding, delimiter, variant, fonts(font), placeholders, table)
        source = source._replace(art=folders(art), theme=named(theme or ""), long_text=long_text)
        size = paper_size(paper)
        found = diff_game(fetched(source)[0], before, after, lang)
        files = []
        if html or pdf:
            # The painter is slow to load, and most diffs draw nothing.
            from output.changes.writing import write_bulletin  # noqa: PLC0415

            files = write_bulletin(found, Path(out), html, size if pdf else None)
    return Diff(
        before=found.before.game.draft or 0,
        after=found.after.game.draft,
        kind=found.kind,
        cards=tuple(map(_card, found.cards)),
        others=tuple(map(_of_game, found.of_game)),
        files=tuple(files),
        problems=public_problems(found.warnings, lang),
    )


def _card(card: model.CardChange) -> CardChange:
    fields = (
        FieldChange(
            field=field.field,
            before=json_value(field.before) if card.before else None,
            after=json_value(field.after) if card.after else None,
            kind=field.kind,
        )
        for field in card.fields
    )
    return CardChange(
        id=card.latest.card.id,
        title=card.title,
        deck=card.latest.deck.id,
        change=card.change,
        kind=card.kind,
        fields=tuple(fields),
    )


def _of_game(change: model.GameChange) -> GameChange:
    return GameChange(
        area=change.area,
        subject=change.subject,
        before=json_value(change.before) if change.before else None,
        after=json_value(change.after) if change.after else None,
        kind=change.kind,
    )

"""The `pnp.publish` function."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal, get_args

from components.loading.links import fetched
from components.model.parts import LongText
from components.model.source import Source
from output.site.build import SiteOptions
from pnp.api.arguments import (
    Name,
    card_language,
    draft_number,
    folders,
    fonts,
    named,
    require,
    table_options,
)
from pnp.api.conversion import public_errors, public_problems
from pnp.api.results import Site
from pnp.publishing.publish import publish_game


def publish(
    game: Name,
    out: Name = "pnp-out",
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
    draft: int | None = None,
    note: str | None = None,
    since: int | Sequence[int] = (),
    one_language: bool = False,
    lang: str = "en",
) -> Site:
    """Write a game's website into the folder `out`, as a folder and as a zip."""
    lang = card_language(lang)
    if long_text is not None:
        require("long_text", long_text, get_args(LongText))
    table = table_options(columns, header, hide, sheets, stubs, look)
    earlier = list(since) if isinstance(since, Sequence) else [since]
    for number in earlier:
        draft_number("since", number)
    options = SiteOptions(lang, one_language, earlier, None if note is None else str(note))
    with public_errors(lang):
        source = Source(named(game), encoding, delimiter, variant, fonts(font), placeholders, table)
        source = source._replace(art=folders(art), theme=named(theme or ""), settles=True)
        source = source._replace(long_text=long_text, draft=draft_number("draft", draft))
        site = publish_game(fetched(source)[0], Path(out), options)
    return Site(
        folder=site.folder,
        zip=site.zip,
        files=tuple(site.folder / name for name in site.sizes),
        languages=tuple(site.languages),
        draft=site.kept.draft.number,
        since=tuple(site.since),
        has_scorer=site.has_scorer,
        problems=public_problems(site.warnings, lang),
    )

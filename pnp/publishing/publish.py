"""Publish a game, for the command, the API and the editor alike."""

from collections.abc import Callable
from pathlib import Path

from components.language import Text
from components.messages import tr_n
from components.model.source import Source
from components.progress import Progress, unwatched
from output.site.build import BuiltSite, SiteOptions, build_site
from pnp.publishing.scorer import scorer_files
from pnp.worked_examples import worked_example
from rules.game import Game


def publish_game(
    source: Source,
    out: Path,
    options: SiteOptions,
    progress: Progress = unwatched,
    on_read: Callable[[Game], None] = lambda _: None,
) -> BuiltSite:
    return build_site(source, out, options, worked_example, scorer_files, progress, on_read)


def size_of(site: BuiltSite) -> Text:
    return tr_n(
        "{count} file, {size:.1f} MB",
        "{count} files, {size:.1f} MB",
        len(site.sizes),
        size=sum(site.sizes.values()) / 1e6,
    )

"""The `pnp publish` command."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import click

from components.language import Lang, Text
from components.messages import tr
from components.model.source import Source
from output.kit.wording import kept_as
from output.site.build import BuiltSite, SiteOptions
from output.site.news import naming
from pnp.cli.options.shared import card_lang_option, game_option, json_option, out_option
from pnp.cli.options.source import source_options
from pnp.cli.progress import progress_bar
from pnp.cli.reports.reading import reading_json, say_other_warnings, say_reading
from pnp.cli.terminal import reporting, say, say_json
from pnp.publishing.publish import publish_game, size_of


@click.command("publish")
@source_options(game_option, draft=True)
@out_option
@click.option(
    "--since",
    multiple=True,
    type=click.IntRange(1),
    metavar="N",
    help="A draft that players have; may be repeated. Its old cards and words are shown beside the new.",
)
@click.option("--one-language", is_flag=True, help="Publish only the language of --lang.")
@click.option("--note", metavar="TEXT", help="Note this on the draft. It is not published.")
@card_lang_option
@json_option
def command(
    *,
    source: Source,
    out: Path,
    since: tuple[int, ...],
    one_language: bool,
    note: str | None,
    lang: Lang,
    as_json: bool,
) -> None:
    """Write a game's website, with its rules, cards, downloads and scorer.

    It is a folder and a zip, for itch.io, GitHub Pages or any web space. Nothing is uploaded.

    \b
    Examples:
      pnp publish --game sotsugyo
      pnp publish --game my-game --since 3
      pnp publish --game cards.xlsx --theme storybook
    """
    options = SiteOptions(lang, one_language, since, note)
    with reporting(lang, as_json):
        on_read = partial(say_reading, lang=lang)
        site = publish_game(source, out, options, progress_bar(lang), on_read)
    say_other_warnings(site.warnings, lang)
    if as_json:
        say_json(_document(site, lang) | reading_json(site.game))
    else:
        for line in _summary(site, options):
            say(line.of(lang))


def _document(site: BuiltSite, lang: Lang) -> dict[str, object]:
    files = [{"path": str(site.folder / name), "bytes": size} for name, size in site.sizes.items()]
    return {
        "ok": True,
        "game": site.game.id,
        "variant": site.game.variant,
        "path": str(site.folder),
        "zip": str(site.zip),
        "languages": site.languages,
        "draft": site.kept.draft.number,
        "since": site.since,
        "scorer": site.has_scorer,
        "files": files,
        "problems": [problem.to_json(lang) for problem in site.warnings],
    }


def _summary(site: BuiltSite, options: SiteOptions) -> Iterator[Text]:
    yield tr(
        "Wrote {folder} and {zip}: {size}, in {languages}.",
        folder=site.folder,
        zip=site.zip,
        size=size_of(site),
        languages=", ".join(site.languages),
    )
    yield kept_as(site.kept)
    if site.since and not options.since:
        yield tr(
            "What's new shows nothing of earlier drafts. If they are no secret, add {options} to show their cards beside the new ones.",
            options=naming(site.since),
        )
    if not site.has_scorer:
        yield tr("pnp can't score this game yet, so the site has no scorer.")
    elif not site.game.manifest.feedback.to:
        yield tr(
            "The site doesn't say where testers should send their results. Tell them, or set `feedback.to` in game.yaml."
        )
    yield tr(
        "Look through {page}. Then upload the zip to itch.io, or the folder to any web space.",
        page=site.folder / "index.html",
    )

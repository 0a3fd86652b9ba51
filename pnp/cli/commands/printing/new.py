"""The `pnp new` command."""

from pathlib import Path

import click

from components.language import Lang, fold
from components.loading.games import bundled_ids, canonical_id, find_source
from components.loading.themes import theme_ids
from components.messages import tr
from components.model.source import Source, TableOptions
from components.problems import Problem
from output.new_game.starting_files import new_game
from output.new_game.theme_copy import copy_theme
from pnp.cli.options.completion import complete_game
from pnp.cli.options.shared import GAME_HELP, json_option, lang_option
from pnp.cli.options.source import long_text_option, source_options
from pnp.cli.reports.reading import say_other_warnings, say_reading
from pnp.cli.terminal import reporting, say, say_json

_from_option = click.option(
    "--from",
    "game",
    metavar="GAME",
    shell_complete=complete_game,
    help=f"What to start from: {GAME_HELP}",
)


@click.command("new")
@click.argument("folder", metavar="NAME", type=click.Path(path_type=Path))
@source_options(_from_option, variant=False, font=False)
@click.option("--theme", "theme_name", metavar="NAME|FOLDER", help="The theme to write out.")
@click.option("--from-theme", metavar="NAME|FOLDER", help="Copy this theme, and make no game.")
@long_text_option
@lang_option
@json_option
def command(
    folder: Path,
    source: Source | None,
    theme_name: str | None,
    from_theme: str | None,
    lang: Lang,
    as_json: bool,
) -> None:
    """Make a game folder: a small new game, a copy of one, or a table with its template.

    \b
    Examples:
      pnp new my-game
      pnp new draft-9 --from sotsugyo
      pnp new my-game --from cards.xlsx
      pnp new my-look --from-theme modern
    """
    if from_theme:
        if source or theme_name:
            raise click.UsageError("--from-theme makes no game, so it takes no --from or --theme.")
        _copy_theme(folder, from_theme, lang, as_json)
        return
    with reporting(lang, as_json):
        given = click.get_current_context().params
        if not source or (source.data is None and find_source(source).is_dir()):
            if given["encoding"] or given["delimiter"]:
                raise click.UsageError("--encoding and --delimiter go with --from TABLE.")
            if source and source.table != TableOptions():
                raise click.UsageError(
                    "--column, --no-header, --hide, --sheet, --stubs and --look need a table."
                )
            if source and (theme_name or source.long_text):
                raise click.UsageError(
                    "--theme and --long-text go with --from TABLE. Set them in the copy's game.yaml."
                )
        made = new_game(folder, source, lang, theme_name)
    if made.table:
        say_reading(made.table, lang)
    say_other_warnings(made.warnings, lang)
    if as_json:
        problems = [problem.to_json(lang) for problem in made.warnings]
        about = {"game": made.id, "folder": str(folder), "files": made.files}
        say_json({"ok": True, **about, "problems": problems})
        return
    path = f"./{folder}" if canonical_id(str(folder)) in bundled_ids() else str(folder)
    path = f'"{path}"' if " " in path else path
    summary = tr(
        "Made {folder}. Its decks are listed in game.yaml, and their look is in templates/.\nPrint it with: pnp build --game {path}",
        folder=folder,
        path=path,
    )
    say(summary.of(lang))


def _copy_theme(folder: Path, name: str, lang: Lang, as_json: bool) -> None:
    warnings: list[Problem] = []
    with reporting(lang, as_json):
        files = copy_theme(name, folder, warnings)
    say_other_warnings(warnings, lang)
    if as_json:
        problems = [problem.to_json(lang) for problem in warnings]
        say_json({"ok": True, "folder": str(folder), "files": files, "problems": problems})
        return
    path = f"./{folder}" if fold(str(folder)) in theme_ids() else str(folder)
    summary = tr(
        "Made {folder}. Its colours and fonts are in theme.yaml, and its cards in templates/.\nPrint with it by adding: --theme {path}",
        folder=folder,
        path=f'"{path}"' if " " in path else path,
    )
    say(summary.of(lang))

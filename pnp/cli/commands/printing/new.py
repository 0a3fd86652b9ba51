"""The `pnp new` command."""

from pathlib import Path

import click

from components.language import Lang
from components.loading.games import bundled_ids, canonical_id, find_source
from components.messages import tr
from components.model.source import Source, TableOptions
from output.new_game.starting_files import new_game
from pnp.cli.options.completion import complete_game
from pnp.cli.options.shared import GAME_HELP, json_option, lang_option
from pnp.cli.options.source import source_options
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
@lang_option
@json_option
def command(folder: Path, source: Source | None, lang: Lang, as_json: bool) -> None:
    """Make a game folder: a small new game, a copy of one, or a table with its template.

    \b
    Examples:
      pnp new my-game
      pnp new draft-9 --from sotsugyo
      pnp new my-game --from cards.xlsx
    """
    with reporting(lang, as_json):
        given = click.get_current_context().params
        if not source or (source.data is None and find_source(source).is_dir()):
            if given["encoding"] or given["delimiter"]:
                raise click.UsageError("--encoding and --delimiter go with --from TABLE.")
            if source and source.table != TableOptions():
                raise click.UsageError(
                    "--column, --no-header, --hide, --sheet, --stubs and --look need a table."
                )
        made = new_game(folder, source, lang)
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

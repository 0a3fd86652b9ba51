"""The `pnp new` command."""

from pathlib import Path

import click

from components.language import Lang, Text
from components.loading.games import bundled_ids, canonical_id, find_game
from components.model.source import Source
from components.new_game.starting_files import new_game
from pnp.cli.options.completion import complete_game
from pnp.cli.options.shared import GAME_HELP, json_option, lang_option
from pnp.cli.terminal import reporting, say, say_json, say_problems


@click.command("new")
@click.argument("folder", metavar="NAME", type=click.Path(path_type=Path))
@click.option(
    "--from",
    "origin",
    metavar="GAME",
    shell_complete=complete_game,
    help=f"What to start from: {GAME_HELP}",
)
@click.option("--encoding", metavar="NAME", help="A table's encoding, such as cp932 or cp1252.")
@click.option(
    "--delimiter",
    type=click.Choice(["comma", "semicolon", "tab"]),
    help="What parts a table's cells.",
)
@lang_option
@json_option
def command(
    folder: Path,
    origin: str | None,
    encoding: str | None,
    delimiter: str | None,
    lang: Lang,
    as_json: bool,
) -> None:
    """Make a game folder: a small new game, a copy of one, or a table with its template.

    \b
    Examples:
      pnp new my-game
      pnp new draft-9 --from sotsugyo
      pnp new my-game --from cards.xlsx
    """
    with reporting(lang, as_json):
        if (encoding or delimiter) and (origin is None or find_game(origin).is_dir()):
            raise click.UsageError("--encoding and --delimiter go with --from TABLE.")
        source = None if origin is None else Source(origin, encoding, delimiter)
        made = new_game(folder, source, lang)
    say_problems(made.warnings, lang)
    if as_json:
        problems = [problem.to_json(lang) for problem in made.warnings]
        about = {"game": made.id, "folder": str(folder), "files": made.files}
        say_json({"ok": True, **about, "problems": problems})
        return
    path = f"./{folder}" if canonical_id(str(folder)) in bundled_ids() else str(folder)
    path = f'"{path}"' if " " in path else path
    summary = Text(
        f"Made {folder}. Its decks are listed in game.yaml, and their look is in templates/.\n"
        f"Print it with: pnp build --game {path}",
        f"{folder} を作成しました。デッキは game.yaml、見た目は templates/ で編集できます。\n"
        f"PDF にするには: pnp build --game {path}",
    )
    say(summary.of(lang))

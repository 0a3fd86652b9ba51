"""The `pnp rulings` command."""

import click

from components.language import Lang
from components.messages import tr
from components.model.source import Source
from pnp.cli.options.shared import (
    draft_option,
    game_option,
    json_option,
    lang_option,
    variant_option,
)
from pnp.cli.terminal import reporting, say, say_json, table
from rules.loading import load_game

_HOW = tr(
    "* is in force. To play by another reading, write 'rulings: {id: reading}' in the tableau or in game.yaml, or give --ruling id=reading."
)
_NONE = tr("This game has no rulings.")


@click.command("rulings")
@game_option
@variant_option
@draft_option
@lang_option
@json_option
def command(game: str, variant: str | None, draft: int | None, lang: Lang, as_json: bool) -> None:
    """List the points that a game's rules leave open, and how each may be read.

    \b
    Example:
      pnp rulings --game rumble-seed
    """
    with reporting(lang, as_json):
        loaded = load_game(Source(game, variant=variant, draft=draft))
    if as_json:
        listed = [
            {
                "id": ruling.id,
                "question": ruling.question.of(lang),
                "default": ruling.default,
                "in_force": loaded.rulings[ruling.id],
                "readings": {name: text.of(lang) for name, text in ruling.readings.items()},
            }
            for ruling in loaded.open_points
        ]
        say_json(
            {"game": loaded.id, "variant": loaded.variant, "draft": loaded.draft, "rulings": listed}
        )
        return
    for ruling in loaded.open_points:
        say(f"{ruling.id}: {ruling.question.of(lang)}", bold=True)
        rows = [
            ("*" if name == loaded.rulings[ruling.id] else " ", name, text.of(lang))
            for name, text in ruling.readings.items()
        ]
        say("".join(f"  {line}\n" for line in table(rows)))
    say((_HOW if loaded.open_points else _NONE).of(lang))

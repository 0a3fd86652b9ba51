"""Options that several commands share."""

import locale
import os
import re
from pathlib import Path

import click

from components.language import Lang, fold
from components.language_tags import closest, meant_tag, parse_tag
from components.messages import MESSAGE_LANGS
from components.model.validation import Invalid, to_language
from pnp.cli.options.completion import complete_game, complete_language


def system_language() -> Lang:
    """Return the system's language if pnp speaks it, and otherwise English."""
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    # Most systems say "ja_JP.UTF-8", and Windows says "Japanese_Japan.932".
    name = re.split("[.@]", name)[0]
    tag = parse_tag(name) or meant_tag(name.partition("_")[0])
    return closest(tag or "en", MESSAGE_LANGS) or "en"


GAME_HELP = "sotsugyo, rumble-seed, a game folder, or a table of cards or its link."

lang_option = click.option(
    "--lang",
    type=click.Choice(MESSAGE_LANGS, case_sensitive=False),
    default=system_language,
    help="The language of the output.  [default: the system's, else en]",
)


def _card_language(_: click.Context, __: click.Parameter, typed: str) -> Lang:
    try:
        return to_language(typed)
    except Invalid as invalid:
        raise click.BadParameter(invalid.text.en) from None


card_lang_option = click.option(
    "--lang",
    metavar="CODE",
    default=system_language,
    callback=_card_language,
    shell_complete=complete_language,
    help="The language of the cards, such as en, ja, de or pt-BR. Messages follow it where they "
    f"can ({', '.join(MESSAGE_LANGS)}).  [default: the system's if it is one of those, else en]",
)


def _readings(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    pairs = [fold(item).replace(":", "=").partition("=") for item in given]
    if not all(ruling and reading for ruling, _, reading in pairs):
        raise click.BadParameter("write ID=READING, such as mana-ties=dense; see pnp rulings")
    return {ruling: reading for ruling, _, reading in pairs}


ruling_option = click.option(
    "--ruling",
    "rulings",
    multiple=True,
    metavar="ID=READING",
    callback=_readings,
    help="Play by another reading of a ruling; may be repeated. See pnp rulings.",
)
tableau_game_option = click.option(
    "--game",
    metavar="GAME",
    shell_complete=complete_game,
    help="A bundled id, or the folder of an edited game.  [default: the tableau's game]",
)
out_option = click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="pnp-out",
    show_default=True,
    metavar="DIR",
    help="Where the files go.",
)
variant_option = click.option(
    "--variant", metavar="NAME", help="One of the game's variants; see pnp list."
)
draft_option = click.option(
    "--draft",
    type=click.IntRange(1),
    metavar="N",
    help="Use this kept draft, and not today's files; see pnp drafts.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")
game_option = click.option(
    "--game", required=True, metavar="GAME", shell_complete=complete_game, help=GAME_HELP
)
any_game_option = click.option(
    "--game", metavar="GAME", shell_complete=complete_game, help=GAME_HELP
)


db_option = click.option(
    "--db",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="The playtest database.  [default: playtests.db in $PNP_HOME or pnp's data folder]",
)

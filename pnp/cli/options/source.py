"""The options that name a game and say how to read it, gathered into one `Source`."""

import sys
from collections.abc import Callable
from functools import partial, wraps
from pathlib import Path
from typing import Any, get_args

import click

from components.language import Lang
from components.loading.links import fetched
from components.model.parts import LongText, Look, Stubs
from components.model.source import Doubt, Source, TableOptions
from pnp.cli.options.shared import draft_option, variant_option
from pnp.cli.terminal import reporting, say

Command = Callable[..., None]
Option = Callable[[Command], Command]


def _columns(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> object:
    pairs = [item.replace("＝", "=").partition("=") for item in given]
    if not all(field.strip() and heading.strip() for field, _, heading in pairs):
        raise click.BadParameter("write FIELD=HEADING, such as count=Copies or title=B")
    return tuple((field.strip(), heading.strip()) for field, _, heading in pairs)


_TABLE_OPTIONS = (
    click.option("--encoding", metavar="NAME", help="A table's encoding, such as cp932 or cp1252."),
    click.option(
        "--delimiter",
        type=click.Choice(["comma", "semicolon", "tab"]),
        help="What parts a table's cells.",
    ),
    click.option(
        "--column",
        "columns",
        multiple=True,
        metavar="FIELD=HEADING",
        callback=_columns,
        help="Say what a table's column is, by its heading or letter: title, text, count, cost, "
        "stat, type, image and so on; may be repeated.",
    ),
    click.option(
        "--header/--no-header",
        default=None,
        help="The table's first row has the headings, or is a card.",
    ),
    click.option(
        "--stubs",
        type=click.Choice(get_args(Stubs)),
        help="Whether a table's nearly empty rows are cards, or more of the card above.",
    ),
    click.option(
        "--hide", multiple=True, metavar="HEADING", help="Leave a column off; may be repeated."
    ),
    click.option(
        "--sheet",
        "sheets",
        multiple=True,
        metavar="NAME",
        help="Read only this sheet of a workbook; may be repeated.",
    ),
    click.option(
        "--look",
        type=click.Choice(get_args(Look), case_sensitive=False),
        help="The design of a table's cards.  [default: whichever suits each deck]",
    ),
    click.option(
        "--art",
        multiple=True,
        metavar="FOLDER",
        type=click.Path(path_type=Path, readable=False),
        help="Also look for pictures and icons in this folder; may be repeated.",
    ),
    click.option("--placeholders", is_flag=True, help="Print a stand-in for a missing picture."),
)
_font_option = click.option(
    "--font",
    multiple=True,
    metavar="FILE|FAMILY",
    help="A font file or an installed family for all text; may be repeated.",
)
_theme_option = click.option(
    "--theme",
    metavar="NAME|FOLDER",
    help="The design of the cards, backs, box and rulebook; see pnp list --themes.",
)
long_text_option = click.option(
    "--long-text",
    type=click.Choice(get_args(LongText), case_sensitive=False),
    help="Continue a text that is too long on the card's back, or on a second card.",
)


def source_options(
    game_option: Option, variant: bool = True, font: bool = True, draft: bool = False
) -> Option:
    """Add `game_option` and the options for reading its game, passed on as one `source`.

    That is None if no game was named. A link is fetched here, once.
    """

    options = [game_option, *_TABLE_OPTIONS]
    options += [variant_option] if variant else []
    options += [draft_option] if draft else []
    options += [_font_option, _theme_option, long_text_option] if font else []

    def decorated(command: Command) -> Command:
        @wraps(command)
        def gathered(game: str | None, **given: Any) -> None:
            source = _take_source(game or "", given)
            if game is None:
                if source.table != TableOptions():
                    raise click.UsageError(
                        "--column, --no-header, --hide, --sheet, --stubs and --look need a table."
                    )
                if source.art:
                    raise click.UsageError("--art needs a table or a game folder.")
                command(source=None, **given)
                return
            with reporting(given["lang"], given.get("as_json", False)):
                source, notice = fetched(source)
            if notice:
                say(notice.of(given["lang"]), err=True)
            command(source=_with_questions(source, given), **given)

        result: Command = gathered
        for option in reversed(options):
            result = option(result)
        return result

    return decorated


def _with_questions(source: Source, given: dict[str, Any]) -> Source:
    """Let the reader ask about its doubts, if somebody is there to answer."""
    on_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))
    if on_terminal and not given.get("as_json"):
        return source._replace(ask=partial(_ask, lang=given["lang"]))
    return source


def _ask(doubt: Doubt, lang: Lang) -> TableOptions | None:
    # Most tables raise no question.
    from pnp.cli.prompts.doubts import ask  # noqa: PLC0415

    return ask(doubt, lang)


def _take_source(game: str, given: dict[str, Any]) -> Source:
    take = given.pop
    table = TableOptions(
        take("columns"), take("header"), take("hide"), take("sheets"), take("look"), take("stubs")
    )
    reading = (take("encoding"), take("delimiter"), take("variant", None), take("font", ()))
    source = Source(game, *reading, take("placeholders"), table, art=take("art"), settles=True)
    return source._replace(
        theme=take("theme", None), long_text=take("long_text", None), draft=take("draft", None)
    )

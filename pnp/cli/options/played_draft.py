"""The option that names the draft that was played."""

import click

from checker.played import DraftName, parse_draft_name


def read_draft_name(_: click.Context, __: click.Parameter, typed: str | None) -> DraftName | None:
    if typed is None:
        return None
    if (name := parse_draft_name(typed)) is None:
        raise click.BadParameter(f"{typed!r} is not a draft's number or 'today'; see pnp drafts.")
    return name


played_draft_option = click.option(
    "--draft",
    metavar="N|today",
    callback=read_draft_name,
    help="The draft that was played, or today's files.  [default: the tableau's, else the last printed]",
)

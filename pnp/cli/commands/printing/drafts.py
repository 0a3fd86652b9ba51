"""The `pnp drafts` command and its subcommands."""

import sys
from pathlib import Path

import click

from components.drafts.history import history_of
from components.drafts.listing import list_drafts, others_with_drafts
from components.drafts.pruning import Pruning, plan_pruning, prune
from components.drafts.restoring import restore
from components.files.own_names import OUTPUT_FOLDER
from components.language import Lang
from components.loading.links import fetched
from components.messages import tr, tr_n
from components.model.source import Source
from components.problems import FileError, Problem
from pnp.cli.data_folder import existing_database
from pnp.cli.options.shared import any_game_option, db_option, game_option, json_option, lang_option
from pnp.cli.prompts.console import Console
from pnp.cli.reports import drafts as report
from pnp.cli.terminal import reporting, say, say_json
from rules.loading import load_game

_UNCONFIRMED = Problem(
    "unconfirmed",
    tr("Nothing was removed, since there is nobody here to ask."),
    tr("Add --yes to remove them."),
)


@click.group("drafts", invoke_without_command=True, subcommand_metavar="[COMMAND] [ARGS]...")
@any_game_option
@lang_option
@json_option
@click.pass_context
def command(context: click.Context, game: str | None, lang: Lang, as_json: bool) -> None:
    """List a game's kept drafts, restore one as a copy, or remove old ones.

    \b
    Examples:
      pnp drafts --game cards.xlsx
      pnp drafts restore 2 second-try --game cards.xlsx
      pnp drafts prune --keep 5 --game cards.xlsx
    """
    if context.invoked_subcommand:  # its options may stand before its name as well
        given = {"lang": lang, "as_json": as_json} | ({"game": game} if game else {})
        context.default_map = {context.invoked_subcommand: given}
        return
    if game is None:
        raise click.UsageError("Missing option '--game'.")
    with reporting(lang, as_json):
        source = _source(game)
        listing = list_drafts(source, load_game)
    if as_json:
        say_json(report.listing_json(listing, lang))
    elif listing.drafts or listing.unreadable:
        report.say_listing(listing, lang)
    else:
        say(report.no_drafts(others_with_drafts(source)).of(lang))


def _source(game: str) -> Source:
    return fetched(Source(game))[0]


@command.command()
@click.argument("number", type=int)
@click.argument("text")
@game_option
@lang_option
@json_option
def note(number: int, text: str, game: str, lang: Lang, as_json: bool) -> None:
    """Say what a draft was for. An empty text removes its note.

    \b
    Example:
      pnp drafts note 2 "cheaper ships" --game cards.xlsx
    """
    with reporting(lang, as_json):
        history = history_of(_source(game))
        draft = history.draft(number)
        history.write(draft._replace(note=text))
    if as_json:
        say_json({"ok": True, "number": number, "note": text, "earlier_note": draft.note})
        return
    said = tr("Draft {number} has no note now.", number=number)
    if text:
        said = tr("Draft {number} has the note: {note}", number=number, note=text)
    say(said.of(lang))
    if draft.note and draft.note != text:
        say(tr("It was: {note}", note=draft.note).of(lang))


@command.command("restore")
@click.argument("number", type=int)
@click.argument("folder", type=click.Path(path_type=Path, readable=False))
@game_option
@lang_option
@json_option
def restore_(number: int, folder: Path, game: str, lang: Lang, as_json: bool) -> None:
    """Copy a draft's files into a new folder. Today's files stay as they are.

    \b
    Example:
      pnp drafts restore 2 second-try --game cards.xlsx
    """
    with reporting(lang, as_json):
        draft, source = restore(_source(game), number, folder)
    # The copy has the game's id, so in the usual folder it would replace the game's own PDFs.
    build = report.build_arguments(source, folder / OUTPUT_FOLDER)
    if as_json:
        about = {"number": number, "folder": str(folder), "game": str(source.name)}
        say_json({"ok": True, **about, "build": build})
        return
    summary = tr(
        "Made {folder}, a copy of {draft}.\nPrint it with: {command}",
        folder=folder,
        draft=draft.name,
        command=report.as_typed(build),
    )
    say(summary.of(lang))


@command.command("prune")
@click.argument("numbers", type=int, nargs=-1)
@click.option(
    "--keep", type=click.IntRange(1), metavar="N", help="Remove all but the last N drafts."
)
@click.option("--force", is_flag=True, help="Remove even those that were played or last printed.")
@click.option("--yes", is_flag=True, help="Don't ask first.")
@game_option
@db_option
@lang_option
@json_option
def prune_(
    *,
    numbers: tuple[int, ...],
    keep: int | None,
    force: bool,
    yes: bool,
    game: str,
    db: Path | None,
    lang: Lang,
    as_json: bool,
) -> None:
    """Remove old drafts for good. The latest always stays.

    \b
    Examples:
      pnp drafts prune 1 2 --game cards.xlsx
      pnp drafts prune --keep 5 --game cards.xlsx
    """
    # The checker and the database are slow to load, and only pruning needs them.
    from playtest.drafts_in_use import why_needed  # noqa: PLC0415

    if bool(numbers) == (keep is not None):
        raise click.UsageError("Give the numbers of the drafts to remove, or else --keep N.")
    with reporting(lang, as_json):
        source = _source(game)
        history = history_of(source)
        plan = plan_pruning(
            history, numbers, keep, why_needed(existing_database(db), source), force
        )
        report.say_plan(plan, list_drafts(source, load_game), lang)
        if plan.going and not yes and not _confirmed(plan, lang, as_json):
            say(tr("Nothing was removed.").of(lang))
            sys.exit(1)
        freed = prune(history, plan)
    if as_json:
        spared = [{"number": n, "reason": why.of(lang)} for n, why in sorted(plan.spared.items())]
        say_json({"ok": True, "removed": plan.going, "spared": spared, "bytes": freed})
    else:
        say(report.pruned(plan, freed).of(lang))


def _confirmed(plan: Pruning, lang: Lang, as_json: bool) -> bool:
    if as_json or not all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr)):
        raise FileError(_UNCONFIRMED)
    question = tr_n(
        "Remove {count} draft, and free {size}?",
        "Remove {count} drafts, and free {size}?",
        len(plan.going),
        size=report.size_in_words(sum(plan.files.values())),
    )
    try:
        return Console(lang).confirm(question, default=False)
    except (EOFError, KeyboardInterrupt):
        say(err=True)
        return False

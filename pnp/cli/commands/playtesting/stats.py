"""The `pnp stats` command."""

from pathlib import Path

import click

from components.files.access import write_atomically
from components.files.outputs import STATISTICS_TITLE
from components.language import Lang
from components.messages import tr
from playtest.records.selection import select
from playtest.report.figures import Section
from playtest.report.page import page
from playtest.stats import balance, comparison, findings, opinions, people, progress
from playtest.stats.opinion_findings import opinions_section
from playtest.stats.people_findings import people_section
from playtest.stats.progress_findings import edits_and_cards, progress_section
from pnp.cli.data_folder import existing_database
from pnp.cli.options.record_filters import filter_options
from pnp.cli.options.shared import db_option, json_option, lang_option
from pnp.cli.reports.stats import say_sections
from pnp.cli.terminal import reporting, say, say_json
from pnp.played_drafts import PlayedDrafts


@click.command("stats")
@filter_options
@click.option(
    "--compare",
    nargs=2,
    metavar="DRAFT DRAFT",
    help="Show what changed from one draft to another, each named by number, label or fingerprint.",
)
@click.option("--all-cards", is_flag=True, help="Across drafts, list every card that was held.")
@click.option(
    "--html",
    type=click.Path(path_type=Path, dir_okay=False, readable=False),
    metavar="FILE",
    help="Also write the report as one web page, with charts.",
)
@db_option
@lang_option
@json_option
def command(
    game: str | None,
    players: int | None,
    variant: str | None,
    compare: tuple[str, str] | None,
    all_cards: bool,
    html: Path | None,
    db: Path | None,
    lang: Lang,
    as_json: bool,
) -> None:
    """Show win rates, score spreads and feedback from the saved games.

    \b
    Example:
      pnp stats --game rumble-seed --html stats.html
    """
    with reporting(lang, as_json):
        selected = select(existing_database(db), game, players, variant)
        records = [record for record in selected if not record.deleted]
        balances = balance.balances(records)
        tables = people.tables(records)
        drafts = PlayedDrafts(game, lang)
        heard = opinions.opinions(records, drafts.game_of)
        comparisons, moves = [], []
        if compare:
            comparisons = comparison.compare(records, compare, drafts.game_of, drafts.edits)
            sections = [_comparison_section(each, all_cards) for each in comparisons]
        else:
            moves = progress.progresses(records, drafts.game_of, drafts.edits)
            sections = [findings.balance_section(each) for each in balances]
            sections += [progress_section(each, all_cards) for each in moves]
            sections += map(people_section, tables)
        sections += map(opinions_section, heard)
        sections.append(findings.GUIDE if sections else Section(findings.NO_GAMES, ()))
        if html:
            text = page(STATISTICS_TITLE, sections, lang)
            write_atomically(html, text.encode(errors="replace"))
    if as_json:
        say_json(
            {
                "games": len(records),
                "groups": [each.to_json(lang) for each in balances],
                "comparisons": [each.to_json(lang) for each in comparisons],
                "across_drafts": [each.to_json(lang) for each in moves],
                "people": [each.to_json() for each in tables],
                "feedback": [each.to_json(lang) for each in heard],
            }
        )
    else:
        say_sections(sections, lang)
    if html:
        say(tr("Wrote {path}.", path=html).of(lang), err=True)


def _comparison_section(compared: comparison.Comparison, all_cards: bool) -> Section:
    own, more = findings.comparison_section(compared), edits_and_cards(compared.progress, all_cards)
    return own._replace(notes=own.notes + more.notes, charts=own.charts + more.charts)

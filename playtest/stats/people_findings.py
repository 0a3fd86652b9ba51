"""Turn each person's record into a report's section."""

from collections.abc import Iterator

from components.language import Text
from components.messages import SPACE, join, tr, tr_in
from playtest.report import charts
from playtest.report.charts import UNKNOWN, IntervalRow
from playtest.report.figures import Section, share_axis
from playtest.stats.findings import PERCENT, rate_row
from playtest.stats.people import Person, Table, perhaps_one_person

MOST_PEOPLE = 20


def people_section(table: Table, plainly: bool = False) -> Section:
    """With `plainly`, name no command."""
    shown = table.people[:MOST_PEOPLE]
    notes = list(_spellings(table, plainly))
    if len(table.people) > len(shown):
        most = tr(
            "These are the {shown} who played most, of {count} people.",
            shown=len(shown),
            count=len(table.people),
        )
        notes.append(most)
    headings = (
        *(tr("Name"), tr("Games"), tr("Mean score")),
        *(tr("Fair share"), tr("Wins"), tr_in("of wins", "Rate")),
    )
    rows = map(_row, shown)
    chart = charts.interval_chart(
        tr("Win rate by person"), headings, rows, PERCENT, axis=share_axis()
    )
    return Section(tr("{game}: each person's record", game=table.title), tuple(notes), (chart,))


def _row(person: Person) -> IntervalRow:
    score = UNKNOWN if person.mean_score is None else f"{person.mean_score:.1f}"
    cells = (person.name, str(len(person.played)), score, PERCENT.show(person.fair_share))
    return rate_row(cells, person.rate, person.verdict)


def _spellings(table: Table, plainly: bool) -> Iterator[Text]:
    for rarer, commoner in perhaps_one_person(table.people):
        doubt = tr("{one} and {other} may be one person.", one=rarer.name, other=commoner.name)
        how = tr("'pnp records rename' merges two spellings.")
        yield doubt if plainly else join((doubt, how), SPACE)

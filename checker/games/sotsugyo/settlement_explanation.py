"""Explain a settlement: where each figure comes from, and who has the merit."""

from collections.abc import Iterable, Iterator

from checker.games.sotsugyo.settlement import Alternative, Change, ColorSettlement, Verdict
from checker.games.sotsugyo.tableau import Correction, Tableau
from components.language import Text, same
from components.messages import SEMICOLON, join, tr
from rules.sotsugyo.box import Box, Break
from rules.wording import in_sentence

_FIGURES = {
    "total": tr("total"),
    "cutoff": tr("cutoff"),
    "may_score": tr("cards to turn"),
    "keep": tr("cards to keep"),
    "edge": tr("total for the merit"),
}


def numbers(values: Iterable[int]) -> str:
    return ", ".join(map(str, values)) or "-"


def color_in_sentence(box: Box, color: str) -> Text:
    return in_sentence(box.names.name("color", color))


def _source(source: Break | Correction) -> Text:
    if isinstance(source, Correction):
        return tr("Adjustment ({note})", note=source.note)
    if source.card.deck == "break-rule":
        return tr("Rule {key} ({name})", key=source.id, name=source.name)
    return tr("Skill {key} ({name})", key=source.id, name=source.name)


def _change(change: Change) -> Text:
    return tr(
        "{source}: {figure} {amount:+}",
        source=_source(change.source),
        figure=_FIGURES[change.figure],
        amount=change.amount,
    )


def working(box: Box, verdict: Verdict) -> Iterator[Text]:
    """Yield one line for the cards and the marker, then one for each effect and adjustment."""
    found = verdict.figures
    parts = [same(str(value)) for value in found.upright]
    if found.sideways:
        parts.append(tr("{count} for sideways cards", count=found.sideways))
    line = join(parts, " + ") if parts else tr("no cards")
    if found.marker:
        cutoff = box.settings.marker_cutoff
        marker = tr("marker: cutoff {cutoff}", cutoff=cutoff)
        line = join((line, marker), SEMICOLON)
    yield line
    yield from map(_change, found.changes)


def merit_reason(box: Box, tableau: Tableau, color: str, settled: ColorSettlement) -> Text:
    if not settled.tied or not any(verdict.figures.passed for verdict in settled.verdicts):
        return tr("No merit: nobody reaches their cutoff.")
    verdict = settled.verdicts[settled.tied[0]]
    who_leads = _who_leads(box, tableau, color, settled)
    if verdict.merit:
        return tr("Merit: {who_leads}.", who_leads=who_leads)
    if verdict.figures.passed:
        return tr("No merit: {who_leads}, but has no second upright card.", who_leads=who_leads)
    return tr("No merit: {who_leads}, but misses their cutoff.", who_leads=who_leads)


def _who_leads(box: Box, tableau: Tableau, color: str, settled: ColorSettlement) -> Text:
    leaders = [tableau.players[seat] for seat in settled.tied]
    name = leaders[0].name
    total = settled.verdicts[settled.tied[0]].figures.for_merit
    if len(leaders) == 1:
        if tableau.rulings["merit"] == "passed-only":
            return tr(
                "{name} has the highest total among those who passed, {total}",
                name=name,
                total=total,
            )
        return tr("{name} has the highest total, {total}", name=name, total=total)

    motivation = box.motivation[color]
    motivations = join(same(f"{player.name} {motivation[player.subject]}") for player in leaders)
    if settled.reversed_by:
        return tr(
            "{name} wins a tie at {total} with the lower motivation, by {rule} ({motivations})",
            name=name,
            total=total,
            rule=_source(settled.reversed_by),
            motivations=motivations,
        )
    return tr(
        "{name} wins a tie at {total} with the higher motivation ({motivations})",
        name=name,
        total=total,
        motivations=motivations,
    )


def describe_alternative(
    box: Box, tableau: Tableau, other: Alternative, plainly: bool = False
) -> Text:
    """With `plainly`, give the reading in words and not by its id."""

    def outcome(seat: int, color: str, verdict: Verdict) -> Text:
        return tr(
            "{name} would turn {turn} and keep {keep} in {color}",
            name=tableau.players[seat].name,
            turn=verdict.may_score,
            keep=len(verdict.keep),
            color=color_in_sentence(box, color),
        )

    changes = join((outcome(*change) for change in other.changed), SEMICOLON)
    if plainly:
        return tr(
            "{changes} if the rules were read like this. {reading}",
            changes=changes,
            reading=other.ruling.answered(other.reading),
        )
    reading = f"{other.ruling.id}: {other.reading}"
    return tr("Under {reading}, {changes}.", reading=reading, changes=changes)

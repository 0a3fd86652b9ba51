"""Print each map of a tableau as it was understood, so that a slip in typing it can be seen."""

from collections.abc import Iterator, Mapping
from typing import Any

from checker.report import Report
from components.language import Lang, Text, same
from components.messages import COLON, join
from pnp.cli.terminal import say
from rules.rulesets import holds_for


def say_maps(report: Report, lang: Lang) -> None:
    for heading, lines in _drawings(report, lang):
        say()
        say(" ".join(heading.of(lang).split()), bold=True)
        for line in lines:
            say(f"  {line}".rstrip())


def _drawings(report: Report, lang: Lang) -> Iterator[tuple[Text, list[str]]]:
    tableau: Mapping[str, Any] = report.tableau
    if not (report.scored_by and tableau):
        return
    holds = holds_for(report.scored_by, tableau)
    for hold in holds.table:
        if lines := hold.drawing(tableau.get(hold.key), lang):
            yield hold.label, lines
    for player in tableau.get("players", ()):
        for hold in holds.player:
            if lines := hold.drawing(player.get(hold.key), lang):
                yield join((same(player["name"]), hold.label), COLON), lines

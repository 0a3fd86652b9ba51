"""Report a settlement of Sotsugyo as a `YearEnd`."""

from collections.abc import Iterable, Iterator

from checker.games.sotsugyo import settlement as settling
from checker.games.sotsugyo.settlement_explanation import (
    color_in_sentence,
    describe_alternative,
    merit_reason,
    working,
)
from checker.games.sotsugyo.tableau import Tableau, to_data
from checker.year_end import OtherReading, OtherVerdict, Suit, SuitCard, Verdict, YearEnd
from components.language import Text
from components.messages import tr
from rules.sotsugyo.box import Box, Study


def year_end(box: Box, tableau: Tableau) -> YearEnd:
    settlement = settling.settle(box, tableau)
    alternatives = settling.alternatives(box, tableau)
    return YearEnd(
        game=box.game,
        year=tableau.year,
        players=tuple(player.name for player in tableau.players),
        suits=tuple(_suit(box, tableau, color, found) for color, found in settlement.items()),
        rulings=tableau.rulings,
        sensitive=tuple(_other_reading(box, tableau, other) for other in alternatives),
        notes=tuple(_missing_rules(box, tableau)),
        complete=not any(settling.unapplied(box, tableau)),
        following=to_data(box, _following(box, tableau, settlement)),
    )


def _suit(box: Box, tableau: Tableau, color: str, settled: settling.ColorSettlement) -> Suit:
    def cards(values: Iterable[int]) -> tuple[SuitCard, ...]:
        return tuple(SuitCard(Study(color, value).key, value) for value in values)

    verdicts = tuple(
        Verdict(
            player=player.name,
            total=verdict.figures.total,
            cutoff=verdict.figures.cutoff,
            passed=verdict.figures.passed,
            merit=verdict.merit,
            turn=cards(verdict.turn),
            keep=cards(verdict.keep),
            discard=cards(verdict.discard),
            already_turned=verdict.figures.sideways,
            working=tuple(working(box, verdict)),
        )
        for player, verdict in zip(tableau.players, settled.verdicts, strict=True)
    )
    name = box.names.name("color", color)
    return Suit(color, name, verdicts, merit_reason(box, tableau, color, settled))


def _other_reading(box: Box, tableau: Tableau, other: settling.Alternative) -> OtherReading:
    changes = tuple(
        OtherVerdict(tableau.players[seat].name, color, verdict.may_score, len(verdict.keep))
        for seat, color, verdict in other.changed
    )
    said = describe_alternative(box, tableau, other)
    plainly = describe_alternative(box, tableau, other, plainly=True)
    return OtherReading(other.ruling, other.reading, changes, said, plainly)


def _missing_rules(box: Box, tableau: Tableau) -> Iterator[Text]:
    """Yield a note for each colour that has a skill held but no rule listed.

    A skill always comes with its rule, so the tableau must have left the rule out.
    """
    with_skill: set[str] = set()
    for player in tableau.players:
        with_skill.update(box.skills[key].color for key in player.skills)
    with_rule = {box.rules[key].color for key in tableau.rules}
    for color in box.colors:
        if color in with_skill and color not in with_rule:
            yield tr(
                "A {color} skill is held, so that student has a rule, but 'rules' lists none. This settlement is without it.",
                color=color_in_sentence(box, color),
            )


def _following(box: Box, tableau: Tableau, settlement: settling.Settlement) -> Tableau:
    """Return the next year's tableau, or the final one. This year end is added to its `years`."""
    players = settling.after(box, tableau, settlement)
    earlier = (*tableau.earlier, tableau._replace(earlier=()))
    if tableau.year == box.settings.years:
        return Tableau(players, tableau.rulings, earlier=earlier)
    return Tableau(players, tableau.rulings, tableau.year + 1, tableau.rules, earlier)

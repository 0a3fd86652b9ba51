"""Explain Sotsugyo's final scores line by line."""

from collections.abc import Iterator

from checker.games.sotsugyo.scoring import Outcome, Tally, score
from checker.games.sotsugyo.settlement import Alternative, alternatives, unapplied
from checker.games.sotsugyo.settlement_explanation import describe_alternative
from checker.games.sotsugyo.tableau import Player, Tableau, by_color
from checker.games.sotsugyo.whole_game import year_ends
from checker.result import PlayerScore, Result, ScoreLine, TallyMistake
from components.language import Text, same
from components.messages import SPACE, join, tr, tr_n
from rules.sotsugyo.box import Box, Study

_NUMBERS = tr("add the cards' numbers instead of their hearts")
_NO_SKILLS = tr("forget the skills")
_BOTH = tr("add the cards' numbers instead of their hearts, and forget the skills")
_UPRIGHT = tr("count the upright cards too")
_WORTHLESS = tr("only sideways cards score")


def explain(box: Box, tableau: Tableau) -> Result:
    outcome = score(box, tableau)
    players = tuple(
        PlayerScore(
            player.name,
            player.subject,
            box.names.name("subject", player.subject),
            tuple(_lines(box, player)),
            player.claimed,
            _mistakes(box, player, tally),
        )
        for player, tally in zip(tableau.players, outcome.tallies, strict=True)
    )
    mattered = []
    for _, year_end in year_ends(tableau):
        mattered += [(year_end, other) for other in alternatives(box, year_end)]
    return Result(
        players,
        outcome.winner,
        tie_break=_tie_break(box, tableau, outcome),
        unit=same("SKP"),
        complete=not any(unapplied(box, tableau)),
        notes=tuple(_notes(box, tableau, mattered, plainly=False)),
        plain_notes=tuple(_notes(box, tableau, mattered, plainly=True)),
    )


def _notes(
    box: Box, tableau: Tableau, mattered: list[tuple[Tableau, Alternative]], plainly: bool
) -> Iterator[Text]:
    """Say which other readings would have changed a year end, and what the check proves."""
    for year_end, other in mattered:
        note = describe_alternative(box, year_end, other, plainly)
        yield tr("Year {year}. {note}", year=year_end.year, note=note)
    yield _proof(box, tableau, plainly)


def _proof(box: Box, tableau: Tableau, plainly: bool) -> Text:
    if len(tableau.earlier) == box.settings.years:
        return tr(
            "Every settlement was checked against the next. The year ends can't prove that each lesson was legal."
        )
    limit = tr(
        "A final tableau can be consistent with the box, but it can't prove that cutoffs were met: those cards were discarded."
    )
    if plainly:
        advice = tr("Record every year end to check that.")
    else:
        advice = tr("Record every year end under 'years' to check that.")
    return join((limit, advice), SPACE)


def _lines(box: Box, player: Player) -> Iterator[ScoreLine]:
    for color, values in by_color(box, player.scored).items():
        hearts = [box.skp[Study(color, value)] for value in values]
        numbers = join(same(str(value)) for value in values)
        label = join((box.names.name("color", color), numbers), " ")
        reason = tr("hearts: {hearts}", hearts=" + ".join(map(str, hearts)))
        yield ScoreLine(label, sum(hearts), reason)
    for key, skill in box.skills.items():
        for _ in range(player.skills.count(key)):
            reason = tr("{name}, worth {skp} SKP", name=skill.name, skp=skill.skp)
            yield ScoreLine(tr("Skill {key}", key=key), skill.skp, reason)
    yield from (adjustment.line for adjustment in player.adjustments)
    if player.upright:
        label = tr_n("{count} upright card", "{count} upright cards", len(player.upright))
        yield ScoreLine(label, 0, _WORTHLESS)
    if player.markers:
        label = tr_n("{count} marker", "{count} markers", len(player.markers))
        yield ScoreLine(label, 0, tr("markers are worth nothing"))


def _mistakes(box: Box, player: Player, tally: Tally) -> tuple[TallyMistake, ...]:
    numbers = sum(card.value for card in player.scored)
    return (
        TallyMistake(numbers + tally.skills, _NUMBERS),
        TallyMistake(tally.hearts, _NO_SKILLS),
        TallyMistake(numbers, _BOTH),
        TallyMistake(tally.score + sum(box.skp[card] for card in player.upright), _UPRIGHT),
    )


def _tie_break(box: Box, tableau: Tableau, outcome: Outcome) -> Text | None:
    if len(outcome.leaders) < 2:
        return None
    tied = [tableau.players[seat] for seat in outcome.leaders]
    tied.sort(key=lambda player: -box.subjects[player.subject])
    who = join(_with_subject(box, player) for player in tied)
    best = outcome.tallies[outcome.leaders[0]].score
    return tr(
        "Tied on {score}: {players}. The highest subject number wins.", score=best, players=who
    )


def _with_subject(box: Box, player: Player) -> Text:
    return tr(
        "{name} ({subject}, {number})",
        name=player.name,
        subject=box.names.name("subject", player.subject),
        number=box.subjects[player.subject],
    )

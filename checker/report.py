"""The report of a check: its result, how far that can be trusted, and its problems."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from checker.result import BLANK, PlayerScore, Result, TeamScore
from components.language import Lang, Text, same
from components.messages import AND, SPACE, fill, join, tr, tr_in
from components.numbers import plain
from components.problems import Problem, has_error
from rules.game import Game
from rules.rulings import Ruling

MISSING_NUMBER = "missing-number"
"""The code of a score that waits for a number to be entered."""
OPEN_CHOICE_CODES = ("by-order", "equal-choices", "unsettled-choices")
"""The codes of a score that waits for an `OpenChoice`."""

Standing = Literal["settled", "unverified", "incomplete", "unfinished", "impossible", "unread"]
"""How far the scores can be trusted.

`unverified` scores are the players' own totals. `incomplete` ones wait for something to be entered.
`unfinished` ones are right so far, in a match that is not over.
"""


class Sensitivity(NamedTuple):
    """Other readings of one or more rulings, under which somebody else wins."""

    readings: tuple[tuple[Ruling, str], ...]
    winners: tuple[str, ...]
    """Empty if nobody would win."""
    as_a_team: bool = False
    """Whether the winners are one team, and so share nothing."""

    @property
    def _is_shared(self) -> bool:
        return len(self.winners) > 1 and not self.as_a_team

    @property
    def said(self) -> Text:
        readings = join(
            (same(f"{point.id}: {key}") for point, key in self.readings),
            tr_in("between ids", "{first} and {second}"),
        )
        several = len(self.readings) > 1
        shared = self._is_shared
        if several and shared:
            sentence = tr("Under {readings} together, {winners} would share the win. ({meaning})")
        elif several:
            sentence = tr("Under {readings} together, {winners} would win. ({meaning})")
        elif shared:
            sentence = tr("Under {readings}, {winners} would share the win. ({meaning})")
        else:
            sentence = tr("Under {readings}, {winners} would win. ({meaning})")
        meaning = join((point.readings[key] for point, key in self.readings), SPACE)
        winners = join(map(same, self.winners), AND) if self.winners else tr("no one")
        return fill(sentence, readings=readings, winners=winners, meaning=meaning)

    @property
    def plainly(self) -> Text:
        """The same without ids, for players."""
        if not self.winners:
            sentence = tr("Nobody would win if the rules were read like this. {reading}")
        elif self._is_shared:
            sentence = tr(
                "{winners} would share the win if the rules were read like this. {reading}"
            )
        else:
            sentence = tr("{winners} would win if the rules were read like this. {reading}")
        answers = (point.answered(key) for point, key in self.readings)
        winners = join(map(same, self.winners), AND)
        return fill(sentence, winners=winners, reading=join(answers, SPACE))

    def to_json(self) -> dict[str, object]:
        winners = list(self.winners)
        winner = winners[0] if len(winners) == 1 else None
        if len(self.readings) > 1:
            chosen = {point.id: key for point, key in self.readings}
            return {"rulings": chosen, "winner": winner, "winners": winners}
        point, reading = self.readings[0]
        found: dict[str, object] = {"ruling": point.id, "reading": reading, "winner": winner}
        if winner is None:
            found["winners"] = winners
        return found


@dataclass(frozen=True)
class Report:
    problems: tuple[Problem, ...]
    game: str | None = None
    title: Text = BLANK
    result: Result = Result()  # noqa: RUF009
    standing: Standing = "unread"
    scored_by: Game | None = None
    """The game that the tableau was scored by."""
    tableau: Mapping[str, object] = field(default_factory=dict)
    """The parsed tableau, as plain data that can be checked again."""
    variant: str | None = None
    rulings: Mapping[str, str] = field(default_factory=dict)
    """The reading in force for every ruling that arises in the variant."""
    sensitive: tuple[Sensitivity, ...] = ()

    @property
    def ok(self) -> bool:
        return not has_error(self.problems)

    @property
    def players(self) -> tuple[PlayerScore, ...]:
        return self.result.players

    @property
    def winner(self) -> PlayerScore | None:
        """The winner by the cards as entered. `standing` says whether that is final."""
        return None if self.result.winner is None else self.players[self.result.winner]

    @property
    def winners(self) -> tuple[PlayerScore, ...]:
        return tuple(self.players[seat] for seat in self.result.winners)

    @property
    def outcome(self) -> object:
        """What must be the same under two drafts, if it is not to matter which was played."""
        return self.standing, [player.score for player in self.players], self.result.winners

    def to_json(self, lang: Lang) -> dict[str, object]:
        tie_break = self.result.tie_break
        return {
            "game": self.game,
            "variant": self.variant,
            "ok": self.ok,
            "standing": self.standing,
            "winner": self.winner.name if self.winner else None,
            "winners": [player.name for player in self.winners],
            "tie_break": tie_break.of(lang) if tie_break else None,
            **self._how_it_ended(lang),
            "players": [self._player_json(seat, lang) for seat in range(len(self.players))],
            "problems": [problem.to_json(lang) for problem in self.problems],
            "sensitive": [one.to_json() for one in self.sensitive if len(one.readings) == 1],
            "sensitive_together": [s.to_json() for s in self.sensitive if len(s.readings) > 1],
            "rulings": dict(self.rulings),
            "notes": [note.of(lang) for note in self.result.notes],
        }

    def _how_it_ended(self, lang: Lang) -> dict[str, object]:
        """Return the keys that only some kinds of game have."""
        result = self.result
        found: dict[str, object] = {}
        if result.together or result.outcome:
            found["outcome"] = result.outcome
        if result.grade:
            found["grade"] = result.grade.of(lang)
        if result.teams and not result.together:
            found["teams"] = [self._team_json(team, lang) for team in result.teams]
        if result.out:
            found["out"] = [self.players[seat].name for seat in result.out]
        if result.reasons:
            found["reasons"] = [reason.of(lang) for reason in result.reasons]
        if result.match:
            found["match"] = {"rounds": len(result.match.totals), "over": result.match.over}
        return found

    def _team_json(self, team: TeamScore, lang: Lang) -> dict[str, object]:
        return {
            "name": team.name.of(lang),
            "players": [self.players[seat].name for seat in team.seats],
            "score": plain(self.players[team.seats[0]].score),
            "won": team in self.result.winning_teams,
        }

    def _player_json(self, seat: int, lang: Lang) -> dict[str, object]:
        player = self.players[seat]
        found = player.to_json(lang)
        if player.grade:
            found["grade"] = player.grade.of(lang)
        if self.result.match:
            found["running"] = [plain(totals[seat]) for totals in self.result.match.totals]
        return found

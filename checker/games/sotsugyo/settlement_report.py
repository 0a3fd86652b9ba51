"""Read and settle a year end's document, and report the result, reasons and problems."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from checker.check import read, standing_of
from checker.games.sotsugyo.settlement import (
    Alternative,
    Settlement,
    Verdict,
    after,
    alternatives,
    settle,
    unapplied,
)
from checker.games.sotsugyo.settlement_explanation import (
    describe_alternative,
    merit_reason,
    working,
)
from checker.games.sotsugyo.tableau import Tableau, to_data
from checker.report import Standing
from components.files.yaml_reader import Document
from components.language import Lang, Text
from components.problems import InputError, Problem, has_error
from rules.game import Game
from rules.rulings import Rulings
from rules.sotsugyo.box import Box


class Settled(NamedTuple):
    box: Box
    tableau: Tableau
    settlement: Settlement
    alternatives: tuple[Alternative, ...]

    def merit(self, color: str) -> Text:
        return merit_reason(self.box, self.tableau, color, self.settlement[color])

    def notes(self) -> Iterator[Text]:
        """Yield a note for each colour that has a skill held but no rule listed.

        A skill always comes with its rule, so the tableau must have left the rule out.
        """
        box, tableau = self.box, self.tableau
        broken = {box.skills[key].color for player in tableau.players for key in player.skills}
        ruled = {box.rules[key].color for key in tableau.rules}
        for color in (color for color in box.colors if color in broken - ruled):
            name = box.names.name("color", color)
            yield Text(
                f"A {name.of('en').lower()} skill is held, so that student has a rule, but 'rules' lists none. "
                "This settlement is without it.",
                f"{name.of('ja')}のスキルがあるので追加ルールもあるはずですが、rules にないため適用していません。",
            )

    def following(self) -> dict[str, object]:
        """Return the next tableau, supposing that everyone turns and keeps the suggested cards.

        This year end is added to its `years`.
        """
        box, tableau = self.box, self.tableau
        year = (tableau.year + 1) % (box.settings.years + 1)
        earlier = (*tableau.earlier, tableau._replace(earlier=()))
        players = after(box, tableau, self.settlement)
        return to_data(
            box, Tableau(players, tableau.rulings, year, tableau.rules if year else (), earlier)
        )

    def to_json(self, lang: Lang) -> dict[str, object]:
        box, tableau = self.box, self.tableau
        players = [
            {
                "name": player.name,
                "colors": {
                    color: _verdict_json(box, color_settlement.verdicts[seat], lang)
                    for color, color_settlement in self.settlement.items()
                },
            }
            for seat, player in enumerate(tableau.players)
        ]
        merits = {
            color: {
                "player": next(
                    (
                        p.name
                        for p, v in zip(tableau.players, color_settlement.verdicts, strict=True)
                        if v.merit
                    ),
                    None,
                ),
                "reason": self.merit(color).of(lang),
            }
            for color, color_settlement in self.settlement.items()
        }
        return {
            "game": box.game.id,
            "year": tableau.year,
            "players": players,
            "merits": merits,
            "sensitive": [self._alternative_json(other, lang) for other in self.alternatives],
            "rulings": dict(tableau.rulings),
            "notes": [note.of(lang) for note in self.notes()],
        }

    def _alternative_json(self, other: Alternative, lang: Lang) -> dict[str, object]:
        changes = [
            {
                "player": self.tableau.players[seat].name,
                "color": color,
                "may_score": v.may_score,
                "may_keep": len(v.keep),
            }
            for seat, color, v in other.changed
        ]
        message = describe_alternative(self.box, self.tableau, other).of(lang)
        return {
            "ruling": other.ruling.id,
            "reading": other.reading,
            "changes": changes,
            "message": message,
        }


def _verdict_json(box: Box, verdict: Verdict, lang: Lang) -> dict[str, object]:
    return {
        "total": verdict.figures.total,
        "cutoff": verdict.figures.cutoff,
        "may_score": verdict.may_score,
        "may_keep": len(verdict.keep),
        "passed": verdict.figures.passed,
        "merit": verdict.merit,
        "turn": verdict.turn,
        "keep": verdict.keep,
        "discard": verdict.discard,
        "lines": [line.of(lang) for line in working(box, verdict)],
    }


@dataclass(frozen=True)
class YearReport:
    problems: tuple[Problem, ...]
    settled: Settled | None = None
    standing: Standing = "unread"

    @property
    def ok(self) -> bool:
        return not has_error(self.problems)

    def to_json(self, lang: Lang) -> dict[str, object]:
        blank: dict[str, object] = {
            "game": None,
            "year": None,
            "players": [],
            "merits": {},
            "sensitive": [],
            "rulings": {},
            "notes": [],
        }
        found = self.settled.to_json(lang) if self.settled else blank
        problems = [problem.to_json(lang) for problem in self.problems]
        return {"ok": self.ok, "standing": self.standing, **found, "problems": problems}


def settle_year(
    document: Document, game: Game | None = None, rulings: Rulings | None = None
) -> YearReport:
    try:
        _, box, tableau, readable, illegal, problems = read(document, game, rulings, year_end=True)
    except InputError as error:
        return YearReport(error.problems)
    if not readable:
        return YearReport(problems)
    settled = Settled(box, tableau, settle(box, tableau), tuple(alternatives(box, tableau)))
    return YearReport(problems, settled, standing_of(illegal, not any(unapplied(box, tableau))))

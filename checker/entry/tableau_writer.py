"""Write an entered tableau as YAML or JSON, or a blank one with comments."""

import json
import re
from collections.abc import Iterator
from typing import Any

from checker.entry.card_titles import titles_in
from checker.entry.progress import has_teams
from checker.entry.questions import asked
from checker.played import naming
from components.language import Lang, Text, same, width
from components.messages import AND, MESSAGE_LANGS, SEMICOLON, join, tr
from rules.game import Game
from rules.holds import CLAIM, Hold, Holds
from rules.rulesets import holds_of, ruleset_of

_PLAIN = re.compile(r"[^\W\d_ー][\w-]*")
_RESERVED = {"null", "true", "false", "yes", "no", "on", "off", "y", "n"}
_COMMENT_COLUMN = 20
_USUAL_ROUNDS = 10


def as_yaml(data: dict[str, Any]) -> str:
    lines = [f"{key}: {_flow(value)}" for key, value in data.items() if key != "players"]
    lines.append("players:")
    for player in data["players"]:
        for index, (key, value) in enumerate(player.items()):
            lines.append(f"  {' ' if index else '-'} {key}: {_flow(value)}")
    return "\n".join(lines) + "\n"


def as_json(data: dict[str, Any]) -> str:
    return json.dumps(data, ensure_ascii=False, indent=2) + "\n"


def _flow(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_flow(k)}: {_flow(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_flow, value))}]"
    if isinstance(value, str) and _PLAIN.fullmatch(value) and value.lower() not in _RESERVED:
        return value
    quoted = json.dumps(value, ensure_ascii=False)
    return re.sub("[\u2028\u2029\ufeff\ufffe\uffff]", lambda m: f"\\u{ord(m[0]):04x}", quoted)


def blank(game: Game, players: int, year: int | None, lang: Lang, rounds: int = 0) -> str:
    """Return a blank tableau in YAML, for the end of `year` or else for the end of the game.

    A match gets keys for so many `rounds`.
    """
    holds = _with_rounds(game, players, rounds) if not year else holds_of(game, players, True)
    command = f"pnp {'settle' if year else 'check'} FILE"
    if not ruleset_of(game).bundled:
        command += " --game GAME"
    opening = join(
        (
            tr("Fill this in, then run: {command}", command=command),
            *_about_blanks(holds),
            *_about_teams(holds),
        ),
        "\n",
    )
    lines = [f"# {line}" for line in f"{game.full_title.of(lang)}\n{opening.of(lang)}".splitlines()]
    lines.append(f"game: {_flow(game.id)}")
    lines += [f"{key}: {number}" for key, number in naming(game.draft, game).items()]
    if game.variant:
        lines.append(f"variant: {_flow(game.variant)}")
    for question in holds.table:
        value = f" {year}" if year and question.key == "year" else ""
        lines.append(_explained(f"{question.key}:{value}", question, game, lang))
    rulings = tr("{id: reading}; 'pnp rulings' lists them")
    order = tr("in turn order, the start player first")
    if game.known_points:
        lines.append(_commented("rulings:", rulings.of(lang)))
    lines.append(_commented("players:", order.of(lang)))
    for seat in range(players):
        questions = [
            q for q in asked(holds, "year" if year else "final") if holds.is_asked(q, seat)
        ]
        for index, question in enumerate(questions):
            line = f"  {' ' if index else '-'} {question.key}:"
            lines.append(line if seat else _explained(line, question, game, lang))
        if not seat:
            lines += [f"    # {line}" for line in _adjusting(year).of(lang).splitlines()]
        lines.append("")
    return "\n".join(lines).rstrip() + "\n"


def _with_rounds(game: Game, players: int, rounds: int) -> Holds:
    holds = holds_of(game, players)
    if not rounds:
        rounds = holds.rounds if holds.rounds == holds.most_rounds else _USUAL_ROUNDS
    holds = holds_of(game, players, rounds=rounds) if holds.most_rounds else holds
    return holds._replace(every=[hold for hold in holds.every if hold.round <= rounds])


def _about_teams(holds: Holds) -> Iterator[Text]:
    if len(holds.teams) > 1:
        teams = (join((same(str(seat + 1)) for seat in seats), AND) for seats in holds.teams)
        yield tr("The teams, by place in turn order: {teams}.", teams=join(teams, SEMICOLON))
    if any(hold.team for hold in holds.every) and not holds.teams:
        yield tr("Enter what a team has under one of its players only.")


def _about_blanks(holds: Holds) -> Iterator[Text]:
    if any(hold.blank_is_missing and hold.default is None for hold in holds.every):
        yield tr(
            "Give every number, even if it is 0. Leave empty whatever else a player has none of."
        )
    else:
        yield tr("Leave empty whatever a player has none of.")
    if any(hold.round for hold in holds.every):
        yield tr("If nobody got anything in the last round that was played, write none there.")
        yield tr("Leave the rounds that were not played empty.")
    if holds.rounds < holds.most_rounds:
        key = next(hold.key for hold in holds.every if hold.round == 1).removesuffix("-1")
        yield tr(
            "For more rounds, add keys such as {key}, or run pnp blank with --rounds N.",
            key=f"{key}-{holds.rounds + 1}",
        )


def _commented(line: str, comment: str) -> str:
    return f"{line}{' ' * max(_COMMENT_COLUMN - width(line), 1)}# {' '.join(comment.split())}"


def _explained(line: str, hold: Hold, game: Game, lang: Lang) -> str:
    """Later rounds are filled in as the first is."""
    if hold.round > 1:
        return line
    hint = tr("the team's own tally, if any") if hold is CLAIM and has_teams(game) else hold.hint
    label = tr("{label}, for the whole team", label=hold.label) if hold.team else hold.label
    return _commented(line, _with_choices(f"{label.of(lang)}: {hint.of(lang)}", hold, game, lang))


def _with_choices(said: str, hold: Hold, game: Game, lang: Lang) -> str:
    if hold.listed and hold.items:
        # Ids are English words as a rule, so other languages get the names.
        is_translated = lang != "en" and lang in MESSAGE_LANGS
        titles = titles_in({hold.key: list(hold.by_key)}, game, lang)
        names = (
            item.name.of(lang) if is_translated else titles.get(item.key, item.key)
            for item in hold.items
        )
        listed = ", ".join(names)
        said += f"; {listed}" if said.endswith(")") else f" ({listed})"
    return said


def _adjusting(year: int | None) -> Text:
    sample = "color: blue, total: 1, cutoff: -1, may_score: 1, keep: 1" if year else "points: 2"
    return tr(
        "For a house rule or a free-text effect:\nadjustments: [{{{sample}, note: why}}]",
        sample=sample,
    )

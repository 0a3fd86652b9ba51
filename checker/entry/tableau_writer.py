"""Write an entered tableau as YAML or JSON, or a blank one with comments."""

import json
import re
from collections.abc import Iterator
from typing import Any

from checker.entry.answers import asked
from checker.entry.card_titles import titles_in
from checker.played import naming
from components.language import Lang, Text, width
from components.messages import MESSAGE_LANGS, join, tr
from rules.game import Game
from rules.holds import Hold, Holds
from rules.rulesets import holds_of, ruleset_of

_PLAIN = re.compile(r"[^\W\d_ー][\w-]*")
_RESERVED = {"null", "true", "false", "yes", "no", "on", "off", "y", "n"}
_COMMENT_COLUMN = 20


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


def blank(game: Game, players: int, year: int | None, lang: Lang) -> str:
    """Return a blank tableau in YAML, for the end of `year` or else for the end of the game."""
    holds = holds_of(game, players, bool(year))
    command = f"pnp {'settle' if year else 'check'} FILE"
    if not ruleset_of(game).bundled:
        command += " --game GAME"
    opening = join(
        (tr("Fill this in, then run: {command}", command=command), *_about_blanks(holds)), "\n"
    )
    lines = [f"# {line}" for line in f"{game.full_title.of(lang)}\n{opening.of(lang)}".splitlines()]
    lines.append(f"game: {_flow(game.id)}")
    lines += [f"{key}: {number}" for key, number in naming(game.draft, game).items()]
    if game.variant:
        lines.append(f"variant: {_flow(game.variant)}")
    for question in holds.table:
        value = f" {year}" if year and question.key == "year" else ""
        lines.append(_commented(f"{question.key}:{value}", _help(question, game, lang)))
    rulings = tr("{id: reading}; 'pnp rulings' lists them")
    order = tr("in turn order, the start player first")
    if game.known_points:
        lines.append(_commented("rulings:", rulings.of(lang)))
    lines.append(_commented("players:", order.of(lang)))
    for seat in range(players):
        for index, question in enumerate(asked(holds, "year" if year else "final")):
            line = f"  {' ' if index else '-'} {question.key}:"
            lines.append(line if seat else _commented(line, _help(question, game, lang)))
        if not seat:
            lines += [f"    # {line}" for line in _adjusting(year).of(lang).splitlines()]
        lines.append("")
    return "\n".join(lines).rstrip() + "\n"


def _about_blanks(holds: Holds) -> Iterator[Text]:
    if any(hold.blank_is_missing and hold.default is None for hold in holds.every):
        yield tr(
            "Give every number, even if it is 0. Leave empty whatever else a player has none of."
        )
    else:
        yield tr("Leave empty whatever a player has none of.")
    if any(hold.round for hold in holds.every):
        yield tr("If nobody got anything in the last round that was played, write none there.")


def _commented(line: str, comment: str) -> str:
    return f"{line}{' ' * max(_COMMENT_COLUMN - width(line), 1)}# {' '.join(comment.split())}"


def _help(hold: Hold, game: Game, lang: Lang) -> str:
    said = f"{hold.label.of(lang)}: {hold.hint.of(lang)}"
    if hold.listed and hold.items:
        # Ids are English words as a rule, so other languages get the names.
        is_translated = lang != "en" and lang in MESSAGE_LANGS
        titles = titles_in({hold.key: list(hold.by_key)}, game, lang)
        names = (
            item.name.of(lang) if is_translated else titles.get(item.key, item.key)
            for item in hold.items
        )
        said += f" ({', '.join(names)})"
    return said


def _adjusting(year: int | None) -> Text:
    sample = "color: blue, total: 1, cutoff: -1, may_score: 1, keep: 1" if year else "points: 2"
    return tr(
        "For a house rule or a free-text effect:\nadjustments: [{{{sample}, note: why}}]",
        sample=sample,
    )

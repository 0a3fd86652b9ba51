"""Report the cards that `pnp scan` found, and write its tableau."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from checker.entry.tableau_writer import as_json, as_yaml
from checker.photos.assignment import Assigned
from checker.photos.sighting import Sighting
from checker.photos.tableau import Scanned
from components.language import Lang, Text
from components.messages import tr, tr_n
from components.problems import Problem, has_error
from pnp.cli.terminal import printable, say, table


def say_cards(
    seen: Sighting, names: Mapping[str, Text], assigned: Sequence[Assigned] | None, lang: Lang
) -> None:
    count, rows = len(seen.cards), []
    say(
        tr_n(
            "{name}: {count} card",
            "{name}: {count} cards",
            count,
            ja="{name}: {count}枚",
            name=seen.name,
        ).of(lang),
        bold=True,
    )
    for at, card in enumerate(seen.cards):
        name, lying = names[card.id].of(lang), tr("sideways", ja="横向き").of(lang) * card.turned
        rows.append([at + 1, card.id, name * (name != card.id), lying])
        if assigned:
            chosen = assigned[at].chosen
            rows[-1].append(
                (chosen.hold.label if chosen else tr("not counted", ja="数えない")).of(lang)
            )
    for line in table(rows, right=(0,)):
        say(f"  {line}")


def written(
    path: Path, scanned: Scanned, problems: Sequence[Problem], names: Mapping[str, Text], lang: Lang
) -> str:
    """Return the tableau's text. YAML has its warnings above it, and the names of its ids below."""
    if path.suffix.lower() == ".json":
        return as_json(scanned.data)

    def comments(lines: Sequence[str]) -> str:
        return "".join(f"# {' '.join(printable(line).split())}\n" for line in lines)

    keys = {each.chosen.item.key for photo in scanned.assigned for each in photo if each.chosen}
    legend = [f"{key}: {names[key].of(lang)}" for key in sorted(keys & names.keys())]
    body = as_yaml(scanned.data).replace(": null\n", ":\n")
    return comments([problem.describe(lang) for problem in problems]) + body + comments(legend)


def to_json(seen: Sequence[Sighting], problems: Sequence[Problem], lang: Lang) -> dict[str, object]:
    return {
        "ok": not has_error(problems),
        "photos": [
            {"file": each.name, "cards": [{"id": c.id, "turned": c.turned} for c in each.cards]}
            for each in seen
        ],
        "problems": [problem.to_json(lang) for problem in problems],
    }

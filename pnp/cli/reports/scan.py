"""Report the cards that `pnp scan` found, and write its tableau."""

from collections.abc import Container, Mapping, Sequence
from pathlib import Path

from checker.entry.card_titles import titles_in, with_titles
from checker.entry.tableau_writer import as_json, as_yaml
from checker.photos.assignment import Assigned
from checker.photos.sighting import Sighting
from checker.photos.tableau import Scanned
from components.language import Lang, Text
from components.messages import tr, tr_n
from components.problems import Problem, has_error
from pnp.cli.terminal import printable, say, table
from rules.game import Game


def say_cards(
    seen: Sighting,
    names: Mapping[str, Text],
    made_up: Container[str],
    assigned: Sequence[Assigned] | None,
    lang: Lang,
) -> None:
    heading = tr_n(
        "{photograph}: {count} card",
        "{photograph}: {count} cards",
        len(seen.cards),
        photograph=seen.name,
    )
    say(heading.of(lang), bold=True)
    rows = []
    for at, card in enumerate(seen.cards):
        name = names[card.id].of(lang)
        lying = tr("sideways").of(lang) if card.turned else ""
        called = (name, "") if card.id in made_up or name == card.id else (card.id, name)
        row = [at + 1, *called, lying]
        if assigned:
            chosen = assigned[at].chosen
            hold = chosen.hold.label if chosen else tr("not counted")
            row.append(hold.of(lang))
        rows.append(row)
    for line in table(rows, right=(0,)):
        say(f"  {line}")


def written(
    path: Path,
    game: Game,
    scanned: Scanned,
    problems: Sequence[Problem],
    names: Mapping[str, Text],
    lang: Lang,
) -> str:
    """Return the tableau's text. YAML has its warnings above it, and the names of its ids below."""
    if path.suffix.lower() == ".json":
        return as_json(scanned.data)

    def comments(lines: Sequence[str]) -> str:
        return "".join(f"# {' '.join(printable(line).split())}\n" for line in lines)

    keys: set[str] = set()
    for photo in scanned.assigned:
        keys.update(each.chosen.item.key for each in photo if each.chosen)
    titles = titles_in(scanned.data, game, lang)
    ids = sorted((keys & names.keys()) - titles.keys())
    legend = [f"{key}: {names[key].of(lang)}" for key in ids]
    body = as_yaml(with_titles(scanned.data, titles)).replace(": null\n", ":\n")
    return comments([problem.describe(lang) for problem in problems]) + body + comments(legend)


def to_json(seen: Sequence[Sighting], problems: Sequence[Problem], lang: Lang) -> dict[str, object]:
    return {
        "ok": not has_error(problems),
        "photos": [_photo_json(each) for each in seen],
        "problems": [problem.to_json(lang) for problem in problems],
    }


def _photo_json(seen: Sighting) -> dict[str, object]:
    cards = [{"id": card.id, "turned": card.turned} for card in seen.cards]
    return {"file": seen.name, "cards": cards}

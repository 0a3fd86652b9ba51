"""Make a tableau from the photographs of each player's cards."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from checker.photos import assignment
from checker.photos.assignment import Assigned, is_seen, labels
from checker.photos.sighting import Sighting
from checker.tableau.common_parts import VERSION
from checker.tableau.held_values import as_value
from components.messages import tr
from components.problems import Place, Problem
from rules.game import Game
from rules.holds import GAP, Hold


class Owner(NamedTuple):
    """Whose cards a photograph shows."""

    player: str
    """Blank for the table's."""
    hold: str = ""


class Scanned(NamedTuple):
    data: dict[str, Any]
    assigned: list[list[Assigned]]
    """For each photograph."""
    problems: list[Problem]


def scanned_tableau(
    game: Game, holds: Sequence[Hold], photos: Sequence[tuple[Sighting, Owner]]
) -> Scanned:
    every = [
        assignment.assign(seen, [h for h in holds if owner.player or h.shared], owner.hold)
        for seen, owner in photos
    ]
    problems = list(assignment.beyond_the_box(game, holds, [seen for seen, _ in photos]))
    for (seen, owner), assigned in zip(photos, every, strict=True):
        problems += assignment.lying_problems(seen.name, assigned, holds)
        problems += _unsure(seen.name, assigned) if not owner.hold else ()

    def values(player: str) -> Iterator[tuple[str, Any]]:
        own = [at for at, (_, owner) in enumerate(photos) if player in ("", owner.player)]
        place = Place(", ".join(photos[at][0].name for at in own) * bool(player), player=player)
        for hold in (hold for hold in holds if hold.shared != bool(player)):
            parts = [keys for at in own if (keys := assignment.keys_in(hold, every[at])) != []]
            keys = [key for part in parts for key in part or ()]
            if None in parts or (hold.shape == "grid" and parts[1:]):
                problems.append(assignment.no_grid(hold, place))
            elif hold.required and not keys and is_seen(hold) and hold.shape == "one":
                problems.append(_by_hand([hold], place))
            elif is_seen(hold):
                problems.extend(assignment.wrong_count(hold, len(keys) - keys.count(GAP), place))
            if hold.shape == "grid" and keys and not _spans(hold, keys):
                problems.append(_grid_edge(hold, place))
            if keys or hold.required or not is_seen(hold):
                yield hold.key, as_value(hold, keys) if keys else None

    names = dict.fromkeys(owner.player for _, owner in photos if owner.player)
    data = {
        "version": VERSION,
        "game": game.id,
        **({"variant": game.variant} if game.variant else {}),
    }
    data |= dict(values(""))
    data["players"] = [{"name": name, **dict(values(name))} for name in names]
    if unseen := [hold for hold in holds if not is_seen(hold)]:
        problems.append(_by_hand(unseen, Place()))
    return Scanned(data, every, problems)


def _unsure(name: str, assigned: Sequence[Assigned]) -> Iterator[Problem]:
    if rivals := assignment.rivals(assigned):
        first, others = rivals[0].label, labels(rivals[1:])
        message = tr(
            "These cards could be {first}, or else: {others}.",
            ja="これらのカードは、{first}とも{others}とも考えられます。",
            first=first,
            others=others,
        )
        example = f"--as NAME:{rivals[0].key}"
        fix = tr(
            "Say which, as in {example}.",
            ja="{example} のように指定してください。",
            example=example,
        )
        yield Problem("which-hold", message, fix, Place(name))


def _spans(grid: Hold, keys: Sequence[str]) -> bool:
    """Return whether cards that start in a grid's first row and column also reach its last."""
    cells = [divmod(at, grid.columns) for at, key in enumerate(keys) if key != GAP]
    last_row, last_column = max(row for row, _ in cells), max(column for _, column in cells)
    return last_row >= grid.rows - 1 and last_column == grid.columns - 1


def _grid_edge(grid: Hold, place: Place) -> Problem:
    message = tr(
        "{label}: the cards don't reach every side of the grid, and were put at its top left.",
        ja="{label}のカードが端まで並んでいないため、左上に寄せました。",
        label=grid.label,
    )
    fix = tr(
        "If the empty row or column is at the top or the left, add it to the tableau, with '-' for each place.",
        ja="空いた行や列が上か左にあるなら、1マスごとに「-」を記録に書き足してください。",
    )
    return Problem("grid-edge", message, fix, place, "warning")


def _by_hand(holds: Sequence[Hold], place: Place) -> Problem:
    listed, keys = labels(holds), ", ".join(hold.key for hold in holds)
    message = tr(
        "No photograph shows: {listed}.", ja="{listed}は写真から分かりません。", listed=listed
    )
    fix = tr("Fill in the tableau's: {keys}.", ja="記録の {keys} を手で書いてください。", keys=keys)
    return Problem("not-in-photo", message, fix, place, "warning")

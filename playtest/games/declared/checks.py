"""Keep a game in progress within the checks of its scoring."""

from checker.games.declared.legality import broken_checks
from components.problems import InputError
from playtest.games.declared.table import PlayArea
from playtest.games.declared.turns import Decision


def broken(table: PlayArea) -> set[tuple[int, int]]:
    """Return the index and the seat of each check that the table fails as it lies."""
    box, found = table.box, set()
    try:
        for check, seat in broken_checks(box, table.tableau()):
            if not check.warning:
                found.add((box.checks.index(check), seat.index))
    except InputError:
        found.add((-1, 0))
    return found


def within_checks(table: PlayArea, decision: Decision) -> Decision:
    """Leave out each choice that breaks a check, unless all do."""
    seat, phase, offered, actions, last = decision
    checked = any(phase.held.slot in check.fails.reads for check in table.box.checks)
    if not (checked and actions[1:]) or actions[0].verb == "draw":
        return decision
    own = table.things[seat][phase.hold]
    # A check that fails already may yet be mended, unless this is the last choice.
    excused = set() if last else broken(table)
    counts = []
    for verb, key in actions:
        kept = tuple(card for card in own if card is not offered[key])
        table.put(seat, phase, (*own, offered[key]) if verb == "take" else kept)
        counts.append(len(broken(table) - excused))
    table.put(seat, phase, own)
    allowed = [a for a, count in zip(actions, counts, strict=True) if count == min(counts)]
    return decision._replace(actions=allowed)

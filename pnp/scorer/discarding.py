"""The calls that throw taps away. None does so to another phone's without a question."""

from playtest.scorer import entered_games
from playtest.scorer.seating import names_in
from pnp.scorer.context import Answer, Count, Device, Scorer
from pnp.scorer.lookup import existing, unsaved_changes


def discard(
    scorer: Scorer, *, key: str, device: Device, seen: Count | None = None, answered: bool = False
) -> Answer:
    """Delete an unsaved game, or end the correction of a saved one. If not `done`, ask first."""
    entered = entered_games.read(scorer.database, key)
    if entered is None:  # a second tap finds it gone
        return {"done": True, "record": None}
    if entered.record is not None:
        entered_games.end_correction(scorer.database, key, device)
        done = True
    else:
        may = answered or all(tap.device == device for tap in entered.standing())
        version = entered.version if seen is None else seen
        done = may and entered_games.delete_unsaved(scorer.database, key, version)
    if done:
        scorer.presence.forget(key)
    return {"done": done, "record": entered.record}


def leave_out(scorer: Scorer, *, key: str, seen: Count) -> Answer:
    """Drop the late taps that the history listed. If not `done`, somebody is correcting the game."""
    entered = existing(entered_games.leave_out(scorer.database, key, seen))
    return {"done": entered.closed, "record": entered.record}


def losses(scorer: Scorer, *, key: str) -> Answer:
    """Say whose work would be lost."""
    entered = existing(entered_games.read(scorer.database, key))
    return {
        "version": entered.version,
        "record": entered.record,
        "closed": entered.closed,
        "names": names_in(entered.setup, entered.standing()),
        "changes": unsaved_changes(scorer, entered),
    }

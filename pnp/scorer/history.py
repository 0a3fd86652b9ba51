"""The finished games, and the changes that can be made to them."""

import datetime
import math
from contextlib import suppress
from dataclasses import replace

from components.language import Text, same
from components.messages import SEMICOLON, SPACE, join, tr
from components.numbers import written
from components.problems import InputError, PnpError
from playtest.records import sendings, store
from playtest.records.export import team_name, to_yaml
from playtest.records.feedback import in_words
from playtest.records.record import Record
from playtest.scorer import entered_games
from playtest.scorer.entered_games import EnteredGame
from pnp.scorer.context import Answer, Count, RefusalError, Scorer, refuse
from pnp.scorer.lookup import game_of, saved_record, unsaved_changes
from pnp.scorer.taps import clean_name, clean_note

PAGE = 30


def history(scorer: Scorer, *, page: Count = 1, record: Count = 0) -> Answer:
    """Give one page of the history, newest first: the one that has `record`, if any has."""
    # First, so that a change that comes in between is fetched, and not missed.
    changed = entered_games.with_changes(scorer.database)
    stamp = _stamp(scorer, changed)
    newest = store.read_all(scorer.database)[::-1]
    last = max(math.ceil(len(newest) / PAGE), 1)
    page = min(max(page, 1), last)
    numbers = [each.number for each in newest]
    if record in numbers:
        page = numbers.index(record) // PAGE + 1
    deleted = store.read_all(scorer.database, deleted=True)[::-1]
    sent = sendings.sent_revisions(scorer.database)
    return {
        "stamp": stamp,
        "total": len(newest),
        "page": page,
        "last": last,
        "records": [
            _record(scorer, each, sent) for each in newest[(page - 1) * PAGE : page * PAGE]
        ],
        "deleted": [summary(each) for each in deleted],
        "people": sorted({seat.name for each in newest for seat in each.seats}),
        "changed": [_changed(scorer, entered) for entered in changed],
    }


def summary(record: Record) -> Answer:
    seats = []
    for place, (seat, score) in enumerate(zip(record.seats, record.scores, strict=True)):
        points, won = "?" if score is None else written(score), place in record.winners
        team = record.ending.team_of(place)
        about = [seat.role, team.name] if team and team.name != seat.role else [seat.role]
        role = join((part for part in about if any(part)), " · ")
        seats.append({"name": seat.name, "role": role, "points": points, "won": won})
    return {
        "number": record.number,
        "revision": record.revision,
        "title": record.title,
        "date": record.date.isoformat(),
        "draft": record.draft.name,
        "seats": seats,
        "ending": _ending(record),
        "unverified": record.unverified,
        "note": record.note,
    }


def _ending(record: Record) -> Text:
    """Say what the list of winners doesn't: how it went against a goal, or which team won."""
    ending = record.ending
    parts = [ending.grade] if any(ending.grade) else []
    if ending.outcome:
        parts.insert(
            0, tr("The game was won.") if ending.outcome == "won" else tr("The game was lost.")
        )
    elif len(ending.teams) > 1 and record.winners:
        teams = join((team_name(record, side[0]) for side in record.winning_sides), SEMICOLON)
        parts.insert(0, tr("Won by {teams}.", teams=teams))
    elif not record.is_decided and len(ending.teams) != 1:
        parts.insert(0, tr("No known winner."))
    return join(parts, SPACE)


def _record(scorer: Scorer, record: Record, sent: dict[int, int]) -> Answer:
    return summary(record) | {
        "id": record.id,
        "variant": _variant_name(scorer, record) if record.variant else None,
        "feedback": [join(in_words(each), "\n") for each in record.feedback if not each.is_blank],
        "sending": sendings.sending_of(record, sent),
        "earlier": [summary(old) for old in reversed(record.earlier) if not old.deleted],
    }


def _variant_name(scorer: Scorer, record: Record) -> Text:
    with suppress(RefusalError, PnpError):  # its game isn't being served
        if name := game_of(scorer, record)[1].game.manifest.variants[str(record.variant)].name:
            return name
    return same(str(record.variant))


def _changed(scorer: Scorer, entered: EnteredGame) -> Answer:
    return {
        "key": entered.id,
        "record": entered.record,
        "version": entered.version,
        "closed": entered.closed,
        "changes": unsaved_changes(scorer, entered),
    }


def news(scorer: Scorer) -> Answer:
    """`late` changes when a late tap arrives or is dealt with, and `stamp` with the history."""
    changed = entered_games.with_changes(scorer.database)
    late = " ".join(f"{entered.id}:{entered.version}" for entered in changed if entered.closed)
    return {"late": late, "stamp": _stamp(scorer, changed)}


def _stamp(scorer: Scorer, changed: list[EnteredGame]) -> str:
    taps = (f"{entered.id}:{entered.version}:{entered.reopened}" for entered in changed)
    return " ".join((store.last_change(scorer.database), *taps))


def annotate(
    scorer: Scorer, *, number: Count, date: tuple[str, str], note: tuple[str, str]
) -> Answer:
    """Change a game's date and note. Each comes as it was shown, and as it is to be."""
    saved_record(scorer, number)
    try:
        day = datetime.date.fromisoformat(date[1])
    except ValueError:
        refuse(400, tr("Choose the day that it was played."))
    shown, typed = map(clean_note, note)

    def edited(old: Record) -> Record:
        """Keep what another phone changed meanwhile. Of two new notes, keep both."""
        now = clean_note(old.note)
        if typed in (shown, now):
            kept = old.note
        elif now == shown:
            kept = typed
        else:
            kept = "\n".join(filter(None, (old.note, typed)))
        return replace(old, date=old.date if date[0] == date[1] else day, note=kept)

    store.change(scorer.database, number, edited)
    return {}


def delete(scorer: Scorer, *, number: Count, restore: bool = False) -> Answer:
    with suppress(InputError):  # a second tap finds it done
        store.delete(scorer.database, [number], restore=restore)
    return {}


def revert(scorer: Scorer, *, number: Count, revision: Count) -> Answer:
    saved_record(scorer, number)
    store.revert(scorer.database, number, revision)
    return {}


def rename(scorer: Scorer, *, old: str, new: str) -> Answer:
    return {"count": len(store.rename(scorer.database, old, clean_name(new)))}


def tableau(scorer: Scorer, *, number: Count) -> Answer:
    return {"text": to_yaml(saved_record(scorer, number), scorer.lang)}

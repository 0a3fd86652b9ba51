"""Write records as JSON, as CSV for a spreadsheet, or one record as a YAML tableau."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean

from checker.entry.card_titles import with_titles
from components.files.pasted_yaml import dump_typed
from components.language import Lang, Text, fold, same
from components.loading.games import bundled_ids
from components.messages import AND, join, tr
from components.model.source import Source
from components.numbers import written
from playtest.records.feedback import FLAG_KINDS, in_words, to_data
from playtest.records.own_draft import OwnDrafts
from playtest.records.record import Record

VERSION = 2
COLUMNS = (
    *("number", "date", "game", "draft", "fingerprint", "variant", "rulings", "players"),
    *("seat", "name", "role_id", "role", "score", "claimed", "won", "note"),
    *("unverified", "id", "revision", "draft_number", "team", "outcome", "grade"),
    *("minutes", "rating", "comments", "confusing", "too_strong", "answers"),
)
# Text direction marks, which YAML would write unescaped and a terminal would obey.
_DIRECTION_MARKS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def to_json(records: Sequence[Record], lang: Lang) -> dict[str, object]:
    """Return a whole export. The deleted games stand apart, so that no script counts them."""
    return {
        "version": VERSION,
        "records": [record_json(record, lang) for record in records if not record.deleted],
        "deleted": [record_json(record, lang) for record in records if record.deleted],
    }


def to_json_text(records: Sequence[Record], lang: Lang) -> str:
    return json.dumps(to_json(records, lang), ensure_ascii=False, indent=2) + "\n"


def record_json(record: Record, lang: Lang) -> dict[str, object]:
    return {
        "number": record.number,
        "id": record.id,
        **revision_json(record, lang),
        "earlier": [revision_json(revision, lang) for revision in record.earlier],
    }


def revision_json(record: Record, lang: Lang) -> dict[str, object]:
    return {
        "revision": record.revision,
        "revision_id": record.revision_id,
        "saved": record.saved or None,
        "deleted": record.deleted,
        "date": record.date.isoformat(),
        "game": record.game,
        "draft": record.draft.label.of(lang),
        "draft_number": record.draft.number or None,
        "fingerprint": record.draft.fingerprint,
        "variant": record.variant,
        "rulings": dict(record.rulings),
        "note": record.note,
        "unverified": record.unverified,
        "winner": None if record.winner is None else record.seats[record.winner].name,
        "winners": record.winner_names,
        "teams": [[seat + 1 for seat in team.seats] for team in record.ending.teams],
        "outcome": record.ending.outcome,
        "grade": record.ending.grade.of(lang) or None,
        "players": [
            {
                "seat": index + 1,
                "name": seat.name,
                "role_id": seat.role_id,
                "role": seat.role.of(lang),
                "score": score,
                "claimed": seat.claimed,
                "won": index in record.winners,
            }
            for index, (seat, score) in enumerate(zip(record.seats, record.scores, strict=True))
        ],
        "tableau": record.whole_tableau,
        "feedback": [to_data(each) for each in record.feedback],
        "names": {
            "title": list(record.title),
            "draft": list(record.draft.label),
            "role_kind": list(record.role_kind),
            "roles": [list(seat.role) for seat in record.seats],
            "cards": dict(record.titles),
            "teams": [list(team.name) for team in record.ending.teams],
            "grade": list(record.ending.grade),
        },
    }


def to_csv(records: Iterable[Record], lang: Lang) -> str:
    """Return CSV with one row for each player of each game.

    It starts with a byte order mark, without which Excel garbles Japanese.
    """
    stream = io.StringIO()
    writer = csv.writer(stream)
    writer.writerow(COLUMNS)
    for record in records:
        writer.writerows(csv_rows(record, lang))
    return "\ufeff" + stream.getvalue()


def csv_rows(record: Record, lang: Lang) -> Iterator[list[str]]:
    """Yield each player's cells, in the order of `COLUMNS`."""
    rulings = "; ".join(f"{name}={reading}" for name, reading in record.rulings.items())
    game = (record.number, record.date, record.game, record.draft.label.of(lang))
    setup = (record.draft.fingerprint, record.variant, rulings, len(record.seats))
    about = (record.note, int(record.unverified), record.id, record.revision)
    ending = (record.ending.outcome, record.ending.grade.of(lang))
    said = _feedback_cells(record, lang)
    for index, seat in enumerate(record.seats):
        who = (index + 1, seat.name, seat.role_id, seat.role.of(lang))
        result = (record.scores[index], seat.claimed, int(index in record.winners))
        team = team_name(record, index).of(lang)
        cells = (*game, *setup, *who, *result, *about, record.draft.number or None, team, *ending)
        yield ["" if cell is None else str(inert(cell)) for cell in (*cells, *said)]


def _feedback_cells(record: Record, lang: Lang) -> list[object]:
    """If several phones gave feedback, give the mean of their numbers and all of their words."""
    cells: list[object] = []
    for name in ("minutes", "rating"):
        numbers = [getattr(each, name) for each in record.feedback if getattr(each, name)]
        cells.append(f"{fmean(numbers):.4g}" if numbers else None)
    cells.append("\n".join(each.comments for each in record.feedback if each.comments))
    for kind in FLAG_KINDS:
        flags = [flag for each in record.feedback for flag in each.flagged(kind)]
        cells.append("; ".join(flag.title.of(lang) for flag in flags))
    answers = [answer for each in record.feedback for answer in each.answers]
    cells.append("\n".join(f"{answer.question}: {answer.shown.of(lang)}" for answer in answers))
    return cells


def team_name(record: Record, seat: int) -> Text:
    """Name a player's team, if it has rivals. A team with no name goes by its players."""
    team = record.ending.team_of(seat)
    if not team or len(record.ending.teams) == 1:
        return same("")
    if any(team.name):
        return team.name
    return join((same(record.seats[member].name) for member in team.seats), AND)


def inert(cell: object) -> object:
    """Put `'` before text that starts like a formula, so that a spreadsheet won't run it.

    Full-width signs count too.
    """
    if isinstance(cell, str) and (
        cell.startswith(("\t", "\r", "\n")) or fold(cell).startswith(("=", "+", "-", "@"))
    ):
        return f"'{cell}"
    return cell


def to_yaml(record: Record, lang: Lang, unicode: bool = True) -> str:
    """Return the tableau as YAML, under comments that give the rest of the record."""
    about = f"{record.date}, {record.title.of(lang)}, {record.draft.describe(lang)}"
    heading = tr("Record {number}: {about}", number=record.number, about=about)
    comments = [heading.of(lang), results(record).of(lang), *record.note.splitlines()]
    for feedback in record.feedback:
        comments += join(in_words(feedback), "\n").of(lang).splitlines()
    tableau = with_titles(record.whole_tableau, record.titles)
    if _can_name_its_draft(record):
        head = {key: tableau[key] for key in ("version", "game") if key in tableau}
        tableau = {**head, "draft": record.draft.number, **tableau}
    has_marks = _DIRECTION_MARKS.search(json.dumps(tableau, ensure_ascii=False))
    body = dump_typed(tableau, unicode and not has_marks)
    return "".join(f"# {_comment(line)}\n" for line in comments) + body


def _can_name_its_draft(record: Record) -> bool:
    """A bundled game's drafts don't travel with it, so each computer numbers them in its own way."""
    if not record.draft.number or record.game not in bundled_ids():
        return bool(record.draft.number)
    here = OwnDrafts(Source(record.game)).game_of(record)
    return here is None or here.draft == record.draft.number


def results(record: Record) -> Text:
    """List the scores in turn order, with `*` after the winner's. A team has one score."""
    parts, known = [], record.scores
    for side in record.sides:
        names = " & ".join(record.seats[seat].name for seat in side)
        score = next((known[seat] for seat in side if known[seat] is not None), None)
        star = "*" if side[0] in record.winners else ""
        parts.append(same(f"{names} {'?' if score is None else written(score)}{star}"))
    scores = join(parts)
    if record.ending.outcome == "lost":
        scores = tr("{scores} (lost)", scores=scores)
    if record.unverified:
        return tr("{scores} (unverified totals)", scores=scores)
    return scores


def _comment(text: str) -> str:
    return "".join(char if char.isprintable() else " " for char in text)

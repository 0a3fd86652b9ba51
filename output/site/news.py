"""Tell those who have an earlier draft what is new, and give them a reprint.

pnp can't know which drafts have ever left the designer's desk. So nothing of an earlier draft is
quoted or shown, unless the designer has named it as one that players have.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from components.drafts.draft import Draft
from components.drafts.history import History
from components.drafts.publishings import published_drafts
from components.drafts.word_changes import ARROW, Run
from components.messages import tr
from components.model.source import Source
from layout.bulletin.content import Entry, Line, Part, Shown
from layout.rulebook.blocks import ExampleScorer
from output.changes import wording
from output.changes.bulletin import BEFORE, bulletin_of
from output.changes.compare import Diff, diff_game
from output.changes.model import readable
from output.kit.build_record import BuildRecord
from output.kit.changed import Removal, Wanted, plan_print
from output.kit.drawing import DrawnKit, drafted
from output.kit.earlier_box import draw_draft
from output.kit.pdfs import BuildOptions
from output.site.downloads import Download, Press

_MOST_EARLIER = 3
_GONE = tr("Something was taken out here.")


class News(NamedTuple):
    draft: Draft
    is_named: bool
    tally: str
    parts: Sequence[Part]
    reprints: list[Download]
    take_out: list[str]
    unnamed: int
    """How many more cards leave the box, which only the earlier draft has."""


def earlier_drafts(history: History, variant: str | None, current: int) -> list[int]:
    """Return the last few that were published, or else the one before this. The newest is first."""
    published = [number for number in published_drafts(history, variant) if number < current]
    if published:
        return published[::-1][:_MOST_EARLIER]
    for draft in history.newest_first():
        edition = draft.editions.get(variant or "")
        if draft.number < current and edition and edition.content:
            return [draft.number]
    return []


def naming(numbers: Sequence[int]) -> str:
    """Return the options that name all of these drafts. One that is left out loses its reprint."""
    return " ".join(f"--since {number}" for number in numbers)


def news_since(
    draft: Draft,
    is_named: bool,
    source: Source,
    kit: DrawnKit,
    press: Press,
    examples: ExampleScorer,
) -> News:
    lang = kit.drawer.lang
    old = drafted(draw_draft(draft.number, source, BuildOptions(lang=lang), examples))
    reprints = []
    removals: dict[str, Removal] = {}
    for options in press.ways_to_print():
        box = BuildRecord(old.printing(options).cards(old.pieces), {})
        plan = plan_print(kit.pieces, kit.pieces, Wanted("changed"), kit.printing(options), box)
        removals = {removal.id: removal for removal in plan.take_out} | removals
        if plan.pieces:
            reprints.append(press.cards(plan.pieces, options, f"since{draft.number}"))

    diff = diff_game(source._replace(draft=None), draft.number, kit.draft_number, lang)
    tally = wording.tally(list(diff.cards))
    parts = bulletin_of(diff).parts if is_named else _todays_parts(diff)
    take_out, unnamed = _to_take_out(list(removals.values()), is_named, old, kit)
    return News(
        draft, is_named, tally.of(lang) if tally else "", parts, reprints, take_out, unnamed
    )


def _to_take_out(
    removals: list[Removal], is_named: bool, old: DrawnKit, kit: DrawnKit
) -> tuple[list[str], int]:
    """Name the cards that leave the box, each with its id, and count those that can't be named."""
    old_titles, new_titles = _titles(old), _titles(kit)
    lines, unnamed = [], 0
    for removal in removals:
        title = (old_titles if is_named else new_titles).get(removal.id)
        if title is None:
            unnamed += removal.copies
            continue
        if title != old_titles.get(removal.id):  # or players would look for it by its new title
            title = tr("The card that is now called {title}", title=title).of(kit.drawer.lang)
        lines.append(f"{title} × {removal.copies} ({removal.id})".strip())
    return lines, unnamed


def _titles(kit: DrawnKit) -> dict[str, str]:
    lang = kit.drawer.lang
    return {piece.card.id: readable(piece.card.text("title").of(lang)) for piece in kit.pieces}


def _todays_parts(diff: Diff) -> list[Part]:
    """Return the bulletin with only the words and the faces that the game still has."""
    lang = diff.after.lang
    still_there = [card for card in diff.cards if card.after and card.after.card.count]
    changes = []
    for change in diff.of_game:
        if change.is_for_players and not change.after:  # even its subject is of the old draft
            change = change._replace(subject="", before="", after=_GONE.of(lang))
        changes.append(change)
    bulletin = bulletin_of(replace(diff, cards=still_there, of_game=list(dict.fromkeys(changes))))
    return [
        part._replace(entries=[_todays_entry(entry, lang) for entry in part.entries])
        for part in bulletin.parts
    ]


def _todays_entry(entry: Entry, lang: str) -> Entry:
    lines = []
    for line in entry.lines:
        runs = [run for run in line.runs if run.change != "removed" and run != ARROW]
        gone = Line("", [Run("same", _GONE.of(lang))])
        lines.append(line._replace(runs=runs) if runs else gone)
    rows = []
    for row in entry.rows:
        rows.append([Shown(face, "") for face, caption in row if caption != BEFORE.of(lang)])
    return Entry(entry.title, lines, rows)

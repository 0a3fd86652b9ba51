"""Report a game's drafts, a restored copy, and what a pruning removes."""

import os
import shlex
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path

from components.drafts.draft import is_kept_elsewhere
from components.drafts.listing import Listed, Listing
from components.drafts.pruning import Pruning
from components.language import Lang, Text, same
from components.loading.games import bundled_ids, canonical_id
from components.messages import COMMA, join, tr, tr_in, tr_n
from components.model.source import Source
from components.problems import excerpt
from pnp.cli.terminal import say, say_table

_HEADINGS = (
    tr_in("heading of a list of drafts", "Draft"),
    tr("Date"),
    tr_in("of a draft", "Label"),
    tr("Note"),
    same(""),
)
_LONGEST_LABEL, _LONGEST_NOTE = 30, 70


def listing_json(listing: Listing, lang: Lang) -> dict[str, object]:
    drafts = [
        {
            "number": draft.number,
            "label": draft.label.of(lang),
            "date": draft.date.isoformat(),
            "note": draft.note,
            "damaged": not is_whole,
        }
        for draft, is_whole in listing.drafts
    ]
    return {
        "drafts": drafts,
        "unreadable": listing.unreadable,
        "printed": listing.printed,
        "changed_files": listing.changed,
        "folder": str(listing.folder),
        "bytes": listing.size,
    }


def say_listing(listing: Listing, lang: Lang) -> None:
    say_drafts(listing, _numbers(listing), lang)
    say()
    if listing.drafts:
        say(_today(listing).of(lang))
    room = tr(
        "The drafts take {size}, in {folder}.",
        size=size_in_words(listing.size),
        folder=_from_here(listing.folder),
    )
    say(room.of(lang))


def _numbers(listing: Listing) -> Iterator[int]:
    yield from (listed.draft.number for listed in listing.drafts)
    yield from listing.unreadable


def say_drafts(listing: Listing, numbers: Iterable[int], lang: Lang, err: bool = False) -> None:
    readable = {listed.draft.number: listed for listed in listing.drafts}
    rows: list[list[object]] = [[heading.of(lang) for heading in _HEADINGS]]
    for number in sorted(numbers):
        if number in readable:
            rows.append(_row(readable[number], listing, lang))
        else:
            rows.append([number, "", "", "", tr("damaged: it can't be read").of(lang)])
    say_table(rows, right=(0,), err=err)


def _row(listed: Listed, listing: Listing, lang: Lang) -> list[object]:
    draft = listed.draft
    remarks = []
    if draft.number == listing.printed:
        remarks.append(tr("printed last"))
    if not listed.is_whole:
        remarks.append(tr("damaged: some of its files are missing"))
    label, note = excerpt(draft.label.of(lang), _LONGEST_LABEL), excerpt(draft.note, _LONGEST_NOTE)
    return [draft.number, draft.date.isoformat(), label, note, join(remarks, COMMA).of(lang)]


def _today(listing: Listing) -> Text:
    latest = listing.drafts[-1].draft
    number = latest.number
    if not listing.changed and any(map(is_kept_elsewhere, latest.files)):
        return tr(
            "Nothing in the game's folder has changed since draft {number}. Art, fonts and themes from other folders were not compared.",
            number=number,
        )
    if not listing.changed:
        return tr("None of draft {number}'s files has changed since.", number=number)
    files = excerpt(", ".join(listing.changed), 200)
    return tr("Changed or deleted since draft {number}: {files}", number=number, files=files)


def no_drafts(others: list[str]) -> Text:
    if others:
        return tr(
            "This game has no drafts. These tables have some: {tables}. Give one as --game.",
            tables=", ".join(others),
        )
    return tr("This game has no drafts yet. pnp build keeps one whenever the game has changed.")


def size_in_words(size: int) -> str:
    if size >= 10**9:
        return f"{size / 10**9:.1f} GB"
    if size >= 10**6:
        return f"{size / 10**6:.1f} MB"
    return f"{-(-size // 1000)} kB"


def _from_here(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def build_arguments(source: Source, out: Path) -> list[str]:
    """Return the words of the command that builds `source`."""
    name, table = str(source.name), source.table
    valued: list[tuple[str, object]] = [
        ("--game", f"./{name}" if canonical_id(name) in bundled_ids() else name),
        ("--variant", source.variant),
        ("--encoding", source.encoding),
        ("--delimiter", source.delimiter),
        *(("--column", f"{field}={heading}") for field, heading in table.columns),
        *(("--hide", heading) for heading in table.hide),
        *(("--sheet", sheet) for sheet in table.sheets),
        ("--stubs", table.stubs),
        ("--look", table.look),
        *(("--art", folder) for folder in source.art),
        *(("--font", font) for font in source.font),
        ("--theme", source.theme),
        ("--long-text", source.long_text),
    ]
    words = ["pnp", "build"]
    for option, value in valued:
        words += [option, str(value)] if value else []
    if table.header is not None:
        words.append("--header" if table.header else "--no-header")
    if source.placeholders:
        words.append("--placeholders")
    return [*words, "--out", str(out)]


def as_typed(words: list[str]) -> str:
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def say_plan(plan: Pruning, listing: Listing, lang: Lang) -> None:
    """Say what would go. It is a notice, since a question may follow it."""
    for number, why in sorted(plan.spared.items()):
        say(tr("Draft {number} stays: {why}.", number=number, why=why).of(lang), err=True)
    if plan.going:
        say(tr("These drafts would be removed for good:").of(lang), err=True)
        say_drafts(listing, plan.going, lang, err=True)
    for number, why in plan.overruled.items():
        needed = tr("Draft {number} is still needed: {why}.", number=number, why=why)
        say(needed.of(lang), err=True, color="yellow")
    if plan.going and plan.unreadable:
        unknown = tr(
            "No room is freed while draft {number} can't be read, since it may need any file.",
            number=plan.unreadable[0],
        )
        say(unknown.of(lang), err=True, color="yellow")


def pruned(plan: Pruning, freed: int) -> Text:
    if not (plan.going or freed):
        return tr("There is no draft to remove.")
    return tr_n(
        "Removed {count} draft, and freed {size}.",
        "Removed {count} drafts, and freed {size}.",
        len(plan.going),
        size=size_in_words(freed),
    )

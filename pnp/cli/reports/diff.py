"""Print what has changed between two drafts, the changes of play first."""

from collections.abc import Sequence

import click

from components.drafts.word_changes import Run, is_swap
from components.language import Lang, Text
from components.messages import tr
from output.changes import wording
from output.changes.compare import Diff
from output.changes.model import AREAS, CardChange, FieldChange, GameChange, Kind, readable
from pnp.cli.terminal import printable, say, writing_out

_COLORS = {"same": None, "removed": "red", "added": "green"}
_BRACKETS = {"same": "{}", "removed": "[-{}-]", "added": "{{+{}+}}"}
_REMARKS: dict[Kind, Text] = {"look": tr("only its look"), "note": tr("not printed")}
_VERDICTS: dict[Kind, Text] = {
    "play": tr("These changes affect play."),
    "look": tr("Only the look has changed. The game plays as before."),
    "note": tr("Nothing has changed that players would notice."),
}


def say_diff(diff: Diff, lang: Lang) -> None:
    assert diff.before.draft
    span = wording.span(diff.before.draft, diff.after.draft)
    title = readable(diff.after.game.full_title.of(lang))
    say(f"{title} · {span.of(lang)}", bold=True)
    if diff.kind is None:
        say(tr("Nothing has changed.").of(lang))
        return
    played = [card for card in diff.cards if card.kind == "play"]
    groups = {
        wording.CHANGED: [card for card in played if card.change == "changed"],
        wording.ADDED: [card for card in played if card.change == "added"],
        wording.REMOVED: [card for card in played if card.change == "removed"],
        wording.ONLY_LOOK: [card for card in diff.cards if card.kind == "look"],
        tr("Only what is not printed"): [card for card in diff.cards if card.kind == "note"],
    }
    for heading, cards in groups.items():
        _say_heading(heading, cards, lang)
        for card in cards:
            _say_card(card, lang)
    for area in AREAS:
        _say_heading(wording.AREA_NAMES[area], diff.in_area(area), lang)
        for change in diff.in_area(area):
            _say_change(change, lang)
    say()
    if tally := wording.tally(list(diff.cards)):
        say(tr("{sentence}.", sentence=tally).of(lang))
    say(_VERDICTS[diff.kind].of(lang), bold=True)


def _say_heading(heading: Text, content: Sequence[object], lang: Lang) -> None:
    if content:
        say()
        say(heading.of(lang), bold=True)


def _say_card(card: CardChange, lang: Lang) -> None:
    if card.change != "changed":
        say(f"  {card.name} ({wording.copies(card.latest.card.count).of(lang)})")
        return
    say(f"  {card.name}")
    for field in card.fields:
        remark = None if field.kind == card.kind else _REMARKS.get(field.kind)
        _say_line(f"    {field.label}", _field_runs(field, lang), remark, lang)


def _field_runs(field: FieldChange, lang: Lang) -> list[Run]:
    if field.is_picture and field.before == field.after:
        return [Run("same", tr("{file} has changed", file=field.after).of(lang))]
    before, after = field.shown
    return wording.marked(before or "—", after or "—")


def _say_change(change: GameChange, lang: Lang) -> None:
    runs = wording.marked(change.before, change.after)
    if change.area == "design":
        is_option = change.subject.startswith("--")
        if change.kind == "look" and not (change.before or is_option):
            runs = [Run("same", change.after)]
        elif is_option:
            runs = wording.marked(change.before or "—", change.after or "—")
        remark = tr("affects play") if change.kind == "play" else None
    else:
        remark = {"look": tr("only its wording"), "note": tr("not printed")}.get(change.kind)
    _say_line(f"  {change.subject}", runs, remark, lang)


def _say_line(label: str, runs: Sequence[Run], remark: Text | None, lang: Lang) -> None:
    """Brackets mark the changed words where there is no colour, as in a file. An arrow needs none."""
    parts = [printable(f"{label}: ".replace("\n", " "))]
    for change, text in runs:
        shown = text if is_swap(runs) else _BRACKETS[change].format(text)
        parts.append(click.style(printable(shown.replace("\n", " ")), fg=_COLORS[change]))
    if remark:
        parts.append(f" ({remark.of(lang)})")
    with writing_out():
        click.echo("".join(parts))

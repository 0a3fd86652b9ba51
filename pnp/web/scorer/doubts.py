"""Word the questions that are put before a game is saved."""

from collections.abc import Iterator

from checker.report import Report
from components.language import Text
from components.messages import join, tr, tr_in
from playtest.scorer.disagreements import (
    absences,
    changed_behind,
    covered,
    empty_seats,
    entered_twice,
    orphaned,
    regridded,
    skipped_years,
)
from playtest.scorer.rounds import last_entered
from playtest.scorer.tap_wording import stage_name
from playtest.scorer.taps import LAST_ROUND, Tap
from pnp.web.scorer.notices import Notice
from pnp.web.scorer.presence import presence
from pnp.web.scorer.screen import Screen
from pnp.web.site import t


def _warning(words: Text, stage: int = 0, seat: int = 0, anchor: str = "") -> Notice:
    return Notice("warning", t(words), stage, seat, anchor)


def about_players(screen: Screen, asker: str) -> Iterator[Notice]:
    names = screen.names
    empty = empty_seats(screen.stages)
    if _has_only_totals(screen):
        words = tr(
            "No card has been entered. The players' own tallies will be saved as unverified totals."
        )
        yield _warning(words)
    elif len(empty) == len(names):
        yield _warning(tr("No card has been entered."))
    else:
        for seat in empty:
            words = tr("Nothing has been entered for {name}.", name=names[seat])
            yield _warning(words, seat=seat)
    for seat in presence().out_of_touch(screen.entered, asker):
        words = tr(
            "The phone last used for {name} is out of touch, and may have taps waiting. Any that come later will be offered as a correction.",
            name=names[seat],
        )
        yield _warning(words, seat=seat)
    for seat in changed_behind(screen.stages, screen.taps):
        words = tr(
            "An earlier year of {name}'s was changed after the final tally began.", name=names[seat]
        )
        yield _warning(words, seat=seat)


def about_years(screen: Screen) -> Iterator[Notice]:
    if skipped := skipped_years(screen.stages):
        years = join(
            map(stage_name, skipped), tr_in("years with nothing entered", "{first} or {second}")
        )
        words = tr("Nothing has been entered for {years}. Is the game finished?", years=years)
        yield _warning(words, skipped[0], 0)
    already_asked = empty_seats(screen.stages)
    for stage, seat in absences(screen.stages):
        if seat not in already_asked:
            name, year = screen.names[seat], stage_name(stage)
            words = tr("Nothing has been entered for {name} in {year}.", name=name, year=year)
            yield _warning(words, stage, seat)


def about_rounds(screen: Screen) -> Iterator[Notice]:
    final = screen.stages[0]
    entered = last_entered(final.tableau, final.zones.values())
    last = final.entry.typed.get((0, LAST_ROUND)) or screen.rounds
    if entered < last and not _has_only_totals(screen):
        words = tr(
            "Nothing has been entered from round {round} on. If the game went on with nothing to enter, pick the last round played.",
            round=entered + 1,
        )
        yield _warning(words, anchor="last-round")
    elif entered > last:
        words = tr(
            "Round {last} is picked as the last, but round {entered} has entries, which count.",
            last=last,
            entered=entered,
        )
        yield _warning(words, anchor="last-round")


def _has_only_totals(screen: Screen) -> bool:
    return isinstance(screen.report, Report) and screen.report.standing == "unverified"


def about_phones(screen: Screen) -> Iterator[Notice]:
    for tap in entered_twice(screen.stages, screen.taps):
        card, name = _card_and_owner(screen, tap, tap.value)
        words = tr(
            "Two phones each added {card} for {name}. Are there really several?",
            card=card,
            name=name,
        )
        yield _warning(words, tap.stage, tap.seat, f"zone-{tap.zone}")
    for tap in covered(screen.stages, screen.taps):
        card, name = _card_and_owner(screen, tap, tap.value["item"])
        words = tr(
            "Two phones filled the same place for {name}, and {card} was replaced.",
            name=name,
            card=card,
        )
        yield _warning(words, tap.stage, tap.seat, f"zone-{tap.zone}")


def _card_and_owner(screen: Screen, tap: Tap, key: str) -> tuple[str, str]:
    zone = screen.stages[tap.stage].zones[tap.zone]
    item = zone.by_key.get(key)
    owner = t(tr("the table")) if zone.shared else screen.names[tap.seat]
    card = t(item.card_name or item.name) if item else key
    return card, owner


def about_edits(screen: Screen) -> Iterator[Notice]:
    for key in orphaned(screen.stages[0]):
        words = tr(
            "The game no longer has '{key}', so what was entered there doesn't count.", key=key
        )
        yield _warning(words)
    for zone in regridded(screen.stages[0], screen.taps):
        words = tr(
            "The width of {label} was changed, which has moved its cards. Check each player's.",
            label=zone.label,
        )
        yield _warning(words, anchor=f"zone-{zone.key}")

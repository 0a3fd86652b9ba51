"""Word the questions that are put before a game is saved."""

from collections.abc import Collection, Iterator

from checker.report import Report
from components.language import Text, same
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
from pnp.scorer.notices import Notice
from pnp.scorer.screen import Screen


def _warning(words: Text, stage: int = 0, seat: int | None = None, anchor: str = "") -> Notice:
    return Notice("warning", words, stage, seat, anchor)


def about_players(screen: Screen, out_of_touch: Collection[int]) -> Iterator[Notice]:
    names = screen.names
    empty = empty_seats(screen.stages)
    if _has_only_totals(screen):
        words = tr(
            "No card has been entered. The players' own tallies will be saved as unverified totals."
        )
        yield _warning(words)
    elif all(hold.team or hold.role for hold in screen.holds.player):
        if screen.is_empty:  # all that there is to enter is the table's or the teams'
            yield _warning(tr("Nothing has been entered yet."))
    elif len(empty) == len(names):
        yield _warning(tr("No card has been entered."))
    else:
        for seat in empty:
            words = tr("Nothing has been entered for {name}.", name=names[seat])
            yield _warning(words, seat=seat)
    for seat in (place for place, own in enumerate(screen.order) if own in out_of_touch):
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
    picked = final.entry.typed.get((0, LAST_ROUND))
    last = picked or screen.holds.most_rounds
    may_go_on = picked or not screen.holds.has_ending  # or else the scores say that it is over
    if entered < last and may_go_on and not _has_only_totals(screen):
        words = tr(
            "Nothing has been entered from round {round} on. If the game went on with nothing to enter, pick the last round played.",
            round=entered + 1,
        )
        yield _warning(words, anchor=LAST_ROUND)
    elif entered > last:
        words = tr(
            "Round {last} is picked as the last, but round {entered} has entries, which count.",
            last=last,
            entered=entered,
        )
        yield _warning(words, anchor=LAST_ROUND)


def _has_only_totals(screen: Screen) -> bool:
    return isinstance(screen.report, Report) and screen.report.standing == "unverified"


def about_phones(screen: Screen) -> Iterator[Notice]:
    taps = [tap for tap in screen.taps if tap.seat < len(screen.order)]  # nobody who has left
    for tap in entered_twice(screen.stages, taps):
        card, name = _card_and_owner(screen, tap, tap.value)
        words = tr(
            "Two phones each added {card} for {name}. Are there really several?",
            card=card,
            name=name,
        )
        yield _warning(words, tap.stage, tap.seat, tap.zone)
    for tap in covered(screen.stages, taps):
        card, name = _card_and_owner(screen, tap, tap.value["item"])
        words = tr(
            "Two phones filled the same place for {name}, and {card} was replaced.",
            name=name,
            card=card,
        )
        yield _warning(words, tap.stage, tap.seat, tap.zone)


def _card_and_owner(screen: Screen, tap: Tap, key: str) -> tuple[Text, Text]:
    zone = screen.stages[tap.stage].zones[tap.zone]
    item = zone.by_key.get(key)
    owner = tr("the table") if zone.shared else same(screen.names[tap.seat])
    card = (item.card_name or item.name) if item else same(key)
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
        yield _warning(words, anchor=zone.key)

"""Put a tap into words."""

from collections.abc import Sequence

from components.language import Text, same
from components.messages import join, tr
from components.problems import excerpt
from playtest.scorer.entered_games import EnteredGame
from playtest.scorer.tap_form import TapForm
from playtest.scorer.taps import (
    ADJUSTMENTS,
    CHOICES,
    LAST_ROUND,
    NOTE,
    ORDER,
    PHOTO,
    RULING,
    Setup,
    Tap,
    corrected,
    standing,
)
from rules.holds import NAME, Hold

_FIELDS = {
    "name": NAME.label,
    "claimed": tr("Tally"),
    NOTE: tr("Note"),
    LAST_ROUND: tr("Last round played"),
}


def stage_name(stage: int) -> Text:
    return tr("Year {year}", year=stage) if stage else tr("Final")


def described(form: TapForm, setup: Setup, taps: Sequence[Tap]) -> Text:
    """Say what the last of these taps did, and for whom: "Aki, Year 1: added Blue 3"."""
    tap, before = taps[-1], standing(taps[:-1])
    if tap.op != "undo":
        return _described(form, corrected(setup, before), tap)
    undone = next((other for other in before if other.id in (tap.value or ())), None)
    if undone is None:
        return tr("There is nothing of yours to undo.")
    what = _described(form, corrected(setup, before), undone)
    return tr("Undone: {what}", what=what)


def changes_since_saving(form: TapForm, entered: EnteredGame) -> list[Text]:
    """Describe each tap that a game's record lacks. Of one action, only the last is given."""
    taps = entered.taps
    changes = []
    for end in range(len(taps) - len(entered.late) + 1, len(taps) + 1):
        action = taps[end - 1].action
        goes_on = action and any(later.action == action for later in taps[end:])
        if not goes_on:
            changes.append(described(form, entered.setup, taps[:end]))
    return changes


def _described(form: TapForm, setup: Setup, tap: Tap) -> Text:
    zones = form.zones(tap.stage, len(setup.players), form.rounds_for([tap]))
    zone = next((z for z in zones if z.key == tap.zone), None)
    where = []
    is_the_games = tap.zone in (NOTE, LAST_ROUND, ORDER) or tap.zone.startswith(RULING)
    if not (is_the_games or (zone and zone.shared)) and tap.seat < len(setup.players):
        where.append(same(setup.players[tap.seat][0]))
    if form.years and not tap.is_game_wide:
        where.append(stage_name(tap.stage))
    what = _change(tap, form.role if tap.zone == "role" else zone)
    if not where:
        return what
    return join((join(where), what), tr("{first} · {second}"))


def _change(tap: Tap, zone: Hold | None) -> Text:
    if tap.action.startswith(PHOTO):
        return tr("entered a photograph")
    if tap.op == "put":
        return tr("chose which cards are right")
    if tap.zone.startswith(RULING):
        return tr("changed a ruling")
    if tap.zone == ORDER:
        return tr("changed the players")
    if tap.zone == CHOICES:
        return tr("changed a choice")
    name = _value_name(tap, zone)
    if tap.op == "set":
        label = zone.label if zone else _FIELDS.get(tap.zone, same(tap.zone))
        return tr("{label} set to {name}", label=label, name=name)
    if tap.zone == ADJUSTMENTS:
        name = tr("an adjustment")
    if tap.op == "add":
        return tr("added {name}", name=name)
    return tr("took away {name}", name=name)


def _value_name(tap: Tap, zone: Hold | None) -> Text:
    key = tap.value.get("item") if isinstance(tap.value, dict) else tap.value
    if isinstance(key, bool):
        return tr("yes") if key else tr("no")
    if zone and (item := zone.by_key.get(str(key))):
        return item.card_name or item.name
    return same("–" if key in (None, "") else excerpt(str(key), 60))

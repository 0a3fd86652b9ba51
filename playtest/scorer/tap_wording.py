"""Put a tap into words."""

from collections.abc import Sequence

from components.language import Text, join, same
from components.problems import excerpt
from components.rulesets.holds import NAME, Hold
from playtest.scorer.entered_games import EnteredGame
from playtest.scorer.tap_form import TapForm
from playtest.scorer.taps import (
    ADJUSTMENTS,
    CHOICES,
    LAST_ROUND,
    NOTE,
    PHOTO,
    RULING,
    Setup,
    Tap,
    corrected,
    standing,
)

_FIELDS = {
    "name": NAME.label,
    "claimed": Text("Tally", "申告点"),
    NOTE: Text("Note", "メモ"),
    LAST_ROUND: Text("Last round played", "最後に行ったラウンド"),
}


def stage_name(stage: int) -> Text:
    return Text(f"Year {stage}", f"{stage}年目") if stage else Text("Final", "最終")


def described(form: TapForm, setup: Setup, taps: Sequence[Tap]) -> Text:
    """Say what the last of these taps did, and for whom: "Aki, Year 1: added Blue 3"."""
    tap, before = taps[-1], standing(taps[:-1])
    if tap.op != "undo":
        return _described(form, corrected(setup, before), tap)
    undone = next((other for other in before if other.id in (tap.value or ())), None)
    if undone is None:
        return Text("There is nothing of yours to undo.", "元に戻せる入力はありません。")
    what = _described(form, corrected(setup, before), undone)
    return Text(f"Undone: {what.en}", f"元に戻しました：{what.ja}")


def changes_since_saving(form: TapForm, entered: EnteredGame) -> list[Text]:
    """Describe each tap that a game's record lacks. Of one action, only the last is given."""
    taps = entered.taps
    ends = (n + 1 for n in range(len(taps) - len(entered.late), len(taps)))
    return [
        described(form, entered.setup, taps[:end])
        for end in ends
        if not (taps[end - 1].action and any(t.action == taps[end - 1].action for t in taps[end:]))
    ]


def _described(form: TapForm, setup: Setup, tap: Tap) -> Text:
    zone = next((z for z in form.zones(tap.stage, len(setup.players)) if z.key == tap.zone), None)
    where = []
    if not (
        tap.zone in (NOTE, LAST_ROUND) or tap.zone.startswith(RULING) or (zone and zone.shared)
    ):
        where.append(same(setup.players[tap.seat][0]))
    if form.years and not tap.is_game_wide:
        where.append(stage_name(tap.stage))
    what = _change(tap, form.role if tap.zone == "role" else zone)
    return join((join(where), what), " · ", "・") if where else what


def _change(tap: Tap, zone: Hold | None) -> Text:
    if tap.action.startswith(PHOTO):
        return Text("entered a photograph", "写真からの入力")
    if tap.op == "put":
        return Text("chose which cards are right", "どちらが正しいかの選択")
    if tap.zone.startswith(RULING):
        return Text("changed a ruling", "裁定の変更")
    if tap.zone == CHOICES:
        return Text("changed a choice", "選択の変更")
    key = tap.value.get("item") if isinstance(tap.value, dict) else tap.value
    item = zone.by_key.get(str(key)) if zone else None
    name = (
        item.piece or item.name
        if item
        else same("–" if key in (None, "") else excerpt(str(key), 60))
    )
    if tap.op == "set":
        label = zone.label if zone else _FIELDS.get(tap.zone, same(tap.zone))
        if isinstance(key, bool):
            name = Text("yes", "はい") if key else Text("no", "いいえ")
        return Text(
            f"{label.of('en')} set to {name.of('en')}",
            f"{label.of('ja')}を「{name.of('ja')}」に変更",
        )
    if tap.zone == ADJUSTMENTS:
        name = Text("an adjustment", "調整")
    verb = Text("added", "を追加") if tap.op == "add" else Text("took away", "を除去")
    return Text(f"{verb.en} {name.of('en')}", f"{name.of('ja')}{verb.ja}")

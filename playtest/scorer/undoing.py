"""Work out which taps Undo takes back."""

from collections.abc import Sequence

from playtest.scorer.tap_form import TapForm
from playtest.scorer.taps import LAST_ROUND, Setup, Tap, note_of

_MOST_IDLE = 20


def _had_effect(form: TapForm, setup: Setup, taps: Sequence[Tap]) -> bool:
    """Return whether the last of these taps changed anything."""

    def table(some: Sequence[Tap]) -> object:
        stage = form.stages(setup, some)[taps[-1].stage]
        cards = {owner: held for owner, held in stage.entry.held.items() if held}
        return stage.tableau, cards, note_of(some), stage.entry.typed.get((0, LAST_ROUND))

    return taps[-1].op == "put" or table(taps) != table(taps[:-1])


def to_undo(form: TapForm, setup: Setup, taps: Sequence[Tap], device: str) -> list[Tap]:
    """Return a device's last action that did something, with its later taps that did nothing."""
    own = [index for index, tap in enumerate(taps) if tap.device == device]
    found: list[Tap] = []
    while own and len(found) < _MOST_IDLE:
        found.append(taps[own[-1]])
        if _had_effect(form, setup, taps[: own.pop() + 1]):
            break
    while own and found[-1].action and taps[own[-1]].action == found[-1].action:
        found.append(taps[own.pop()])
    return found

"""Check the entries under `play` against the holds that they fill."""

from collections.abc import Callable, Iterator
from math import ceil

from components.language import Text
from components.messages import tr
from components.model.validation import Invalid
from components.problems import Place, Problem, unknown
from rules.declared.compiled import Box
from rules.declared.entries import Held
from rules.model.play import PlayEntry
from rules.shapes.carrier import Carrier
from rules.shapes.carrying.laid import FACE_DOWN, TURNED
from rules.steps.phrases import tidied


def play_key(held: Held) -> str:
    """Return a hold's key in the manifest, which is the same in every round."""
    return held.hold.key.rpartition("-")[0] if held.round else held.hold.key


def plain_label(box: Box, held: Held) -> Text:
    """Return a hold's label, without its round."""
    if not (held.round and (rounds := box.scoring.rounds)):
        return held.hold.label
    return rounds.entries[play_key(held)].label or tidied(play_key(held))


def play_problems(box: Box, locate: Callable[..., Place]) -> Iterator[Problem]:
    holds = {play_key(held): held for held in box.held}
    carried = _carried_spans(box)
    for key, entry in box.scoring.play.items():
        if key in holds:
            wrong = _wrong(key, holds[key], entry)
        elif key in carried:
            wrong = _wrong_range(key, carried[key], entry)
        else:
            yield unknown("unknown-key", tr("hold"), key, [*holds, *carried], locate(key))
            continue
        if wrong:
            yield wrong.at(locate(key))


def carried_ranges(box: Box) -> dict[str, tuple[int, int]]:
    """Return how many of each thing `play` puts on a card. A hold of the same name comes first."""
    keys = _carried_spans(box).keys() - map(play_key, box.held)
    return {key: entry.value for key, entry in box.scoring.play.items() if key in keys}


def _carried_spans(box: Box) -> dict[str, tuple[int, int]]:
    spans: dict[str, tuple[int, int]] = {}
    for held in box.held:
        if isinstance(held.hold, Carrier) and (extras := held.hold.extras):
            spans |= {key: thing.span_on("") for key, thing in extras.carried.items()}
            ways = {TURNED: extras.is_simply_turned, FACE_DOWN: extras.face_down}
            spans |= {key: (0, 1) for key in ways if ways[key]}
    return spans


def _wrong(key: str, held: Held, entry: PlayEntry) -> Invalid | None:
    if held.hold.is_amount:
        return _wrong_range(key, held.hold.span or (0, 1), entry)
    return _wrong_way(key, held, entry) or _wrong_count(key, held, entry)


def _wrong_range(key: str, span: tuple[int, int], entry: PlayEntry) -> Invalid | None:
    least, most = span
    is_within = least <= min(entry.value) and max(entry.value) <= most
    if entry.model_fields_set == {"value"} and is_within:
        return None
    return Invalid(
        tr(
            "'{key}' is no card. Give it a number or a range within [{least}, {most}].",
            key=key,
            least=least,
            most=most,
        )
    )


def _wrong_way(key: str, held: Held, entry: PlayEntry) -> Invalid | None:
    hold = held.hold
    if "value" in entry.model_fields_set:
        return Invalid(
            tr("Say how '{key}' reaches the players, such as {{by: deal, cards: 5}}.", key=key)
        )
    if (hold.shared or not held.decks) and (entry.by != "deal" or entry.offer):
        return Invalid(tr("Only a player's own cards can be chosen. Write '{key}: deal'.", key=key))
    if entry.to != "all" and hold.required:
        return Invalid(
            tr(
                "Every player must have '{key}'. Give its hold 'optional: true', or leave out 'to'.",
                key=key,
            )
        )
    return None


def _wrong_count(key: str, held: Held, entry: PlayEntry) -> Invalid | None:
    least, limit = held.hold.capacity
    each_round: list[int] = []
    for span in entry.cards.values():
        each_round += span
    if not each_round:  # pnp would deal the fewest that fill the hold
        each_round = [max(ceil(least / entry.rounds), 1)]
    for cards in each_round:
        count = cards * entry.rounds
        if count < least or (limit is not None and count > limit):
            allowed = str(least) if least == limit else f"{least}–{limit}"
            return Invalid(
                tr(
                    "This gives {count} cards, but '{key}' holds {allowed}. Change 'cards' or 'rounds'.",
                    count=count,
                    key=key,
                    allowed=allowed,
                )
            )
    return None

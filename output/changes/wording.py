"""The words that the terminal, the page and the PDF share."""

from collections import Counter

from components.drafts.draft import Draft
from components.drafts.word_changes import ARROW, Run, runs, shortened
from components.language import Text
from components.messages import join, tr, tr_n
from output.changes.model import Area, CardChange, is_prose

AREA_NAMES: dict[Area, Text] = {
    "rules": tr("Rules"),
    "scoring": tr("Scoring"),
    "design": tr("Design"),
}
CHANGED, ADDED, REMOVED = tr("Changed cards"), tr("New cards"), tr("Removed cards")
ONLY_LOOK = tr("Only a new look")
_CONTEXT = 60


def span(before: Draft, after: Draft | None) -> Text:
    if after is None:
        return tr("Since {draft}", draft=before.name)
    return tr("From {first} to {second}", first=before.name, second=after.name)


def marked(before: str, after: str) -> list[Run]:
    """Mark the changed words of a text. A short value is replaced whole, with an arrow."""
    if is_prose(before, after):
        return shortened(runs(before, after), _CONTEXT)
    if before and after:
        return [Run("removed", before), ARROW, Run("added", after)]
    return [Run("removed", before) if before else Run("added", after)]


def tally(cards: list[CardChange]) -> Text | None:
    """Count the cards that players would notice, or return None if there are none."""
    counts = Counter(card.change for card in cards if card.kind == "play")
    looks = sum(card.kind == "look" for card in cards)
    parts = [
        (
            counts["changed"],
            tr_n("{count} card changed", "{count} cards changed", counts["changed"]),
        ),
        (counts["added"], tr_n("{count} card added", "{count} cards added", counts["added"])),
        (
            counts["removed"],
            tr_n("{count} card removed", "{count} cards removed", counts["removed"]),
        ),
        (looks, tr_n("{count} card with a new look", "{count} cards with a new look", looks)),
    ]
    said = [words for count, words in parts if count]
    return join(said) if said else None


def copies(count: int) -> Text:
    return tr_n("{count} copy", "{count} copies", count)

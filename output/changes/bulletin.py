"""Choose what players are told of a diff: only what they could read on the cards and in the rules."""

from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest

from components.drafts.word_changes import Run, words_of
from components.language import Text
from components.messages import tr, tr_in, tr_n
from layout.bulletin.content import Bulletin, Entry, Line, Part, Shown
from layout.bulletin.highlights import highlighted, lettering
from layout.cards.digest import FaceDigests
from layout.marks import Face
from output.changes import wording
from output.changes.cards import cards_of
from output.changes.compare import Diff
from output.changes.faces import Key, drawn_faces, is_hidden, key_of
from output.changes.model import Area, CardChange, FieldChange, readable

_MOST_LOOKS = 12
"""Of the cards that play as before, only so many are shown."""
_SAMPLES_OF_A_DECK, _MOST_SAMPLES = 6, 4
BEFORE, _AFTER = tr_in("above a card", "Before"), tr_in("above a card", "Now")
_SEE_FACES = tr("Compare the two cards.")
_SCORES_OTHERWISE = tr("It reads as before, but is scored differently.")
_OTHER_DETAILS = tr("Some details have changed that are not listed here.")


def bulletin_of(diff: Diff) -> Bulletin:
    return _Writer(diff).bulletin()


class _Writer:
    def __init__(self, diff: Diff) -> None:
        self._diff, self._lang = diff, diff.after.lang
        self._played = [card for card in diff.cards if card.kind == "play"]
        self._restyled = [card for card in diff.cards if card.kind == "look"]
        self._samples = _samples(diff)
        shown = (*self._played, *self._restyled[:_MOST_LOOKS])
        wanted = {*(key_of(card.latest) for card in shown), *self._samples}
        self._old = drawn_faces(diff.before, wanted, diff.hidden)
        self._new = drawn_faces(diff.after, wanted, diff.hidden)
        self._digests = FaceDigests()

    def _say(self, text: Text) -> str:
        return text.of(self._lang)

    def _remark(self, text: Text) -> Line:
        return Line("", [Run("same", self._say(text))])

    def _name(self, card: CardChange) -> str:
        """A card with no title is named by its cells, which may not all be on its face."""
        if card.title or not card.latest.card.made_id:
            return card.name
        return self._say(card.latest.deck.name)

    def bulletin(self) -> Bulletin:
        diff = self._diff
        assert diff.before.draft
        changed = [self._entry(card) for card in self._played if card.change == "changed"]
        parts = [
            self._area("rules"),
            self._area("scoring"),
            Part(self._say(wording.CHANGED), [entry for entry in changed if entry.lines]),
            self._gallery(wording.ADDED, "added"),
            self._gallery(wording.REMOVED, "removed"),
            self._looks(),
            self._design(),
        ]
        parts = [part for part in parts if part.entries]
        notes = [wording.span(diff.before.draft, diff.after.draft)]
        if tally := wording.tally(list(diff.cards)):
            notes.append(tally)
        if not parts:
            notes.append(tr("Nothing has changed that players would notice."))
        title = readable(self._say(diff.after.game.full_title))
        kicker = self._say(tr("What's new"))
        return Bulletin(self._lang, kicker, title, list(map(self._say, notes)), parts)

    def _area(self, area: Area) -> Part:
        changes = self._diff.in_area(area)
        told = (change for change in changes if change.is_for_players)
        entries = []
        for subject, own in groupby(told, lambda change: change.subject):
            lines = [Line("", wording.marked(change.before, change.after)) for change in own]
            entries.append(Entry(subject, lines))
        if any(change.kind == "play" and not change.is_for_players for change in changes):
            entries.append(Entry("", [self._remark(_OTHER_DETAILS)]))
        return Part(self._say(wording.AREA_NAMES[area]), entries)

    def _gallery(self, title: Text, change: str) -> Part:
        entries = []
        for card in self._played:
            if card.change == change:
                faces = (self._new if card.after else self._old).get(key_of(card.latest), [])
                count = self._remark(wording.copies(card.latest.card.count))
                entries.append(
                    Entry(self._name(card), [count], [[Shown(face, "")] for face in faces[:1]])
                )
        return Part(self._say(title), entries, is_gallery=True)

    def _looks(self) -> Part:
        shown, others = self._restyled[:_MOST_LOOKS], len(self._restyled) - _MOST_LOOKS
        entries = [
            Entry(self._name(card), (), self._rows(key_of(card.latest), False)) for card in shown
        ]
        rest = tr_n("And {count} more card.", "And {count} more cards.", others)
        afterword = self._say(rest) if others > 0 else ""
        return Part(self._say(wording.ONLY_LOOK), entries, afterword=afterword)

    def _design(self) -> Part:
        """Show one card of each deck that looks different, though it hasn't changed itself."""
        entries: dict[str, Entry] = {}
        for key, deck in self._samples.items():
            old, new = self._old.get(key, []), self._new.get(key, [])
            if deck not in entries and self._differ(old, new):
                # Words of a template or a set are ringed. A new theme's would all be.
                says_more = any(c.kind == "play" for c in self._diff.of_game)
                example = self._remark(tr("One card stands for all that have changed like this."))
                entries[deck] = Entry(deck, [example], self._rows(key, says_more))
        told = [entry for entry in self._area("design").entries if entry.title]
        shown = [*told, *entries.values()][: len(told) + _MOST_SAMPLES]
        return Part(self._say(wording.AREA_NAMES["design"]), shown)

    def _differ(self, old: Sequence[Face], new: Sequence[Face]) -> bool:
        return list(map(self._digests.of, old)) != list(map(self._digests.of, new))

    def _entry(self, card: CardChange) -> Entry:
        key = key_of(card.latest)
        old, new = self._old.get(key, []), self._new.get(key, [])
        deck, hidden = card.latest.deck, self._diff.hidden
        fields = [field for field in card.fields if not is_hidden(field.label, deck, hidden)]
        lines = list(self._lines(fields, old, new))
        if not lines and self._differ(old, new):
            lines.append(self._remark(_SEE_FACES))
        elif not lines and any(
            field.kind == "play" and not field.is_printed for field in card.fields
        ):
            lines.append(self._remark(_SCORES_OTHERWISE))
        return Entry(self._name(card), lines, self._rows(key, True))

    def _lines(
        self, fields: Sequence[FieldChange], old: Sequence[Face], new: Sequence[Face]
    ) -> Iterator[Line]:
        for field in fields:
            before, after = field.shown
            if field.is_picture and field.kind != "note":
                yield self._remark(tr("It has a new picture."))
            elif field.field in ("count", "deck"):
                yield Line(field.label, wording.marked(before, after))
            elif field.is_printed and field.kind == "play" and self._differ(old, new):
                before, after = _if_shown(before, old), _if_shown(after, new)
                if before or after:
                    label = field.label[:1].upper() + field.label[1:]
                    yield Line(label, wording.marked(before, after))

    def _rows(self, key: Key, ringed: bool) -> list[list[Shown]]:
        """Pair the faces that differ. If none does, show the front once."""
        old, new = self._old.get(key, []), self._new.get(key, [])
        rows = []
        for was, now in zip_longest(old, new):
            if was and now and not self._differ([was], [now]):
                continue
            if was and now and ringed:
                was, now = highlighted(was, now)
            pair = ((was, BEFORE), (now, _AFTER))
            rows.append([Shown(face, self._say(caption)) for face, caption in pair if face])
        return rows or [[Shown(face, "")] for face in new[:1]]


def _samples(diff: Diff) -> dict[Key, str]:
    """Return a few unchanged cards of each deck, with its name, if anything may have restyled them."""
    if all(change.kind == "note" for change in diff.of_game):
        return {}
    listed = {key_of(card.latest) for card in diff.cards if card.kind != "note"}
    by_deck: dict[str, list[Key]] = {}
    for key, (card, deck, _) in cards_of(diff.after).items():
        if card.count and key not in listed:
            by_deck.setdefault(deck.name.of(diff.after.lang), []).append(key)
    found: dict[Key, str] = {}
    for name, keys in by_deck.items():
        found |= dict.fromkeys(keys[:: len(keys) // _SAMPLES_OF_A_DECK + 1], name)
    return found


def _if_shown(text: str, faces: Sequence[Face]) -> str:
    """Return a text only if the faces have it. A template may print a column on some cards alone."""
    printed = "".join("".join(map(lettering, faces)).split()).casefold()
    words = [word.casefold() for word in words_of(text) if word.isalpha()]
    found = sum(len(word) for word in words if word in printed)
    # Some words may have become icons.
    return text if found >= 0.6 * sum(map(len, words)) else ""

"""Write a game's transcript, one sentence for each thing that happens."""

from collections.abc import Iterable, Sequence

from components.language import Text, same
from components.messages import fill, join, tr, tr_in, tr_n
from playtest.engine import Log, Played
from playtest.games.rumble_seed.actions import Craft, Move, Place
from playtest.games.rumble_seed.indexed_box import IndexedBox
from playtest.games.rumble_seed.piles import Piles
from playtest.games.rumble_seed.result import name_of
from playtest.games.rumble_seed.view import Seat
from rules.rumble_seed.effects import pile_name
from rules.wording import in_sentence


def _listed(items: Iterable[Text]) -> Text:
    texts = list(items)
    if not texts:
        return tr("nothing")
    if len(texts) == 1:
        return texts[0]
    before_last = tr_in("end of a list", "{first} and {second}")
    return join((join(texts[:-1]), texts[-1]), before_last)


class TranscriptWriter:
    def __init__(self, indexed: IndexedBox, log: Log) -> None:
        self.indexed = indexed
        self.box = indexed.box
        self.log = log
        self.pile = pile_name(self.box.names)

    def set_up(self, seats: Sequence[Seat], handed: Piles, shown: Sequence[str]) -> None:
        for at, (seat, cards) in enumerate(zip(seats, handed, strict=True)):
            line = tr(
                "{player} is {disciple}, who favours {element}.",
                player=name_of(at),
                disciple=self.box.disciples[seat.disciple].name,
                element=self._word("element", seat.disciple),
            )
            self.log(line)
            if cards:
                line = tr(
                    "{player} begins with {cards}.", player=name_of(at), cards=self._cards(cards)
                )
                self.log(line)
        if shown:
            line = tr("The face-up treasures are {treasures}.", treasures=self._treasures(shown))
            self.log(line)

    def turn(self, turns: int, seat: int, piles: Piles) -> None:
        line = tr(
            "Turn {turn}, {player}. The {pile}s show {cards}.",
            turn=turns + 1,
            player=name_of(seat),
            pile=self.pile,
            cards=_listed(self._top(pile) for pile in piles),
        )
        self.log(line)

    def place(self, seat: int, action: Place) -> None:
        if action.paid:
            line = tr(
                "{player} places a worker on {master}, paying {cards}.",
                cards=self._cards(action.paid),
            )
        else:
            line = tr("{player} places a worker on {master}.")
        self._step(fill(line, player=name_of(seat), master=self.box.masters[action.master].name))

    def move(self, seat: int, move: Move, piles: Piles) -> None:
        if piles[move.source]:
            line = tr(
                "{player} moves {card} from {source} to {target}, uncovering {uncovered}.",
                uncovered=self._card(piles[move.source][-1]),
            )
        else:
            line = tr("{player} moves {card} from {source} to {target}, emptying {source}.")
        card = self._card(piles[move.target][-1])
        source = self._numbered(move.source)
        target = self._numbered(move.target)
        self._step(fill(line, player=name_of(seat), card=card, source=source, target=target))

    def take(self, seat: int, pile: int, taken: Sequence[int]) -> None:
        line = tr(
            "{player} chooses {pile} and takes {cards}.",
            player=name_of(seat),
            pile=self._numbered(pile),
            cards=self._cards(taken),
        )
        self._step(line)

    def passes(self, seat: int) -> None:
        line = tr("{player} passes: no cards are left.", player=name_of(seat))
        self._step(line)

    def craft(self, seat: int, action: Craft, new: Sequence[str]) -> None:
        line = tr(
            "{player} crafts {treasure}, paying {cards}.",
            player=name_of(seat),
            treasure=self.box.treasures[action.treasure].name,
            cards=self._cards(action.paid),
        )
        self._step(line)
        if new:
            line = tr("{treasure} is turned up.", treasure=self._treasures(new))
            self._step(line)

    def end(self, played: Played, left: int) -> None:
        line = tr_n(
            "The game ends with {count} card left.", "The game ends with {count} cards left.", left
        )
        self.log(line)
        for seat, points in enumerate(played.scores):
            line = tr("{player} scores {points} VP.", player=name_of(seat), points=points)
            self.log(line)
        if played.winner is None:
            return
        if played.tie_break:
            line = tr("{player} wins, as the latest in turn order of those tied.")
        else:
            line = tr("{player} wins.")
        self.log(fill(line, player=name_of(played.winner)))

    def _step(self, line: Text) -> None:
        """Write a step of a turn, indented under the turn's own line."""
        self.log(join((same("  "), line), ""))

    def _word(self, kind: str, key: str) -> Text:
        return in_sentence(self.box.names.name(kind, key))

    def _card(self, card: int) -> Text:
        value, key = self.indexed.kinds[card]
        if not key:
            return tr_in("a card", "{value}", value=value)
        element = self._word("element", key)
        if value:
            return tr("{element} {value}", element=element, value=value)
        mana = self._word("term", "mana")
        return tr("{element} {mana}", element=element, mana=mana)

    def _cards(self, cards: Iterable[int]) -> Text:
        return _listed(map(self._card, cards))

    def _numbered(self, pile: int) -> Text:
        return tr("{pile} {number}", pile=self.pile, number=pile + 1)

    def _top(self, pile: Sequence[int]) -> Text:
        if not pile:
            return tr_in("an empty pile", "nothing")
        card = self._card(pile[-1])
        return tr("{card} ({count} high)", card=card, count=len(pile))

    def _treasures(self, keys: Iterable[str]) -> Text:
        return _listed(self.box.treasures[key].name for key in keys)

"""Write a game's transcript in both languages, one sentence for each thing that happens."""

from collections.abc import Iterable, Sequence

from components.language import Text, plural, same
from components.messages import tr
from playtest.engine import Log, Played
from playtest.games.rumble_seed.actions import Craft, Move, Place
from playtest.games.rumble_seed.indexed_box import IndexedBox
from playtest.games.rumble_seed.piles import Piles
from playtest.games.rumble_seed.result import name_of
from playtest.games.rumble_seed.view import Seat
from rules.rumble_seed.effects import pile_name


def _listed(items: Iterable[Text]) -> Text:
    texts = list(items)
    if not texts:
        return tr("nothing", ja="なし")
    *most, last = (text.of("en") for text in texts)
    en = f"{', '.join(most)} and {last}" if most else last
    return Text(en, "、".join(text.of("ja") for text in texts))


class TranscriptWriter:
    def __init__(self, indexed: IndexedBox, log: Log) -> None:
        self.indexed, self.box, self.log = indexed, indexed.box, log
        self.pile = pile_name(self.box.names)

    def set_up(self, seats: Sequence[Seat], handed: Piles, shown: Sequence[str]) -> None:
        for at, (seat, cards) in enumerate(zip(seats, handed, strict=True)):
            who, name = name_of(at), _listed([self.box.disciples[seat.disciple].name])
            element = self._word("element", seat.disciple)
            self._say(
                f"{who} is {name.en}, who favours {element.en}.",
                f"{who}は{name.ja}（得意は{element.ja}）。",
            )
            if cards:
                held = self._cards(cards)
                self._say(f"{who} begins with {held.en}.", f"{who}は{held.ja}を持って始める。")
        if shown:
            names = self._treasures(shown)
            self._say(f"The face-up treasures are {names.en}.", f"表向きの宝貝は{names.ja}。")

    def turn(self, turns: int, seat: int, piles: Piles) -> None:
        tops = _listed(self._pile(pile) for pile in piles)
        self._say(
            f"Turn {turns + 1}, {name_of(seat)}. The {self.pile.en}s show {tops.en}.",
            f"第{turns + 1}手番、{name_of(seat)}。{self.pile.ja}は{tops.ja}。",
        )

    def place(self, seat: int, action: Place) -> None:
        name, paid = _listed([self.box.masters[action.master].name]), self._cards(action.paid)
        fee = tr(", paying {paid}", ja="{paid}を払い、", paid=paid) if action.paid else same("")
        self._say(
            f"  {name_of(seat)} places a worker on {name.en}{fee.en}.",
            f"  {name_of(seat)}は{fee.ja}{name.ja}にワーカーを置く。",
        )

    def move(self, seat: int, move: Move, piles: Piles) -> None:
        card, under = self._cards(piles[move.target][-1:]), self._cards(piles[move.source][-1:])
        source, target = self._numbered(move.source), self._numbered(move.target)
        after = tr("uncovering {under}", ja="{under}が現れる", under=under)
        if not piles[move.source]:
            after = tr("emptying {source}", ja="{source}は空になる", source=source)
        self._say(
            f"  {name_of(seat)} moves {card.en} from {source.en} to {target.en}, {after.en}.",
            f"  {name_of(seat)}は{source.ja}の{card.ja}を{target.ja}へ移動し、{after.ja}。",
        )

    def take(self, seat: int, pile: int, taken: Sequence[int]) -> None:
        cards, chosen = self._cards(taken), self._numbered(pile)
        self._say(
            f"  {name_of(seat)} chooses {chosen.en} and takes {cards.en}.",
            f"  {name_of(seat)}は{chosen.ja}を選び、{cards.ja}を取得する。",
        )

    def passes(self, seat: int) -> None:
        who = name_of(seat)
        self._say(f"  {who} passes: no cards are left.", f"  カードがないので、{who}はパスする。")

    def craft(self, seat: int, action: Craft, new: Sequence[str]) -> None:
        name, paid = self._treasures([action.treasure]), self._cards(action.paid)
        self._say(
            f"  {name_of(seat)} crafts {name.en}, paying {paid.en}.",
            f"  {name_of(seat)}は{name.ja}を作成する（支払い: {paid.ja}）。",
        )
        if new:
            name = self._treasures(new)
            self._say(f"  {name.en} is turned up.", f"  {name.ja}が表向きになる。")

    def end(self, played: Played, left: int) -> None:
        self._say(
            f"The game ends with {plural(left, 'card')} left.", f"ゲーム終了。残りは{left}枚。"
        )
        for seat, points in enumerate(played.scores):
            self._say(f"{name_of(seat)} scores {points} VP.", f"{name_of(seat)}は{points} VP。")
        if played.winner is not None:
            who = name_of(played.winner)
            tie = tr(", as the latest in turn order of those tied", ja="同点のため、手番順が後ろの")
            how = tie if played.tie_break else same("")
            self._say(f"{who} wins{how.en}.", f"{how.ja}{who}の勝ち。")

    def _say(self, en: str, ja: str) -> None:
        self.log(Text(en, ja))

    def _word(self, kind: str, key: str) -> Text:
        name = self.box.names.name(kind, key)
        return Text(name.of("en").lower(), name.of("ja"))

    def _card(self, card: int) -> Text:
        value, key = self.indexed.pieces[card]
        if not key:
            return Text(str(value), f"「{value}」")
        element, mana = self._word("element", key), self._word("term", "mana")
        if value:
            return tr(
                "{element} {value}", ja="「{element}の{value}」", element=element, value=value
            )
        return tr("{element} {mana}", ja="「{element}の{mana}」", element=element, mana=mana)

    def _cards(self, cards: Iterable[int]) -> Text:
        return _listed(map(self._card, cards))

    def _numbered(self, pile: int) -> Text:
        return Text(f"{self.pile.en} {pile + 1}", f"{self.pile.ja}{pile + 1}")

    def _pile(self, pile: Sequence[int]) -> Text:
        if not pile:
            return tr("nothing", ja="空")
        top = self._card(pile[-1])
        return tr("{top} ({count} high)", ja="{top}（{count}枚）", top=top, count=len(pile))

    def _treasures(self, keys: Iterable[str]) -> Text:
        return _listed(self.box.treasures[key].name for key in keys)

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
        return tr("nothing", ja="なし")
    if len(texts) == 1:
        return texts[0]
    before_last = tr_in("end of a list", "{first} and {second}", ja="{first}、{second}")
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
                ja="{player}は{disciple}（得意は{element}）。",
                player=name_of(at),
                disciple=self.box.disciples[seat.disciple].name,
                element=self._word("element", seat.disciple),
            )
            self.log(line)
            if cards:
                line = tr(
                    "{player} begins with {cards}.",
                    ja="{player}は{cards}を持って始める。",
                    player=name_of(at),
                    cards=self._cards(cards),
                )
                self.log(line)
        if shown:
            line = tr(
                "The face-up treasures are {treasures}.",
                ja="表向きの宝貝は{treasures}。",
                treasures=self._treasures(shown),
            )
            self.log(line)

    def turn(self, turns: int, seat: int, piles: Piles) -> None:
        line = tr(
            "Turn {turn}, {player}. The {pile}s show {cards}.",
            ja="第{turn}手番、{player}。{pile}は{cards}。",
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
                ja="{player}は{cards}を払い、{master}にワーカーを置く。",
                cards=self._cards(action.paid),
            )
        else:
            line = tr(
                "{player} places a worker on {master}.", ja="{player}は{master}にワーカーを置く。"
            )
        self._step(fill(line, player=name_of(seat), master=self.box.masters[action.master].name))

    def move(self, seat: int, move: Move, piles: Piles) -> None:
        if piles[move.source]:
            line = tr(
                "{player} moves {card} from {source} to {target}, uncovering {uncovered}.",
                ja="{player}は{source}の{card}を{target}へ移動し、{uncovered}が現れる。",
                uncovered=self._card(piles[move.source][-1]),
            )
        else:
            line = tr(
                "{player} moves {card} from {source} to {target}, emptying {source}.",
                ja="{player}は{source}の{card}を{target}へ移動し、{source}は空になる。",
            )
        card = self._card(piles[move.target][-1])
        source = self._numbered(move.source)
        target = self._numbered(move.target)
        self._step(fill(line, player=name_of(seat), card=card, source=source, target=target))

    def take(self, seat: int, pile: int, taken: Sequence[int]) -> None:
        line = tr(
            "{player} chooses {pile} and takes {cards}.",
            ja="{player}は{pile}を選び、{cards}を取得する。",
            player=name_of(seat),
            pile=self._numbered(pile),
            cards=self._cards(taken),
        )
        self._step(line)

    def passes(self, seat: int) -> None:
        line = tr(
            "{player} passes: no cards are left.",
            ja="カードがないので、{player}はパスする。",
            player=name_of(seat),
        )
        self._step(line)

    def craft(self, seat: int, action: Craft, new: Sequence[str]) -> None:
        line = tr(
            "{player} crafts {treasure}, paying {cards}.",
            ja="{player}は{treasure}を作成する（支払い: {cards}）。",
            player=name_of(seat),
            treasure=self.box.treasures[action.treasure].name,
            cards=self._cards(action.paid),
        )
        self._step(line)
        if new:
            line = tr(
                "{treasure} is turned up.",
                ja="{treasure}が表向きになる。",
                treasure=self._treasures(new),
            )
            self._step(line)

    def end(self, played: Played, left: int) -> None:
        line = tr_n(
            "The game ends with {count} card left.",
            "The game ends with {count} cards left.",
            left,
            ja="ゲーム終了。残りは{count}枚。",
        )
        self.log(line)
        for seat, points in enumerate(played.scores):
            line = tr(
                "{player} scores {points} VP.",
                ja="{player}は{points} VP。",
                player=name_of(seat),
                points=points,
            )
            self.log(line)
        if played.winner is None:
            return
        if played.tie_break:
            line = tr(
                "{player} wins, as the latest in turn order of those tied.",
                ja="同点のため、手番順が後ろの{player}の勝ち。",
            )
        else:
            line = tr("{player} wins.", ja="{player}の勝ち。")
        self.log(fill(line, player=name_of(played.winner)))

    def _step(self, line: Text) -> None:
        """Write a step of a turn, indented under the turn's own line."""
        self.log(join((same("  "), line), ""))

    def _word(self, kind: str, key: str) -> Text:
        return in_sentence(self.box.names.name(kind, key))

    def _card(self, card: int) -> Text:
        value, key = self.indexed.pieces[card]
        if not key:
            return tr_in("a card", "{value}", ja="「{value}」", value=value)
        element = self._word("element", key)
        if value:
            return tr(
                "{element} {value}", ja="「{element}の{value}」", element=element, value=value
            )
        mana = self._word("term", "mana")
        return tr("{element} {mana}", ja="「{element}の{mana}」", element=element, mana=mana)

    def _cards(self, cards: Iterable[int]) -> Text:
        return _listed(map(self._card, cards))

    def _numbered(self, pile: int) -> Text:
        return tr("{pile} {number}", ja="{pile}{number}", pile=self.pile, number=pile + 1)

    def _top(self, pile: Sequence[int]) -> Text:
        if not pile:
            return tr_in("an empty pile", "nothing", ja="空")
        card = self._card(pile[-1])
        return tr("{card} ({count} high)", ja="{card}（{count}枚）", card=card, count=len(pile))

    def _treasures(self, keys: Iterable[str]) -> Text:
        return _listed(self.box.treasures[key].name for key in keys)

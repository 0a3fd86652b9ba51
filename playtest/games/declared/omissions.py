"""Name the parts of a game that the bots don't play."""

from collections.abc import Iterator, Sequence

from components.formulas.columns import name_key
from components.formulas.values import Word
from components.language import Text, fold, plural
from components.model.game import Card
from components.problems import Place, Problem
from components.rulesets.declared.compiled import MANUAL, Box
from components.rulesets.declared.entries import Held
from components.rulesets.declared.play import plain_label, play_key
from components.tables.vocabulary import means
from playtest.simulation.engine import Omission


def omissions(box: Box) -> Iterator[Omission]:
    columns, firsts = box.columns, [held for held in box.held if held.round < 2]
    for held in firsts:
        hold, key = held.hold, play_key(held)
        name = plain_label(box, held)
        if hold.shape in ("number", "yes-no") and key not in box.scoring.play:
            least, most = hold.span or (0, 1)
            value = min(max(0, least), most)
            stays = Text("no", "いいえ") if hold.shape == "yes-no" else Text(*[str(value)] * 2)
            yield _left_out(
                box,
                Text(
                    f"{name.of('en')} (always {stays.en})",
                    f"{name.of('ja')}（常に{stays.ja}）",
                ),
                Text(
                    f"To pick it at random, add '{key}: [{least}, {most}]' under 'play'.",
                    f"ランダムに決めるには、play に「{key}: [{least}, {most}]」を加えます。",
                ),
            )
        elif hold.ordered:
            yield _left_out(
                box,
                Text(
                    f"the placing of cards in {name.of('en')}",
                    f"{name.of('ja')}の置き方",
                ),
                Text("They lie in the order taken.", "取った順に並べます。"),
            )
    if _may_leave_a_round_empty(box):
        yield _left_out(
            box,
            Text("a last round in which nobody has anything", "だれも何も持たない最終ラウンド"),
            Text(
                "To score it, give 'rounds' 'always: true'.",
                "採点するには、rounds に always: true を指定します。",
            ),
        )
    decks = {deck for held in firsts for deck in held.decks}
    cards = list(columns.of_decks(decks)) if decks else []
    if acting := [card for card in cards if _has_action(box, card)]:
        yield _left_out(
            box,
            Text(
                f"the text of {plural(len(acting), 'card')}", f"カード{len(acting)}種類のテキスト"
            ),
            Text(
                "They are judged by their points alone, whatever they do or cost.",
                "効果や代償にかかわらず、得点だけで評価します。",
            ),
            acting,
        )
    used = set(map(name_key, columns.used))
    costs = [h for h in columns.headings if means(h, "cost") and name_key(h) not in used]
    if paid := [card for card in cards if any(any(columns.text(card, h)) for h in costs)]:
        yield _left_out(
            box,
            Text("the cards' costs", "カードのコスト"),
            Text(
                "Every card is free, so dear ones look strong.",
                "すべて無料として扱うので、高価なカードは強く見えます。",
            ),
            paid,
        )


def _may_leave_a_round_empty(box: Box) -> bool:
    def may_be_empty(held: Held) -> bool:
        entry = box.scoring.play.get(play_key(held))
        dealt = [least for least, _ in entry.cards.values()] if entry else []
        return held.hold.shape == "yes-no" or 0 in dealt

    rounds = box.scoring.rounds
    return bool(rounds and not rounds.always) and all(may_be_empty(h) for h in box.held if h.round)


def _has_action(box: Box, card: Card) -> bool:
    """Return whether a card has text that no formula of its own stands for."""
    cells = [box.columns.cells(card)[field] for field in box.columns.formulas]
    if any(type(cell) is Word and fold(cell) == MANUAL for cell in cells):
        return True
    return any(card.text("text")) and all(cell == "" for cell in cells)


def _left_out(box: Box, what: Text, fix: Text, cards: Sequence[Card] = ()) -> Omission:
    message = Text(f"Not simulated: {what.en}.", f"シミュレーションに含まれません：{what.ja}。")
    place, ids = Place(box.game.place.file), tuple(card.id for card in cards)
    return Omission(what, Problem("not-simulated", message, fix, place, "warning", cards=ids))

"""Check an action against each rule that it can break."""

from playtest.games.rumble_seed.actions import Craft, Decline, Move, Place, Take
from playtest.games.rumble_seed.position import Position
from playtest.simulation.engine import IllegalActionError as Illegal


def check(position: Position, action: object) -> None:
    """Raise `IllegalActionError` unless the action is legal now."""
    if position.over:
        raise Illegal("The game is over.", "ゲームは終了しています。")
    if isinstance(action, Place):
        _check_place(position, action)
    elif position.step == "place":
        raise Illegal(
            "A turn begins with placing a worker on a master.",
            "手番の最初に、老師にワーカーを置きます。",
        )
    elif isinstance(action, (Move, Take)):
        if position.step != "piles":
            raise Illegal(
                "You take once a turn, and may not move after it.",
                "取得は手番に1回だけで、そのあとに移動はできません。",
            )
        if isinstance(action, Move):
            _check_move(position, action)
        else:
            _check_take(position, action)
    elif isinstance(action, (Craft, Decline)):
        _check_craft(position, action)
    else:
        raise Illegal("That is not an action of this game.", "このゲームにない行動です。")


def _has_cards(position: Position, pile: int) -> bool:
    return 0 <= pile < len(position.piles) and bool(position.piles[pile])


def _check_move(position: Position, move: Move) -> None:
    if position.moved >= position.powers.moves:
        raise Illegal("You have no move left this turn.", "この手番では、もう移動できません。")
    if move.source == move.target:
        raise Illegal("A card must move to another pile.", "カードは別の山へ移動します。")
    if not (_has_cards(position, move.source) and _has_cards(position, move.target)):
        raise Illegal(
            "Neither pile of a move may be empty.", "空の山からも、空の山へも移動できません。"
        )


def _check_take(position: Position, take: Take) -> None:
    if not position.moved and position.powers.must_move and sum(map(bool, position.piles)) > 1:
        raise Illegal("You must move before you take.", "取得の前に、必ず移動します。")
    if not _has_cards(position, take.pile):
        raise Illegal("You can't take from an empty pile.", "空の山からは取得できません。")


def _check_place(position: Position, place: Place) -> None:
    if place.master not in position.indexed.box.masters:
        raise Illegal(
            "A worker goes on one of the grotto's masters.", "ワーカーは仙窟創造の老師に置きます。"
        )
    if position.step != "place":
        raise Illegal(
            "You place one worker, at the start of your turn.",
            "ワーカーは手番の最初に1個だけ置きます。",
        )
    if Place(place.master, tuple(sorted(place.paid))) not in position.offers:
        raise Illegal(
            "You must pay exactly the master's fee, with seeds that you hold.",
            "老師への謝礼は、持っているシードでちょうど払います。",
        )


def _check_craft(position: Position, craft: Craft | Decline) -> None:
    if position.step != "craft":
        raise Illegal(
            "Crafting comes after taking, once a turn, and only if you can pay.",
            "作成は取得のあとに1回だけ、コストを払えるときにできます。",
        )
    if isinstance(craft, Decline):
        return
    if craft.treasure not in position.shown:
        raise Illegal(
            "Only a face-up treasure can be crafted.", "作成できるのは表向きの宝貝だけです。"
        )
    if Craft(craft.treasure, tuple(sorted(craft.paid))) not in position.offers:
        raise Illegal(
            "You must pay exactly the treasure's cost, with mana that you hold.",
            "宝貝のコストは、持っているマナでちょうど払います。",
        )

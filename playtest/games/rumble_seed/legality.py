"""Each rule that an action can break."""

from typing import TYPE_CHECKING

from playtest.games.rumble_seed.actions import Craft, Decline, Move, Place, Take
from playtest.simulation.engine import IllegalActionError as Illegal

if TYPE_CHECKING:
    from playtest.games.rumble_seed.state import GameState


def check(table: "GameState", action: object) -> None:
    """Raise `IllegalActionError` unless the action is legal now."""
    if table.over:
        raise Illegal("The game is over.", "ゲームは終了しています。")
    if isinstance(action, Place):
        _check_place(table, action)
    elif table.step == "place":
        raise Illegal(
            "A turn begins with placing a worker on a master.",
            "手番の最初に、老師にワーカーを置きます。",
        )
    elif isinstance(action, (Move, Take)):
        if table.step != "piles":
            raise Illegal(
                "You take once a turn, and may not move after it.",
                "取得は手番に1回だけで、そのあとに移動はできません。",
            )
        if isinstance(action, Move):
            _check_move(table, action)
        else:
            _check_take(table, action)
    elif isinstance(action, (Craft, Decline)):
        _check_craft(table, action)
    else:
        raise Illegal("That is not an action of this game.", "このゲームにない行動です。")


def _has_cards(table: "GameState", pile: int) -> bool:
    return 0 <= pile < len(table.piles) and bool(table.piles[pile])


def _check_move(table: "GameState", move: Move) -> None:
    if table.moved >= table.powers.moves:
        raise Illegal("You have no move left this turn.", "この手番では、もう移動できません。")
    if move.source == move.target:
        raise Illegal("A card must move to another pile.", "カードは別の山へ移動します。")
    if not (_has_cards(table, move.source) and _has_cards(table, move.target)):
        raise Illegal(
            "Neither pile of a move may be empty.", "空の山からも、空の山へも移動できません。"
        )


def _check_take(table: "GameState", take: Take) -> None:
    if not table.moved and table.powers.must_move and sum(map(bool, table.piles)) > 1:
        raise Illegal("You must move before you take.", "取得の前に、必ず移動します。")
    if not _has_cards(table, take.pile):
        raise Illegal("You can't take from an empty pile.", "空の山からは取得できません。")


def _check_place(table: "GameState", place: Place) -> None:
    if place.master not in table.kit.box.masters:
        raise Illegal(
            "A worker goes on one of the grotto's masters.", "ワーカーは仙窟創造の老師に置きます。"
        )
    if table.step != "place":
        raise Illegal(
            "You place one worker, at the start of your turn.",
            "ワーカーは手番の最初に1つだけ置きます。",
        )
    if Place(place.master, tuple(sorted(place.paid))) not in table.offers:
        raise Illegal(
            "You must pay exactly the master's fee, with seeds that you hold.",
            "老師のコストは、持っているシードでちょうど払います。",
        )


def _check_craft(table: "GameState", craft: Craft | Decline) -> None:
    if table.step != "craft":
        raise Illegal(
            "Crafting comes after taking, once a turn, and only if you can pay.",
            "作成は取得のあとに1回だけ、コストを払えるときにできます。",
        )
    if isinstance(craft, Decline):
        return
    if craft.treasure not in table.shown:
        raise Illegal(
            "Only a face-up treasure can be crafted.", "作成できるのは表向きの宝貝だけです。"
        )
    if Craft(craft.treasure, tuple(sorted(craft.paid))) not in table.offers:
        raise Illegal(
            "You must pay exactly the treasure's cost, with mana that you hold.",
            "宝貝のコストは、持っているマナでちょうど払います。",
        )

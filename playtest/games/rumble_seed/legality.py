"""Check an action against each rule that it can break."""

from components.messages import tr, tr_in
from playtest.engine import IllegalActionError as Illegal
from playtest.games.rumble_seed.actions import Craft, Decline, Move, Place, Take
from playtest.games.rumble_seed.position import Position


def check(position: Position, action: object) -> None:
    """Raise `IllegalActionError` unless the action is legal now."""
    if position.over:
        raise Illegal(tr_in("Rumble Seed", "The game is over."))
    if isinstance(action, Place):
        _check_place(position, action)
    elif position.step == "place":
        raise Illegal(tr("A turn begins with placing a worker on a master."))
    elif isinstance(action, (Move, Take)):
        if position.step != "piles":
            raise Illegal(tr("You take once a turn, and may not move after it."))
        if isinstance(action, Move):
            _check_move(position, action)
        else:
            _check_take(position, action)
    elif isinstance(action, (Craft, Decline)):
        _check_craft(position, action)
    else:
        raise Illegal(tr("That is not an action of this game."))


def _has_cards(position: Position, pile: int) -> bool:
    return 0 <= pile < len(position.piles) and bool(position.piles[pile])


def _check_move(position: Position, move: Move) -> None:
    if position.moved >= position.powers.moves:
        raise Illegal(tr("You have no move left this turn."))
    if move.source == move.target:
        raise Illegal(tr("A card must move to another pile."))
    if not (_has_cards(position, move.source) and _has_cards(position, move.target)):
        raise Illegal(tr("Neither pile of a move may be empty."))


def _check_take(position: Position, take: Take) -> None:
    if not position.moved and position.powers.must_move and sum(map(bool, position.piles)) > 1:
        raise Illegal(tr("You must move before you take."))
    if not _has_cards(position, take.pile):
        raise Illegal(tr("You can't take from an empty pile."))


def _check_place(position: Position, place: Place) -> None:
    if place.master not in position.indexed.box.masters:
        raise Illegal(tr("A worker goes on one of the grotto's masters."))
    if position.step != "place":
        raise Illegal(tr("You place one worker, at the start of your turn."))
    if Place(place.master, tuple(sorted(place.paid))) not in position.offers:
        raise Illegal(tr("You must pay exactly the master's fee, with seeds that you hold."))


def _check_craft(position: Position, craft: Craft | Decline) -> None:
    if position.step != "craft":
        raise Illegal(tr("Crafting comes after taking, once a turn, and only if you can pay."))
    if isinstance(craft, Decline):
        return
    if craft.treasure not in position.shown:
        raise Illegal(tr("Only a face-up treasure can be crafted."))
    if Craft(craft.treasure, tuple(sorted(craft.paid))) not in position.offers:
        raise Illegal(tr("You must pay exactly the treasure's cost, with mana that you hold."))

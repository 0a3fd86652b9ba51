"""Work out what a name in a formula means: a loop's item, a column, a hold, or a built-in name."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from components.language import Text, same
from components.messages import tr
from components.numbers import exact
from rules.formulas.carried import carried_by
from rules.formulas.columns import Columns
from rules.formulas.expressions import (
    ALL_ROUNDS,
    ITEM_OF,
    LIST_OF,
    OTHERS,
    OWN,
    SO_FAR,
    Expr,
    Kind,
    Loop,
    Run,
    Scope,
    combined,
    misplaced,
)
from rules.formulas.held_in import EVERYONE, FAR, LEFT, ME, NOBODY, RIGHT, hold_of, theirs
from rules.formulas.in_play import InPlay
from rules.formulas.sides import TEAM, TEAMS_OWN, SidesScope, gives_teams
from rules.formulas.spelling import name_key, unknown_name
from rules.formulas.values import (
    BLANK,
    CardCopy,
    FormulaError,
    Seat,
    Spot,
    Value,
    Word,
    items,
    listed,
    wrong_kind,
)

_SPOTS = {"row": 1, "column": 2, "position": 2}


def _neighbour(seat: Seat, places: int) -> Value:
    """A lone player has none."""
    count = len(seat.table)
    return seat.table[(seat.index + places) % count] if count > 1 else BLANK


def _opposite(seat: Seat) -> Value:
    count = len(seat.table)
    if count > 1 and count % 2:
        message = tr("With {count} players, nobody sits opposite.", count=count)
        raise FormulaError(message, tr("Give the step 'if: count(players) % 2 = 0'."))
    return _neighbour(seat, count // 2)


_PLAYERS: dict[str, tuple[Kind, Text, Run]] = {
    "me": ("player", tr("you"), lambda s: s),
    "left": ("player", tr("the player on the left"), lambda s: _neighbour(s, 1)),
    "right": ("player", tr("the player on the right"), lambda s: _neighbour(s, -1)),
    "opposite": ("player", tr("the player opposite"), _opposite),
    "others": (
        "players",
        tr("other players"),
        lambda s: s.table[: s.index] + s.table[s.index + 1 :],
    ),
    "players": ("players", tr("players"), lambda s: s.table),
}
_NOT_ME = [LEFT, RIGHT, FAR]
_WHO = {"me": [ME], "left": [LEFT], "right": [RIGHT], "opposite": _NOT_ME, "others": _NOT_ME}
_POINTS = {"so_far": tr("points so far"), "this_round": tr("points in this round")}
_OF_A_PLAYER = ("seat", "left", "right", "opposite", *_POINTS)
_OF_TEAMS = ("team", "teams", "members", "partner", "opponents", "other_teams")
BUILT_IN = {
    **{key: label for key, (_, label, _) in _PLAYERS.items()},
    "seat": tr("place in turn order"),
    **_POINTS,
    "box": tr("one of each card in the game"),
}
"""Each with its meaning."""


def resolve(typed: str, scope: Scope, column_first: bool = False, compared: bool = False) -> Expr:
    """With `column_first`, as on the left of `type="fire"`, the current card's column wins.

    `compared` is true on the right of a comparison, where a name alone is seldom another player's.
    """
    key = name_key(typed)
    loops = scope.loops[::-1]  # the innermost first
    card = next((loop for loop in loops if loop.item.kind == "card"), None)
    item = next((loop.item for loop in loops if key in loop.names), None)
    is_column = scope.columns.has(typed) or key in _SPOTS

    # A column's name alone means that of the nearest card, unless it has another meaning too.
    if card and card.bare and is_column:
        is_taken = item is not None or key in scope.names
        if column_first or not is_taken or (not compared and _is_outer_value(item, card)):
            return attribute(card.item, typed, scope)
        if item is None and scope.columns.has(typed):
            raise _column_or_name(typed, card.names[0])
    if item:
        return item
    own = scope.names.get(key) or _built_in(key, scope)
    if own is None:
        raise _unknown(typed, scope, is_column, card.names[0] if card else "")
    return _of_the_player_asked(typed, own, scope, compared)


def _is_outer_value(item: Expr | None, card: Loop) -> bool:
    """In max(group, value), `value` is each card's, and not the one that `by` has reached."""
    return item is not None and not item.kind and max(card.item.loops) > max(item.loops)


def _of_the_player_asked(typed: str, own: Expr, scope: Scope, compared: bool) -> Expr:
    """In count(others, crown), a player's own name is that of each player in turn."""
    key = name_key(typed)
    asked = [loop.item for loop in scope.loops if loop.item.kind == "player" and loop.bare]
    is_somebody = key not in scope.names and own.kind in ("player", "players")
    if is_somebody and key == "members":  # in has(teams, all(members, …)), each team's own
        asked = [item for item in asked if gives_teams(item)]
        return attribute(asked[-1], typed, scope) if asked else own
    if not asked or own.reads.isdisjoint((OWN, TEAM)) or is_somebody:
        return own
    if compared:
        raise FormulaError(
            tr("Whose is '{name}'?", name=typed), tr("Write me.{key} or it.{key}.", key=key)
        )
    return attribute(asked[-1], typed, scope)


def _column_or_name(typed: str, card: str) -> FormulaError:
    return FormulaError(
        tr("'{name}' is both a column and a name of the scoring.", name=typed),
        tr("Write {card}.{key} or me.{key}.", card=card, key=name_key(typed)),
    )


def _built_in(key: str, scope: Scope) -> Expr | None:
    if isinstance(scope, SidesScope):
        if key in scope.built_in:
            return scope.built_in[key]
        if scope.is_a_teams and key in ("opposite", "partner"):
            message = tr("'{key}' is a player's word, and this is asked of a whole team.", key=key)
            raise FormulaError(message, tr("Ask each player, as in sum(members, it.partner.bid)."))
    return of_any_game(key, scope)


def of_any_game(key: str, scope: Scope) -> Expr | None:
    if key in _PLAYERS:
        kind, label, run = _PLAYERS[key]
        reads = {"me": {OWN}, "players": {OTHERS}}.get(key, {OWN, OTHERS})
        who = hold_of(None, *_WHO.get(key, EVERYONE))
        return Expr("name", run, kind, data=label, reads=frozenset(reads), held_in=who)
    if key == "seat":
        label = BUILT_IN[key]
        return Expr("name", lambda s: s.index + 1, "number", data=label, reads=frozenset([OWN]))
    if key in _POINTS:
        return _points(key, scope)
    return _box(scope.columns) if key == "box" else None


def _points(key: str, scope: Scope) -> Expr:
    names = points_names(scope.earlier, "round" in scope.names)
    if key not in names:
        message = tr("There are no points here for '{key}'.", key=key)
        fix = tr("Use so_far in a step or a tie-break, and this_round in a round's step.")
        raise FormulaError(message, fix)
    return names[key]


def points_names(earlier: range | None, in_a_round: bool) -> dict[str, Expr]:
    """Return those of `so_far` and `this_round` that have a meaning after the `earlier` steps."""
    if earlier is None:
        return {}
    starts = {"so_far": 0, "this_round": earlier.start} if in_a_round else {"so_far": 0}
    return {key: _sum_of_steps(key, start, earlier.stop) for key, start in starts.items()}


def _sum_of_steps(key: str, start: int, stop: int) -> Expr:
    steps = slice(start, stop)
    reads = frozenset([OWN, SO_FAR] if start else [OWN, SO_FAR, ALL_ROUNDS])
    return Expr(
        "name", lambda s: exact(sum(s.points[steps])), "number", data=_POINTS[key], reads=reads
    )


def _box(columns: Columns) -> Expr:
    every_card = InPlay(columns.game, ((c, columns.copy_of(c, -1)) for c in columns.of_decks(())))
    return Expr(
        "name",
        every_card.at,
        "cards",
        data=tr("the game"),
        reads=every_card.reads,
        decks=frozenset(deck.id for deck in columns.game.decks),
        held_in=hold_of("box", NOBODY),
    )


def _unknown(typed: str, scope: Scope, is_column: bool, card: str) -> FormulaError:
    key = name_key(typed)
    if is_column:
        message = tr("'{typed}' is a column, but of which cards?", typed=typed)
        hold = name_key(next(iter(scope.columns.holds_that_carry(typed)), "hand"))
        ways = (
            f"{card}.{key}"
            if card
            else f"sum({hold}, {key}), count(left.{hold}, {key} = …), 'where: {key} = …'"
        )
        return FormulaError(message, tr("Write {ways}.", ways=ways))
    known = [name for loop in scope.loops for name in loop.names] + [*scope.names, *BUILT_IN]
    known += scope.built_in if isinstance(scope, SidesScope) else ()
    error = unknown_name("unknown-field", tr("name"), typed, [*known, *scope.columns.names])
    if key in ("card", "group"):
        error.fix = tr(
            "It has a meaning in the 'where' and 'points' of a step with 'each' or 'by', but not in its 'if'."
        )
    elif key in _OF_TEAMS:
        error.fix = tr("It has a meaning once the scoring has 'teams'.")
    elif key == "score":
        error.fix = tr("In a step, write so_far for the points until then.")
    elif field := scope.columns.field_with(Word(typed)):
        asked = f'{name_key(field)} = "{typed}"'
        error.fix = tr("Put text in quotes: {asked}.", asked=asked)
    return error


def attribute(owner: Expr, typed: str, scope: Scope) -> Expr:
    """Compile `card.column` or `player.name`. Of a list, it gives the list of them."""
    return carried_by(owner, typed, scope) or _attribute(owner, typed, scope)


def _attribute(owner: Expr, typed: str, scope: Scope) -> Expr:
    if owner.kind in ("player", "players"):
        own = _name_of(owner, typed, scope)
        get = _of_a_player(own)
        is_me = owner.run is _PLAYERS["me"][2]
        if is_me or _is_my_team(owner, scope) or own.op != "name":  # a constant is everybody's
            return own
        reads = own.reads - {OWN, TEAM} | {OTHERS}
        if TEAM in own.reads and not gives_teams(owner):
            reads |= {TEAMS_OWN}
        found = replace(own, op="theirs", reads=reads)
    elif owner.kind in ("card", "cards", ""):
        get, found = _column(typed, scope)
    else:
        raise misplaced(owner, tr("a card or a player"), same(""))
    run, kind = owner.run, found.kind

    def of_one(seat: Seat) -> Value:
        return get(run(seat))

    def of_all(seat: Seat) -> Value:
        owners = items(run(seat))
        seat.work.spend(len(owners))
        values: list[Value] = []
        for value in map(get, owners):
            values += items(value) or _kept(value)
        return listed(values, seat.work)

    several = owner.kind in ("cards", "players")
    if several and kind not in ("cards", "players"):  # several players' cards are still one list
        kind = LIST_OF.get(kind, "list")
    expr = combined(found.op, of_all if several else of_one, kind, [owner], found.data)
    if found.op == "theirs":
        # Somebody else's neighbour may be anybody.
        is_somebody = found.kind in ("player", "players")
        anybody = found.held_in | hold_of(None, *EVERYONE)
        held_in = anybody if is_somebody else theirs(owner.held_in, found.held_in)
        expr = replace(expr, decks=found.decks, held_in=held_in)
    return replace(expr, reads=expr.reads | found.reads, words=found.words)


def _is_my_team(owner: Expr, scope: Scope) -> bool:
    """`team.bid` is the team's, as `bid` is in a team's step."""
    team = scope.built_in.get("team") if isinstance(scope, SidesScope) else None
    return team is not None and owner.run is team.run


def _name_of(owner: Expr, typed: str, scope: Scope) -> Expr:
    """Return a name as it is for the player, or for the team, that it is asked of."""
    key, names = name_key(typed), scope.names
    is_a_team = gives_teams(owner) or _is_my_team(owner, scope)
    if isinstance(scope, SidesScope):
        names = scope.of_a_team if is_a_team else scope.of_a_player
    usual = () if is_a_team else _OF_A_PLAYER
    own = names.get(key) or (of_any_game(key, scope) if key in usual else None)
    if own is None:
        raise unknown_name("unknown-field", tr("name"), typed, [*names, *usual])
    return own


def nothing(like: Expr) -> Value:
    """Return what a name gives for somebody who isn't there."""
    return () if like.kind in ITEM_OF else {"number": 0, "truth": False}.get(like.kind, BLANK)


def _of_a_player(own: Expr) -> Callable[[Value], Value]:
    """A neighbour who isn't there has nothing."""
    absent = nothing(own)
    return lambda player: own.run(player) if isinstance(player, Seat) else absent


def _kept(empty: Value) -> tuple[Value, ...]:
    """A blank cell stays in a list, so that adding it up fails. An empty list adds nothing."""
    return (empty,) if getattr(empty, "cell", None) else ()


def _column(typed: str, scope: Scope) -> tuple[Callable[[Value], Value], Expr]:
    key = name_key(typed)
    if key in _SPOTS and not scope.columns.has(typed):
        return lambda card: spot_of(card)[_SPOTS[key]], Expr("field", id, "number", data=key)
    field = scope.columns.field(typed)

    def get(card: Value) -> Value:
        if type(card) is CardCopy:
            return card.cells[field]
        if card == "":
            return BLANK
        raise wrong_kind(card, tr("a card"))

    return get, Expr("field", id, data=field, words=_Spellings(scope, field))


def spot_of(card: Value) -> Spot:
    if type(card) is not CardCopy:
        raise wrong_kind(card, tr("a card"))
    if card.spot is None:
        raise FormulaError(
            tr("{name} has no place.", name=card.name),
            tr("Under 'holds', give its cards 'ordered: true' or a 'grid'."),
        )
    return card.spot


class _Spellings(Mapping[str, Value]):
    """A column's words, which are collected only if a formula compares it with text."""

    def __init__(self, scope: Scope, field: str) -> None:
        self._columns, self._field = scope.columns, field

    def __getitem__(self, typed: str) -> Value:
        return self._columns.spellings(self._field)[typed]

    def __iter__(self) -> Iterator[str]:
        return iter(self._columns.spellings(self._field))

    def __len__(self) -> int:
        return len(self._columns.spellings(self._field))

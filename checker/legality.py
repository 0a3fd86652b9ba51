"""Legality checks that every game shares: player count, names and the supply of cards."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from components.files.yaml_reader import Document, KeyPath
from components.language import Text, fold, join, same
from components.model.game import Game
from components.problems import Place, Problem, excerpt

T = TypeVar("T", bound=Hashable)

FREE_TEXT = "free-text-effect"
_RECOUNT = Text("Look at the cards again.", "カードをもう一度確かめてください。")


class Seats(NamedTuple):
    """The players' names in turn order, and the document (if any) that lists them."""

    names: Sequence[str]
    document: Document | None = None
    path: KeyPath = ()
    """The path to the tableau within the document."""

    def beside(self, *path: str | int) -> Place:
        return (self.document or Document("", None)).place(*self.path, *path)

    def place(self, *path: str | int) -> Place:
        return self.beside("players", *path)

    def at(self, seat: int, *path: str | int) -> Place:
        return self.place(seat, *path)._replace(player=excerpt(self.names[seat]))


class Holding(NamedTuple, Generic[T]):
    """Copies of a card that one player holds, and the key under that player that lists them."""

    card: T
    seat: int
    path: KeyPath
    copies: int = 1


class Supply(NamedTuple):
    id: str
    name: Text
    copies: int


def player_count(game: Game, seats: Seats) -> Iterator[Problem]:
    """Check that the game allows this number of players."""
    allowed, count = game.manifest.players, len(seats.names)
    if count in allowed or (count and not allowed):
        return
    wanted = join((same(str(n)) for n in allowed), " or ", "人または")
    if not allowed:
        wanted = Text("1 or more", "最低1")
    message = Text(
        f"The game is for {wanted.en} players, not {count}.",
        f"このゲームは{wanted.ja}人用ですが、{count}人になっています。",
    )
    fix = Text("List everyone who played, once each.", "参加した全員を1回ずつ書いてください。")
    yield Problem("player-count", message, fix, seats.place(), value=str(count))


def distinct_names(seats: Seats) -> Iterator[Problem]:
    """Check that no two players share a name, which would make the winner ambiguous."""
    seen = set()
    for seat, name in enumerate(seats.names):
        if fold(name) in seen:
            shown = excerpt(name)
            message = Text(f"Two players are called '{shown}'.", f"「{shown}」が2人います。")
            fix = Text("Give each a name of their own.", "別々の名前を付けてください。")
            place = seats.place(seat, "name")
            yield Problem("duplicate-name", message, fix, place, value=shown, players=(name,))
        seen.add(fold(name))


def beyond_supply(
    code: str, seats: Seats, holdings: Iterable[Holding[T]], supply: Callable[[T], Supply]
) -> Iterator[Problem]:
    """Check that the players together hold no more copies of a card than the box has."""
    by_card: dict[T, list[Holding[T]]] = {}
    for holding in holdings:
        if holding.copies:
            by_card.setdefault(holding.card, []).append(holding)
    for card, held in by_card.items():
        total, (card_id, name, most) = sum(h.copies for h in held), supply(card)
        if total <= most:
            continue
        copies: Counter[int] = Counter()
        for holding in held:
            copies[holding.seat] += holding.copies
        who = join(same(f"{excerpt(seats.names[seat])} ×{n}") for seat, n in copies.items())
        count = len(seats.names)
        message = Text(
            f"{name.of('en')}: {total} on the table ({who.en}), but a {count}-player game has {most}.",
            f"{name.of('ja')}が{total}枚あります（{who.ja}）が、{count}人プレイでは{most}枚までです。",
        )
        place = seats.place(held[-1].seat, *held[-1].path)
        players = tuple(seats.names[seat] for seat in copies)
        yield Problem(
            code, message, _RECOUNT, place, value=card_id, cards=(card_id,), players=players
        )


def free_text(card_id: str, name: Text, words: Text, place: Place) -> Problem:
    """Return the warning that a free-text effect can't be applied."""
    en, ja = excerpt(words.of("en")), excerpt(words.of("ja"))
    message = Text(
        f"The checker can't apply the free-text effect of {name.of('en')}: '{en}'",
        f"{name.of('ja')}の効果「{ja}」は自由記述のため、適用できません。",
    )
    fix = Text(
        "Enter what it does under the player's 'adjustments', with a note; 0 if it does nothing.",
        "効果の結果を、そのプレイヤーの adjustments にメモ付きで書いてください（影響がなければ 0）。",
    )
    return Problem(FREE_TEXT, message, fix, place, "warning", cards=(card_id,))

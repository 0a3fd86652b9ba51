"""Word the choices that players must name before a result is final."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from checker.games.declared.card_order import OpenOrder, open_order
from checker.games.declared.rival_choices import open_rivalry
from checker.games.declared.scoring import Outcome
from checker.games.declared.tableau import Tableau
from checker.result import OpenChoice, Option
from components.language import Text, same
from components.messages import COLON, OR, SPACE, join, tr, tr_in
from components.problems import Place, Problem, excerpt
from rules.declared.compiled import Box
from rules.formulas.columns import Columns
from rules.formulas.spelling import loose
from rules.formulas.values import Word, show
from rules.steps.choosing import Choice
from rules.steps.named_options import name_of_option
from rules.steps.phrases import round_name

_MOST_LISTED = 6
_TOO_MANY = tr("The players' choices bear on each other, and have too many combinations to try.")
_CAUSES = {
    "by-order": tr("The result depends on the order in which the cards were typed."),
    "equal-choices": tr("The result depends on a choice that the cards alone don't settle."),
    "unsettled-choices": tr(
        "Each player's best choice depends on the others', and pnp can't tell what they chose."
    ),
}


class OpenPoint(NamedTuple):
    choice: OpenChoice
    problem: Problem


def open_point(box: Box, tableau: Tableau, outcome: Outcome) -> OpenPoint | None:
    """Return the first choice to ask about. Its answer may settle the rest."""
    if rivalry := open_rivalry(box, tableau, outcome):
        code, choice = rivalry.code, which_option(rivalry.choice, tableau)
    elif order := open_order(box, tableau, outcome):
        code, choice = "by-order", _which_first(order, tableau)
    else:
        return None
    player = tableau.players[choice.seat]
    said = [*player.choices.get(choice.key, ()), *player.order.get(choice.key, ())]
    ways = join(
        _as_typed(choice, said, box.columns), tr_in("ways to make a choice", "{first} or {second}")
    )
    fix = tr("Give this player {ways}.", ways=ways)
    cause = _TOO_MANY if rivalry and rivalry.too_many else _CAUSES[code]
    message = join((cause, choice.question), SPACE)
    place = Place(key="choices", player=excerpt(player.name))
    return OpenPoint(choice, Problem(code, message, fix, place, "warning", value=choice.key))


def _as_typed(choice: OpenChoice, said: Sequence[str], columns: Columns) -> Iterator[Text]:
    def by_title(entry: str) -> str:
        return " + ".join(_title_or_id(name, columns) for name in entry.split(" + "))

    for option in choice.options[:_MOST_LISTED]:
        entries = ", ".join(map(by_title, [*said, *option.value]))
        yield same(f"'choices: {{{by_title(choice.key)}: [{entries}]}}'")
    if more := len(choice.options[_MOST_LISTED:]):
        yield tr("one of {more} more", more=more)


def _title_or_id(name: str, columns: Columns) -> str:
    """Return a card's title if it is the only one, and needs no quotes. Its id may be made up."""
    if name not in columns.cards:
        return name
    title = columns.name_of(columns.cards[name]).of("en")
    is_plain = re.fullmatch(r"[\w -]+", title) and columns.find(Word(title)) == {Word(name)}
    return title if is_plain else name


def which_option(choice: Choice, tableau: Tableau) -> OpenChoice:
    key, question, options = choice.open_part()
    if choice.step.round:
        question = join((round_name(choice.step.round), question), COLON)

    # Go on with the player's own spelling of the key, if they have used it.
    typed = tableau.players[choice.seat.index].choices
    key = next((name for name in typed if loose(name) == loose(key)), key)
    buttons = {name_of_option(option): show(option) for option in options}
    offered = tuple(Option(label, (name,)) for name, label in buttons.items())
    return OpenChoice(choice.seat.index, key, question, offered)


def _which_first(order: OpenOrder, tableau: Tableau) -> OpenChoice:
    seat, held = order.fork.pile
    options = []
    for way in order.ways:
        cards = tuple(dict.fromkeys(card for group in way for card in group))
        unnamed = tuple(card.entry for card in cards if card not in order.named)
        options.append(Option(show(cards), unnamed))
    listed = join((option.label for option in options[:_MOST_LISTED]), OR)
    question = tr("Which is taken first from {hold}: {cards}?", hold=held.hold.label, cards=listed)
    if seat is None:  # one player answers for the table
        answering = (n for n, player in enumerate(tableau.players) if held.hold.key in player.order)
        seat = next(answering, 0)
    return OpenChoice(seat, held.hold.key, question, tuple(options))

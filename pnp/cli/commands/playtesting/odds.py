"""The `pnp odds` command."""

import math

import click

from components.language import Lang, Text
from components.messages import SPACE, join, tr, tr_n
from components.model.source import Source
from components.numbers import written
from playtest.intervals import Interval
from playtest.odds.counting import Odds, odds
from pnp.cli.options.shared import game_option, json_option, lang_option
from pnp.cli.options.source import source_options
from pnp.cli.options.value_types import listed
from pnp.cli.progress import progress_bar
from pnp.cli.terminal import reporting, say, say_json, say_problems, table
from rules.loading import load_game

_BAR = 30
_LONGEST_FRACTION = 24


@click.command("odds")
@click.argument("question")
@source_options(game_option, font=False, draft=True)
@click.option(
    "--hand",
    "size",
    type=click.IntRange(1, 1000),
    metavar="N",
    help="How many cards are drawn.  [default: the size in holds, or 5]",
)
@click.option(
    "--deck",
    "decks",
    multiple=True,
    callback=listed,
    metavar="ID",
    help="The deck to draw from; several are shuffled together.",
)
@click.option(
    "--samples",
    type=click.IntRange(100),
    default=100_000,
    show_default=True,
    metavar="N",
    help="How many hands to try, where there are too many to count.",
)
@click.option("--seed", default=1, show_default=True, metavar="N", help="Which hands those are.")
@lang_option
@json_option
def command(
    *,
    question: str,
    source: Source,
    size: int | None,
    decks: list[str],
    samples: int,
    seed: int,
    lang: Lang,
    as_json: bool,
) -> None:
    """Work out how often a random hand has what a formula asks for.

    QUESTION is a formula about `hand`: a condition for its chance, or a number for its spread.

    \b
    Examples:
      pnp odds --game examples/cribbage --hand 5 'count(hand, suit="hearts") = 2'
      pnp odds --game examples/cribbage --hand 6 'sum(hand, pips)'
    """
    with reporting(lang, as_json):
        game = load_game(source)
        found = odds(game, question, size, decks, samples, seed, progress_bar(lang))
    say_problems(game.warnings, lang)
    if as_json:
        say_json({**found.to_json(), "problems": [p.to_json(lang) for p in game.warnings]})
        return
    say(_answer(found).of(lang), bold=True)
    say(_method(found).of(lang))
    if not found.is_condition:
        say()
        say("\n".join(_spread(found, lang)))


def _percent(share: float) -> str:
    """Never round a rare thing to 0%, or a near certainty to 100%."""
    rare = min(share, 1 - share)
    decimals = 0
    if rare > 0:
        decimals = max(1, 1 - math.floor(math.log10(100 * rare)))  # two digits of the rare side
    return f"{share:.{decimals}%}"


def _answer(found: Odds) -> Text:
    mean = found.mean.value
    if not found.is_condition:
        return tr("The mean is {mean:.3f}.", mean=mean)
    if not 0 < mean <= 0.5:
        return tr("{share} of hands.", share=_percent(mean))
    decimals = 1 if mean > 0.1 else 0
    return tr(
        "{share} of hands, or 1 in {hands}.",
        share=_percent(mean),
        hands=f"{1 / mean:,.{decimals}f}",
    )


def _method(found: Odds) -> Text:
    drawn = tr_n(
        "Hands of {size}, from the {count} card of {decks}.",
        "Hands of {size}, from the {count} cards of {decks}.",
        found.cards,
        size=found.size,
        decks=", ".join(found.decks),
    )
    return join([drawn, _precision(found)], SPACE)


def _precision(found: Odds) -> Text:
    if found.exact:
        fraction = str(found.fraction)
        if len(fraction) > _LONGEST_FRACTION:
            return tr("Counted exactly.")
        return tr("Counted exactly: {fraction}.", fraction=fraction)
    show = _percent if found.is_condition else "{:.3f}".format
    return tr(
        "Estimated from {samples:,} of them; the 95% interval is {low} to {high}.",
        samples=found.hands.total(),
        low=show(found.mean.low),
        high=show(found.mean.high),
    )


def _spread(found: Odds, lang: Lang) -> list[str]:
    def shown(share: Interval) -> str:
        reach = max(share.high - share.value, share.value - share.low)
        return _percent(share.value) + ("" if found.exact else f" ±{100 * reach:.2f}")

    headings = (tr("Value"), tr("Exactly"), tr("At least"))
    rows = [[*(heading.of(lang) for heading in headings), ""]]
    left, most = found.hands.total(), max(found.hands.values())
    for value, hands in sorted(found.hands.items()):
        bar = "#" * round(_BAR * (hands / most))
        rows.append([written(value), shown(found.share(hands)), shown(found.share(left)), bar])
        left -= hands
    return table(rows, right=range(3))

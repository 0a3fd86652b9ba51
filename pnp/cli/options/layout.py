"""The options that decide where each piece lies on its sheet. A build and its cut files share them."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from components.language import Lang, fold
from layout.sheets.paper import STOCKS
from output.kit.choices import PrintChoices
from output.kit.pdfs import BuildOptions
from pnp.cli.options.value_types import Millimetres, blank_counts, listed

Command = Callable[..., None]


def _choice(*names: str) -> click.Choice[str]:
    return click.Choice(names, case_sensitive=False)


class Layout(PrintChoices):
    def options(self, lang: Lang) -> BuildOptions:
        """Refuse the options that can't go together."""
        stock = STOCKS.get(fold(self.paper))
        if stock and (self.bleed or self.gap or self.backs == "fold" or self.registration):
            raise click.UsageError(
                "Pre-cut stock has no room for --bleed, --gap, --registration or --backs fold."
            )
        if self.registration and self.backs == "fold":
            raise click.UsageError(
                "Folding would hide a mark of --registration. Use --backs duplex or manual."
            )
        if self.since and (self.again or self.with_earlier):
            raise click.UsageError(
                "To make a reprint of --since again, just give the same --since."
            )
        return self.build_options(lang)


_OPTIONS = {
    "paper": click.option(
        "--paper",
        default="a4",
        show_default=True,
        metavar="SIZE",
        help="a4, letter, a3, a5, b4, b5, legal, tabloid, 200x300, or the pre-cut business-cards.",
    ),
    "card_size": click.option(
        "--card-size",
        metavar="SIZE",
        help="Print at another size, such as poker, mini-euro or 60x90.",
    ),
    "backs": click.option(
        "--backs",
        type=_choice("auto", "none", "duplex", "duplex-short", "manual", "fold"),
        default="auto",
        show_default=True,
        help="How the backs are printed. auto is duplex for two-sided cards, and else none.",
    ),
    "stack": click.option(
        "--stack",
        type=_choice("same", "reversed"),
        help="For manual backs: the order in which the sheets are fed again.  [default: same]",
    ),
    "printer": click.option(
        "--printer", metavar="NAME", help="Apply a profile saved by pnp calibrate."
    ),
    "ink": click.option(
        "--ink",
        type=_choice("color", "low", "gray"),
        default="color",
        show_default=True,
        help="low prints outlines in place of grounds.",
    ),
    "bleed": click.option(
        "--bleed", type=Millimetres(0, 20), default=0, help="Run each ground on beyond the cut."
    ),
    "gap": click.option(
        "--gap",
        type=Millimetres(0, 50),
        default=0,
        help="Leave this between cards, besides their bleed.",
    ),
    "margin": click.option(
        "--margin",
        type=Millimetres(0, 100),
        default=6.35,
        show_default=True,
        help="What the printer can't reach.",
    ),
    "cut_lines": click.option(
        "--cut-lines", is_flag=True, help="Draw every cut in full, for scissors."
    ),
    "registration": click.option(
        "--registration", is_flag=True, help="Print marks for a cutting machine to find."
    ),
    "decks": click.option(
        "--deck",
        "decks",
        multiple=True,
        callback=listed,
        metavar="ID",
        help="Print only this deck; may be repeated.",
    ),
    "cards": click.option(
        "--card",
        "cards",
        multiple=True,
        callback=listed,
        metavar="CARD",
        help="Print only the card with this title or id; may be repeated, and * in an id matches anything.",
    ),
    "players": click.option(
        "--players",
        type=click.IntRange(1),
        metavar="N",
        help="Leave out the decks that need more players.",
    ),
    "blanks": click.option(
        "--blanks",
        multiple=True,
        callback=blank_counts,
        metavar="[DECK=]N",
        help="Add spare blank cards.",
    ),
    "changed": click.option(
        "--changed", is_flag=True, help="Print only what differs from the earlier builds in --out."
    ),
    "since": click.option(
        "--since",
        type=click.IntRange(1),
        metavar="DRAFT",
        help="Print what a box needs that is at this draft; see pnp drafts.",
    ),
    "play_only": click.option(
        "--play-only",
        is_flag=True,
        help="Leave out of a reprint the cards whose look alone has changed.",
    ),
    "again": click.option(
        "--again", is_flag=True, help="Make the last --changed reprint again, after a paper jam."
    ),
    "with_earlier": click.option(
        "--with-earlier",
        is_flag=True,
        help="Make the last reprint again, with the one that it replaced.",
    ),
    "no_ids": click.option(
        "--no-ids", is_flag=True, help="Leave the ids and revision marks off, for a finished deck."
    ),
    "scan_marks": click.option(
        "--scan-marks", is_flag=True, help="Add the marks by which pnp scan knows each card."
    ),
}


def layout_options(*names: str) -> Callable[[Command], Command]:
    """Add the named options, or all of them, and pass them to the command as one `layout`."""
    chosen = names or tuple(_OPTIONS)

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_layout(**given: Any) -> None:
            command(layout=Layout(**{name: given.pop(name) for name in chosen}), **given)

        decorated: Command = with_layout
        for name in reversed(chosen):
            decorated = _OPTIONS[name](decorated)
        return decorated

    return decorate

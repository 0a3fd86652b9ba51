"""The `pnp list` command."""

from itertools import islice

import click

from components.language import Lang, same
from components.loading.games import bundled_ids
from components.loading.languages import untranslated_fields
from components.loading.themes import bundled_theme, theme_ids
from components.messages import tr, tr_in
from components.model.source import Source
from pnp.cli.options.shared import any_game_option, card_lang_option, json_option
from pnp.cli.options.source import source_options
from pnp.cli.reports.reading import reading_json, say_other_warnings, say_reading
from pnp.cli.terminal import reporting, say, say_json, say_table
from rules.game import Game
from rules.loading import load_game


@click.command("list")
@source_options(any_game_option, font=False, draft=True)
@click.option("--themes", is_flag=True, help="Show the themes that --theme can name.")
@card_lang_option
@json_option
def command(source: Source | None, themes: bool, lang: Lang, as_json: bool) -> None:
    """Show the bundled games or themes, or one game's components and variants.

    \b
    Example:
      pnp list --game sotsugyo
    """
    for option in ("variant", "draft"):
        if source is None and click.get_current_context().params[option]:
            raise click.UsageError(f"--{option} needs --game.")
    if themes and source:
        raise click.UsageError("Give --themes or --game, and not both.")
    with reporting(lang, as_json):
        if themes:
            _themes(lang, as_json)
        elif source is None:
            _games(lang, as_json)
        else:
            _components(source, lang, as_json)


def _themes(lang: Lang, as_json: bool) -> None:
    themes = [bundled_theme(name) for name in theme_ids()]
    rows = [{"id": t.id, "name": t.name.of(lang), "about": t.about.of(lang)} for t in themes]
    if as_json:
        say_json({"themes": rows})
    else:
        say_table([list(row.values()) for row in rows])


def _games(lang: Lang, as_json: bool) -> None:
    games = [load_game(name) for name in bundled_ids()]
    if as_json:
        say_json({"games": [_game_json(game, lang) for game in games]})
        return
    headings = (
        tr("Title"),
        tr_in("how many can play", "Players"),
        tr("Cards"),
        tr("Tokens"),
        tr("Variants"),
    )
    rows: list[list[object]] = [["id", *(heading.of(lang) for heading in headings)]]
    for game in games:
        players = "–".join(map(str, game.manifest.players))
        counts = (game.total("card"), game.total("token"))
        variants = ", ".join(game.manifest.variants)
        rows.append([game.id, game.title.of(lang), players, *counts, variants])
    say_table(rows, right=(3, 4))


def _game_json(game: Game, lang: Lang) -> dict[str, object]:
    return {
        "id": game.id,
        "title": game.title.of(lang),
        "players": game.manifest.players,
        "cards": game.total("card"),
        "tokens": game.total("token"),
        "variants": list(game.manifest.variants),
    }


def _components(source: Source, lang: Lang, as_json: bool) -> None:
    game = load_game(source)
    warnings = [*game.warnings, *islice(untranslated_fields(game, lang), 1)]
    say_reading(game, lang)
    say_other_warnings(warnings, lang)
    variants = {
        key: variant.name.of(lang) if variant.name else key
        for key, variant in game.manifest.variants.items()
    }
    if as_json:
        components = [card.to_json(lang) for card in game.cards()]
        problems = [problem.to_json(lang) for problem in warnings]
        say_json(
            {
                "game": game.id,
                "variant": game.variant,
                "variants": [{"id": key, "name": name} for key, name in variants.items()],
                "components": components,
                "problems": problems,
            }
            | reading_json(game)
        )
        return
    _say_cards(game, lang)
    if variants:
        named = ", ".join(f"{key} ({name})" for key, name in variants.items())
        choices = tr("For --variant: {variants}.", variants=named)
        say(choices.of(lang))


def _say_cards(game: Game, lang: Lang) -> None:
    headings = (tr("Deck"), same("id"), tr("Copies"), tr_in("of a card", "Title"))
    rows: list[list[object]] = [[heading.of(lang) for heading in headings]]
    for deck in game.decks:
        rows.append([deck.id, "", f"({deck.count})", deck.name.of(lang)])
        for card in deck.cards:
            marked_id = f"{card.id} *" if card.supplied else card.id
            rows.append(["", marked_id, card.count, card.text("title").of(lang)])
    say_table(rows, right=(2,))
    totals = tr(
        "Cards: {cards}. Tokens: {tokens}.", cards=game.total("card"), tokens=game.total("token")
    )
    say()
    say(totals.of(lang))
    if any(card.supplied for card in game.cards()):
        note = tr("* supplied content, not the designer's")
        say(note.of(lang))

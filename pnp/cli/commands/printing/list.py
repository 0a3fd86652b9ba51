"""The `pnp list` command."""

from itertools import islice

import click

from components.language import Lang
from components.loading.games import bundled_ids
from components.loading.languages import untranslated_fields
from components.messages import tr
from components.model.source import Source
from pnp.cli.options.shared import (
    any_game_option,
    card_lang_option,
    json_option,
)
from pnp.cli.options.source import source_options
from pnp.cli.reports.reading import reading_json, say_other_warnings, say_reading
from pnp.cli.terminal import reporting, say, say_json, say_table
from rules.loading import load_game


@click.command("list")
@source_options(any_game_option, font=False)
@card_lang_option
@json_option
def command(
    source: Source | None,
    lang: Lang,
    as_json: bool,
) -> None:
    """Show the bundled games, or one game's components and variants.

    \b
    Example:
      pnp list --game sotsugyo
    """
    if source is None and click.get_current_context().params["variant"]:
        raise click.UsageError("--variant needs --game.")
    with reporting(lang, as_json):
        if source is None:
            _games(lang, as_json)
        else:
            _components(source, lang, as_json)


def _games(lang: Lang, as_json: bool) -> None:
    games = [
        {
            "id": game.id,
            "title": game.title.of(lang),
            "players": game.manifest.players,
            "cards": game.total("card"),
            "tokens": game.total("token"),
            "variants": list(game.manifest.variants),
        }
        for game in map(load_game, bundled_ids())
    ]
    if as_json:
        say_json({"games": games})
        return
    heading = tr(
        "id Title Players Cards Tokens Variants", ja="id タイトル 人数 カード トークン バリアント"
    )
    joints = {"players": "–", "variants": ", "}
    rows = [
        [joints[key].join(map(str, v)) if isinstance(v, list) else v for key, v in game.items()]
        for game in games
    ]
    say_table([heading.of(lang).split(), *rows], right=(3, 4))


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
    rows: list[list[object]] = [
        [*tr("Deck id Copies Title", ja="デッキ id 枚数 名前").of(lang).split()]
    ]
    for deck in game.decks:
        rows.append([deck.id, "", f"({deck.count})", deck.name.of(lang)])
        rows += [
            ["", card.id + " *" * card.supplied, card.count, card.text("title").of(lang)]
            for card in deck.cards
        ]
    say_table(rows, right=(2,))
    cards, tokens = game.total("card"), game.total("token")
    say(
        tr(
            "\nCards: {cards}. Tokens: {tokens}.",
            ja="\nカード {cards} 枚、トークン {tokens} 個",
            cards=cards,
            tokens=tokens,
        ).of(lang)
    )
    if any(card.supplied for card in game.cards()):
        note = tr("* supplied content, not the designer's", ja="* は原作にない、補完した内容です")
        say(note.of(lang))
    if variants:
        listed = ", ".join(f"{key} ({name})" for key, name in variants.items())
        say(tr("For --variant: {listed}.", ja="--variant の候補: {listed}", listed=listed).of(lang))

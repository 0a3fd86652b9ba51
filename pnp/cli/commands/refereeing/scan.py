"""The `pnp scan` command."""

import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path

import click

from checker.photos.assignment import beyond_the_box, card_names, is_seen
from checker.photos.sighting import Sighting, require_extra
from checker.photos.tableau import Owner, Scanned, scanned_tableau
from checker.played import printed_game
from components import limits
from components.files.access import as_text, read_bytes, staged
from components.files.outputs import TABLEAU, require_free_or
from components.language import Lang, Text
from components.messages import tr, tr_n
from components.model.sizes import CARD_SIZES, size_of
from components.model.source import Source
from components.problems import FileError, Place, Problem, has_error, unknown
from pnp.cli.options.shared import game_option, json_option, lang_option
from pnp.cli.options.source import source_options
from pnp.cli.options.value_types import listed
from pnp.cli.reports.scan import say_cards, to_json, written
from pnp.cli.terminal import reporting, say, say_json, say_problems
from rules.game import Game
from rules.holds import Hold
from rules.loading import load_game
from rules.rulesets import box_problems, holds_of

_OUTLINED_PIXELS = 2000


@click.command("scan")
@click.argument(
    "photos",
    nargs=-1,
    required=True,
    metavar="PHOTO...",
    type=click.Path(path_type=Path, readable=False),
)
@source_options(game_option, font=False, draft=True)
@click.option(
    "--tableau",
    type=click.Path(path_type=Path, dir_okay=False, readable=False),
    metavar="FILE",
    help="Write a tableau for pnp check. Give the photographs in turn order.",
)
@click.option("--force", is_flag=True, help="Replace that file if it is a tableau.")
@click.option(
    "--as",
    "owners",
    multiple=True,
    callback=listed,
    metavar="NAME[:HOLD],...",
    help="Whose cards each photograph shows; :HOLD alone is the table's.  [default: the files' names]",
)
@click.option(
    "--outlined",
    type=click.Path(path_type=Path, file_okay=False, readable=False),
    metavar="DIR",
    help="Write a copy of each photograph, with what was found outlined.",
)
@click.option("--card-size", metavar="SIZE", help="The --card-size that the cards were printed at.")
@lang_option
@json_option
def command(
    *,
    photos: tuple[Path, ...],
    source: Source,
    tableau: Path | None,
    force: bool,
    owners: list[str],
    outlined: Path | None,
    card_size: str | None,
    lang: Lang,
    as_json: bool,
) -> None:
    """List the cards in photographs, and write them as a tableau.

    The cards must have been printed with pnp build --scan-marks.

    \b
    Examples:
      pnp scan table.jpg --game sotsugyo --outlined found
      pnp scan Aki.jpg Ben.jpg Chie.jpg --game sotsugyo --tableau tonight.yaml
    """
    with reporting(lang, as_json):
        require_extra()
        if tableau:
            _require_replaceable(tableau, force)
        game = _photographed(source)
        entering = bool(tableau or owners)
        holds = holds_of(game).every if entering or not box_problems(game) else ()
        stems = _distinct([as_text(path.stem) for path in photos])
        whose = _owners(owners or stems, len(photos), holds, bool(owners))
        seen, files = _read(photos, stems, outlined, game, card_size, lang)
        names = card_names(game, holds)
        scanned = None
        if entering:
            scanned = scanned_tableau(game, holds, list(zip(seen, whose, strict=True)))
        problems = _problems(game, holds, seen, scanned)
        if tableau and scanned and not has_error(problems):
            text = written(tableau, game, scanned, problems, names, lang)
            files[tableau] = text.encode(errors="replace")
        with ExitStack() as stack:
            for path, data in files.items():
                stack.enter_context(staged(path, data))
    if not as_json:
        _say_cards(game, seen, names, scanned, lang)
    say_problems(problems, lang)
    for path in files:
        say(tr("Wrote {path}.", path=path).of(lang), err=True)
    if tableau:
        say(_next_step(tableau, tableau in files, source).of(lang), err=True)
    if as_json:
        say_json(to_json(seen, problems, lang) | {"draft": game.draft})
    sys.exit(1 if has_error(problems) else 0)


def _photographed(source: Source) -> Game:
    """The cards in a photograph were printed, so they may be ones that today's files lack."""
    return (None if source.draft else printed_game(source)) or load_game(source)


def _say_cards(
    game: Game,
    seen: Sequence[Sighting],
    names: Mapping[str, Text],
    scanned: Scanned | None,
    lang: Lang,
) -> None:
    if game.draft:
        draft = tr("draft {number}", number=game.draft)
        say(tr("Read by {draft}.", draft=draft).of(lang), err=True)
    made_up = {card.id for card in game.cards() if card.made_id}
    for at, each in enumerate(seen):
        say_cards(each, names, made_up, scanned.assigned[at] if scanned else None, lang)


def _require_replaceable(tableau: Path, force: bool) -> None:
    require_free_or(TABLEAU, tableau)
    if os.path.lexists(tableau) and not force:
        raise FileError(_exists(tableau))


def _read(
    photos: Sequence[Path],
    stems: Sequence[str],
    outlined: Path | None,
    game: Game,
    card_size: str | None,
    lang: Lang,
) -> tuple[list[Sighting], dict[Path, bytes]]:
    """Return what each photograph shows, and the outlined copies to write."""
    # These need the extra.
    from checker.photos.vision import photographs  # noqa: PLC0415
    from pnp.scanning import photo_reader  # noqa: PLC0415

    size = size_of(card_size, CARD_SIZES, "--card-size") if card_size else None
    reader = photo_reader(game, lang, size)
    seen, files = [], {}
    for path, stem in zip(photos, stems, strict=True):
        name = as_text(str(path))
        photograph = photographs.open_photograph(read_bytes(path, limits.PHOTO_BYTES), name)
        seen.append(reader.read(photograph, name))
        if outlined:
            copy = photographs.outlined(photograph, seen[-1], _OUTLINED_PIXELS)
            files[outlined / f"{stem}-found.jpg"] = copy
    return seen, files


def _next_step(tableau: Path, was_written: bool, source: Source) -> Text:
    if not was_written:
        return tr("{path} was not written.", path=tableau)
    check = f"pnp check {tableau} --game {source.name}"
    return tr("Score it with: {command}", command=check)


def _exists(path: Path) -> Problem:
    message = tr("This file exists, and may hold what was filled in by hand.")
    fix = tr("Give another name, or --force.")
    return Problem("exists", message, fix, Place(str(path)))


def _distinct(names: Sequence[str]) -> list[str]:
    return [f"{n}-{at + 1}" if names.count(n) > 1 else n for at, n in enumerate(names)]


def _owners(typed: Sequence[str], photos: int, holds: Sequence[Hold], given: bool) -> list[Owner]:
    place = Place(key="--as")
    if len(typed) != photos:
        message = tr_n(
            "{names} for {count} photograph.",
            "{names} for {count} photographs.",
            photos,
            names=tr_n("{count} name", "{count} names", len(typed)),
        )
        fix = tr("Give one for each, in the same order.")
        raise FileError(Problem("bad-value", message, fix, place))
    owners = []
    for name in typed:
        player, hold = name, ""
        if given:  # a colon in a file's name names no hold
            player, _, hold = name.replace("：", ":").partition(":")
        owners.append(Owner(player.strip(), hold.strip()))
    for player, key in owners:
        known = [hold.key for hold in holds if is_seen(hold) and (player or hold.shared)]
        if key not in known and (key or not player):
            raise FileError(unknown("unknown-key", tr("hold"), key, known, place))
    return owners


def _problems(
    game: Game, holds: Sequence[Hold], seen: Sequence[Sighting], scanned: Scanned | None
) -> list[Problem]:
    problems: list[Problem] = []
    for each in seen:
        problems += each.problems
    if scanned:
        return [*problems, *scanned.problems, *_repeated(seen)]
    # Without a tableau, the photographs need not be of one game.
    for each in seen:
        problems += beyond_the_box(game, holds, [each])
    return problems


def _repeated(seen: Sequence[Sighting]) -> Iterator[Problem]:
    for at, each in enumerate(seen):
        if each.cards and any(other.cards == each.cards for other in seen[:at]):
            message = tr("This photograph is given twice.")
            yield Problem("duplicate-photo", message, tr("Give it once."), Place(each.name))

"""Build a game's site. All of it is made in memory, before any file is replaced."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from components.drafts.history import history_of_game
from components.drafts.keeping import Kept
from components.drafts.publishings import note_publishing
from components.files.access import staged
from components.files.outputs import SITE_MARK, require_folder
from components.language import Lang
from components.messages import tr
from components.model.source import Source
from components.problems import FileError, InputError, Place, PnpError, Problem, stop_on_error
from components.progress import Progress, unwatched
from layout.fonts.files import BUNDLED_FONTS
from layout.rulebook.blocks import ExampleScorer
from output.export.bundles import File
from output.export.destination import write_folder, zipped
from output.kit.drawing import DrawnKit, drafted, draw_kit
from output.kit.pdfs import BuildOptions
from output.site.edition import Earlier, Edition, edition_of
from output.site.hidden_columns import unseen_columns
from output.site.hosts import MOST_FILES, over_limits
from output.site.languages import languages_of
from output.site.news import earlier_drafts
from output.site.pages import FONT_LICENCE, Pages
from output.site.pictures import Pictures
from rules.game import Game
from rules.loading import read_game

ScorerMaker = Callable[[Sequence[DrawnKit]], dict[str, bytes]]
"""Is given the game in each language, and returns the files of the site's `scorer/` folder."""


class SiteOptions(NamedTuple):
    lang: Lang = "en"
    """The language of the first page, if the game has it."""
    one_language: bool = False
    since: Sequence[int] = ()
    """The earlier drafts that players are known to have."""
    note: str | None = None


class BuiltSite(NamedTuple):
    game: Game
    folder: Path
    zip: Path
    sizes: dict[str, int]
    """The bytes of each file, by its path in the folder."""
    languages: list[Lang]
    kept: Kept
    since: list[int]
    has_scorer: bool
    warnings: tuple[Problem, ...]


def build_site(
    source: Source,
    out: Path,
    options: SiteOptions,
    examples: ExampleScorer,
    make_scorer: ScorerMaker,
    progress: Progress = unwatched,
    on_read: Callable[[Game], None] = lambda _: None,
) -> BuiltSite:
    require_folder(out)
    game, problems = read_game(source)
    on_read(game)
    stop_on_error([*problems, *unseen_columns(game)])
    history = history_of_game(game)
    history.require(options.since)
    folder = out / f"{game.stem}-site"
    require_folder(folder)

    languages = [options.lang] if options.one_language else languages_of(game, options.lang)
    drawn = [draw_kit(source, BuildOptions(lang=lang), examples, progress) for lang in languages]
    kits, kept = _as_one_draft(drawn, options.note)
    number = kept.draft.number
    if any(since >= number for since in options.since):
        raise InputError(_not_earlier(number))
    named = sorted(set(options.since), reverse=True)
    earlier = Earlier(history, named or earlier_drafts(history, game.variant, number), bool(named))

    editions = [edition_of(kit, source, earlier, examples, progress) for kit in kits]
    scorer = make_scorer(kits)
    files = _files(editions, scorer, progress)

    archive = out / f"{game.stem}-site.zip"
    listed = [File(name, data) for name, data in files.items()]
    with staged(archive, zipped(listed, SITE_MARK)):
        write_folder(folder, listed)
    with suppress(PnpError):  # the site is written, and is good
        note_publishing(history, game.variant, number)

    warnings = [each for edition in editions for each in (*edition.kit.warnings, *edition.warnings)]
    return BuiltSite(
        game=game,
        folder=folder,
        zip=archive,
        sizes={name: len(data) for name, data in files.items()},
        languages=languages,
        kept=kept,
        since=[news.draft.number for news in editions[0].news],
        has_scorer=bool(scorer),
        warnings=tuple(dict.fromkeys([*warnings, *over_limits(files)])),
    )


def _as_one_draft(drawn: list[DrawnKit], note: str | None) -> tuple[list[DrawnKit], Kept]:
    """Keep one draft, with the files of every language. It is not noted as printed."""
    used = {path: state for kit in reversed(drawn) for path, state in kit.used.items()}
    kits = [drafted(kit._replace(used=used), note) for kit in drawn]
    for kit in kits:
        if not kit.kept:
            # Without its draft, a game that comes back from a player could not be scored again.
            message = tr("This draft could not be kept, and a site needs one.")
            raise FileError(replace(kit.warnings[-1], message=message, severity="error"))
    assert kits[0].kept
    return kits, kits[0].kept


def _files(
    editions: list[Edition], scorer: dict[str, bytes], progress: Progress
) -> dict[str, bytes]:
    files = {f"scorer/{name}": data for name, data in scorer.items()}
    files[".nojekyll"] = b""  # or GitHub Pages would leave out some of the files
    files[FONT_LICENCE] = (BUNDLED_FONTS / "OFL.txt").read_bytes()
    for edition in editions:
        reprints = [download for news in edition.news for download in news.reprints]
        for download in (*edition.downloads, *reprints):
            files |= {pdf.path: pdf.data for pdf in download.pdfs}

    pictures = Pictures()
    writers = [Pages(edition, editions, pictures, bool(scorer)) for edition in editions]
    page_files = sum(writer.look_ahead() for writer in writers)
    files |= pictures.paint(MOST_FILES - len(files) - page_files, progress)
    for writer in writers:
        files |= writer.files()
    return dict(sorted(files.items()))


def _not_earlier(number: int) -> Problem:
    message = tr(
        "The site is of draft {number}, so a reprint must start from an earlier one.", number=number
    )
    fix = tr("Name an earlier draft, or none.")
    return Problem("unknown-draft", message, fix, Place(key="--since"))

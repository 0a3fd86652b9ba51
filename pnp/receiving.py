"""Take in testers' results, from links, files and pictures of QR codes. All of it is untrusted."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from checker.photos.sighting import require_extra
from checker.played import TODAY, DraftName
from components.drafts.history import history_within
from components.files.encodings import decode
from components.language import Text, same
from components.loading.games import bundled_ids
from components.messages import SPACE, join, tr, tr_n
from components.model.source import Source
from components.problems import FileError, InputError, Place, PnpError, Problem, excerpt
from playtest.records import received
from playtest.records.export import results
from playtest.records.own_draft import OwnDrafts
from playtest.records.received import Receipt
from playtest.records.record import Record, new_winner
from playtest.records.result_codes import SentResult, results_in
from pnp.keeping_games import keep_today
from rules.game import Game
from rules.loading import load_game

_PICTURE_STARTS = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF")
_HEIC_MARK = b"ftyp"


def is_picture(data: bytes) -> bool:
    return data.startswith(_PICTURE_STARTS) or data[4:8] == _HEIC_MARK


def text_of(data: bytes, name: str) -> str:
    """Return a file's text, or what the QR codes in a picture say."""
    if not is_picture(data):
        return decode(data, name).text
    try:
        require_extra()
    except FileError as error:
        fix = tr("Or read the QR code with your phone's camera, and give pnp its link.")
        first = error.problems[0]
        raise FileError(
            replace(first, fix=join((first.fix, fix), SPACE), place=Place(name))
        ) from None
    from checker.photos.vision.qr_codes import qr_texts  # noqa: PLC0415 (it needs the extra)

    if texts := qr_texts(data, name):
        return "\n".join(texts)
    message = tr("No QR code could be read in this picture.")
    fix = tr("Use a screenshot or a sharper picture, or ask the tester for the link.")
    raise InputError(Problem("no-result", message, fix, Place(name)))


@dataclass
class Intake:
    """One import. A result that can't be taken in is a problem, and doesn't stop the others."""

    database: Path
    games: Sequence[Source]
    """The games that a result may be of. Nothing that a result names is ever opened."""
    draft: DraftName | None = None
    """Scores every result, whatever draft it was played with."""
    bundled: bool = True
    """Whether a result may be of a bundled game too."""
    receipts: list[Receipt] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._drafts = cache(OwnDrafts)
        self._load = cache(load_game)
        self._keep = cache(lambda source: keep_today(source, self.problems))
        self._seen: set[tuple[str, int]] = set()

    def take(self, given: str | bytes, name: str) -> None:
        """Take in every result in a text, or in a file's bytes."""
        place = Place(name)
        try:
            found = results_in(given if isinstance(given, str) else text_of(given, name), place)
        except PnpError as error:
            self.problems += error.problems
            return
        if not found:
            message = tr("There is no result in this.")
            fix = tr("Give the whole link, the file or the QR code that the tester sent.")
            self.problems.append(Problem("no-result", message, fix, place))
        for result in found:
            if isinstance(result, Problem):
                self.problems.append(result)
            elif (result.id, result.revision) not in self._seen:
                self._take_one(result, place)

    def _take_one(self, result: SentResult, place: Place) -> None:
        try:
            record = self._scored(result)
        except PnpError as error:
            for problem in error.problems:
                own_place = problem.place if problem.place.file else place
                self.problems.append(replace(problem, place=own_place))
            return
        receipt = received.take_in(self.database, result, record)
        self.receipts.append(receipt)
        self._seen.add((result.id, result.revision))
        if receipt.what != "skipped" and result.scores != record.scores:
            message = tr(
                "The sender's scores for record {number} are not what its cards give. pnp's own count: {scores}",
                number=receipt.record.number,
                scores=results(record),
            )
            self.problems.append(Problem("other-scores", message, same(""), place, "warning"))

    def _scored(self, result: SentResult) -> Record:
        record, game = self._by_its_draft(result)
        # Today's files become a draft, so that the record can always be corrected.
        if not game.draft and game.source and (kept := self._keep(game.source)):
            return replace(record, draft=record.draft._replace(number=kept.number))
        return record

    def _by_its_draft(self, result: SentResult) -> tuple[Record, Game]:
        """Two cards that swap their points leave the fingerprint as it was, so several may fit."""
        fitting, refusal = [], None
        for game in self._drafts_of(result):
            try:
                record = received.scored(result, game)
            except InputError as error:
                refusal = refusal or error
                continue
            if game.draft == result.draft or record.scores == result.scores:
                return record, game
            fitting.append((record, game))
        if not fitting:
            raise refusal or InputError(self._not_here(result))
        return fitting[0]

    def _drafts_of(self, result: SentResult) -> Iterator[Game]:
        for source in self._sources(result):
            if not self.draft:
                played = (result.game, result.variant, result.fingerprint, result.draft)
                yield from self._drafts(source).with_fingerprint(*played)
            elif self._id_of(source) == result.game:
                number = None if self.draft == TODAY else self.draft
                yield self._load(source._replace(draft=number, variant=result.variant))

    def _sources(self, result: SentResult) -> list[Source]:
        bundled = [name for name in bundled_ids() if self.bundled and name == result.game]
        return [*self.games, *map(Source, bundled)]

    def _id_of(self, source: Source) -> str | None:
        with suppress(PnpError):
            return self._load(source).id
        return None

    def _not_here(self, result: SentResult) -> Problem:
        name = excerpt(result.game)
        if result.game not in map(self._id_of, self._sources(result)):
            message = tr("Not imported: this is a result of another game, '{game}'.", game=name)
            return Problem("unknown-game", message, tr("Give its folder or table with --game."))
        message = tr(
            "Not imported: the game of {date} was played with cards that are not among the drafts of '{game}' here.",
            date=result.date,
            game=name,
        )
        fix = tr(
            "Import it where the site was published. Or score it by other cards, with --draft N or --draft today."
        )
        return Problem("draft-not-found", message, fix)


def games_near(folder: Path) -> list[Source]:
    """Return the game in a folder, those in the folders inside it, and its tables that have drafts."""
    manifests = [*folder.glob("game.yaml"), *sorted(folder.glob("*/game.yaml"))]
    games = [Source(manifest.parent.absolute()) for manifest in manifests]
    files = sorted(folder.glob("*.*"))
    tables = [path for path in files if history_within(folder, path.name).numbers()]
    return games + [Source(table.absolute()) for table in tables]


def counts(receipts: Sequence[Receipt]) -> Text:
    kinds = [receipt.what for receipt in receipts]
    return tr_n(
        "Added {count} record and updated {updated}; {skipped} already here.",
        "Added {count} records and updated {updated}; {skipped} already here.",
        kinds.count("added"),
        updated=kinds.count("updated") + kinds.count("joined"),
        skipped=kinds.count("skipped"),
    )


def remarks(receipts: Iterable[Receipt]) -> Iterator[Text]:
    for what, record, before, set_aside in receipts:
        number = record.number
        if record.deleted:
            yield tr(
                "Record {number} was deleted here, and stays deleted. To bring it back: {command}",
                number=number,
                command=f"pnp records restore {number}",
            )
        elif what == "joined":
            yield tr(
                "A result is of the same game as record {number}. It counts once, and only its feedback is added.",
                number=number,
            )
        elif set_aside:
            yield tr(
                "You and the tester both changed record {number}. Yours counts. To use the tester's: {command}",
                number=number,
                command=f"pnp records revert {number} {set_aside}",
            )
        elif before and (changed := new_winner(before, record)):
            yield changed

"""Compare two drafts of a game, or a draft with today's files. No card is drawn for that."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from components.drafts.draft import Draft
from components.drafts.history import history_of
from components.language import Lang, fold
from components.messages import tr
from components.model.source import Source
from components.problems import FileError, Place, Problem
from output.changes.cards import CardComparer
from output.changes.design import file_changes, option_changes
from output.changes.files import ChangedFiles
from output.changes.model import AREAS, Area, CardChange, GameChange, Kind, weightiest
from output.changes.settings import setting_changes
from output.changes.sides import Side, draft_side, todays_side


@dataclass(frozen=True)
class Diff:
    before: Side
    after: Side
    cards: Sequence[CardChange]
    of_game: Sequence[GameChange]
    warnings: Sequence[Problem]
    hidden: frozenset[str] = frozenset()
    """The folded headings of the columns that players are not to be shown."""

    @property
    def kind(self) -> Kind | None:
        """The weightiest kind of change, or None if nothing has changed."""
        kinds = [card.kind for card in self.cards] + [change.kind for change in self.of_game]
        return weightiest(kinds) if kinds else None

    def in_area(self, area: Area) -> list[GameChange]:
        return [change for change in self.of_game if change.area == area]

    def to_json(self) -> dict[str, object]:
        game, lang = self.after.game, self.after.lang
        found: dict[str, object] = {
            "game": game.id,
            "variant": game.variant,
            "from": self.before.game.draft,
            "to": game.draft,
            "kind": self.kind,
            "cards": [card.to_json() for card in self.cards],
        }
        for area in AREAS:
            found[area] = [change.to_json() for change in self.in_area(area)]
        return found | {"problems": [problem.to_json(lang) for problem in self.warnings]}


def diff_game(source: Source, first: int | None, second: int | None, lang: Lang) -> Diff:
    """`first` is the latest draft if it is None, and `second` is then today's files."""
    history = history_of(source)
    latest = history.latest()
    start = latest if first is None else history.draft(first)
    if not (start and latest):
        raise FileError(_no_drafts(source))
    warnings: list[Problem] = []
    if second is None:
        after = todays_side(source, latest, lang, warnings)
        warnings += (p for p in after.game.warnings if p.code == "unsure-identity")
    else:
        end = history.draft(second)
        after = draft_side(source, end, lang)
        warnings += _unused_options(source, end)
    hidden = {*source.table.hide, *latest.options.table.hide}
    for deck in after.game.decks:
        hidden.update(f"{deck.id}!{heading}" for heading in deck.unprinted)
    diff = compare(draft_side(source, start, lang), after, warnings)
    return replace(diff, hidden=frozenset(map(fold, hidden)))


def compare(before: Side, after: Side, warnings: Sequence[Problem] = ()) -> Diff:
    files = ChangedFiles(before, after)
    comparer = CardComparer(before, after, files)
    cards = list(comparer.changes())
    of_game = [
        *_of_rules(before, after),
        *setting_changes(before, after),
        *option_changes(before, after),
        *comparer.column_changes(),
        *file_changes(files.others(), after.lang),
    ]
    elsewhere = map(_changed_in, sorted(comparer.languages))
    return Diff(before, after, cards, list(dict.fromkeys(of_game)), [*warnings, *elsewhere])


def _of_rules(before: Side, after: Side) -> list[GameChange]:
    """Markdown and formulas are slow to load, and a lone table has neither."""
    found: list[GameChange] = []
    games = (before.game, after.game)
    if any(game.manifest.rulebook is not None for game in games):
        from output.changes.rulebook import rulebook_changes  # noqa: PLC0415

        found += rulebook_changes(before, after)
    if any(game.rules for game in games):
        from output.changes.scoring import scoring_changes  # noqa: PLC0415

        found += scoring_changes(before, after)
    return found


def _no_drafts(source: Source) -> Problem:
    message = tr("This game has no draft to compare with.")
    fix = tr("Build it first. Each build of a changed game keeps a draft.")
    return Problem("unknown-draft", message, fix, Place(str(source.name)))


def _unused_options(source: Source, draft: Draft) -> list[Problem]:
    bare = Source(source.name, variant=source.variant, data=source.data)
    own = draft.options._replace(name=source.name, variant=source.variant)
    given = source._replace(settles=False, ask=None, theme=source.theme or None)
    # --hide does have a use: it keeps a column off the page.
    if given == own or given._replace(table=given.table._replace(hide=())) == bare:
        return []
    message = tr("Each draft is read as it was built, so the options for reading it are not used.")
    fix = tr("They apply only to today's files.")
    return [Problem("unused-option", message, fix, severity="warning")]


def _changed_in(lang: Lang) -> Problem:
    message = tr("Some texts have changed only in the language '{lang}'.", lang=lang)
    fix = tr("Give --lang {lang} to see them.", lang=lang)
    return Problem("other-language", message, fix, severity="warning", value=lang)

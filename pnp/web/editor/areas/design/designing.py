"""One edit of a side's design: what the user was looking at, and the files to change."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal

from components.editing.design.layer_names import name_of
from components.editing.design.outline import Entry
from components.editing.design.readable import check_templates
from components.editing.design.seen_side import SeenSide
from components.editing.design.side_files import SideFiles
from components.language import Text
from components.loading.templates import Templates
from components.messages import tr, tr_n
from components.model.validation import Model
from components.problems import InputError, Problem
from pnp.web.editor.areas.design.surveys import surveys
from pnp.web.editor.areas.design.views import origin_of
from pnp.web.editor.desk import workspace
from pnp.web.editor.edits import Edit, Editing

_GONE = tr("That part of the card is no longer there.")
_NO_FOLDER = tr("A design of your own needs a game folder.")
_FINISHED = tr("This card is one finished picture, so it has no parts to move.")


class OnSide(Model):
    card: str
    side: Literal["front", "back"] = "front"


def refusal(message: Text) -> InputError:
    return InputError(Problem("cannot-edit", message))


def design_edit(arguments: type[OnSide], run: Callable[[Editing, Any], Text]) -> Edit:
    """Return an edit that is refused whole, if it leaves a template that pnp can't read."""

    def checked(editing: Editing, asked: OnSide) -> Text:
        label = run(editing, asked)
        # While the manifest is broken, the card is still drawn from the last good reading.
        _, survey = surveys().of(asked.card, asked.side == "back")
        check_templates(editing.files, Templates(survey.surveyor.tools.game, []))
        return label

    return Edit(arguments, checked)


class Designing:
    def __init__(self, editing: Editing, asked: OnSide) -> None:
        if workspace().is_table:
            raise refusal(_NO_FOLDER)
        _, survey = surveys().of(asked.card, asked.side == "back")
        self.survey, self.outline, self.columns = survey, survey.outline, surveys().columns(survey)
        self.game, self.lang = survey.surveyor.tools.game, survey.surveyor.tools.lang
        self.files = SideFiles(editing.files, self.game, survey.deck, survey.is_back, self.outline)
        if origin_of(survey) == "picture":
            raise refusal(_FINISHED)
        self.seen = SeenSide(editing.files, self.outline)
        # Otherwise the two changes meet line by line, and the user is asked about them.
        if self.seen.is_rearranged:
            self.seen.catch_up()

    def entry(self, name: str) -> Entry:
        """Return the element that had this id when the user saw it."""
        if name not in self.seen.by_id:
            raise refusal(_GONE)
        return self.seen.by_id[name]

    def set_keys(self, entry: Entry, keys: Mapping[str, Any]) -> None:
        """None removes a key, and `panel.fill` is a key of `panel`."""
        with self.files.holding(entry.parent) as text:
            if not isinstance(text.get(entry.path), dict):
                raise refusal(_GONE)
            for key, value in keys.items():
                path = (*entry.path, *key.split("."))
                if value is not None:
                    text.set(path, value)
                elif isinstance(text.get(path[:-1]), dict):
                    text.unset(path)

    def add_on_top(self, written: Mapping[str, Any]) -> None:
        with self.files.holding(None) as text:
            text.insert(("elements",), len(text.get(("elements",)) or ()), written)

    def named(self, entries: Sequence[Entry]) -> Text:
        """Name what an edit has changed, for its label."""
        if len(entries) != 1:
            return tr_n("{count} layer", "{count} layers", len(entries))
        headings = {column.field: column.heading for column in self.columns}
        return name_of(entries[0], headings, self.lang)


def last_first(entries: Iterable[Entry]) -> list[Entry]:
    """Order them so that to remove one moves none that is still to come. Each is listed once."""
    each_once = {(entry.source.document.name, entry.path): entry for entry in entries}
    return [each_once[key] for key in sorted(each_once, reverse=True)]


def outermost(entries: Sequence[Entry]) -> list[Entry]:
    return [entry for entry in entries if not any(each in entries for each in entry.ancestors())]

"""Refuse an edit that would leave any of the game's templates unreadable."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from components import limits
from components.editing.game_files import GameFiles
from components.language import Text
from components.loading.templates import TemplateFile, Templates, parsed_template, templates_in
from components.messages import tr
from components.model.design.elements.nesting import Element, IncludeElement
from components.problems import NOWHERE, InputError, PnpError, Problem

_TOO_MANY = tr(
    "That would give the card more than {most} layers, which is all that it can have. Delete some first.",
    most=f"{limits.TEMPLATE_ELEMENTS:,}",
)
_TOO_DEEP = tr("That would put a layer inside itself, or inside too many others.")
_TOO_LARGE = tr("That would make the design's file too large to read.")


def check_templates(files: GameFiles, templates: Templates) -> None:
    """A part may be in other decks' templates too, so all are looked at, unless nothing has grown."""
    changed = {name for name in files.changed if name.startswith("templates/")}
    before = _Folder(GameFiles(files.folder, files.as_seen), templates, changed)
    after = _Folder(files, templates, changed)
    if any(len(files.read(name) or b"") > limits.DOCUMENT_BYTES for name in changed):
        raise _refusal(_TOO_LARGE)
    edited = [name for name in changed if files.read(name) is not None]
    is_reshaped = [after.shape(name) != before.shape(name, is_lenient=True) for name in edited]
    for name in sorted(after.names.values()) if any(is_reshaped) else ():
        if (fault := after.fault(name)) and not before.fault(name):
            raise _refusal(fault)


def _refusal(message: Text) -> InputError:
    return InputError(Problem("cannot-edit", message))


class _Folder:
    """The game's templates, before an edit or after it."""

    def __init__(self, files: GameFiles, templates: Templates, changed: set[str]) -> None:
        self._files, self._templates = files, templates
        listed = {f"templates/{path.name}" for path in templates_in(files.folder).values()}
        self.names = {name.split("/")[1].rpartition(".")[0]: name for name in listed | changed}

    def _read(self, name: str) -> TemplateFile:
        return parsed_template(self._files.text(name), str(self._files.folder / name), False)

    def shape(self, name: str, is_lenient: bool = False) -> list[tuple[int, str]] | None:
        """List how deep each of a file's elements lies, and what it includes."""
        with suppress(*([PnpError] if is_lenient else [])):
            nested = _nested(self._read(name).template.elements, 0, False)
            return [(depth, getattr(each, "include", "")) for each, depth, _ in nested]
        return None

    def fault(self, name: str) -> Text | None:
        with suppress(PnpError):  # another file's mistake is no reason to refuse this edit
            for count, depth in enumerate(self._depths(self._read(name), 0, False), 1):
                if depth > limits.NESTING:
                    return _TOO_DEEP
                if count > limits.TEMPLATE_ELEMENTS:
                    return _TOO_MANY
        return None

    def _depths(self, source: TemplateFile, start: int, flows: bool) -> Iterator[int]:
        for element, depth, is_flowing in _nested(source.template.elements, start, flows):
            yield depth
            if isinstance(element, IncludeElement) and (part := self._part(element, source)):
                yield from self._depths(part, depth + 1, is_flowing and part.template.flexible)

    def _part(self, element: IncludeElement, by: TemplateFile) -> TemplateFile | None:
        with suppress(PnpError):  # drawing marks the element
            if element.include in self.names and not by.is_themes:
                return self._read(self.names[element.include])
            return self._templates.included(element.include, by, NOWHERE)
        return None


def _nested(
    elements: Sequence[Element], start: int, flows: bool
) -> Iterator[tuple[Element, int, bool]]:
    """Yield each element, its depth as drawing counts it, and whether a row or a column places it."""
    for element in elements:
        is_put_in_a_row = bool(element.each and not flows)
        depth, keys = start + is_put_in_a_row, vars(element)
        yield element, depth, flows or is_put_in_a_row
        yield from _nested(keys.get("group", ()), depth + 1, False)
        yield from _nested(keys.get("under", ()), depth + 2, False)
        yield from _nested(keys.get("row") or keys.get("column", ()), depth + 1, True)

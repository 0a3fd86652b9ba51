"""Give a deck its own copy of a template and of all that it includes, which draws just the same."""

import re
from pathlib import Path

from components import limits
from components.editing.design.deck_keys import free_template
from components.editing.game_files import GameFiles
from components.editing.yaml_edits import YamlText
from components.files import yaml_writing
from components.files.access import read_bytes
from components.files.encodings import decode
from components.files.yaml_reader import read_document
from components.loading.templates import STYLES, TemplateFile, Templates, listing
from components.loading.themes import BUNDLED_THEMES, DEFAULT_THEME
from components.problems import NOWHERE

_INCLUDE = re.compile(r"(\binclude[\"']?\s*:\s*[\"']?)([\w.-]+(?: [\w.-]+)*)")
_COMMENT = re.compile(r"(?m)^\s*#.*")


def is_own(source: TemplateFile) -> bool:
    """Return whether it is a file of the game's, and not a theme's or one that pnp makes up."""
    return not source.is_themes and Path(source.document.name).parent.name == "templates"


def file_of(source: TemplateFile) -> str:
    return f"templates/{Path(source.document.name).name}"


class OwnCopy:
    def __init__(self, files: GameFiles, templates: Templates, wanted: str) -> None:
        self._files, self._templates = files, templates
        self.name = free_template(files, wanted)
        self.names: dict[str, str] = {}
        """For each document that was copied, the name of its copy."""

    def write(self, source: TemplateFile) -> None:
        self._copy(source, self.name)
        if source.is_themes:
            self._add_styles(source)

    def _copy(self, source: TemplateFile, name: str) -> None:
        self.names[source.document.name] = name
        file, text = f"templates/{name}.yaml", self._text_of(source)
        self._files.write(file, b"")  # so that its name is taken

        included: dict[str, str] = {}
        for _, part in _INCLUDE.findall(_COMMENT.sub("", text)):
            inner = self._templates.included(part, source, NOWHERE)
            if inner.document.name not in self.names:
                own = part.rpartition("--")[2]
                self._copy(inner, free_template(self._files, f"{self.name[:40]}--{own[:20]}"))
            included[part] = self.names[inner.document.name]
        text = _INCLUDE.sub(lambda found: found[1] + included.get(found[2], found[2]), text)
        self._files.write(file, text.encode())
        if source.is_themes:
            self._copy_art(text)

    def _text_of(self, source: TemplateFile) -> str:
        document = source.document
        if not (source.is_themes or is_own(source)):
            return yaml_writing.document(document.data)
        return decode(read_bytes(Path(document.name), limits.DOCUMENT_BYTES), document.name).text

    def _add_styles(self, source: TemplateFile) -> None:
        """With the theme's styles in it, the copy stays as it is when the game's theme changes."""
        usual = read_document(BUNDLED_THEMES / DEFAULT_THEME / f"templates/{STYLES}.yaml")
        themes = self._templates.of_theme(STYLES, NOWHERE).document
        styles = usual.data["styles"] | ((themes.data or {}).get("styles") or {})
        file = f"templates/{self.name}.yaml"
        text = self._files.text(file)
        if "styles" in (source.document.data or {}):
            edited = YamlText(text, file)
            for name in styles.keys() - source.template.styles.keys():
                edited.set(("styles", name), styles[name])
            self._files.write_text(file, edited.text)
        else:
            lines = yaml_writing.on_lines(styles, 2)
            self._files.write_text(file, f"{text.rstrip()}\n\nstyles:\n  {lines}\n")

    def _copy_art(self, text: str) -> None:
        """Every game has the default theme's pictures. Another's are there only while it is chosen."""
        theme = self._templates.card_theme
        if theme.folder == BUNDLED_THEMES / DEFAULT_THEME:
            return
        for folder in ("icons", "art"):
            for stem, path in listing(theme.folder, folder, ".svg", ".png", ".jpg").items():
                name = f"{folder}/{path.name}"
                is_named = name in text or re.search(rf"icon: *\"?{re.escape(stem)}\b", text)
                if is_named and self._files.read(name) is None:
                    self._files.write(name, read_bytes(path, limits.IMAGE_BYTES))

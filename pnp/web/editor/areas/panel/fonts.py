"""Give elements a font, with whatever file and entry in the manifest that takes."""

import re
from pathlib import PurePosixPath

from components.files.own_names import MANIFEST
from components.language import Text
from components.messages import tr
from components.problems import NOWHERE
from layout.fonts.families import DEFAULT
from layout.fonts.files import check_usable, fonts_in
from pnp.web.editor.areas.design.designing import Designing, refusal
from pnp.web.editor.areas.design.edits import Change, Elements, make_changes
from pnp.web.editor.edits import Editing


class UseFont(Elements):
    font: str = DEFAULT
    upload: str | None = None
    """The token of a file, to use in place of `font`."""


def use_font(editing: Editing, asked: UseFont) -> Text:
    designing = Designing(editing, asked)
    designing.seen.catch_up()  # the user's own later edits may have overtaken an upload
    tools = designing.survey.surveyor.tools
    themes = set(tools.assets.templates.card_theme.fonts)
    if asked.upload:
        name = _declared(editing, *_stored(editing, asked.upload), themes)
    else:
        tools.typesetter.families.get(asked.font, NOWHERE)
        is_a_name = _as_name(asked.font) == asked.font or asked.font in tools.game.manifest.fonts
        name = asked.font if is_a_name else _declared(editing, asked.font, asked.font, themes)
    changes = [Change(id=each, keys={"font": name}) for each in asked.ids]
    return make_changes(designing, changes)


def _stored(editing: Editing, token: str) -> tuple[str, str]:
    """Return a name for an uploaded font, and its file."""
    upload = editing.upload(token)
    if upload.kind != "font":
        raise refusal(tr("{name} is not a font, or is damaged.", name=upload.name))
    check_usable(fonts_in(upload.data, upload.name, NOWHERE)[0], NOWHERE)
    file = editing.files.add(f"fonts/{upload.name}", upload.data)
    return PurePosixPath(file).stem, file


def _as_name(family: str) -> str:
    """A template can't name a family such as `M+ 1p` as it is."""
    return re.sub(r"[^\w .-]+", "-", family).lstrip(" .-")[:90] or "font"


def _declared(editing: Editing, wanted: str, source: str, themes: set[str]) -> str:
    """Return the manifest's name for a file or a family. A new one never hides another font."""
    with editing.files.yaml(MANIFEST) as manifest:
        fonts = manifest.get(("fonts",)) or {}
        if known := next((name for name, entry in fonts.items() if entry == source), None):
            return str(known)
        name, number = _as_name(wanted), 1
        while name in {DEFAULT, *fonts, *themes}:
            number += 1
            name = f"{_as_name(wanted)}-{number}"
        manifest.set(("fonts", name), source)
    return name

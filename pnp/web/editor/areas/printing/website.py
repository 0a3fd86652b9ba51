"""Change what the manifest says of the game's site."""

from typing import Literal

from pydantic import Field

from components.files.own_names import MANIFEST
from components.language import Text
from components.loading.games import is_single_table
from components.messages import tr
from components.model.manifest import web_address
from components.model.validation import Invalid, Model
from components.problems import InputError, Place, Problem
from pnp.web.editor.edits import Edit, Editing


class SetSiteKey(Model):
    key: Literal["address", "about", "by"]
    text: str = Field(max_length=2000)
    language: str


def set_site_key(editing: Editing, asked: SetSiteKey) -> Text:
    if is_single_table(editing.source):
        raise InputError(Problem("needs-folder", tr("Make a game of this table first.")))
    if asked.key == "address":
        try:
            web_address(asked.text)
        except Invalid as invalid:
            raise InputError(invalid.at(Place(MANIFEST, key="site.address"))) from None
    with editing.files.yaml(MANIFEST) as manifest:
        path: tuple[str, ...] = ("site", asked.key)
        if isinstance(manifest.get(path), dict):
            path += (asked.language,)
        manifest.set(path, asked.text)
    return tr("Change the website's details")


EDITS = {"site.set": Edit(SetSiteKey, set_site_key)}

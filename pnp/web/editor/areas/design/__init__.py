"""The routes and edits of the editor's design page."""

from pnp.web.editor.areas.design import adding, edits, moving, starting
from pnp.web.editor.areas.design.designing import OnSide
from pnp.web.editor.areas.design.views import routes
from pnp.web.editor.edits import Edit

__all__ = ["EDITS", "routes"]

EDITS: dict[str, Edit] = {
    "design.set": Edit(edits.SetKeys, edits.set_keys),
    "design.duplicate": Edit(edits.Elements, edits.duplicate),
    "design.delete": Edit(edits.Elements, edits.delete),
    "design.place": Edit(moving.Place, moving.place),
    "design.reorder": Edit(moving.Reorder, moving.reorder),
    "design.add": Edit(adding.Add, adding.add),
    "design.plain": Edit(OnSide, starting.start_plain),
    "design.own": Edit(OnSide, starting.take_own_copy),
    "design.theme": Edit(OnSide, starting.back_to_theme),
}

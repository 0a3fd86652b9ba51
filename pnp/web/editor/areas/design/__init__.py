"""The routes and edits of the editor's design page."""

from pnp.web.editor.areas.design import adding, edits, moving, starting
from pnp.web.editor.areas.design.designing import OnSide, design_edit
from pnp.web.editor.areas.design.views import routes
from pnp.web.editor.edits import Edit

__all__ = ["EDITS", "routes"]

EDITS: dict[str, Edit] = {
    "design.set": design_edit(edits.SetKeys, edits.set_keys),
    "design.duplicate": design_edit(edits.Elements, edits.duplicate),
    "design.delete": design_edit(edits.Elements, edits.delete),
    "design.place": design_edit(moving.Place, moving.place),
    "design.reorder": design_edit(moving.Reorder, moving.reorder),
    "design.add": design_edit(adding.Add, adding.add),
    "design.plain": design_edit(OnSide, starting.start_plain),
    "design.own": design_edit(OnSide, starting.take_own_copy),
    "design.theme": design_edit(OnSide, starting.back_to_theme),
}

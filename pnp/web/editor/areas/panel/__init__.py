"""The routes and edits of the design page's panel, which sets the keys of the selected elements."""

from pnp.web.editor.areas.design.designing import design_edit
from pnp.web.editor.areas.panel import fonts
from pnp.web.editor.areas.panel.views import routes
from pnp.web.editor.edits import Edit

__all__ = ["EDITS", "routes"]

EDITS: dict[str, Edit] = {"panel.font": design_edit(fonts.UseFont, fonts.use_font)}

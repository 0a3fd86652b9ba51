"""Tell which SVGs pnp 1.0 drew as vectors, so that its build records can be compared."""

import re

from components.art.svg.parser import Drawing, local

_KEYS = {
    *("d", "id", "version", "viewBox", "width", "height", "color", "fill", "fill-rule"),
    *("stroke", "stroke-width", "stroke-linecap", "stroke-linejoin"),
}
_PAINT = re.compile("#(?:[0-9a-fA-F]{3}){1,2}|black|white|currentColor|none")


def was_vector(drawing: Drawing) -> bool:
    pending = [drawing.root]
    while pending:
        element = pending.pop()
        if not (
            _KEYS.issuperset(element.attrib)
            and (element is drawing.root or local(element.tag) in ("g", "path"))
            and all(_PAINT.fullmatch(element.get(key, "none")) for key in ("fill", "stroke"))
            and not re.search("[AaTt]", element.get("d", ""))
        ):
            return False
        pending += [e for e in element if local(e.tag) not in ("title", "desc", "metadata")]
    return not any(drawing.view[:2])

"""Turn other tools' codes, such as `{{coin}}`, into an icon, a field or a labelled chip."""

import re

from components.language import Text, fold
from components.loading.assets import Assets
from components.model.design.icon_codes import (
    CODE,
    bare_name,
    may_have_codes,
    spellings,
    typed_name,
)
from components.problems import Place, Problem, excerpt
from components.tables.vocabulary import says
from layout.elements.fields import Scope
from layout.text.markup.parser import escape

CHIP = "chip"
"""The style of a chip, which a template may define for itself."""
_MOST_LISTED = 12


class IconCodes:
    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self._chips: dict[str, Place] = {}

    def expand(self, text: str, scope: Scope) -> str:
        declared = self._assets.game.manifest.codes  # the glossary replaces those

        def replace(match: re.Match[str]) -> str:
            typed = typed_name(match)
            if not typed or match[0] in declared:
                return match[0]
            name = bare_name(typed)
            if icon := next(filter(self._assets.supplies_icon, spellings(typed)), ""):
                return f"{{icon:{icon}}}"
            # After a number, `2 {{wood}}` is a symbol even if there is a column Wood.
            counted = text[max(match.start() - 3, 0) : match.start()].rstrip()[-1:].isdigit()
            value = _field(typed, scope) if match["braced"] and not counted else ""
            # "In your {{forest}}" is a symbol too, if Forest is a column of TRUE and FALSE.
            is_flag = len(value) > 1 and (says(value, "yes") or says(value, "no"))
            if value and not is_flag and not may_have_codes(value):
                return value
            if icon := self._built_in_icon(name):
                return f"{{icon:{icon}}}"
            self._chips.setdefault(name, scope.card)
            label = " ".join(name.replace("_", " ").split())
            return f"<{CHIP}>{escape(label)}</{CHIP}>\u200b"

        return CODE.sub(replace, text)

    def _built_in_icon(self, name: str) -> str:
        names = (fold(name), fold(name).removesuffix("s"))
        return next((n for n in names if self._assets.has_built_in_icon(n)), "")

    def take_hints(self) -> list[Problem]:
        """Return one warning for all the chips that were drawn since the last call, if any were."""
        chips, self._chips = self._chips, {}
        if not chips:
            return []
        names = [excerpt(name, 30) for name in chips]
        listed = ", ".join(names[:_MOST_LISTED]) + ", …" * (len(names) > _MOST_LISTED)
        file = "icons/" + re.sub(r"[^\w-]+", "_", names[0])
        message = Text(
            f"With no icon of that name, each of these prints as a labelled chip: {listed}.",
            f"同じ名前のアイコンがないため、名前入りのチップとして印刷します（{listed}）。",
        )
        fix = Text(
            f"To print an icon, save it beside the table as {file}.svg or {file}.png.",
            f"アイコンにするには、表と同じフォルダに {file}.svg か {file}.png として保存してください。",
        )
        place = next(iter(chips.values()))
        return [Problem("icon-chip", message, fix, place, "warning", names[0])]


def _field(typed: str, scope: Scope) -> str:
    wanted = fold(typed.removeprefix("card.").replace("_", " "))
    names = (name for name in scope.fields if fold(name.replace("_", " ")) == wanted)
    name = next(names, None) or scope.headings.get(wanted)
    return scope.value(name, scope.card) if name and name in scope.fields else ""

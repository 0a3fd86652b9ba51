"""A print-and-play component generator with a rule checker.

The names in `__all__` are the public API, and later releases keep them. Each is imported when it
is first used, so that the command line starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "1.1.0"

__all__ = [
    "CardChange",
    "Component",
    "Diff",
    "Draft",
    "FieldChange",
    "FileError",
    "Game",
    "GameChange",
    "InputError",
    "Kit",
    "KitFile",
    "PlayerYear",
    "PnpError",
    "Problem",
    "Report",
    "Reprinted",
    "Score",
    "ScoreLine",
    "Settlement",
    "Simulation",
    "Site",
    "Verdict",
    "WinRate",
    "__version__",
    "build",
    "check",
    "diff",
    "drafts",
    "load",
    "publish",
    "settle",
    "simulate",
]

if TYPE_CHECKING:
    from pnp.api.comparing import diff
    from pnp.api.errors import FileError, InputError, PnpError, Problem
    from pnp.api.loading import drafts, load
    from pnp.api.printing import build
    from pnp.api.publishing import publish
    from pnp.api.refereeing import check, settle
    from pnp.api.results import (
        CardChange,
        Component,
        Diff,
        Draft,
        FieldChange,
        Game,
        GameChange,
        Kit,
        KitFile,
        PlayerYear,
        Report,
        Reprinted,
        Score,
        ScoreLine,
        Settlement,
        Simulation,
        Site,
        Verdict,
        WinRate,
    )
    from pnp.api.simulation import simulate
else:
    _FUNCTIONS = {
        "build": "printing",
        "check": "refereeing",
        "drafts": "loading",
        "diff": "comparing",
        "load": "loading",
        "publish": "publishing",
        "settle": "refereeing",
        "simulate": "simulation",
    }
    _ERRORS = ("FileError", "InputError", "PnpError", "Problem")

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'pnp' has no attribute {name!r}")
        if name in _FUNCTIONS:
            module = _FUNCTIONS[name]
        elif name in _ERRORS:
            module = "errors"
        else:
            module = "results"
        return getattr(import_module(f"pnp.api.{module}"), name)

    def __dir__() -> list[str]:
        return __all__

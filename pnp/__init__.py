"""A print-and-play component generator with a rule checker.

The names in `__all__` are the public API, and later releases keep them. Each is imported when it
is first used, so that the command line starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "1.0.0"

__all__ = [
    "Component",
    "FileError",
    "Game",
    "InputError",
    "Kit",
    "KitFile",
    "PlayerYear",
    "PnpError",
    "Problem",
    "Report",
    "Score",
    "ScoreLine",
    "Settlement",
    "Simulation",
    "Verdict",
    "WinRate",
    "__version__",
    "build",
    "check",
    "load",
    "settle",
    "simulate",
]

if TYPE_CHECKING:
    from pnp.api.errors import FileError, InputError, PnpError, Problem
    from pnp.api.functions import build, check, load, settle, simulate
    from pnp.api.results import (
        Component,
        Game,
        Kit,
        KitFile,
        PlayerYear,
        Report,
        Score,
        ScoreLine,
        Settlement,
        Simulation,
        Verdict,
        WinRate,
    )
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'pnp' has no attribute {name!r}")
        modules = map(import_module, ("pnp.api.errors", "pnp.api.results", "pnp.api.functions"))
        return next(vars(module)[name] for module in modules if name in vars(module))

    def __dir__() -> list[str]:
        return __all__

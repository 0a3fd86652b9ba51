"""Tell a formula's true saved result from one that only stands in for it."""

import re
from collections.abc import Container

from components.tables.grids import Fault

_QUOTED = re.compile(r'"[^"]*"')
_IMAGE = re.compile(r"(?<!\w)IMAGE\s*\(", re.IGNORECASE)
_COUNT_OF_NAME = re.compile(r"(?<![\w.])COUNTA?\(\s*([^\W\d]+)\s*[,;)]", re.IGNORECASE)
_REFERENCE = re.compile(r"[!:\[]|(?<!\w)\$?[A-Z]{1,3}\$?\d+(?![\w(])")


def formula_fault(formula: str, error: str, is_empty: bool, names: Container[str]) -> Fault | None:
    """Return what is wrong with a formula that was calculated, if anything is.

    `error` is the error that it gave, if any. `names` are the workbook's own, in lower case.
    """
    bare = _QUOTED.sub('""', formula)
    if (error or is_empty) and _IMAGE.search(bare):
        return Fault("image")
    if bare and not _REFERENCE.search(bare):
        # COUNT(hand) gives 0 where other functions give an error for the unknown name.
        counted = _COUNT_OF_NAME.findall(bare)
        if error in ("#NAME?", "#ERROR!") or any(name.lower() not in names for name in counted):
            return Fault("not-a-formula", formula)
    return Fault("error", error) if error else None

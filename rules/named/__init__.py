"""The named rules. Each module has one, with its keys, its checks, its evaluation and its wording."""

from rules.named import (
    cancel,
    choose,
    compare,
    count,
    each,
    fewest,
    let,
    majority,
    melds,
    points,
    sets,
    sum,
    wild,
)
from rules.steps.step import AnyStep

NAMED_RULES: tuple[type[AnyStep], ...] = (
    let.Let,
    choose.Choose,
    wild.Wild,
    cancel.Cancel,
    sum.Sum,
    count.Count,
    sets.Sets,
    melds.Melds,
    each.Each,
    majority.Majority,
    fewest.Fewest,
    compare.Compare,
    points.Points,  # last, since most other rules take the key `points` too
)

"""Parse option values that give lengths, lists and counts."""

import math
from typing import Any

import click


class Millimetres(click.FloatRange):
    name = "mm"

    def convert(
        self, value: object, param: click.Parameter | None, ctx: click.Context | None
    ) -> float:
        typed: Any = str(value).lower().removesuffix("mm")
        number = float(super().convert(typed, param, ctx))
        if math.isnan(number):
            self.fail("give a number of millimetres", param, ctx)
        return number


def listed(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> list[str]:
    parts = ",".join(given).split(",")
    return [part.strip() for part in parts if part.strip()]


def blank_counts(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> dict[str, int]:
    pairs = [value.rpartition("=") for value in given]
    if not all(count.isdecimal() and len(count) < 4 for _, _, count in pairs):
        raise click.BadParameter("give a number below 1000, or DECK=NUMBER")
    return {deck: int(count) for deck, _, count in pairs if int(count)}

"""The elements that draw the cells of a board."""

from typing import Literal

from pydantic import Field

from components.model.design.elements.texts import Lettered
from components.model.design.values import (
    Extent,
    Pattern,
    Span,
)


class Cells(Lettered):
    fill: Pattern = Field("", description="The colour of a cell.")
    stroke: Pattern = Field("black", description="The colour of the lines.")
    line: Extent = Field(0.3, description="Their width.")


class GridElement(Cells):
    grid: Literal["square", "hex", "flat-hex"] = Field(description="A `hex` stands on a point.")
    columns: int = Field(0, ge=0, le=500, description="As many as fit, if left out.")
    rows: int = Field(0, ge=0, le=500, description="As many as fit, if left out.")
    rings: int = Field(0, ge=0, le=25, description="Hexes round a middle one, in place of those.")
    cell: Extent = Field(0, description="From side to side; as large as fits if left out.")
    numbered: bool = Field(False, description="Numbers the cells from 1.")


class TrackElement(Cells):
    track: Span = Field(description="Its first and last number, as in `0-49`.")
    columns: int = Field(0, ge=0, le=500, description="It winds to and fro in rows of so many.")
    around: bool = Field(False, description="Runs it clockwise round the edge of the box.")
    every: int = Field(5, ge=0, description="Multiples of this stand out.")
    highlight: Pattern = Field("gray 30%", description="The colour of those.")

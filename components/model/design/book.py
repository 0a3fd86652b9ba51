"""The model of a `book.yaml`: the styles of a rulebook and a score pad.

Sizes are in points on A4. They grow and shrink with the paper.
"""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from components.language import same
from components.messages import tr
from components.model.design.colors import modified_color
from components.model.design.values import Box
from components.model.validation import Invalid, Localised, Model, Version
from components.problems import excerpt


def _plain_color(text: str) -> str:
    if color := modified_color(text):
        return color
    raise Invalid(
        tr("'{value}' is not a colour. Give a name or a code, as in #27375E.", value=excerpt(text)),
        "unknown-color",
    )


def _color_or_role(text: str) -> str:
    """Allow one of the book's own colours by its name, as in `accent` or `accent 10%`."""
    role, space, modifier = text.partition(" ")
    if role in Colors.model_fields:
        _plain_color(f"black{space}{modifier}")
        return text
    return text if text == "none" else _plain_color(text)


PlainColor = Annotated[str, AfterValidator(_plain_color)]
Color = Annotated[str, AfterValidator(_color_or_role)]
Size = Annotated[float, Field(ge=6, le=120)]
Border = Literal["none", "line", "double", "corners", "confetti"]


class Colors(Model):
    ink: PlainColor = Field("#1c1f26", description="Ordinary text.")
    accent: PlainColor = Field("#27375e", description="Headings, and the score pad's lines.")
    trim: PlainColor = Field("#c9892b", description="Ornaments.")
    extra: PlainColor = Field("#2e7d78", description="Boxes of examples, and some confetti.")


class BodyText(Model):
    font: Localised = Field(
        same("default"),
        description="A font of the game or the theme, or a family. It may be `{en: …, ja: …}`.",
    )
    size: Annotated[float, Field(ge=6, le=24)] = Field(9.5, description="In points, on A4.")
    leading: Annotated[float, Field(ge=1, le=2.5)] = Field(
        1.45, description="Line spacing as a multiple of the size. Japanese gets a little more."
    )


class Lettering(Model):
    font: Localised | None = Field(None, description="That of `text` if left out.")
    size: Size = Field(11, description="In points, on A4.")
    color: Color = Field("accent", description="The colour of the letters.")
    bold: bool = Field(True, description="Sets it in bold.")
    italic: bool = Field(False, description="Sets it in italics.")
    align: Literal["start", "center"] = Field("start", description="Where it stands:")
    letter_spacing: Annotated[float, Field(ge=-0.1, le=0.5)] = Field(
        0, description="Added between letters, as a multiple of the size."
    )


class Title(Lettering):
    size: Size = 46
    align: Literal["start", "center"] = "center"


class Heading(Lettering):
    size: Size = 15
    ornament: Literal["none", "line", "bar", "band", "flourish", "circuit", "wave"] = Field(
        "bar", description="What is drawn with a heading:"
    )


class Caption(Lettering):
    size: Size = 8
    color: Color = "ink 85%"
    bold: bool = False
    align: Literal["start", "center"] = "center"


class NoteBox(Model):
    frame: Literal["bar", "line", "round", "double", "cut", "dashed"] = Field(
        "bar", description="What is drawn round it:"
    )
    color: Color = Field("trim", description="The colour of that frame.")
    fill: Color = Field("trim 8%", description="The ground, or `none`.")


class ExampleBox(NoteBox):
    color: Color = "extra"
    fill: Color = "extra 6%"


class Tables(Model):
    head: Color = Field("accent 12%", description="The ground of the heading row, or `none`.")
    stripes: Color = Field("none", description="The ground of every second row.")
    lines: Color = Field("accent 30%", description="The lines between rows, or `none`.")


class Lists(Model):
    numbers: Literal["plain", "circle", "ring", "square", "hexagon"] = Field(
        "plain", description="What a step's number stands in:"
    )
    bullet: str = Field("circle", description="An icon, such as `diamond` or `star`.")
    color: Color = Field("accent", description="The colour of both.")


class Cover(Model):
    kind: Literal["auto", "page", "banner", "none"] = Field(
        "auto",
        description="A whole page, or the top of the first. `auto` goes by the rules' length:",
    )
    subtitle: Localised | None = Field(None, description="A line under the title.")
    picture: str = Field("", description="A picture to show in place of the cards.")
    cards: list[str] | None = Field(
        None, max_length=9, description="The cards of the fan, by title or id. `[]` shows none."
    )
    backdrop: Literal["none", "disc", "rays", "orbits", "wreath"] = Field(
        "disc", description="What lies behind the fan:"
    )
    border: Border = Field("none", description="What runs round the cover:")
    template: str = Field("", description="A template that draws the whole cover.")
    fan: Box | None = Field(None, description="Where the fan lies on that template.")


class BookStyles(Model):
    version: Version = Field(1, description="The version of this format.")
    columns: Literal["auto", "1", "2"] = Field(
        "1", description="`auto` is two on A4 and Letter, and one on A5:"
    )
    booklet: bool = Field(False, description="Always writes the folded booklet too.")
    emblem: str = Field("diamond", description="The icon that ornaments are made of.")
    border: Border = Field("none", description="What runs round each page:")
    colors: Colors = Field(default_factory=Colors, description="The book's four colours.")
    text: BodyText = Field(default_factory=BodyText, description="Paragraphs, lists and tables.")
    title: Title = Field(default_factory=Title, description="The title on the cover.")
    heading: Heading = Field(default_factory=Heading, description="The main headings.")
    subheading: Lettering = Field(default_factory=Lettering, description="All lesser headings.")
    caption: Caption = Field(default_factory=Caption, description="The words under a picture.")
    note: NoteBox = Field(default_factory=NoteBox, description="The box of a note or a quote.")
    example: ExampleBox = Field(default_factory=ExampleBox, description="The box of an example.")
    tables: Tables = Field(default_factory=Tables, description="Tables' grounds and lines.")
    lists: Lists = Field(default_factory=Lists, description="Numbers and bullets.")
    cover: Cover = Field(default_factory=Cover, description="The cover.")

"""The models of `game.yaml`, as the designer writes it."""

import math
import re
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainValidator,
    WithJsonSchema,
    model_validator,
)

from components.language import LANGS, fold, same
from components.messages import tr
from components.model.feedback import FeedbackEntry
from components.model.parts import LongText, Look, Role, Skip
from components.model.sizes import CARD_SIZES, Size, parse_size
from components.model.typography import Codes, Fonts, Keywords
from components.model.validation import Invalid, Language, Localised, Model, Name, Version

_LONGEST_ADDRESS = 150
_SIZE_SCHEMA = {
    "anyOf": [
        {"enum": list(CARD_SIZES)},
        {"type": "string", "pattern": "^[0-9. ]+[x×]"},
        {"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2},
    ]
}
CardSize = Annotated[
    Size, PlainValidator(lambda value: parse_size(value, CARD_SIZES)), WithJsonSchema(_SIZE_SCHEMA)
]
TypedRole = Annotated[
    Role, BeforeValidator(lambda word: fold(word) if isinstance(word, str) else word)
]
"""A part, in whatever case it was typed."""
Sets = dict[str, dict[str, dict[str, Localised]]]


class DeckEntry(Model):
    id: Name = Field(description="Names the deck in options and in {deck}.")
    name: Localised | None = Field(None, description="Shown in lists and bookmarks.")
    kind: Literal["card", "token", "board", "standee"] = Field(
        "card", description="Tokens fill spare card slots; see pieces.md."
    )
    size: CardSize | None = Field(None, description="The game's card_size if left out.")
    landscape: bool = Field(False, description="Lays the size on its long side.")
    shape: Literal["rect", "round", "hex", "triangle"] = Field(
        "rect", description="The line that it is cut along. Its size is the box around that."
    )
    die: str | None = Field(None, description="An SVG of any other line to cut along.")
    radius: float = Field(
        0, ge=0, le=100, description="Rounds a rect's corners, in mm: at most 3 times `safe`."
    )
    template: Name = Field("default", description="A file in templates/, without .yaml.")
    look: Look | None = Field(
        None, description="With no template, its arrangement; whichever suits it if left out."
    )
    long_text: LongText | None = Field(
        None, description="A text that is too long continues on the `back`, or on a second `card`."
    )
    back: Name | None = Field(
        None, description="The template of the backs. It sees each card's fields."
    )
    two_sided: bool = Field(
        False, description="Players read its backs too, so a build prints them without --backs."
    )
    total: int | None = Field(None, description="How many pieces there must be, with copies.")
    min_players: int = Field(0, ge=0, description="Left out of games with fewer players.")
    safe: float = Field(3, ge=0, le=20, description="No text lies nearer a cut than this, in mm.")
    table: str | None = Field(None, description="A file of rows: a table, or a YAML list.")
    sheet: str | None = Field(
        None,
        description="Which sheet of a workbook. With it, a YAML or JSON file is read as a single table is.",
    )
    encoding: str | None = Field(None, description="The table's encoding, if pnp can't tell.")
    delimiter: str | None = Field(None, description="comma, semicolon or tab, if pnp can't tell.")
    header: bool = Field(True, description="False if the table has no row of headings.")
    columns: dict[str, str] = Field(
        {}, description="For a field, the heading or the letter of the column that fills it."
    )
    parts: dict[str, TypedRole] = Field(
        {}, description="For a column, its part on the cards; see tables-reference.md."
    )
    labels: dict[str, str] = Field({}, description="For a column, a label other than its heading.")
    hide: list[str] = Field([], description="The columns that are not for printing.")
    skip: Skip = Field(
        "none",
        description="Leaves out `blank` rows, or those and the nearly empty `stubs`. `joined` also adds a nameless row's text to the card above.",
    )
    print_name: bool = Field(False, description="With no template, its cards show its name.")
    cards: list[dict[str, Any]] = Field([], description="Rows written in the manifest itself.")
    fields: dict[str, Any] = Field({}, description="Fields for every row that lacks them.")

    @model_validator(mode="after")
    def _has_one_outline(self) -> Self:
        outlines = (self.shape != "rect", self.die, self.radius, self.kind == "standee")
        if sum(map(bool, outlines)) > 1:
            raise Invalid(tr("Give only one of shape, die, radius and kind: standee."))
        if fault := self.too_round(self.radius):
            raise fault
        return self

    def too_round(self, radius: float) -> Invalid | None:
        """Object to corners that would be cut off the safe zone, which happens from 3.41 times its width."""
        if radius <= 3 * self.safe + 1e-9:
            return None
        most, safe = 3 * self.safe, math.ceil(radius / 0.3) / 10
        return Invalid(
            tr(
                "Corners rounded by {radius:g} mm could cut into the text of '{id}'. Round them by at most {most:g}, or give the deck 'safe: {safe:g}'.",
                radius=radius,
                id=self.id,
                most=most,
                safe=safe,
            ),
            "outside-safe-zone",
        )


class BoxEntry(Model):
    decks: list[Name] = Field([], description="What goes in it; all cards if left out.")
    thickness: float = Field(0.32, gt=0, le=10, description="Of one card, in mm.")
    sleeves: bool = Field(False, description="Leaves room for sleeves.")
    color: str = Field("#27375e", description="Of the panels that have no template.")
    front: Name | None = Field(None, description="A template. The game's title if left out.")
    back: Name | None = Field(None, description="The same as the front if left out.")
    side: Name | None = Field(None, description="Both sides, drawn lying down.")
    top: Name | None = Field(None, description="The top and the bottom.")


def web_address(typed: str) -> str:
    if typed and not re.fullmatch(r"(?i)https?://[^\s/@?#]+([/?#]\S*)?", typed):
        raise Invalid(tr("Give a whole web address, such as https://example.com/my-game/."))
    if len(typed.encode()) > _LONGEST_ADDRESS:
        raise Invalid(tr("This address is too long for a small QR code. Give a shorter one."))
    return typed


class SiteEntry(Model):
    address: Annotated[str, AfterValidator(web_address)] = Field(
        "", description="Where the site is on the web. It is printed, with a QR code."
    )
    qr: list[Literal["rulebook", "box"]] = Field(
        ["rulebook", "box"], description="What that is printed on."
    )
    about: Localised | None = Field(
        None, description="A few words for the front page. The rulebook's first if left out."
    )
    by: Localised | None = Field(None, description="Who made the game, for every page's foot.")

    def address_on(self, what: Literal["rulebook", "box"]) -> str:
        return self.address if what in self.qr else ""


class Totals(Model):
    cards: int | None = None
    tokens: int | None = None


class Variant(Model):
    name: Localised | None = Field(None, description="Printed on every sheet.")
    title: Localised | None = Field(None, description="Replaces the game's.")
    draft: Localised | None = Field(None, description="Replaces the game's.")
    totals: Totals | None = Field(None, description="Replaces the game's.")
    rulebook: Localised | None = Field(None, description="Replaces the game's.")
    referee: dict[str, Any] = Field({}, description="Numbers that differ from the game's.")
    scoring: dict[str, Any] = Field({}, description="Keys that differ from the game's.")
    rulings: dict[str, str] = Field({}, description="Readings that differ from the game's.")
    sets: Sets = Field({}, description="Entries and attributes that differ from the game's.")
    decks: list[DeckEntry] = Field(
        [], description="New decks; or with a known id, the keys that differ."
    )
    aids: list[DeckEntry] = Field([], description="The same, for player aids.")
    without: list[Name] = Field([], description="The decks and aids that it leaves out.")


class Manifest(Model):
    version: Version = Field(1, description="Of this file's format.")
    id: Name | None = Field(
        None, description="Names the output files; the folder's name if left out."
    )
    title: Localised | None = Field(None, description="Printed on every sheet.")
    draft: Localised = Field(
        default_factory=lambda: same(""), description="A label printed on every sheet."
    )
    languages: list[Language] = Field(
        list(LANGS),
        max_length=64,
        description="Translated text must exist in these, such as [en, de, pt-BR].",
    )
    players: list[int] = Field([], description="The player counts that the game allows.")
    card_size: CardSize = Field(
        CARD_SIZES["standard"], description="A size; 63 × 88 mm if left out."
    )
    totals: Totals = Field(
        default_factory=Totals.model_construct,
        description="{cards: N, tokens: N}, checked against the decks.",
    )
    sets: Sets = Field({}, description="For a field, its allowed values and what each stands for.")
    theme: str | None = Field(
        None, description="A theme's name, or its folder inside the game's; see themes.md."
    )
    fonts: Fonts = Field({}, description="Fonts that styles can name; see text.md.")
    codes: Codes = Field({}, description="Short codes, each with its text; see text.md.")
    keywords: Keywords = Field({}, description="Words that stand out; see text.md.")
    decks: list[DeckEntry] = Field(
        [], description="Printed in this order. Only a game with scoring may have none."
    )
    aids: list[DeckEntry] = Field(
        [], description="Decks of player aids, printed after the rulebook; see aids.md."
    )
    links: dict[str, str] = Field(
        {}, description="For a deck's table, the address that pnp refresh fetches it from."
    )
    print_ids: bool = Field(True, description="False leaves the ids off a finished deck.")
    scan_marks: bool = Field(False, description="Always prints the marks of scanning.md.")
    scan_id: str = Field(
        "",
        description="The id that scan marks are made from, if not the game's. pnp new sets it, so that printed cards still scan.",
    )
    box: BoxEntry = Field(
        default_factory=BoxEntry.model_construct, description="For pnp box; see pieces.md."
    )
    site: SiteEntry = Field(
        default_factory=SiteEntry.model_construct, description="For pnp publish; see publishing.md."
    )
    rulebook: Localised | None = Field(
        None, description="A Markdown file in the game's folder, or {en: …, ja: …}."
    )
    rulings: dict[str, str] = Field(
        {}, description="Readings other than the default; see pnp rulings."
    )
    scoring: dict[str, Any] | None = Field(None, description="How it is scored; see scoring.md.")
    referee: dict[str, Any] = Field(
        {}, description="`rules` names the rules; the rest are their numbers."
    )
    feedback: FeedbackEntry = Field(
        default_factory=FeedbackEntry.model_construct,
        description="What testers are asked after a game; see feedback.md.",
    )
    variants: dict[Name, Variant] = Field(
        {}, description="Other ways to play, chosen with --variant."
    )

    @model_validator(mode="after")
    def _has_something(self) -> Self:
        if not self.decks and self.scoring is None:
            raise Invalid(tr("'decks' is missing. Add one."), "missing-key")
        return self

    @model_validator(mode="after")
    def _reminders_have_no_fields(self) -> Self:
        for word, keyword in self.keywords.items():
            named = re.findall(r"(?<!\{)\{[^\W\d][\w. -]*\}", " ".join(keyword.reminder or ()))
            if field := next((name for name in named if name not in self.codes), ""):
                raise Invalid(
                    tr(
                        "The reminder of '{word}' is the same on every card, so {field} would print as typed. Reword it.",
                        word=word,
                        field=field,
                    )
                )
        return self

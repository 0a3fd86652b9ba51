"""The fonts to choose from, each with a line in its own letters."""

from contextlib import suppress
from itertools import islice
from typing import Literal, NamedTuple

from components.loading.assets import Assets
from components.model.sizes import Size
from components.problems import NOWHERE, PnpError
from layout.fonts.families import DEFAULT, Families
from layout.fonts.files import BUNDLED_FONTS, SUFFIXES, bundled_font, read_fonts
from layout.fonts.font import Font
from layout.fonts.installed import installed_fonts
from layout.marks import Face, Rect
from layout.text.markup.parser import escape
from layout.text.style import TextStyle
from layout.text.typesetter import Typesetter

Origin = Literal["game", "theme", "bundled", "installed"]

_LINE = Size(64, 9)
_NOT_FOR_TEXT = ("Emoji", "Symbols", "Math")


class FontChoice(NamedTuple):
    name: str
    """As a template gives it."""
    family: str
    origin: Origin


def font_choices(assets: Assets) -> list[FontChoice]:
    """A name that is found in two places is listed for the one that pnp looks in first."""
    families = Families(assets, [])
    named: dict[str, Origin] = dict.fromkeys([DEFAULT, *assets.game.manifest.fonts], "game")
    for name in assets.templates.card_theme.fonts:
        named.setdefault(name, "theme")
    choices = {}
    for name, origin in named.items():
        with suppress(PnpError):
            choices[name] = FontChoice(name, _first_font(families, name).family, origin)

    taken = {choice.family for choice in choices.values() if choice.origin == "game"}
    taken -= {choices[DEFAULT].family}
    bundled = [bundled_font(path.stem) for path in BUNDLED_FONTS.glob("*.ttf")]
    sources: dict[Origin, list[Font]] = {
        "game": [font for font in _in_folder(assets) if font.family not in taken],
        "bundled": [font for font in bundled if not any(w in font.family for w in _NOT_FOR_TEXT)],
        "installed": installed_fonts(),
    }
    for origin, fonts in sources.items():
        # Those that can set English come first. A system has a font for each of many scripts.
        for font in sorted(fonts, key=lambda font: (not font.has("a"), font.family.casefold())):
            if font.may_embed and not font.family.startswith("."):
                choices.setdefault(font.family, FontChoice(font.family, font.family, origin))
    return list(choices.values())


def _in_folder(assets: Assets) -> list[Font]:
    folder = assets.game.folder / "fonts"
    fonts: list[Font] = []
    for path in () if folder.is_symlink() else folder.glob("*.*"):
        if path.suffix.lower() in SUFFIXES and path.is_file() and not path.is_symlink():
            with suppress(PnpError):
                fonts += read_fonts(path, NOWHERE)
    return fonts


def _first_font(families: Families, name: str) -> Font:
    fonts = families.get(name, NOWHERE)[False, False]
    return fonts[0] if fonts else bundled_font("NotoSans-Regular")


def specimen(assets: Assets, name: str) -> Face:
    """Set a font's name in that font, or else some of the letters that it has."""
    typesetter = Typesetter("en", assets, [])
    font = _first_font(typesetter.families, name)
    if all(map(font.has, font.family)):
        text = font.family[:28] + (" あア" if font.has("あ") else "")
    else:
        characters = (chr(code) for code in font.face.unicodes if code > ord("~"))
        text = "".join(islice(filter(str.isalpha, characters), 10)) or font.family[:28]
    style = TextStyle(size=14, min_size=4, font=name, align="left", valign="middle", leading=1)
    fitted = typesetter.fit(
        escape(text), Rect(0.5, 0, _LINE.width - 1, _LINE.height), style, NOWHERE
    )
    return Face(_LINE, tuple(fitted.marks))

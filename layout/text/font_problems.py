"""Say which characters no font has, and which came from a font that is only installed here."""

import unicodedata

from components.messages import SPACE, join, tr
from components.model.design.finishes import FEATURES
from components.problems import Place, Problem
from layout.fonts.fallback import FontChain
from layout.fonts.font import Font

_NOTO_FOR = {
    **dict.fromkeys(("CJK", "HANGUL", "BOPOMOFO", "KANGXI"), "Noto Sans CJK"),
    "MATHEMATICAL": "Noto Sans Math",
    "ARABIC-INDIC": "Noto Sans Arabic",
    "MUSICAL": "Noto Music",
    "TIBETAN": "Noto Serif Tibetan",
    "LATIN": "Gentium",
}
_NUMERALS = ("lnum", "tnum", "pnum")
"""A font whose usual figures are of these kinds has no feature for them."""
_TWO_WORD_SCRIPTS = ("OLD", "TAI", "NEW", "LINEAR", "OL", "MEETEI", "CANADIAN", "EGYPTIAN")


def missing_glyphs(graphemes: list[str], place: Place) -> Problem:
    missing = list(dict.fromkeys(graphemes))
    listed = ", ".join(map(_described, missing[:8]))
    message = tr("No font has {characters}.", characters=listed)
    if font := _font_to_install(missing[0][0]):
        fix = tr("Install {font}, or give the game a font that has it.", font=font)
    else:
        fix = tr(
            "Use another character or an {icon:name}, or give the game the font that it is from."
        )
    return Problem("missing-glyph", message, fix, place, value="".join(missing))


def lacking_features(chain: FontChain, features: str, place: Place) -> list[Problem]:
    """Warn of each feature that the font for Latin letters doesn't have."""
    font = chain.font_for("a")
    if font is None:
        return []
    turned_on = (tag[:4] for tag in features.split() if not tag.endswith("=0"))
    lacking = [tag for tag in turned_on if tag not in (*_NUMERALS, *font.features)]
    if not lacking:
        return []
    names = {tags.split()[-1]: name for name, tags in FEATURES.items()}
    message = tr(
        "The font {family} has no {features}, so its usual letters are printed.",
        family=font.family,
        features=", ".join(names.get(tag, tag) for tag in lacking),
    )
    fix = tr("Choose another font, or take that out of 'features'.")
    return [Problem("font-feature", message, fix, place, "warning", font.family)]


def _described(grapheme: str) -> str:
    points = " ".join(f"U+{ord(char):04X}" for char in grapheme[:4])
    return f"'{grapheme[:4]}' ({points} {unicodedata.name(grapheme[0], '')}".strip() + ")"


def _font_to_install(char: str) -> str:
    """Name a free font for a character. Noto has one for each script, called after it."""
    words = unicodedata.name(char, "").split()
    if not words:
        return "Noto Color Emoji" if "\U0001f000" <= char <= "\U0001faff" else ""
    if words[0] in _NOTO_FOR:
        return _NOTO_FOR[words[0]]
    if unicodedata.category(char) == "Sm":
        return "Noto Sans Math"
    if unicodedata.category(char)[0] == "S" or "\u2000" <= char <= "\u2e7f":
        return "Noto Sans CJK" if "\u2e80" <= char <= "\u33ff" else "GNU Unifont"
    script = " ".join(words[:2]) if words[0] in _TWO_WORD_SCRIPTS else words[0]
    return f"Noto Sans {script.title()}"


def installed_font_used(font: Font, sample: str, writing: str, lang: str, place: Place) -> Problem:
    message = tr(
        "'{sample}' is printed in {family}, which is installed on this computer; another may lack it.",
        sample=sample,
        family=font.family,
    )
    fix = tr(
        "To print the same anywhere, put that font in the game's folder and name it in the manifest's fonts or with --font."
    )
    if writing.startswith("zh") and not lang.startswith("zh"):
        give_lang = tr(
            "If the deck is Chinese, give --lang {language}, so that all of it has one font.",
            language=writing,
        )
        fix = join([give_lang, fix], SPACE)
    return Problem("installed-font", message, fix, place, "warning", font.family)

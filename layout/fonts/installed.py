"""List the fonts that are installed on this computer, and pick one for a character."""

import os
import re
import sys
import unicodedata
from functools import cache
from pathlib import Path

from components.patterns import lazy_pattern
from layout.fonts.files import SUFFIXES, is_usable, mapped_fonts
from layout.fonts.font import Font, nearest

_REGIONS = {
    "ja": r"\bJP\b|Hiragino (Sans|Kaku)(?!.* GB)|Yu Gothic|Meiryo",
    "zh-hans": r"\b(SC|CN|GB)\b|YaHei|WenQuanYi",
    "zh-hant": r"\b(TC|TW)\b|JhengHei",
    "ko": r"\bKR\b|Malgun|SD Gothic|Nanum",
}
"""The families that draw Han characters as each language does."""
_SANS = lazy_pattern(r"Sans|Segoe|Arial|Helvetica|Nirmala|Leelawadee|Gothic|Hei|PingFang")
_UNSUITABLE = lazy_pattern(r"Mono|Math|Nastaliq|Rashi|Kufi|Looped|Unjoined|Unifont| UI$")


def font_folders() -> tuple[Path, ...]:
    """Return the folders in `$PNP_FONT_PATH` if it is set, or else the system's."""
    if (listed := os.environ.get("PNP_FONT_PATH")) is not None:
        names = listed.split(os.pathsep)
    elif sys.platform == "win32":
        names = [r"%WINDIR%\Fonts", r"%LOCALAPPDATA%\Microsoft\Windows\Fonts"]
    elif sys.platform == "darwin":
        names = ["~/Library/Fonts", "/Library/Fonts", "/System/Library/Fonts"]
    else:
        own = os.environ.get("XDG_DATA_HOME") or "~/.local/share"
        shared = os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share"
        names = ["~/.fonts", *(f"{folder}/fonts" for folder in (own, *shared.split(":")))]
    return tuple(Path(os.path.expanduser(os.path.expandvars(name))) for name in names if name)


def installed_fonts() -> list[Font]:
    return _scanned(font_folders())


@cache
def _scanned(folders: tuple[Path, ...]) -> list[Font]:
    fonts = []
    for folder in folders:
        for path in sorted(folder.rglob("*.*")):
            if path.suffix.lower() in SUFFIXES and path.is_file():
                fonts += mapped_fonts(path)
    return fonts


def installed_font_for(char: str, language: str, weight: float, italic: bool) -> Font | None:
    """Return the installed font that best suits `char` beside pnp's own sans-serif.

    A private-use character is never looked for, since each font draws something else there.
    """
    if unicodedata.category(char) in ("Co", "Cc", "Cs"):
        return None
    found = [
        font
        for font in installed_fonts()
        if font.has(char) and is_usable(font) and not font.family.startswith((".", "Last"))
    ]
    if not found:
        return None
    script = unicodedata.name(char, "?").split()[0]
    region = _REGIONS.get("ko" if script == "HANGUL" else language, _REGIONS["zh-hans"])

    def rank(family: str) -> tuple[bool, bool, bool, bool, int, str]:
        return (
            bool(_UNSUITABLE.search(family)),
            not re.search(region, family),
            script not in family.upper(),
            not _SANS.search(family),
            len(family),
            family,
        )

    family = min({font.family for font in found}, key=rank)
    return nearest([font for font in found if font.family == family], weight, italic)

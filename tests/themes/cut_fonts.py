"""Remake the themes' fonts in components/fonts/ from npm's @expo-google-fonts packages.

Run `python -m tests.themes.cut_fonts FOLDER`, where FOLDER holds the unpacked packages.
None of these fonts has a Reserved Font Name, so the licence lets a subset keep its name.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from layout.fonts.files import BUNDLED_FONTS

WESTERN = {
    "Alegreya": ("500Medium", "500Medium_Italic", "700Bold"),
    "Barlow": ("500Medium", "500Medium_Italic", "700Bold"),
    "Grandstander": ("800ExtraBold",),
    "Grenze": ("700Bold",),
    "Nunito": ("600SemiBold", "600SemiBold_Italic", "800ExtraBold"),
    "Outfit": ("700Bold",),
    "Oxanium": ("700Bold",),
    "TitilliumWeb": ("400Regular", "400Regular_Italic", "700Bold"),
    "YoungSerif": ("400Regular",),
}
PUNCTUATION_AND_KANA = (0xA1, 0xA4, 0xA5)
COMMON_KANJI = range(0xB0, 0xD0)


def jis_rows(*rows: int) -> set[int]:
    """Return the wide characters in some rows of JIS X 0208."""
    cells = (bytes([row, cell]) for row in rows for cell in range(0xA1, 0xFF))
    text = "".join(cell.decode("euc_jp", "ignore") for cell in cells)
    return {ord(char) for char in text if char >= "\u3001"}


def use_lining_numerals(font: TTFont) -> None:
    """Make full-height digits the default. An old-style 0 looks like an o on a card."""
    table = font["GSUB"].table
    lining = {}
    for record in table.FeatureList.FeatureRecord:
        if record.FeatureTag == "lnum":
            for index in record.Feature.LookupListIndex:
                for part in table.LookupList.Lookup[index].SubTable:
                    lining.update(getattr(part, "ExtSubTable", part).mapping)
    for cmap in font["cmap"].tables:
        for digit in map(ord, "0123456789"):
            cmap.cmap[digit] = lining.get(cmap.cmap[digit], cmap.cmap[digit])


def cut(folder: Path, family: str, style: str, characters: set[int] | None = None) -> None:
    """Keep `characters`, or all of them, and drop the hints that only screens use."""
    font = TTFont(next(folder.rglob(f"{family}_{style}.ttf")), recalcTimestamp=False)
    use_lining_numerals(font)
    options = subset.Options(hinting=False, name_IDs=["*"], notdef_outline=True)
    options.layout_features += ["smcp", "tnum", "case"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=characters or font.getBestCmap())
    cutter.subset(font)
    name = style[3:].replace("_", "").replace("RegularItalic", "Italic")
    font.save(BUNDLED_FONTS / f"{family}-{name}.ttf")


def main(folder: Path) -> None:
    for family, styles in WESTERN.items():
        for style in styles:
            cut(folder, family, style)
    cut(folder, "KaiseiDecol", "700Bold", jis_rows(*PUNCTUATION_AND_KANA, *COMMON_KANJI))
    # Round kana change the mood by themselves, and BIZ UDPGothic's bold kanji suit them.
    cut(folder, "ZenMaruGothic", "900Black", set(range(0x3041, 0x3100)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))

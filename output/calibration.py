"""Write the page that shows how far off a printer is."""

from pathlib import Path

from components.files.access import write_atomically
from components.language import Lang
from components.model.sizes import Size
from layout.printers.calibration import calibration_pages, corrected
from layout.printers.profiles import Printer
from output.pdf import painter


def write_calibration(
    path: Path, size: Size, printer: Printer | None, lang: Lang, for_editor: bool = False
) -> None:
    pages = calibration_pages(size, lang, for_editor)
    if printer:
        pages = [corrected(page, printer) for page in pages]
    settings = painter.Settings("pnp calibrate", lang, duplex=None)
    write_atomically(path, painter.render(pages, settings))

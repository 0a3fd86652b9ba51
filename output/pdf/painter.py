"""Paint pages into the bytes of a PDF. The same pages always give the same bytes."""

from collections.abc import Iterable
from typing import NamedTuple

from components.art.vectors import Vector
from components.progress import Progress, unwatched
from layout.marks import (
    Face,
    Icon,
    Layer,
    Mark,
    Page,
    Picture,
    Placed,
    Rect,
    Shape,
    TextRun,
    Turned,
    cut_shape,
)
from output.pdf import operators
from output.pdf.document import Document
from output.pdf.gradients import GradientPainter
from output.pdf.image_store import ImageStore
from output.pdf.layers import LayerPainter, form_bounds, opacities
from output.pdf.operators import PT
from output.pdf.shadows import ShadowPainter
from output.pdf.silhouettes import Silhouettes
from output.pdf.text import TextPainter


class Settings(NamedTuple):
    title: str
    lang: str = "en"
    dpi: float = 300
    duplex: str | None = ""
    """The edge that a print dialog should flip on: `long`, `short`, "" for one side, or None for any."""


def render(
    pages: Iterable[Page],
    settings: Settings,
    repeated: Iterable[Face] = (),
    progress: Progress = unwatched,
) -> bytes:
    """Return the pages as a PDF, storing each `repeated` face once however often it is placed."""
    painter = _Painter(settings, repeated)
    for page in pages:
        painter.page(page)
    return painter.finish(progress)


def _render_apart(pages: list[Page], dpi: float) -> bytes:
    return render(pages, Settings("", dpi=dpi))


class _Painter:
    def __init__(self, settings: Settings, repeated: Iterable[Face]) -> None:
        self.settings = settings
        self.canvas = Document(settings.lang)
        self.canvas.setTitle(settings.title)
        self.canvas.setCreator("pnp")
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setViewerPreference("PrintScaling", "None")
        if settings.duplex is not None:
            flip = f"DuplexFlip{settings.duplex.title()}Edge"
            self.canvas.setViewerPreference("Duplex", flip if settings.duplex else "Simplex")
        self.put = self.canvas.put
        self.faces = {face: f"face{number}" for number, face in enumerate(dict.fromkeys(repeated))}
        self.icons: dict[Vector, str] = {}
        self.silhouettes = Silhouettes(self.canvas)
        self.shadows = ShadowPainter(self.canvas, self.silhouettes)
        self.layers = LayerPainter(self.canvas, self.marks, self.silhouettes)
        self.gradients = GradientPainter(self.canvas)
        self.images = ImageStore()
        self.text = TextPainter(self.canvas)
        self.bookmarks = 0

    def page(self, page: Page) -> None:
        self.canvas.setPageSize((page.size.width * PT, page.size.height * PT))
        for title in page.bookmarks:
            self.bookmarks += 1
            self.canvas.bookmarkPage(f"mark{self.bookmarks}")
            self.canvas.addOutlineEntry(title, f"mark{self.bookmarks}")
        self.put(f"q 1 0 0 1 0 {operators.numbers(page.size.height * PT)} cm")
        if page.correction:
            self.put(operators.correction(page.correction, page.size))
        self.marks(page.marks)
        self.put("Q")
        self.canvas.showPage()

    def marks(self, marks: Iterable[Mark]) -> None:
        for mark in marks:
            if isinstance(mark, TextRun):
                self.text.paint(mark)
            elif isinstance(mark, Shape):
                if mark.gradient:
                    self.gradients.paint(mark, mark.gradient)
                    mark = mark._replace(fill="")
                self.put(operators.shape(mark))
            elif isinstance(mark, Icon):
                self.icon(mark)
            elif isinstance(mark, Turned):
                self.put(f"q {operators.turn(mark.angle, mark.about, mark.about)}")
                self.marks(mark.marks)
                self.put("Q")
            elif isinstance(mark, Picture):
                self.picture(mark)
            elif isinstance(mark, Layer):
                if mark.shadow:
                    self.shadows.paint(mark.marks, mark.shadow)
                self.layers.paint(mark)
            else:
                self.placed(mark)

    def icon(self, mark: Icon) -> None:
        icon = mark.icon
        name = self.icons.get(icon)
        if name is None:
            name = self.icons[icon] = f"icon{len(self.icons)}"
        self.canvas.put_form(
            name, operators.icon_state(mark.color, mark.box, icon.width, icon.height)
        )

    def picture(self, mark: Picture) -> None:
        self.put(f"q {operators.rectangle(mark.window)} W n")
        if isinstance(mark.image, Vector):
            self.icon(Icon(mark.image, mark.box, mark.image.color))
        else:
            name = self.images.add(mark.image, mark)
            self.canvas.put_form(name, operators.stretch(mark.box, 1, 1))
        self.put("Q")

    def placed(self, mark: Placed) -> None:
        face = mark.face
        self.put(operators.placing(face.size, mark.box, mark.angle, mark.window))
        if mark.reach is not None:
            self.put(
                operators.clipping(cut_shape(face.die, Rect(0, 0, *face.size)).grown(mark.reach))
            )
        if face in self.faces:
            self.canvas.put_form(self.faces[face])
        else:
            self.marks(face.marks)
        self.put("Q")

    def finish(self, progress: Progress) -> bytes:
        """Define what the pages referred to: faces first, since they refer to icons and images."""
        canvas = self.canvas
        for face, name in self.faces.items():
            with canvas.form(name, *form_bounds(Rect(0, 0, *face.size).grown(50))):
                self.marks(face.marks)
        self.layers.define()
        for icon, name in self.icons.items():
            if icon.credit:
                canvas.setSubject(icon.credit)
            states = opacities(outline.opacity for outline in icon.outlines)
            margin = icon.width / 10 if icon.is_inked else 0  # its line may lie over its edge
            bounds = (-margin, -margin, icon.width + margin, icon.height + margin)
            resources = {"ExtGState": states} if states else {}
            canvas.add_form(name, operators.vector(icon), bounds, Resources=resources)
        self.images.embed(canvas, self.settings.dpi, progress)
        if wanted := self.silhouettes.wanted:
            # PDFium and Pillow are slow to load, and most decks have nothing for them to blur.
            from output.pdf.blurring import levels_of  # noqa: PLC0415

            self.silhouettes.embed(levels_of(wanted, _render_apart))
        self.text.embed_fonts()
        return canvas.finish()

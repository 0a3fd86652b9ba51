"""Make an order, with the functions of the commands and in the same output folder."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from flask import Blueprint, Response, abort, request

from components.files.outputs import require_folder
from components.language import Lang, Text
from components.messages import tr, tr_n
from components.model.source import Source
from components.problems import InputError, Problem
from layout.printers.calibration import SMALLEST
from output.box import build_box
from output.calibration import write_calibration
from output.export.formats import export_game
from output.kit.build import build_kit
from output.kit.mark_printed import mark_printed
from output.kit.wording import counted, kept_as
from output.kit.writing import WrittenFile
from output.site.build import SiteOptions
from pnp.publishing.publish import publish_game, size_of
from pnp.web.editor.areas.printing.exported import export_files, export_steps
from pnp.web.editor.desk import card_language, checked, workspace
from pnp.web.editor.job_routes import start_job
from pnp.web.editor.jobs import Job
from pnp.web.editor.proofs.asking import source_of
from pnp.web.editor.proofs.order import Order
from pnp.web.editor.proofs.words import BOX_STEPS, KINDS, box_summary, printing_steps, reprint_lists
from pnp.web.site import language
from pnp.worked_examples import worked_example

routes = Blueprint("making", __name__)

Result = dict[str, object]


class Asked(NamedTuple):
    order: Order
    source: Source
    out: Path
    lang: Lang
    """That of the cards."""
    page_lang: Lang


@routes.post("/games/<key>/printing/make/<what>")
def make(key: str, what: str) -> Response:
    """All are one job, since they write to one folder and one record."""
    maker = _MAKERS.get(what) or abort(404)
    order = checked(Order, request.get_json())
    asked = Asked(order, source_of(order), workspace().out, card_language(), language())
    return start_job("print", partial(_made, maker, asked))


def _made(maker: Callable[[Asked, Job], Result], asked: Asked, job: Job) -> Result:
    require_folder(asked.out)
    usual = {"files": [], "steps": [], "notes": [], "folder": str(asked.out.absolute())}
    return usual | maker(asked, job)


def _build(asked: Asked, job: Job) -> Result:
    options = asked.order.build_options(asked.lang)
    built = build_kit(asked.source, asked.out, options, worked_example, job.progress)
    job.problems += built.warnings
    notes = [kept_as(built.kept)] if built.kept else []
    notes += (tr("Icons: {credit}.", credit=credit) for credit in built.credits)
    return {
        "summary": counted(built.printed) if built.printed else tr("No card is new or changed."),
        "files": _offered(built.files, job),
        "steps": list(printing_steps(built)),
        "notes": notes,
        **reprint_lists(built.game, asked.lang, built.reprinted, built.take_out),
    }


def _mark(asked: Asked, job: Job) -> Result:
    options = asked.order.build_options(asked.lang)
    marked = mark_printed(
        asked.source, asked.out, options, worked_example, job.progress, lambda _: None
    )
    job.problems += marked.warnings
    summary = tr_n(
        "{count} design now counts as printed.",
        "{count} designs now count as printed.",
        len(marked.cards),
    )
    notes = []
    if marked.backup:
        notes.append(tr("The earlier record is kept as {name}.", name=marked.backup.name))
    return {"summary": summary, "notes": notes}


def _box(asked: Asked, job: Job) -> Result:
    options = asked.order.build_options(asked.lang)
    job.report(KINDS["box"])
    built = build_box(asked.source, asked.out, options, asked.order.box_options())
    job.problems += built.warnings
    files = _offered(built.files, job)
    return {"summary": box_summary(built.contents), "files": files, "steps": BOX_STEPS}


def _calibration(asked: Asked, job: Job) -> Result:
    options = asked.order.build_options(asked.lang)
    size, path = options.paper.size, asked.out / "calibration.pdf"
    if size.width < SMALLEST.width or size.height < SMALLEST.height:
        raise InputError(Problem("small-paper", tr("This page needs paper of B5 or larger.")))
    write_calibration(path, size, options.printer, asked.page_lang, for_editor=True)
    name = tr("Calibration page")
    steps = [tr("Print it two-sided at actual size (100%), and follow the steps on it.")]
    if options.printer:
        steps.append(tr("This page has the printer's correction, so the hole should be at 0, 0."))
    return {"summary": name, "files": [_file(path, name, 2, job)], "steps": steps}


def _export(asked: Asked, job: Job) -> Result:
    options = asked.order.export_options(asked.lang)
    done = export_game(asked.source, asked.out, options, job.progress)
    job.problems += done.warnings
    return {
        **export_files(done, job),
        "steps": list(export_steps(done, options)),
        "notes": [kept_as(done.kept)] if done.kept else [],
    }


def _site(asked: Asked, job: Job) -> Result:
    order = asked.order
    options = SiteOptions(asked.lang, since=[order.since] if order.since else [], note=order.note)
    site = publish_game(asked.source, asked.out, options, job.progress)
    job.problems += site.warnings
    steps = [
        tr(
            "Open {page} in your browser, and look through it.",
            page=site.folder.absolute() / "index.html",
        ),
        tr("On itch.io, upload the zip as a project of the kind HTML."),
        tr("For GitHub Pages or other web space, upload all that is inside the zip."),
    ]
    return {
        "summary": tr("Your website is ready. Nothing has been uploaded."),
        "files": [job.offer(site.zip) | {"label": tr("Website"), "about": size_of(site)}],
        "steps": steps,
        "notes": [kept_as(site.kept)],
    }


def _offered(files: Iterable[WrittenFile], job: Job) -> list[Result]:
    return [_file(file.path, KINDS[file.kind], file.pages, job) for file in files]


def _file(path: Path, label: Text, pages: int, job: Job) -> Result:
    about = tr_n("{count} page", "{count} pages", pages)
    return job.offer(path) | {"label": label, "about": about}


_MAKERS = {
    "build": _build,
    "mark": _mark,
    "box": _box,
    "calibration": _calibration,
    "export": _export,
    "site": _site,
}

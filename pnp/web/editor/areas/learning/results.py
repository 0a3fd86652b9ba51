"""Take in the results that testers have sent: links that are pasted, and files that are dropped."""

from flask import Blueprint, Response, jsonify, request

from components import limits
from components.files.access import read_stream
from components.messages import tr
from components.model.source import Source
from components.problems import PnpError, excerpt
from pnp.web.editor.advice import without_commands
from pnp.web.editor.desk import workspace
from pnp.web.site import language, site

routes = Blueprint("results", __name__)


@routes.post("/games/<key>/results")
def take_results(key: str) -> Response:
    from pnp import receiving  # noqa: PLC0415 (the checker is slow to load)

    lang = language()
    intake = receiving.Intake(site().database, [Source(workspace().path)], bundled=False)
    for sent in request.files.getlist("file"):
        name = excerpt(sent.filename or "")
        try:
            data = read_stream(sent.stream, limits.RESULTS_FILE_BYTES, name)
        except PnpError as error:
            intake.problems += error.problems
        else:
            intake.take(data, name)
    # It comes as a file, since a form's fields have a much lower limit.
    if pasted := request.files.get("text"):
        text = read_stream(pasted.stream, limits.RESULTS_FILE_BYTES, "").decode(errors="replace")
        intake.take(text, tr("Pasted text").of(lang))

    said = [receiving.counts(intake.receipts)] if intake.receipts else []
    said += receiving.remarks(intake.receipts)
    return jsonify(
        said=[without_commands(each.of(lang)) for each in said],
        problems=[
            {"severity": each.severity, "text": without_commands(each.describe(lang))}
            for each in intake.problems
        ],
    )

"""Start, follow and cancel a game's jobs, and serve the files that they wrote."""

import tempfile
import zipfile
from collections.abc import Mapping
from typing import IO

from flask import Blueprint, Response, abort, current_app, jsonify, request, send_file

from components.language import Text
from components.messages import tr
from pnp.web.editor.desk import workspace
from pnp.web.editor.jobs import Job, Jobs, Offered, Work
from pnp.web.editor.state import problem_json
from pnp.web.site import language, refuse, t

_WAIT_SECONDS = 0.25
"""An answer waits so long for the job to end, so a page may ask again at once."""
_SHOWN_TYPES = {".pdf": "application/pdf", ".png": "image/png"}
"""Any other file is only downloaded, so that none runs as a page of the editor."""

routes = Blueprint("jobs", __name__)
routes.record_once(lambda setup: setup.app.extensions.update(jobs=Jobs()))


def start_job(name: str, work: Work) -> Response:
    """Answer a POST with this. `work` runs outside the request, so read all it needs first."""
    job = _jobs().start(workspace().key, name, work)
    return _described(job or refuse(409, tr("pnp is still at work on the last one.")))


def latest_job(name: str) -> Job | None:
    return _jobs().find(workspace().key, name)


def _jobs() -> Jobs:
    found: Jobs = current_app.extensions["jobs"]
    return found


@routes.get("/games/<key>/jobs/<name>")
def follow(key: str, name: str) -> Response:
    job = latest_job(name)
    if not job:
        return Response(status=204)
    job.wait(_WAIT_SECONDS)
    return _described(job)


@routes.post("/games/<key>/jobs/<name>/cancel")
def cancel(key: str, name: str) -> Response:
    job = latest_job(name) or abort(404)
    job.is_stopping = True
    return _described(job)


@routes.get("/games/<key>/jobs/<name>/<job_id>/<int:number>/<file_name>")
def file(key: str, name: str, job_id: str, number: int, file_name: str) -> Response:
    """`file_name` is only for the browser to show."""
    job = latest_job(name)
    offered = job.offered(number) if job and job.id == job_id else None
    if not offered:
        refuse(404, tr("This file has been replaced or removed since. Make it again."))
    path = offered.path
    saved_as = "".join(filter(str.isprintable, path.name))
    if path not in offered.written:
        return send_file(_zipped(offered), "application/zip", True, f"{saved_as}.zip")
    shown_as = _SHOWN_TYPES.get(path.suffix)
    is_download = not shown_as or "download" in request.args
    return send_file(path.absolute(), shown_as or "application/octet-stream", is_download, saved_as)


def _zipped(folder: Offered) -> IO[bytes]:
    """A large export would not fit in memory. The file is gone once it has been sent."""
    stream = tempfile.TemporaryFile()  # noqa: SIM115 (the response closes it)
    with zipfile.ZipFile(stream, "w", strict_timestamps=False) as archive:
        for path in folder.written:
            archive.write(path, path.relative_to(folder.path.parent))
    stream.seek(0)
    return stream


def _described(job: Job) -> Response:
    state, (label, done, total) = job.state, job.step
    folder, lang = workspace().folder, language()
    return jsonify(
        id=job.id,
        state=state,
        label=t(label),
        done=done,
        total=total,
        isStopping=job.is_stopping,
        result=worded(job.result),
        problems=[problem_json(problem, folder, lang, []) for problem in job.problems],
    )


def worded(value: object) -> object:
    """Put every `Text` inside some JSON into the page's language."""
    if isinstance(value, Text):
        return t(value)
    if isinstance(value, Mapping):
        return {key: worded(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [worded(part) for part in value]
    return value
